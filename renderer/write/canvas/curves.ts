import type { GraphLink, GraphNode } from '../../../shared/edit/graph/graph';
import { distance, heading, svgPoint, type Point, type Size } from '../../../shared/util/geometry';
import { areaAround, CARD, cardAt, centreOf, grown, TakenSpace } from './space';

/** The line for all the links from one page to another. */
export interface DrawnLink extends Omit<GraphLink, 'to'> {
  readonly from: string;
  readonly to: string;
  /** How far the line's middle lies to the right of a straight line. */
  readonly bend: number;
  /** Where the label is, as a share of the way along the line. */
  readonly labelAt: number;
  /** Whether the label found no room, so that it is shown only while its page is selected. */
  readonly isCrowded: boolean;
}

/** A quadratic Bézier curve. */
type Curve = readonly [start: Point, control: Point, end: Point];

const BENDS = [0, 30, -30, 70, -70, 120, -120, 180, -180];
/** Two pages that link to each other each keep to their own side. */
const TWO_WAY_BENDS = [14, 44, 84, 134, 194];
const LABEL_PLACES = [0.5, 0.62, 0.38, 0.72, 0.28, 0.18];
const SAMPLES = Array.from({ length: 15 }, (_, step) => (step + 1) / 16);
export const LABEL = { widest: 150, letter: 6.4, line: 17 } as const;

/** Where a line from the middle of a card towards a point leaves the card, with a small gap. */
function borderOf(centre: Point, towards: Point): Point {
  const [dx, dy] = [towards.x - centre.x, towards.y - centre.y];
  const [across, down] = [CARD.width / 2 + 2, CARD.height / 2 + 2];
  const share = Math.min(1, across / Math.abs(dx), down / Math.abs(dy));
  return { x: centre.x + dx * share, y: centre.y + dy * share };
}

export function curveBetween(from: Point, to: Point, bend: number): Curve {
  const [a, b] = [centreOf(cardAt(from)), centreOf(cardAt(to))];
  const length = distance(a, b);
  // A page's link to itself loops above its right end, where a layout leaves room.
  const above = (right: number, up: number): Point => ({ x: from.x + right, y: from.y - up });
  if (length === 0) return [above(126, 2), above(148, 100), above(170, 2)];
  const sideways = (2 * bend) / length;
  const pushed = (p: Point, q: Point): Point => ({
    x: (p.x + q.x) / 2 - (b.y - a.y) * sideways,
    y: (p.y + q.y) / 2 + (b.x - a.x) * sideways,
  });
  const control = pushed(borderOf(a, b), borderOf(b, a));
  return [borderOf(a, control), control, borderOf(b, control)];
}

export function pointOn([start, control, end]: Curve, share: number): Point {
  const mix = (axis: 'x' | 'y'): number =>
    (1 - share) ** 2 * start[axis] +
    2 * share * (1 - share) * control[axis] +
    share ** 2 * end[axis];
  return { x: mix('x'), y: mix('y') };
}

/** The SVG paths of a curve and of its arrowhead. A door adds a bar across the curve's start. */
export function pathsOf(
  [start, control, end]: Curve,
  door?: string,
): { line: string; arrow: string } {
  const around = (point: Point, ahead: number, turns: number[]): string =>
    turns
      .map((turn) => ((ahead + turn) * Math.PI) / 180)
      .map((angle) =>
        svgPoint({ x: point.x + 10 * Math.cos(angle), y: point.y + 10 * Math.sin(angle) }),
      )
      .join('L');
  const barbs = around(end, heading(control, end), [155, -155]);
  const bar = door ? `M${around(start, heading(start, control), [90, 62, -62, -90])}Z` : '';
  const line = `M${svgPoint(start)}Q${svgPoint(control)} ${svgPoint(end)}`;
  return { line, arrow: `M${svgPoint(end)}L${barbs}Z${bar}` };
}

export function labelLines({ words, door, condition }: Omit<GraphLink, 'to'>): string[] {
  return [[words, door].filter(Boolean).join(' · '), condition ? `if ${condition}` : ''].filter(
    Boolean,
  );
}

/** An estimate, since labels are placed before they are drawn. */
export function sizeOfLabel(lines: readonly string[]): Size {
  const letters = Math.max(0, ...lines.map(({ length }) => length));
  const width = Math.min(LABEL.widest, letters * LABEL.letter + 10);
  return { width, height: lines.length * LABEL.line };
}

/** Bends each line round the cards in its way, and finds each label a place where it covers nothing. */
export function drawLinks(
  nodes: readonly GraphNode[],
  links: readonly (readonly [from: GraphNode, link: GraphLink])[],
  positions: ReadonlyMap<string, Point>,
): DrawnLink[] {
  const [cards, labels] = [new TakenSpace(positions.values()), new TakenSpace([])];
  return links.flatMap(([source, link]) => {
    const target = nodes[link.to];
    const [from, to] = [positions.get(source.name), target && positions.get(target.name)];
    if (!target || !from || !to) return [];
    const isClear = (bend: number): boolean => {
      const curve = curveBetween(from, to, bend);
      return SAMPLES.every((share) =>
        cards.isFree({ ...pointOn(curve, share), width: 1, height: 1 }),
      );
    };
    const isTwoWay = target.links.some((back) => nodes[back.to] === source);
    const bends = isTwoWay ? TWO_WAY_BENDS : BENDS;
    const bend = bends.find(isClear) ?? bends[0] ?? 0;
    const [curve, size] = [curveBetween(from, to, bend), sizeOfLabel(labelLines(link))];
    const places = LABEL_PLACES.map((at) => ({ at, area: areaAround(pointOn(curve, at), size) }));
    const place = places.find(({ area }) => labels.isFree(area) && cards.isFree(grown(area, -4)));
    if (place) labels.take(place.area);
    const label = { labelAt: place?.at ?? 0.5, isCrowded: !place };
    return { ...link, from: source.name, to: target.name, bend, ...label };
  });
}
