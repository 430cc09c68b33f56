import { duplicateVertices } from '../check/duplicate-vertices';
import type { LoadedStory } from '../formats/load-story';
import { formatDiagnostic, type Code } from '../story/diagnostics';

/** Problems that leave all that was written in the draft. Any other, new ones included, may not. */
const LOSSLESS: ReadonlySet<Code> = new Set<Code>([
  'bad-condition',
  'bad-effect',
  'bad-health',
  'bad-link',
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

/** The problems for which part of the file is not in the story, and so would not be in a copy. */
export function lostInReading(loaded: LoadedStory): string[] {
  return [...loaded.diagnostics, ...duplicateVertices(loaded)]
    .filter(({ code }) => !LOSSLESS.has(code))
    .map(formatDiagnostic);
}
