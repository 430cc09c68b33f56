import type { Cell } from '../../../shared/map/chart';
import { keyOf } from '../../../shared/map/layout/cells';
import { INNER_TRACKS, knotOf, trackOf, TRACKS, type Knot, type Port } from './ports';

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
    const { i, j } = knotOf(port);
    this.claimed.add(keyOf(i, j));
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

  lay(knots: readonly Knot[]): void {
    knots.forEach((knot, index) => {
      const next = knots[index + 1];
      this.crossed.add(keyOf(knot.i, knot.j));
      if (next) this.runs.add(keyOf(knot.i + next.i, knot.j + next.j));
    });
  }
}
