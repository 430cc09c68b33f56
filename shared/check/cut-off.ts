import type { Code, Diagnostic } from '../story/diagnostics';
import { COMPARE, type Condition } from '../story/rules';
import { endsPlay, EXIT, vertexOf, type Link, type Story } from '../story/story';
import { flood, linkGraph, type LinkGraph } from './link-graph';
import { suppliesOf, type Supplies } from './supplies';

/** What a condition always is because of something that the story lacks; `null` if it may vary. */
function fixedValue(story: Story, supplies: Supplies, condition: Condition): boolean | null {
  switch (condition.type) {
    case 'and':
    case 'or': {
      const decisive = condition.type === 'or';
      const values = condition.parts.map((part) => fixedValue(story, supplies, part));
      if (values.includes(decisive)) return decisive;
      return values.includes(null) ? null : !decisive;
    }
    case 'not': {
      const value = fixedValue(story, supplies, condition.part);
      return value === null ? null : !value;
    }
    case 'has':
      return supplies.items.has(condition.item) ? null : false;
    case 'clean':
      return vertexOf(story, condition.vertex).dirty && !supplies.hasBroom ? false : null;
    case 'compare':
      if (condition.variable < 0 || supplies.variables.has(condition.variable)) return null;
      return COMPARE[condition.operator](0, condition.amount);
    default:
      return null;
  }
}

/**
 * Tells whether a static diagnostic already says why the game cannot end at a vertex: nothing links
 * to it, or every way passes a forced loop or needs an item, a broom or a flag that is not there.
 */
export function cutOffTest(story: Story, found: readonly Diagnostic[]): (id: number) => boolean {
  const supplies = suppliesOf(story);
  const isOpen = ({ condition }: Link): boolean =>
    condition === null || fixedValue(story, supplies, condition) !== false;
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
