import iconv from 'iconv-lite';
import { loadStory, type LoadedStory } from '../formats/load-story';
import { isFailure } from '../story/diagnostics';
import { listOf } from '../text/prose';
import { differences } from './changed-by-conversion';
import { lostInReading } from './lost-in-reading';
import { writeJson } from './write-json';
import { writePipe } from './write-pipe';
import { writeTwee } from './write-twee';
import type { Writer, Written } from './writer';

export type Target = 'pipe' | 'json' | 'twee';

/** `notes`, if there are any, say what the author will find different in the new file. */
export type Conversion =
  | { readonly text: string; readonly notes?: readonly string[] }
  | { readonly refused: readonly string[] };

const TARGETS: Record<Target, { readonly name: string; readonly write: Writer }> = {
  pipe: { name: 'pipe text', write: writePipe },
  json: { name: 'JSON', write: writeJson },
  twee: { name: 'Twee', write: writeTwee },
};

/** The last guard, for whatever a writer did not foresee. */
function readBack(source: LoadedStory, target: Target, written: Written): string[] {
  const { name } = TARGETS[target];
  // Under the same name, from which an untitled story takes its title.
  const copy = loadStory({
    main: { name: source.file, bytes: iconv.encode(written.text, 'utf8') },
  });
  if (isFailure(copy)) return [`As ${name}, the story would not open. ${copy.problem.message}`];
  if (copy.format !== target) {
    return [
      `As ${name}, the story would be taken for another format. Change its title or opening.`,
    ];
  }
  return differences(source.story, copy.story, written).map(
    (part) => `Writing it as ${name} would change ${part}.`,
  );
}

function notesOnUnplayed({ draft }: LoadedStory, target: Target): string[] {
  const ifid = draft.ifid !== undefined && target !== 'twee' ? ['the IFID'] : [];
  const kinds = [...ifid, ...(draft.unplayed ?? [])];
  return kinds.length === 0
    ? []
    : [`Left out, as play does not use them: ${listOf(kinds, 'and')}.`];
}

/** The story in another format, or every reason why it would not be the same story there. */
export function convert(loaded: LoadedStory, target: Target): Conversion {
  const lost = lostInReading(loaded);
  if (lost.length > 0) return { refused: lost };
  const written = TARGETS[target].write(loaded);
  const refused = written.refused.length > 0 ? written.refused : readBack(loaded, target, written);
  if (refused.length > 0) return { refused };
  const notes = [...(written.notes ?? []), ...notesOnUnplayed(loaded, target)];
  return notes.length > 0 ? { text: written.text, notes } : { text: written.text };
}
