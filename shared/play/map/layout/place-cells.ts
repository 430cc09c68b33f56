import { neighbourhoodOf } from '../../places/neighbourhood';
import { TurnLog, type UndoLog } from '../../places/turn-log';
import type { Story, Vertex } from '../../../story/story';
import type { Cell, ExitName } from '../chart';
import { keyOf, ring } from './cells';
import { RegionGrid } from './region-grid';
import { distortionOf } from './distortion';

/** The cells that are reserved for places before play begins. */
interface PlannedCells {
  readonly cells: ReadonlyMap<number, Cell>;
  isFilled(x: number, y: number): boolean;
}

function gridOf(map: NonNullable<Story['map']>): PlannedCells {
  const cells = new Map<number, Cell>();
  map.forEach((row, y) => {
    row.forEach((vertex, x) => vertex && cells.set(vertex.id, { x, y }));
  });
  return { cells, isFilled: (x, y) => Boolean(map[y]?.[x]) };
}

/**
 * Gives each place a cell that it keeps for the whole game. Laying out only the places seen so far
 * would leave no room for later ones, so cells are planned for those too. The start is at 0, 0, so that
 * a cell does not give away how far the world extends.
 */
export class PlaceCells {
  private readonly plan: PlannedCells;
  private readonly variants: ReadonlyMap<number, number>;
  private readonly origin: Cell;
  private readonly unplanned = new TurnLog<number, true>();

  constructor(story: Story, start: Readonly<Vertex>) {
    const { passages, variants } = neighbourhoodOf(story, start.id);
    this.plan = story.map ? gridOf(story.map) : new RegionGrid(start.id, passages);
    this.variants = variants;
    this.origin = this.plan.cells.get(start.id) ?? { x: -1, y: 0 };
  }

  /** The vertex that stands for all variants of the same place. */
  placeOf(vertex: number): number {
    return this.variants.get(vertex) ?? vertex;
  }

  /** The cell for a place that has just been reached for the first time. */
  settle(undo: UndoLog, place: number, from: Cell, way: ExitName | null): Cell {
    const planned = this.plan.cells.get(place);
    if (planned) return { x: planned.x - this.origin.x, y: planned.y - this.origin.y };
    const cell = this.freeCellNear(from, way);
    this.unplanned.add(undo, keyOf(cell.x, cell.y), true);
    return cell;
  }

  private isFree({ x, y }: Cell): boolean {
    const isPlanned = this.plan.isFilled(x + this.origin.x, y + this.origin.y);
    return !isPlanned && !this.unplanned.first(keyOf(x, y));
  }

  private freeCellNear(from: Cell, way: ExitName | null): Cell {
    const distortion = distortionOf(way);
    const costOf = ({ x, y }: Cell): number => distortion(x - from.x, y - from.y);
    // Ever more rings are skipped, so that the search soon gets out of a crowded map.
    for (let radius = 0; ; radius += 1 + (radius >> 2)) {
      const free = ring(from, radius).filter((cell) => this.isFree(cell));
      if (free.length > 0) return free.reduce((a, b) => (costOf(b) < costOf(a) ? b : a));
    }
  }
}
