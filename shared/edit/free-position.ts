import type { Point } from '../util/geometry';

/** A Twine passage is 100 or 200 units across, and its grid is 25. */
const CLEARANCE = { before: 125, after: 200 };

/** A free place in the row below a page, or below the last. A story that places no page needs none. */
export function freePosition(positions?: ReadonlyMap<string, Point>, near = ''): Point | undefined {
  const taken = [...(positions?.values() ?? [])];
  const above = positions?.get(near) ?? taken.at(-1);
  if (!above) return undefined;
  const isClose = (by: number): boolean => by > -CLEARANCE.before && by < CLEARANCE.after;
  const y = Math.ceil(above.y + CLEARANCE.after);
  const row = taken.filter((other) => isClose(y - other.y)).sort((a, b) => a.x - b.x);
  const slide = (x: number, other: Point): number =>
    isClose(x - other.x) ? Math.ceil(other.x + CLEARANCE.after) : x;
  return { x: row.reduce(slide, Math.ceil(above.x)), y };
}
