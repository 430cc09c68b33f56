import { countOf, quoted } from '../../../shared/text/prose';
import type { StoryGraph } from '../../../shared/write/graph/graph';

/** How much of the story the graph shows. */
export function summaryOf({ nodes, noun, vertexCount, focus }: StoryGraph): string {
  const all = countOf(vertexCount, noun);
  if (focus === null) return all;
  const shown = nodes.filter(({ marks }) => !marks.includes('missing')).length;
  return `${shown} of ${all}, around ${quoted(focus)}`;
}
