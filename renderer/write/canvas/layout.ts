import type { GraphNode, StoryGraph } from '../../../shared/edit/graph/graph';
import type { Point } from '../../../shared/util/geometry';
import { withinLimit } from '../../../shared/util/within-limit';
import { boundsOf, cardAt, fromStored, PITCH, snapped, stepped, TakenSpace } from './space';
import LayoutWorker from './worker?worker';

export type Positions = ReadonlyMap<string, Point>;

/** The most nodes and links, added together, that dagre is given. Its time grows much faster. */
export const DAGRE_LIMIT = { opening: 200, tidying: 1000 } as const;
const LONGEST_LAYOUT_MS = 8000;
const WIDEST_ROW = 30;
/** If more nodes than this lack a position, they are put in rows and not one by one. */
const MOST_PLACED_SINGLY = 100;
const ORIGIN: Point = { x: 0, y: 0 };

/** Gives `undefined` if dagre fails or takes too long. */
function ranksInWorker(nodes: readonly GraphNode[]): Promise<Point[] | undefined> {
  const worker = new LayoutWorker();
  const ranking = new Promise<Point[] | undefined>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Point[]>): void => resolve(data);
    worker.onerror = (): void => resolve(undefined);
    worker.postMessage(nodes.map(({ links }) => links.map(({ to }) => to)));
  });
  return withinLimit(ranking, LONGEST_LAYOUT_MS).finally(() => worker.terminate());
}

/** A layout in linear time, with a row for each distance from the start. A long row wraps. */
function layOutRows(nodes: readonly GraphNode[], wanted: readonly GraphNode[], top = 0): Positions {
  const depths = new Map<GraphNode | undefined, number>();
  let deepest = 0;
  for (const node of nodes) {
    const depth = depths.get(node) ?? deepest + (node.links.length > 0 ? 1 : 0);
    depths.set(node, depth);
    deepest = Math.max(deepest, depth);
    for (const { to } of node.links) if (!depths.has(nodes[to])) depths.set(nodes[to], depth + 1);
  }
  const positions = new Map<string, Point>();
  const levels = Array.from({ length: deepest + 1 }, (): GraphNode[] => []);
  for (const node of wanted) levels[depths.get(node) ?? 0]?.push(node);
  let y = top;
  for (const level of levels) {
    const indent = (WIDEST_ROW - Math.min(level.length, WIDEST_ROW)) / 2;
    level.forEach(({ name }, at) => {
      const step = { x: indent + (at % WIDEST_ROW), y: Math.floor(at / WIDEST_ROW) };
      positions.set(name, stepped({ x: 0, y }, step));
    });
    y += Math.ceil(level.length / WIDEST_ROW) * PITCH.y;
  }
  return positions;
}

/** Lays a story out afresh: by its compass if it has one, and otherwise from its start downwards. */
export async function layOut({ nodes, kind }: StoryGraph, dagreLimit: number): Promise<Positions> {
  const celled = nodes.flatMap(({ name, cell }) => (cell ? { name, cell } : []));
  if (kind === 'map') return new Map();
  if (celled.length > 0)
    return new Map(celled.map(({ name, cell }) => [name, stepped(ORIGIN, cell)]));
  const size = nodes.reduce((sum, { links }) => sum + 1 + links.length, 0);
  const ranks = size <= dagreLimit ? await ranksInWorker(nodes) : null;
  if (!ranks) return layOutRows(nodes, nodes);
  return new Map(nodes.map(({ name }, index) => [name, ranks[index] ?? ORIGIN]));
}

/** Whether the story's map decides where a node is, so that it cannot be moved. */
export const isOnMap = ({ kind }: StoryGraph, { cell }: GraphNode): boolean =>
  kind === 'map' && cell !== undefined;

/**
 * Gives every node a position: its cell on the map, the author's own, the one in `laidOut` unless
 * that has been taken, or else a free one below a node that links to it.
 */
export function placeAll(graph: StoryGraph, laidOut: Positions): Positions {
  const { nodes } = graph;
  const positions = new Map<string, Point>();
  // Cells are counted from the start's, so that nothing moves when the map grows north or west.
  const origin = nodes.find(({ marks }) => marks.includes('start'))?.cell ?? ORIGIN;
  for (const node of nodes) {
    const { name, position, cell = ORIGIN } = node;
    const step = { x: cell.x - origin.x, y: cell.y - origin.y };
    if (isOnMap(graph, node)) positions.set(name, stepped(ORIGIN, step));
    else if (position) positions.set(name, fromStored(position));
  }
  if (positions.size === nodes.length) return positions;

  const fixed = new TakenSpace(positions.values());
  for (const { name } of nodes) {
    const before = positions.has(name) ? undefined : laidOut.get(name);
    if (before && fixed.isFree(cardAt(before))) positions.set(name, before);
  }
  const unplaced = nodes.filter(({ name }) => !positions.has(name));
  if (unplaced.length === 0) return positions;

  const { x, y, height } = boundsOf([...positions.values()].map(cardAt));
  const below = snapped({ x, y: y + height + PITCH.y / 2 });
  if (unplaced.length > MOST_PLACED_SINGLY)
    return new Map([...positions, ...layOutRows(nodes, unplaced, below.y)]);
  const space = new TakenSpace(positions.values());
  for (const node of unplaced) {
    const source = nodes.find(
      ({ name, links }) => positions.has(name) && links.some(({ to }) => nodes[to] === node),
    );
    const near = source && positions.get(source.name);
    positions.set(node.name, space.takeNear(near ? stepped(near, { x: 0, y: 1 }) : below, x));
  }
  return positions;
}
