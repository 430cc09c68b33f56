import type { Point } from '../../../shared/util/geometry';
import type { Cell, ExitName } from '../../../shared/play/map/chart';
import { keyOf } from '../../../shared/play/map/layout/cells';
import { isChoice } from '../../../shared/play/map/ways';
import { COMPASS, isCompassPoint } from '../../../shared/story/directions';
import { centreOf, PITCH, PLACE } from './geometry';

/** Lines follow a lattice with six tracks to a cell: three through it, and three in its gutter. */
const TRACKS = 6;
const INNER_TRACKS = 3;
const TRACK_X = [-30, 0, 30, 70, 80, 90];
const TRACK_Y = [-18, 0, 18, 42, 52, 62];

/** A crossing of two tracks. */
export interface Knot {
  readonly i: number;
  readonly j: number;
}

/** Where a line meets a place: the way it faces, and how far it is from the middle of its side. */
export interface Port {
  readonly cell: Cell;
  readonly dx: number;
  readonly dy: number;
  readonly slot: number;
}

export interface Route {
  readonly start: Port;
  readonly end: Port;
  readonly knots: readonly Knot[];
}

export const knotKey = ({ i, j }: Knot): number => keyOf(i, j);
export const portKey = (port: Port): number => knotKey(knotOf(port));

type Position = readonly [dx: number, dy: number, slot: number];

/** The middles of the sides and the corners mean compass points, so all else is off centre. */
const POSITIONS = {
  up: [0, -1, 1],
  down: [0, 1, 1],
  in: [-1, 0, 1],
  out: [-1, 0, -1],
  choice: [1, 0, 1],
} as const;
/** Ports for any other link. The top and bottom come first, since they have most room for a tag. */
const SPARE: readonly Position[] = [
  [0, -1, -1],
  [0, 1, -1],
  ...Object.values(POSITIONS),
  [1, 0, -1],
];

function portAt({ x, y }: Cell, [dx, dy, slot]: Position): Port {
  return { cell: { x, y }, dx, dy, slot };
}

/** Where a way is marked on its place. A word has no port of its own. */
export function portFor(cell: Cell, way: ExitName): Port | null {
  if (isCompassPoint(way)) return portAt(cell, [...COMPASS[way], 0]);
  if (isChoice(way)) return portAt(cell, POSITIONS.choice);
  const isOwn = way === 'up' || way === 'down' || way === 'in' || way === 'out';
  return isOwn ? portAt(cell, POSITIONS[way]) : null;
}

export function sparePorts(cell: Cell): Port[] {
  return SPARE.map((position) => portAt(cell, position));
}

function trackOf(index: number): number {
  return index - Math.floor(index / TRACKS) * TRACKS;
}

export function pointOf({ i, j }: Knot): Point {
  return {
    x: Math.floor(i / TRACKS) * PITCH.x + (TRACK_X[trackOf(i)] ?? 0),
    y: Math.floor(j / TRACKS) * PITCH.y + (TRACK_Y[trackOf(j)] ?? 0),
  };
}

/** The knot just outside a port. */
export function knotOf({ cell, dx, dy, slot }: Port): Knot {
  return {
    i: cell.x * TRACKS + 1 + (dx === 0 ? slot : 2 * dx),
    j: cell.y * TRACKS + 1 + (dy === 0 ? slot : 2 * dy),
  };
}

/** The point at which a port meets its place's border. */
export function mouthOf(port: Port): Point {
  const [centre, outside] = [centreOf(port.cell), pointOf(knotOf(port))];
  return {
    x: port.dx === 0 ? outside.x : centre.x + (port.dx * PLACE.width) / 2,
    y: port.dy === 0 ? outside.y : centre.y + (port.dy * PLACE.height) / 2,
  };
}

/** What already lies on the map, for the next line to keep clear of. */
export class Lattice {
  private readonly places: ReadonlySet<number>;
  private readonly claimed = new Set<number>();
  private readonly crossed = new Set<number>();
  private readonly runs = new Set<number>();

  constructor(cells: readonly Cell[]) {
    this.places = new Set(cells.map(({ x, y }) => keyOf(x, y)));
  }

  hasPlace({ x, y }: Cell): boolean {
    return this.places.has(keyOf(x, y));
  }

  /** Keeps passing lines away from a port. */
  claim(port: Port): void {
    this.claimed.add(portKey(port));
  }

  isFree(port: Port): boolean {
    const knot = knotOf(port);
    return !this.isBarred(knot) && !this.isCrossed(knot);
  }

  isBarred({ i, j }: Knot): boolean {
    if (this.claimed.has(keyOf(i, j))) return true;
    const isInCell = trackOf(i) < INNER_TRACKS && trackOf(j) < INNER_TRACKS;
    return isInCell && this.places.has(keyOf(Math.floor(i / TRACKS), Math.floor(j / TRACKS)));
  }

  isCrossed({ i, j }: Knot): boolean {
    return this.crossed.has(keyOf(i, j));
  }

  /** Whether a line already runs between two neighbouring knots. */
  isRun(a: Knot, b: Knot): boolean {
    return this.runs.has(keyOf(a.i + b.i, a.j + b.j));
  }

  lay({ start, end, knots }: Route): void {
    this.claim(start);
    this.claim(end);
    knots.forEach((knot, index) => {
      const next = knots[index + 1];
      this.crossed.add(knotKey(knot));
      if (next) this.runs.add(keyOf(knot.i + next.i, knot.j + next.j));
    });
  }
}
