import type { Point } from '../../play/map/geometry';
import type { Scene } from './drawing/draw-graph';
import { NODE } from './layout/plan';

export function positionOf({ graph, layout }: Scene, name: string | null): Point | undefined {
  return layout.nodes[graph.nodes.findIndex((node) => node.name === name)];
}

export function homeOf({ graph }: Scene): string | null {
  return graph.focus ?? graph.nodes.find(({ marks }) => marks.includes('start'))?.name ?? null;
}

export function nodeAt({ graph, layout }: Scene, point: Point): string | null {
  const index = layout.nodes.findIndex(
    ({ x, y }) =>
      Math.abs(x - point.x) <= NODE.width / 2 && Math.abs(y - point.y) <= NODE.height / 2,
  );
  return graph.nodes[index]?.name ?? null;
}

/**
 * How far the node that the author is watching moves between two scenes: `watched` if both have
 * it, else the nearest to the middle of the view that they share. `null` if they share none.
 */
export function driftOf(
  last: Scene,
  next: Scene,
  watched: string | null,
  middle: Point,
): Point | null {
  if (last.layout === next.layout) return { x: 0, y: 0 };
  const shared = last.graph.nodes.flatMap(({ name }) => {
    const [before, after] = [positionOf(last, name), positionOf(next, name)];
    if (!before || !after) return [];
    const remoteness = name === watched ? -1 : Math.hypot(before.x - middle.x, before.y - middle.y);
    return { remoteness, x: after.x - before.x, y: after.y - before.y };
  });
  const [anchor] = shared.sort((a, b) => a.remoteness - b.remoteness);
  return anchor ? { x: anchor.x, y: anchor.y } : null;
}
