import iconv from 'iconv-lite';
import { duplicateVertices } from '../../check/vertex-faults';
import { EDITING } from '../../formats/editing';
import type { FormatId } from '../../formats/formats';
import { loadStory, type LoadedStory } from '../../formats/load-story';
import type { Writer, WrittenStory } from '../../formats/writer';
import { formatDiagnostic, isFailure, type DiagnosticCode } from '../../story/diagnostics';
import { UNREADABLE } from '../../story/reading-definitions';
import { listOf } from '../../util/text/prose';
import { differences } from './compare-stories';
import { unsupportedFields } from './unsupported-fields';

/** Problems that leave all that was written in the draft. Any other, new ones included, may not. */
const LOSSLESS: ReadonlySet<DiagnosticCode> = new Set<DiagnosticCode>([
  'bad-condition',
  'bad-effect',
  'bad-health',
  'bad-link',
  'circular-include',
  'flag-never-set',
  'missing-dashes',
  'name-case',
  'no-start',
  'not-a-list',
  'ragged-map',
  'repeated-scene',
  'reserved-verb',
  'reversed-damage',
  'unknown-item',
]);

/** A copy of the story as it is written lacks only what could not be read at all. */
const LOST_FROM_A_COPY = new Set<string>([
  'bad-include',
  'unreadable-bytes',
  ...Object.keys(UNREADABLE),
]);

/** The problems for which part of the file is not in the story, and so would not be in a copy. */
function lostInReading(loaded: LoadedStory, isCopied: boolean): string[] {
  return [...loaded.diagnostics, ...duplicateVertices(loaded)]
    .filter(({ code }) => (isCopied ? LOST_FROM_A_COPY.has(code) : !LOSSLESS.has(code)))
    .map(formatDiagnostic);
}

/** `notes`, if there are any, say what the author will find different in the new file. */
export type Conversion =
  | { readonly text: string; readonly notes?: readonly string[] }
  | { readonly refused: readonly string[] };

/** The last guard, for whatever a writer did not foresee. */
function readBack(source: LoadedStory, { name }: Writer, written: WrittenStory): string[] {
  // Under the same name, from which an untitled story takes its title.
  const copy = loadStory({
    main: { name: source.file, bytes: iconv.encode(written.text, 'utf8') },
  });
  if (isFailure(copy)) return [`As ${name}, the story would not open. ${copy.problem.message}`];
  if (EDITING[copy.format].writer?.name !== name) {
    return [
      `As ${name}, the story would be taken for another format. Change its title or opening.`,
    ];
  }
  return differences(source.story, copy.story, written).map(
    (part) => `Writing it as ${name} would change ${part}.`,
  );
}

function notesOnUnplayed({ draft }: LoadedStory, { holds }: Writer): string[] {
  const ifid = draft.ifid !== undefined && !holds.story.ifid ? ['the IFID'] : [];
  const kinds = [...ifid, ...(draft.unplayed ?? [])];
  return kinds.length === 0
    ? []
    : [`Left out, as play does not use them: ${listOf(kinds, 'and')}.`];
}

/** The story in another format, or every reason why it would not be the same story there. */
export function convert(loaded: LoadedStory, target: FormatId): Conversion {
  const { writer } = EDITING[target];
  if (!writer) return { refused: ['Wayfork reads this format, but does not write it.'] };
  const asWritten = writer.copy?.(loaded.draft);
  const lost = lostInReading(loaded, asWritten !== undefined);
  if (lost.length > 0) return { refused: lost };
  if (asWritten) return asWritten;
  const unsupported = unsupportedFields(loaded.draft, writer);
  if (unsupported.length > 0) return { refused: unsupported };
  const written = writer.write(loaded);
  const refused = written.refused.length > 0 ? written.refused : readBack(loaded, writer, written);
  if (refused.length > 0) return { refused };
  const notes = [...(written.notes ?? []), ...notesOnUnplayed(loaded, writer)];
  return notes.length > 0 ? { text: written.text, notes } : { text: written.text };
}
