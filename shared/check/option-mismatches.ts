import type { LoadedStory } from '../formats/load-story';
import { diagnose, type Diagnostic } from '../story/diagnostics';
import type { Story, Vertex } from '../story/story';
import { isPlainlyMatched, mismatchAt } from './lettered-options';
import { hidesPart } from './left-out';

/** In a world of passages, a place with no choices is only described, whatever its prose lists. */
function isPage({ controls }: Story, { adjacent }: Readonly<Vertex>): boolean {
  if (adjacent.length === 0) return controls === 'choices';
  return adjacent.some(({ verb }) => verb === null);
}

/** `LEFT RIGHT` for `LEFT, RIGHT` is one fault, and it is reported as a missing vertex. */
function lacksComma({ vertices }: Story, { adjacent }: Readonly<Vertex>): boolean {
  return adjacent.some(
    ({ to, target }) => to < 0 && target?.split(/[\s;]+/).every((name) => vertices.has(name)),
  );
}

export function optionMismatches(
  { story, draft }: LoadedStory,
  earlier: readonly Diagnostic[],
): Diagnostic[] {
  if (story.hasMacros || !story.usesMarkers) return [];
  const incomplete = new Set(earlier.filter(hidesPart).map(({ vertex }) => vertex));
  const found: Diagnostic[] = [];
  for (const vertex of story.byId) {
    if (isPlainlyMatched(vertex) || !isPage(story, vertex)) continue;
    const mismatch = mismatchAt(vertex);
    if (!mismatch || incomplete.has(vertex.name) || lacksComma(story, vertex)) continue;
    const at = draft.locate([vertex.name]);
    found.push(diagnose('option-mismatch', at, vertex.name, mismatch.letters, mismatch.choices));
  }
  return found;
}
