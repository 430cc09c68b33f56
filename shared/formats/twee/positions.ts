import type { Point } from '../../util/geometry';
import { firstEntry } from '../json/first-entry';
import { applyChanges } from '../texts';
import { readHeader } from './passages';

// A passage's place on Twine's map is in its header, as in `:: Hall {"position":"100,200"}`.

const POSITION = /"position"\s*:\s*"([^"]*)"/;
/** A passage is 100 or 200 units across, and Twine's grid is 25. */
const CLEARANCE = { before: 125, after: 200 };

export function positionIn(metadata: string): Point | undefined {
  const [x = NaN, y = NaN] = POSITION.exec(metadata)?.[1]?.split(',').map(parseFloat) ?? [];
  return Number.isFinite(x + y) ? { x, y } : undefined;
}

/** A header line with a new position. Its tags and other metadata stay as they are written. */
export function withPosition(header: string, position: Point | undefined): string {
  if (!position) return header;
  const value = `${position.x},${position.y}`;
  const { metadata } = readHeader(header);
  if (metadata === '') return `${header.replace(/ ?$/, ' ')}{"position":"${value}"}`;
  const brace = header.lastIndexOf(metadata);
  const found = POSITION.exec(metadata);
  if (!found) return applyChanges(header, [firstEntry(header, brace, `"position":"${value}"`)]);
  const to = brace + found.index + found[0].length - 1;
  return applyChanges(header, [{ from: to - (found[1]?.length ?? 0), to, insert: value }]);
}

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
