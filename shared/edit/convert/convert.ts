import iconv from 'iconv-lite';
import { checkContext } from '../../check/check-context';
import { duplicateVertices } from '../../check/vertex-faults';
import { EDITING } from '../../formats/editing';
import type { FormatId } from '../../formats/formats';
import { loadStory, type LoadedStory } from '../../formats/load-story';
import type { Writer, WrittenStory } from '../../formats/writer';
import { formatDiagnostic, isFailure, type DiagnosticCode } from '../../story/diagnostics';
import { UNREADABLE } from '../../story/reading-definitions';
import { listOf, quoted } from '../../util/text/prose';
import { differences } from './compare-stories';
import { unsupportedFields } from './unsupported-fields';

/** Problems after which the draft still holds all that the file says. Any other may mean lost text. */
const LOSSLESS: ReadonlySet<DiagnosticCode> = new Set<DiagnosticCode>([
  'bad-colour',
  'bad-condition',
  'bad-effect',
  'bad-health',
  'bad-link',
  'circular-include',
  'flag-never-set',
  'inside-itself',
  'low-contrast',
  'missing-dashes',
  'name-case',
  'no-start',
  'no-such-state',
  'not-a-holder',
  'not-a-list',
  'passed-ending',
  'placed-twice',
  'ragged-map',
  'repeated-scene',
  'reserved-verb',
  'reversed-damage',
  'unknown-item',
]);

/** The problems that lose text even when a story is copied as written, as Twine to Twee is. */
const LOST_FROM_A_COPY = new Set<string>([
  'bad-include',
  'unreadable-bytes',
  ...Object.keys(UNREADABLE),
]);

/** Describes each problem that left part of the file unread, since the new file would lack that part. */
export function lostInReading(loaded: LoadedStory, isCopied: boolean): string[] {
  const context = checkContext(loaded);
  duplicateVertices(context);
  return context.found
    .filter(({ code }) => (isCopied ? LOST_FROM_A_COPY.has(code) : !LOSSLESS.has(code)))
    .map(formatDiagnostic);
}

/** The new file's text with notes on what will be different, or else the reasons for refusing. */
export type Conversion =
  | { readonly text: string; readonly notes?: readonly string[] }
  | { readonly refused: readonly string[] };

/** Loads the new text and compares it with the source, to catch losses that the writer missed. */
function readBack(source: LoadedStory, { name }: Writer, written: WrittenStory): string[] {
  // The copy gets the source's file name, because an untitled story takes its title from that.
  const copy = loadStory({
    main: { name: source.file, bytes: iconv.encode(written.text, 'utf8') },
  });
  if (isFailure(copy)) return [`As ${name}, the story would not open. ${copy.problem.message}`];
  if (EDITING[copy.format].writer?.name !== name) {
    return [
      `As ${name}, the story would be taken for another format. Change its title or opening.`,
    ];
  }
  // A look that comes only from a stylesheet is kept where it can be, and is otherwise no loss to play.
  const { look } = source.draft.twine ? copy.story : source.story;
  return differences({ ...source.story, look }, copy.story, written).map(
    (part) => `Writing it as ${name} would change ${part}.`,
  );
}

/** A marked ending's links can be taken only in Twine. That matters little if they only begin again. */
export function linkedEndings({ story }: LoadedStory): Record<'refused' | 'notes', string[]> {
  const said = { refused: [] as string[], notes: [] as string[] };
  for (const { name, ending, adjacent } of story.byId) {
    if (ending === null || adjacent.length === 0) continue;
    const restarts = adjacent.every(({ to }) => to === story.start);
    said[restarts ? 'notes' : 'refused'].push(
      `${quoted(name)} is an ending with links, which can be taken only in a Twine story.`,
    );
  }
  return said;
}

function notesOnUnplayed({ draft }: LoadedStory, { holds }: Writer): string[] {
  const ifid = draft.ifid !== undefined && !holds.story.ifid ? ['the IFID'] : [];
  const kinds = [...ifid, ...(draft.unplayed ?? [])];
  if (kinds.length === 0) return [];
  return [`Left out, as play does not use them: ${listOf(kinds, 'and')}.`];
}

/** Writes the story in another format, or gives every reason why it would not be the same story there. */
export function convert(loaded: LoadedStory, target: FormatId): Conversion {
  const { writer } = EDITING[target];
  if (!writer) return { refused: ['Wayfork reads this format, but does not write it.'] };
  const { whyNotConverted } = EDITING[loaded.format];
  if (whyNotConverted) return { refused: [whyNotConverted] };
  const asWritten = writer.copy?.(loaded.draft);
  const lost = lostInReading(loaded, asWritten !== undefined);
  if (lost.length > 0) return { refused: lost };
  if (asWritten) return asWritten;
  const unsupported = unsupportedFields(loaded.draft, writer);
  if (unsupported.length > 0) return { refused: unsupported };
  // A writer that can copy a Twine story is one of Twine's.
  const endings = (loaded.draft.twine ?? writer.copy) && linkedEndings(loaded);
  if (endings?.refused.length) return { refused: endings.refused };
  const written = writer.write(loaded);
  const refused = written.refused.length > 0 ? written.refused : readBack(loaded, writer, written);
  if (refused.length > 0) return { refused };
  const notes = [written.notes ?? [], endings?.notes ?? [], notesOnUnplayed(loaded, writer)].flat();
  return notes.length > 0 ? { text: written.text, notes } : { text: written.text };
}
