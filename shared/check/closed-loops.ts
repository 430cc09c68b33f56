import type { LoadedStory } from '../formats/load-story';
import { diagnose, type Diagnostic } from '../story/diagnostics';
import { endsPlay, vertexOf, type Story, type Vertex } from '../story/story';
import { hidesPart } from './left-out';
import { flood, linkGraph, reversed } from './link-graph';

const MOST_NAMES_SHOWN = 4;

/** A missing vertex may be the very ending that its author has yet to write. */
function mayEndAt(vertex: Readonly<Vertex>): boolean {
  return endsPlay(vertex) || vertex.adjacent.some(({ to }) => to < 0);
}

/** The groups of vertices that lead only to each other. Those that just lead into one are left out. */
function loopsIn(story: Story, ways: readonly number[]): number[][] {
  const size = story.byId.length;
  const forward = linkGraph(story);
  const backward = reversed(forward);
  const canEnd = new Uint8Array(size);
  if (flood(backward, ways, canEnd).length === size) return [];
  const reached = flood(forward, [story.start], new Uint8Array(size));
  // With no ending linked to the start, the loop is the whole story and the fault is at the ending.
  if (!canEnd[story.start]) return [];

  // A root leads only to vertices found from itself or from a later root. So in reverse order,
  // each root that is not yet known to lead elsewhere lies in a loop.
  const rootsOf = (ids: readonly number[]): number[] => {
    const marks = canEnd.slice();
    return ids.filter((id) => !marks[id] && flood(backward, [id], marks).length > 0);
  };
  const inLoop = new Uint8Array(size);
  return rootsOf(rootsOf(reached).reverse()).map((root) =>
    flood(forward, [root], inLoop).sort((a, b) => a - b),
  );
}

/** Finds a story with no ending, or else its loops with no way out. Conditions are ignored. */
export function closedLoops(
  { story, draft }: LoadedStory,
  earlier: readonly Diagnostic[],
): Diagnostic[] {
  if (story.hasMacros) return [];
  const causes = earlier.filter((each) => hidesPart(each) || each.code === 'forced-loop');
  const ways = story.byId.filter(mayEndAt).map(({ id }) => id);
  if (ways.length === 0) {
    const at = draft.locate([vertexOf(story, story.start).name]);
    return causes.length > 0 ? [] : [diagnose('no-ending', at)];
  }
  const explained = new Set(causes.map(({ vertex }) => vertex));
  return loopsIn(story, ways).flatMap((loop) => {
    const names = loop.map((id) => vertexOf(story, id).name);
    if (names.some((name) => explained.has(name))) return [];
    const at = draft.locate(names.slice(0, 1));
    return diagnose('no-way-out', at, names.slice(0, MOST_NAMES_SHOWN), names.length);
  });
}
