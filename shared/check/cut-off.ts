import type { Fact } from '../rules/access';
import { evaluateInPart } from '../rules/meaning';
import type { Code, Diagnostic } from '../story/diagnostics';
import { endsPlay, EXIT, vertexOf, type Link, type Story } from '../story/story';
import { flood, linkGraph, type LinkGraph } from './link-graph';
import { suppliesOf, type Supplies } from './supplies';

/** What a fact always is because of something that the story lacks; `null` if it may vary. */
function fixedValue(story: Story, supplies: Supplies, fact: Fact, key: number): 0 | null {
  if (fact === 'carried') return supplies.items.has(key) ? null : 0;
  if (fact === 'variable') return key < 0 || supplies.variables.has(key) ? null : 0;
  return fact === 'swept' && vertexOf(story, key).dirty && !supplies.hasBroom ? 0 : null;
}

/**
 * Tells whether a static diagnostic already says why the game cannot end at a vertex: nothing links
 * to it, or every way passes a forced loop or needs an item, a broom or a flag that is not there.
 */
export function cutOffTest(story: Story, found: readonly Diagnostic[]): (id: number) => boolean {
  const supplies = suppliesOf(story);
  const isOpen = ({ condition }: Link): boolean =>
    condition === null ||
    evaluateInPart(condition, (fact, key) => fixedValue(story, supplies, fact, key)) !== false;
  const namesWith = (code: Code): Set<string | null> =>
    new Set(found.filter((each) => each.code === code).map(({ vertex }) => vertex));
  const [looping, unlinked] = [namesWith('forced-loop'), namesWith('unreachable-vertex')];
  const reachedBy = (graph: LinkGraph): Uint8Array => {
    const marks = new Uint8Array(story.byId.length);
    flood(graph, [story.start], marks);
    return marks;
  };
  // No static rule speaks of a vertex that is linked only from an ending.
  const isLinked = reachedBy(linkGraph(story));
  const isReached = reachedBy(
    linkGraph(story, (link, from) => isOpen(link) && !looping.has(from.name)),
  );
  return (id) => {
    const vertex = vertexOf(story, id);
    if (!isLinked[id]) return unlinked.has(vertex.name);
    if (!isReached[id]) return true;
    return !endsPlay(vertex) && !vertex.adjacent.some((link) => link.to === EXIT && isOpen(link));
  };
}
