import { boxAround } from '../../../util/geometry';
import type { Cell } from '../chart';
import { keyOf, ring } from './cells';
import type { PlaceLink } from '../../places/neighbourhood';
import { weightOf, distortionOf } from './distortion';
import { regionsOf, type Region } from './regions';

/** How many rings are searched past the first with room, in case a cell further off fits better. */
const EXTRA_RINGS = 2;
/** How many times each region is placed again once all its neighbours are on the grid. */
const REFIT_PASSES = 2;
/** The cost of each row or column of the map's longer side, since a larger map is drawn smaller. */
const COST_OF_GROWTH = 0.6;

/** A passage between a cell of the region being placed and a place that is already on the grid. */
interface Tie {
  readonly own: Cell;
  readonly other: Cell;
  readonly weight: number;
  readonly distortion: (dx: number, dy: number) => number;
}

/** For each pair of places, keeps only the passages that say most about where they lie. */
function strongest(passages: readonly PlaceLink[]): PlaceLink[] {
  const pairOf = ({ from, to }: PlaceLink): number => keyOf(Math.min(from, to), Math.max(from, to));
  const weights = new Map<number, number>();
  for (const passage of passages) {
    const pair = pairOf(passage);
    weights.set(pair, Math.max(weights.get(pair) ?? 0, weightOf(passage.verb)));
  }
  return passages.filter((passage) => weightOf(passage.verb) === weights.get(pairOf(passage)));
}

/** Fits regions together on one grid, greedily, so that the passages between them are least distorted. */
export class RegionGrid {
  readonly cells = new Map<number, Cell>();
  private readonly filled = new Set<number>();
  private readonly origins = new Map<Region, Cell>();
  private readonly borders = new Map<Region, PlaceLink[]>();

  constructor(start: number, passages: readonly PlaceLink[]) {
    const regions = regionsOf(start, passages);
    const strongestLinks = strongest(passages);
    for (const region of regions) {
      const leaves = ({ from, to }: PlaceLink): boolean =>
        region.cells.has(from) !== region.cells.has(to);
      this.borders.set(region, strongestLinks.filter(leaves));
    }
    for (let next = regions[0]; next; next = this.bestTied(regions)) this.fit(next);
    for (let pass = 0; pass < REFIT_PASSES; pass++) {
      for (const region of [...this.origins.keys()]) this.fit(region);
    }
  }

  isFilled(x: number, y: number): boolean {
    return this.filled.has(keyOf(x, y));
  }

  private bestTied(regions: readonly Region[]): Region | undefined {
    let best: Region | undefined;
    let most = 0;
    for (const region of regions) {
      if (this.origins.has(region)) continue;
      for (const { from, to, verb } of this.borders.get(region) ?? []) {
        const isTied = this.cells.has(from) || this.cells.has(to);
        if (isTied && weightOf(verb) > most) [best, most] = [region, weightOf(verb)];
      }
    }
    return best;
  }

  private tiesOf(region: Region): Tie[] {
    return (this.borders.get(region) ?? []).flatMap(({ from, to, verb }) => {
      const leaves = region.cells.has(from);
      const own = region.cells.get(leaves ? from : to);
      const other = this.cells.get(leaves ? to : from);
      if (!own || !other) return [];
      const distortion = distortionOf(verb);
      const reversed: Tie['distortion'] = (dx, dy) => distortion(-dx, -dy);
      return { own, other, weight: weightOf(verb), distortion: leaves ? distortion : reversed };
    });
  }

  /** Places a region, or moves it, where its passages are least distorted. */
  private fit(region: Region): void {
    const old = this.origins.get(region);
    if (old) {
      for (const { x, y } of region.footprint) this.filled.delete(keyOf(old.x + x, old.y + y));
      for (const id of region.cells.keys()) this.cells.delete(id);
    }
    const at = this.bestOrigin(region, old);
    this.origins.set(region, at);
    for (const { x, y } of region.footprint) this.filled.add(keyOf(at.x + x, at.y + y));
    for (const [id, { x, y }] of region.cells) this.cells.set(id, { x: at.x + x, y: at.y + y });
  }

  private bestOrigin(region: Region, old: Cell | undefined): Cell {
    const ties = this.tiesOf(region).sort((a, b) => b.weight - a.weight);
    const [anchor] = ties;
    if (!anchor) return old ?? { x: 0, y: 0 };
    const costAt = this.costing(region, ties);
    const centre = { x: anchor.other.x - anchor.own.x, y: anchor.other.y - anchor.own.y };
    let best = old ?? centre;
    let least = old ? costAt(old, Infinity) : Infinity;
    for (let radius = 1, spare = EXTRA_RINGS; spare >= 0; radius++) {
      for (const origin of ring(centre, radius)) {
        const cost = costAt(origin, least);
        if (cost < least) [best, least] = [origin, cost];
      }
      if (least < Infinity) spare--;
    }
    return best;
  }

  /** Makes a function for the cost of the region at an origin, which stops adding once it reaches `limit`. */
  private costing(region: Region, ties: readonly Tie[]): (at: Cell, limit: number) => number {
    const [own, rest] = [boxAround(region.footprint), boxAround([...this.cells.values()])];
    return (at, limit) => {
      if (region.footprint.some(({ x, y }) => this.isFilled(at.x + x, at.y + y))) return Infinity;
      const width = Math.max(rest.right, own.right + at.x) - Math.min(rest.left, own.left + at.x);
      const height = Math.max(rest.bottom, own.bottom + at.y) - Math.min(rest.top, own.top + at.y);
      let cost = COST_OF_GROWTH * Math.max(width, height);
      for (const tie of ties) {
        if (cost >= limit) break;
        cost += tie.distortion(tie.other.x - tie.own.x - at.x, tie.other.y - tie.own.y - at.y);
      }
      return cost;
    };
  }
}
