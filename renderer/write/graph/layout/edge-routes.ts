import type { Point } from '../../../../shared/util/geometry';
import type { StoryGraph } from '../../../../shared/edit/graph/graph';
import { labelOf, NODE, sizeOfLabel, type GraphLayout } from './plan';

/** The straight piece at each end of a line, which holds its arrowhead. */
const STEM = 7;
const PORT_GAP = 22;
const PORTS_WIDTH = NODE.width - 48;

/**
 * The points of each edge's line, from the top down. Dagre aims lines at a node's middle, where
 * they meet it at any angle and cut its neighbours' corners. These have a port each, and keep
 * straight on through every row of nodes or labels.
 */
export function routesOf({ edges, cells }: StoryGraph, layout: GraphLayout): Point[][] {
  // A grid is laid out with its lines.
  if (cells) return layout.edges.map(({ points }) => [...points]);
  const lanes = layout.edges.map(({ points }) => points.slice(1, -1));
  const rowHeights = new Map<number, number>(layout.nodes.map(({ y }) => [y, NODE.height]));
  for (const [index, edge] of edges.entries()) {
    const y = layout.edges[index]?.label.y ?? 0;
    rowHeights.set(y, Math.max(rowHeights.get(y) ?? 0, sizeOfLabel(labelOf(edge, cells)).height));
  }

  function port(index: number, end: 'from' | 'to'): Point[] {
    const id = edges[index]?.[end] ?? 0;
    const { x, y } = layout.nodes[id] ?? { x: 0, y: 0 };
    const heading = (edge: number): number => lanes[edge]?.at(end === 'from' ? 0 : -1)?.x ?? 0;
    const sharing = [...edges.keys()]
      .filter((edge) => edges[edge]?.[end] === id)
      .sort((a, b) => heading(a) - heading(b));
    const gap = Math.min(PORT_GAP, PORTS_WIDTH / sharing.length);
    const across = x + (sharing.indexOf(index) - (sharing.length - 1) / 2) * gap;
    const side = end === 'from' ? 1 : -1;
    return [0, STEM].map((out) => ({ x: across, y: y + side * (NODE.height / 2 + out) }));
  }

  return lanes.map((lane, index) => [
    ...port(index, 'from'),
    ...lane.flatMap(({ x, y }) => {
      const half = (rowHeights.get(y) ?? 0) / 2;
      return [y - half, y + half].map((each) => ({ x, y: each }));
    }),
    ...port(index, 'to').reverse(),
  ]);
}
