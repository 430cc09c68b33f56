import type { Cell } from '../chart';

/** Larger than any coordinate, so that `keyOf` gives each cell a different number. */
const SPAN = 2 ** 20;

export function keyOf(x: number, y: number): number {
  return x * SPAN + y;
}

/** The square ring of cells that are `radius` steps from the centre, counting a diagonal as one step. */
export function ring({ x, y }: Cell, radius: number): Cell[] {
  if (radius === 0) return [{ x, y }];
  const cells: Cell[] = [];
  for (let along = -radius; along < radius; along++) {
    cells.push(
      { x: x + along, y: y - radius },
      { x: x + radius, y: y + along },
      { x: x - along, y: y + radius },
      { x: x - radius, y: y - along },
    );
  }
  return cells;
}

/** The cells that a straight or diagonal line passes between its ends; none for any other line. */
export function between(a: Cell, b: Cell): Cell[] {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  if (dx !== 0 && dy !== 0 && Math.abs(dx) !== Math.abs(dy)) return [];
  const length = Math.max(Math.abs(dx), Math.abs(dy)) - 1;
  return Array.from({ length }, (_, i) => ({
    x: a.x + Math.sign(dx) * (i + 1),
    y: a.y + Math.sign(dy) * (i + 1),
  }));
}
