import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel } from '@dagrejs/dagre';
import type { Point } from '../../../shared/util/geometry';
import { CARD, PITCH, snapped } from './space';

/** Lays a graph out from the top down with dagre. `targets` lists the nodes that each node leads to. */
export function layOutRanks(targets: readonly (readonly number[])[]): Point[] {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  graph.setGraph({ nodesep: 48, edgesep: 24, ranksep: PITCH.y - CARD.height });
  for (const id of targets.keys()) graph.setNode(`n${id}`, { ...CARD });
  targets.forEach((all, from) => {
    // A link back to the first node, which is the start, must not pull it down from the top.
    for (const to of all) if (to !== from && to !== 0) graph.setEdge(`n${from}`, `n${to}`, {});
  });
  layout(graph, { useDynamic: false });
  return targets.map((_, id) => {
    const { x = 0, y = 0 } = graph.node(`n${id}`);
    return snapped({ x, y });
  });
}
