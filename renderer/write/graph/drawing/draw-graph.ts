import type { GraphEdge, StoryGraph } from '../../../../shared/write/graph/graph';
import { labelOf, type Layout } from '../layout/plan';
import { routesOf } from '../layout/edge-routes';
import { drawLabel, drawLine, type LineStyle } from './draw-edge';
import { drawNode } from './draw-node';
import type { Paint, Shape } from './shape';

/** A graph with its edges oriented, and where everything in it goes. */
export interface Scene {
  readonly graph: StoryGraph;
  readonly layout: Layout;
}

function styleOf(edge: GraphEdge, { nodes }: StoryGraph): LineStyle {
  const isBroken = [edge.from, edge.to].some((id) => nodes[id]?.marks.includes('missing'));
  return {
    colour: isBroken ? 'danger' : 'line-strong',
    width: 1.25,
    isDashed: labelOf(edge).some(({ isCondition }) => isCondition),
    arrowAtStart: edge.back !== null,
    arrowAtEnd: edge.forth !== null,
  };
}

/** The lines of the node numbered `picked` stand out, and are drawn over the others. */
export function drawLines({ graph, layout }: Scene, paint: Paint, picked?: number): Shape[] {
  const routes = routesOf(graph.edges, layout);
  return graph.edges.flatMap((edge, index) => {
    const [route = [], style] = [routes[index], styleOf(edge, graph)];
    if (picked === undefined) return drawLine(route, style, paint);
    if (edge.from !== picked && edge.to !== picked) return [];
    const colour = style.colour === 'danger' ? 'danger' : 'ink';
    return drawLine(route, { ...style, colour, width: 2 }, paint);
  });
}

export function drawLabels({ graph, layout }: Scene, paint: Paint): Shape[] {
  return graph.edges.flatMap((edge, index) => {
    const at = layout.edges[index]?.label;
    return at ? drawLabel(labelOf(edge), at, paint) : [];
  });
}

export function drawNodes({ graph, layout }: Scene, paint: Paint): Shape[] {
  return graph.nodes.flatMap((node, index) => {
    const at = layout.nodes[index];
    return at ? drawNode(node, at, paint) : [];
  });
}
