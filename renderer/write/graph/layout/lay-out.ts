import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel } from '@dagrejs/dagre';
import { NODE, type Layout, type Plan } from './plan';

const SPACING = { nodesep: 20, edgesep: 10, ranksep: 36, marginx: 24, marginy: 24 } as const;

export function layOut({ nodeCount, edges }: Plan): Layout {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  graph.setGraph({ ...SPACING });
  const ids = Array.from({ length: nodeCount }, (_, id) => String(id));
  for (const id of ids) graph.setNode(id, { ...NODE });
  for (const { from, to, width, height } of edges) {
    graph.setEdge(String(from), String(to), { width, height, labelpos: 'c' });
  }
  layout(graph);

  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    nodes: ids.map((id) => {
      const { x = 0, y = 0 } = graph.node(id);
      return { x, y };
    }),
    edges: edges.map(({ from, to }) => {
      const { x = 0, y = 0, points = [] } = graph.edge(String(from), String(to));
      return { points, label: { x, y } };
    }),
  };
}
