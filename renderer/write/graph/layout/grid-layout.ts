import { boxAround, clamp, distance, isWithin } from '../../../../shared/util/geometry';
import type { Point, Size } from '../../../../shared/util/geometry';
import { NODE, type GraphLayout, type LayoutPlan } from './plan';

/** The streets between the cells, which hold the labels and any line that must go round. */
const STREET = { narrowest: 80, widest: 200, height: 72 } as const;
/** Lines in one street are set apart by these. */
const LANES = [0, 9, -9, 18, -18];
/** Where a label may stand from its line, as shares of its own size. */
const SIDES = [
  [0, 0],
  [0, -0.5],
  [0, 0.5],
  [0.5, 0],
  [-0.5, 0],
] as const;
const ROOM_FOR_ARROWS = 28;
/** How near a line may pass to a node, and how often that is tested along it. */
const CLEARANCE = 8;

const grown = ({ width, height }: Size, by: Size): Size => ({
  width: width + by.width,
  height: height + by.height,
});

function along(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

function pointsOn(a: Point, b: Point): Point[] {
  const steps = Math.ceil(distance(a, b) / CLEARANCE);
  return Array.from({ length: steps + 1 }, (_, step) => along(a, b, step / (steps || 1)));
}

/** Where the line from a node's middle to a point leaves its box. */
function border(node: Point, towards: Point): Point {
  const [dx, dy] = [Math.abs(towards.x - node.x), Math.abs(towards.y - node.y)];
  return along(node, towards, Math.min(NODE.width / 2 / dx, NODE.height / 2 / dy));
}

/** The bends of a line that keeps to the streets: from a crossing by one node to one by the other. */
function detour(a: Point, b: Point, pitch: Size, lane: number): Point[] {
  const [east, south] = [Math.sign(b.x - a.x), Math.sign(b.y - a.y)];
  const crossing = (node: Point, dx: number, dy: number): Point => ({
    x: node.x + ((dx || 1) * pitch.width) / 2 + lane,
    y: node.y + ((dy || 1) * pitch.height) / 2 + lane,
  });
  const [first, last] = [crossing(a, east, south), crossing(b, -east, -south)];
  return [first, { x: last.x, y: first.y }, last];
}

/** The spot nearest a line's middle that covers the least: on the line, or else touching it. */
function spotFor(size: Size, line: readonly Point[], taken: readonly (Point & Size)[]): Point {
  const [start = { x: 0, y: 0 }] = line;
  const middle = along(start, line.at(-1) ?? start, 0.5);
  const spots = line
    .flatMap((b, at) => pointsOn(line[at - 1] ?? b, b))
    .concat(line.length === 2 ? middle : [])
    .sort((a, b) => distance(a, middle) - distance(b, middle));
  let [best, least] = [middle, Infinity];
  for (const [dx, dy] of SIDES) {
    for (const { x, y } of spots) {
      const spot = { x: x + dx * size.width, y: y + dy * size.height };
      const covered = taken.filter((box) => isWithin(spot, box, grown(box, size))).length;
      if (covered === 0) return spot;
      if (covered < least) [best, least] = [spot, covered];
    }
  }
  return best;
}

/** Rows or columns that are empty shrink to one, so that distant parts do not make all else tiny. */
function packed(values: readonly number[]): number[] {
  const places = new Map<number, number>();
  let next = 0;
  for (const value of [...new Set(values)].sort((a, b) => a - b)) {
    if (places.size > 0 && !places.has(value - 1)) next++;
    places.set(value, next++);
  }
  return values.map((value) => places.get(value) ?? 0);
}

/** Puts each node in its cell, with north at the top. */
export function layOutGrid(cells: readonly Point[], edges: LayoutPlan['edges']): GraphLayout {
  const across = edges.filter(({ from, to }) => cells[from]?.y === cells[to]?.y);
  const widest = Math.max(0, ...across.map(({ width }) => width)) + ROOM_FOR_ARROWS;
  const street = { width: clamp(widest, STREET.narrowest, STREET.widest), height: STREET.height };
  const pitch = grown(NODE, street);
  const [columns, rows] = [packed(cells.map(({ x }) => x)), packed(cells.map(({ y }) => y))];
  const nodes = columns.map((column, id) => ({
    x: column * pitch.width,
    y: (rows[id] ?? 0) * pitch.height,
  }));

  const berth = grown(NODE, { width: 2 * CLEARANCE, height: 2 * CLEARANCE });
  let detours = 0;
  const lines = edges.map(({ from, to }) => {
    const [a = { x: 0, y: 0 }, b = a] = [nodes[from], nodes[to]];
    const others = nodes.filter((node) => node !== a && node !== b);
    const isBlocked = pointsOn(a, b).some((at) => others.some((node) => isWithin(at, node, berth)));
    const bends = isBlocked ? detour(a, b, pitch, LANES[detours++ % LANES.length] ?? 0) : [];
    return [border(a, bends[0] ?? b), ...bends, border(b, bends.at(-1) ?? a)];
  });

  // A short line has the least choice, so its label is placed first.
  const lengthOf = ([start = { x: 0, y: 0 }, ...rest]: Point[] = []): number =>
    distance(start, rest.at(-1) ?? start);
  const order = [...edges.entries()].sort(([a], [b]) => lengthOf(lines[a]) - lengthOf(lines[b]));
  const taken = nodes.map((node): Point & Size => ({ ...node, ...berth }));
  const labels: Point[] = [];
  for (const [index, { width, height }] of order) {
    const spot = spotFor({ width, height }, lines[index] ?? [], taken);
    labels[index] = spot;
    taken.push({ ...spot, width, height });
  }

  const corners = taken.flatMap(({ x, y, width, height }) =>
    [-0.5, 0.5].map((side) => ({ x: x + side * width, y: y + side * height })),
  );
  const { left, top, right, bottom } = boxAround([...corners, ...lines.flat()], 2 * CLEARANCE);
  const moved = ({ x, y }: Point): Point => ({ x: x - left, y: y - top });
  return {
    width: right - left,
    height: bottom - top,
    nodes: nodes.map(moved),
    edges: labels.map((label, at) => ({
      points: lines[at]?.map(moved) ?? [],
      label: moved(label),
    })),
  };
}
