import type { Cell } from '../../play/map/chart';
import { PlaceCells } from '../../play/map/layout/place-cells';
import { NO_UNDO } from '../../play/places/turn-log';
import { vertexOf, type Story } from '../../story/story';

/** Where each of the given vertices lies by the compass, as on the player's map. */
export function compassCells(story: Story, ids: readonly number[]): Map<number, Cell> {
  const places = new PlaceCells(story, vertexOf(story, ids[0] ?? story.start));
  const cells = new Map<number, Cell>();
  const waysIn = new Map<number, { from: Cell; verb: string | null }>();
  for (const id of ids) {
    const vertex = story.byId[id];
    if (!vertex) continue;
    const { from = { x: 0, y: 0 }, verb = null } = waysIn.get(id) ?? {};
    const cell = places.settle(NO_UNDO, id, from, verb);
    cells.set(id, cell);
    for (const { to, verb } of vertex.adjacent) {
      if (!waysIn.has(to)) waysIn.set(to, { from: cell, verb });
    }
  }
  return cells;
}

/** The column (`x`) and row (`y`) of each vertex that is on the story's map. */
export function mapCells({ map }: Story): Map<number, Cell> {
  const cells = new Map<number, Cell>();
  map?.forEach((row, y) => row.forEach((vertex, x) => vertex && cells.set(vertex.id, { x, y })));
  return cells;
}

/** The empty cells that share a side with one of `filled`, which includes those just off the map. */
export function emptyCellsBeside({ map }: Story, filled: readonly Cell[]): Cell[] {
  const beside = filled
    .flatMap(({ x, y }) =>
      [-1, 1].flatMap((step) => [
        { x: x + step, y },
        { x, y: y + step },
      ]),
    )
    .filter(({ x, y }) => !map?.[y]?.[x]);
  return [...new Map(beside.map((cell) => [`${cell.x},${cell.y}`, cell])).values()];
}
