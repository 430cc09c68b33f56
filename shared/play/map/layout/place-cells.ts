import { neighbourhoodOf } from '../../places/neighbourhood';
import { TurnLog } from '../../places/turn-log';
import type { Story, Vertex } from '../../../story/story';
import type { Cell, ExitName } from '../chart';
import { keyOf, ring } from './cells';
import { RegionGrid } from './region-grid';
import { strainOf } from './strain';

/** Cells set aside before play. */
interface Ground {
  readonly cells: ReadonlyMap<number, Cell>;
  isFilled(x: number, y: number): boolean;
}

function gridOf(map: NonNullable<Story['map']>): Ground {
  const cells = new Map<number, Cell>();
  map.forEach((row, y) => {
    row.forEach((vertex, x) => vertex && cells.set(vertex.id, { x, y }));
  });
  return { cells, isFilled: (x, y) => Boolean(map[y]?.[x]) };
}

/**
 * Gives each place a cell of its own, for good. A map drawn only from what has been seen paints
 * itself into corners, so room is kept for the places still to come. The start is at 0, 0, so
 * that a cell does not tell how far the world extends.
 */
export class PlaceCells {
  private readonly ground: Ground;
  private readonly guises: ReadonlyMap<number, number>;
  private readonly origin: Cell;
  private readonly latecomers = new TurnLog<number, true>();

  constructor(story: Story, start: Readonly<Vertex>) {
    const { passages, guises } = neighbourhoodOf(story, start.id);
    this.ground = story.map ? gridOf(story.map) : new RegionGrid(start.id, passages);
    this.guises = guises;
    this.origin = this.ground.cells.get(start.id) ?? { x: -1, y: 0 };
  }

  /** The vertex that stands for every guise of the same place. */
  placeOf(vertex: number): number {
    return this.guises.get(vertex) ?? vertex;
  }

  /** The cell for a place that has just been reached for the first time. */
  settle(turn: number, place: number, from: Cell, way: ExitName | null): Cell {
    const planned = this.ground.cells.get(place);
    if (planned) return { x: planned.x - this.origin.x, y: planned.y - this.origin.y };
    const cell = this.freeCellNear(from, way);
    this.latecomers.add(turn, keyOf(cell.x, cell.y), true);
    return cell;
  }

  forgetFrom(turn: number): void {
    this.latecomers.forgetFrom(turn);
  }

  private isFree({ x, y }: Cell): boolean {
    const isPlanned = this.ground.isFilled(x + this.origin.x, y + this.origin.y);
    return !isPlanned && !this.latecomers.first(keyOf(x, y));
  }

  private freeCellNear(from: Cell, way: ExitName | null): Cell {
    const strain = strainOf(way);
    const costOf = ({ x, y }: Cell): number => strain(x - from.x, y - from.y);
    // The rings thin out, so that a crowded map is soon left behind.
    for (let radius = 0; ; radius += 1 + (radius >> 2)) {
      const free = ring(from, radius).filter((cell) => this.isFree(cell));
      if (free.length > 0) return free.reduce((a, b) => (costOf(b) < costOf(a) ? b : a));
    }
  }
}
