import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel } from '@dagrejs/dagre';
import { NODE, type GraphLayout, type LayoutPlan } from './plan';

const SPACING = { nodesep: 18, edgesep: 10, ranksep: 52, marginx: 24, marginy: 24 } as const;
/** The work allowed for second tries, in points on lines, which is what dagre's time goes on. */
const BUDGET = 4000;
const MOST_TRIES = 12;
/** A rival must be clearly better, or each new link would reshuffle the whole picture. */
const WORTH_CHANGING = 0.85;

/** The same list every time for one `attempt`, and in its own order for the first. */
function shuffled<T>(list: readonly T[], attempt: number): T[] {
  const keyed = list.map((entry, index) => ({
    entry,
    key: (Math.sin((index + 1) * attempt) * 10_000) % 1,
  }));
  return keyed.sort((a, b) => a.key - b.key).map(({ entry }) => entry);
}

function tryLayout({ nodeCount, edges }: LayoutPlan, attempt: number): GraphLayout {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  graph.setGraph({ ...SPACING });
  const ids = Array.from({ length: nodeCount }, (_, id) => id);
  for (const id of ids) graph.setNode(`n${id}`, { ...NODE });
  for (const { from, to, width, height } of shuffled(edges, attempt)) {
    graph.setEdge(`n${from}`, `n${to}`, { width, height, labelpos: 'c' });
  }
  layout(graph, { useDynamic: false });

  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    nodes: ids.map((id) => {
      const { x = 0, y = 0 } = graph.node(`n${id}`);
      return { x, y };
    }),
    edges: edges.map(({ from, to }) => {
      const { x = 0, y = 0, points = [] } = graph.edge(`n${from}`, `n${to}`);
      return { points, label: { x, y } };
    }),
  };
}

/** How far lines run sideways, which is where they cross and are hard to follow. */
function sprawlOf({ edges }: GraphLayout): number {
  return edges
    .flatMap(({ points }) =>
      points.map(({ x }, index) => Math.abs(x - (points[index - 1]?.x ?? x))),
    )
    .reduce((sum, step) => sum + step, 0);
}

/** What dagre makes of a graph depends on the order of its edges, so a few orders are tried. */
export function layOutRanks(plan: LayoutPlan): GraphLayout {
  let best = tryLayout(plan, 0);
  let toBeat = sprawlOf(best) * WORTH_CHANGING;
  const cost = best.edges.reduce((sum, { points }) => sum + points.length, plan.nodeCount);
  for (let attempt = 1; attempt < Math.min(MOST_TRIES, BUDGET / cost); attempt++) {
    const rival = tryLayout(plan, attempt);
    if (sprawlOf(rival) < toBeat) [best, toBeat] = [rival, sprawlOf(rival)];
  }
  return best;
}
