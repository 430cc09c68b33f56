import { heading, svgPoint, type Point } from '../../../../shared/util/geometry';
import type { GraphEdge, StoryGraph } from '../../../../shared/edit/graph/graph';
import { routesOf } from '../layout/edge-routes';
import { LABEL, labelOf, sizeOfLabel, type LabelLine, type GraphLayout } from '../layout/plan';
import { drawNode } from './draw-node';
import { shape, type Colour, type Paint, type SvgShape } from './shape';

export interface EdgeStyle {
  readonly colour: Colour;
  readonly width: number;
  readonly isDashed: boolean;
  readonly isStraight?: boolean;
  readonly arrowAtStart: boolean;
  readonly arrowAtEnd: boolean;
}

/** Leaves and meets each point vertically, so that a line never swings out of its lane. */
function curveThrough(points: readonly Point[]): string {
  const parts = points.map((b, index) => {
    const a = points[index - 1];
    if (!a) return `M${svgPoint(b)}`;
    if (a.x === b.x || a.y === b.y) return `L${svgPoint(b)}`;
    const y = (a.y + b.y) / 2;
    return `C${svgPoint({ x: a.x, y })} ${svgPoint({ x: b.x, y })} ${svgPoint(b)}`;
  });
  return parts.join('');
}

function arrowhead([tip, tail]: readonly Point[], fill: string): SvgShape[] {
  if (!tip || !tail) return [];
  const transform = `translate(${svgPoint(tip)}) rotate(${heading(tail, tip).toFixed()})`;
  return [shape('path', { d: 'M1 0L-8 -4V4Z', transform, fill })];
}

export function drawLine(points: readonly Point[], style: EdgeStyle, paint: Paint): SvgShape {
  const colour = paint(style.colour);
  return shape('g', {}, [
    shape('path', {
      d: style.isStraight ? `M${points.map(svgPoint).join('L')}` : curveThrough(points),
      fill: 'none',
      stroke: colour,
      'stroke-width': style.width,
      'stroke-dasharray': style.isDashed ? '5 4' : undefined,
    }),
    ...(style.arrowAtStart ? arrowhead(points, colour) : []),
    ...(style.arrowAtEnd ? arrowhead(points.slice(-2).reverse(), colour) : []),
  ]);
}

function drawLabel(lines: readonly LabelLine[], at: Point, paint: Paint): SvgShape {
  const { width, height } = sizeOfLabel(lines);
  const top = -height / 2;
  return shape('g', { transform: `translate(${svgPoint(at)})`, 'font-size': LABEL.size }, [
    shape('rect', { x: -width / 2, y: top, width, height, rx: 4, fill: paint('paper') }),
    ...lines.map(({ text, isCondition }, index) => {
      const y = top + (index + 1) * LABEL.leading - 1;
      return shape('text', { y, fill: paint(isCondition ? 'warning' : 'ink-soft') }, text);
    }),
  ]);
}

/** A graph with its edges oriented, and where everything in it goes. */
export interface GraphScene {
  readonly graph: StoryGraph;
  readonly layout: GraphLayout;
}

function styleOf(edge: GraphEdge, { nodes, cells }: StoryGraph): EdgeStyle {
  const isBroken = [edge.from, edge.to].some((id) => nodes[id]?.marks.includes('missing'));
  return {
    colour: isBroken ? 'danger' : 'line-strong',
    width: 1.25,
    isDashed: labelOf(edge, cells).some(({ isCondition }) => isCondition),
    isStraight: cells !== null,
    arrowAtStart: edge.back !== null,
    arrowAtEnd: edge.forth !== null,
  };
}

/** The lines of the node numbered `picked` stand out, and are drawn over the others. */
export function drawLines(
  { graph, layout }: GraphScene,
  paint: Paint,
  picked?: number,
): SvgShape[] {
  const routes = routesOf(graph, layout);
  return graph.edges.flatMap((edge, index) => {
    const [route = [], style] = [routes[index], styleOf(edge, graph)];
    if (picked === undefined) return drawLine(route, style, paint);
    if (edge.from !== picked && edge.to !== picked) return [];
    const colour = style.colour === 'danger' ? 'danger' : 'ink';
    return drawLine(route, { ...style, colour, width: 2 }, paint);
  });
}

export function drawLabels({ graph, layout }: GraphScene, paint: Paint): SvgShape[] {
  return graph.edges.flatMap((edge, index) => {
    const at = layout.edges[index]?.label;
    return at ? drawLabel(labelOf(edge, graph.cells), at, paint) : [];
  });
}

export function drawNodes({ graph, layout }: GraphScene, paint: Paint): SvgShape[] {
  return graph.nodes.flatMap((node, index) => {
    const at = layout.nodes[index];
    return at ? drawNode(node, at, paint) : [];
  });
}
