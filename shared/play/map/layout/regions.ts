import { COMPASS, isCompassPoint, type CompassPoint } from '../../../story/directions';
import type { Cell } from '../chart';
import { OPPOSITE } from '../ways';
import { between } from './cells';
import type { PlaceLink } from '../../places/neighbourhood';

/** A group of places joined by corridors, so that each passage can be drawn in its true direction. */
export interface Region {
  readonly cells: ReadonlyMap<number, Cell>;
  /** The cells that the region's places fill, and those that its longer passages run through. */
  readonly footprint: readonly Cell[];
}

/** A compass passage that has a passage back in the opposite direction. */
interface Corridor extends PlaceLink {
  readonly verb: CompassPoint;
}

/** The corridors that leave each place. If a direction has two destinations, only the first counts. */
function corridorsOf(passages: readonly PlaceLink[]): Map<number, Corridor[]> {
  const targets = new Map<string, number>();
  for (const { from, to, verb } of passages) {
    const key = `${from} ${verb ?? ''}`;
    if (!targets.has(key)) targets.set(key, to);
  }
  const corridors = new Map<number, Corridor[]>();
  for (const { from, to, verb } of passages) {
    if (verb === null || !isCompassPoint(verb)) continue;
    if (targets.get(`${from} ${verb}`) !== to) continue;
    if (targets.get(`${to} ${OPPOSITE[verb]}`) !== from) continue;
    corridors.set(from, [...(corridors.get(from) ?? []), { from, to, verb }]);
  }
  return corridors;
}

/** Opens an empty row or column beside a cell, by moving everything on that side one cell further off. */
function makeRoom(cells: Map<number, Cell>, beside: Cell, dx: number, dy: number): void {
  for (const [id, { x, y }] of cells) {
    if ((x - beside.x) * dx + (y - beside.y) * dy > 0) cells.set(id, { x: x + dx, y: y + dy });
  }
}

function grow(first: number, corridors: Map<number, Corridor[]>, claimed: Set<number>): Region {
  const cells = new Map<number, Cell>([[first, { x: 0, y: 0 }]]);
  const drawn: Corridor[] = [];
  claimed.add(first);
  for (const [id, cell] of cells) {
    for (const corridor of corridors.get(id) ?? []) {
      if (claimed.has(corridor.to)) continue;
      const [dx, dy] = COMPASS[corridor.verb];
      const next = { x: cell.x + dx, y: cell.y + dy };
      if ([...cells.values()].some(({ x, y }) => x === next.x && y === next.y)) {
        if (dx !== 0 && dy !== 0) continue;
        makeRoom(cells, cell, dx, dy);
      }
      cells.set(corridor.to, next);
      claimed.add(corridor.to);
      drawn.push(corridor);
    }
  }
  const crossed = drawn.flatMap(({ from, to }) => {
    const [a, b] = [cells.get(from), cells.get(to)];
    return a && b ? between(a, b) : [];
  });
  return { cells, footprint: [...cells.values(), ...crossed] };
}

/** Divides the places into regions. A place with no corridor is one by itself. The start's comes first. */
export function regionsOf(start: number, passages: readonly PlaceLink[]): Region[] {
  const corridors = corridorsOf(passages);
  const claimed = new Set<number>();
  const regions: Region[] = [];
  for (const id of [start, ...passages.map(({ to }) => to)]) {
    if (!claimed.has(id)) regions.push(grow(id, corridors, claimed));
  }
  return regions;
}
