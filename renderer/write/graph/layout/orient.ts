import type { GraphEdge, StoryGraph } from '../../../../shared/write/graph/graph';

function turned({ from, to, forth, back }: GraphEdge): GraphEdge {
  return { from: to, to: from, forth: back, back: forth };
}

/** Breadth first, along the links that `edges` hold in their `from` to `to` direction. */
function reachedFrom(root: number, edges: readonly GraphEdge[]): Set<number> {
  const reached = new Set([root]);
  for (const id of reached) {
    for (const { from, to } of edges) if (from === id) reached.add(to);
  }
  return reached;
}

/**
 * Turns each edge so that `from` is the upper node. A link points down unless that closes a loop.
 * Left to itself, dagre breaks loops depth first, which draws a room world as one long string.
 */
export function orient({ nodes, edges }: StoryGraph): GraphEdge[] {
  const links = edges.flatMap((edge) => [edge, turned(edge)]).filter(({ forth }) => forth);
  const start = nodes.findIndex(({ marks }) => marks.includes('start'));
  const met = new Set<number>();
  for (const root of [Math.max(0, start), ...nodes.keys()]) {
    if (!met.has(root)) for (const id of reachedFrom(root, links)) met.add(id);
  }
  const order = [...met];

  const outward = edges.map((edge) =>
    order.indexOf(edge.from) < order.indexOf(edge.to) ? edge : turned(edge),
  );
  const settled = outward.filter(({ forth }) => forth);
  return outward.map((edge) => {
    if (edge.forth) return edge;
    const chosen = reachedFrom(edge.from, settled).has(edge.to) ? edge : turned(edge);
    settled.push(chosen);
    return chosen;
  });
}
