import type { Point, Size } from '../../../shared/util/geometry';

// Every position on the canvas is the top left corner of a card, as it is in Twine.

export type Area = Point & Size;

export const CARD: Size = { width: 180, height: 96 };
/** From one card to the next in a grid, with room between them for the labels of links. */
export const PITCH: Point = { x: 264, y: 192 };
/** Positions are multiples of this, so that cards line up and stored positions are whole numbers. */
export const SNAP = 12;
/** Positions are stored in the units of Twine, whose passages are smaller: 100 by 100. */
const SCALE: Point = { x: 2, y: 1.5 };

export const fromStored = ({ x, y }: Point): Point => ({ x: x * SCALE.x, y: y * SCALE.y });

export function toStored({ x, y }: Point): Point {
  return { x: Math.round(x / SCALE.x), y: Math.round(y / SCALE.y) };
}

export function snapped({ x, y }: Point): Point {
  return { x: Math.round(x / SNAP) * SNAP, y: Math.round(y / SNAP) * SNAP };
}

export function stepped({ x, y }: Point, step: Point, by: Point = PITCH): Point {
  return { x: x + step.x * by.x, y: y + step.y * by.y };
}

export const cardAt = ({ x, y }: Point): Area => ({ x, y, ...CARD });

export function centreOf({ x, y, width, height }: Area): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function areaAround({ x, y }: Point, { width, height }: Size): Area {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function grown({ x, y, width, height }: Area, by: number): Area {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function overlaps(a: Area, b: Area): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The smallest area that holds all of `areas`. */
export function boundsOf(areas: readonly Area[]): Area {
  let [x, y, right, bottom] = areas[0] ? [Infinity, Infinity, -Infinity, -Infinity] : [0, 0, 0, 0];
  for (const area of areas) {
    [x, y] = [Math.min(x, area.x), Math.min(y, area.y)];
    [right, bottom] = [
      Math.max(right, area.x + area.width),
      Math.max(bottom, area.y + area.height),
    ];
  }
  return { x, y, width: right - x, height: bottom - y };
}

const BUCKET = 256;

/** A spatial hash of the small areas that are taken, so that a test costs the same in any story. */
export class TakenSpace {
  private readonly buckets = new Map<string, Area[]>();

  constructor(cards: Iterable<Point>) {
    for (const position of cards) this.take(cardAt(position));
  }

  take(area: Area): void {
    for (const key of this.keysOf(area))
      this.buckets.set(key, [...(this.buckets.get(key) ?? []), area]);
  }

  isFree(area: Area): boolean {
    return !this.keysOf(area).some((key) => this.buckets.get(key)?.some((b) => overlaps(area, b)));
  }

  /** Takes the free place for a card that is nearest to `wanted`: beside it, or else further down. */
  takeNear(wanted: Point, leftmost = -Infinity): Point {
    for (let y = 0; ; y++) {
      for (const x of [0, 1, -1, 2, -2, 3, -3]) {
        const position = stepped(wanted, { x, y });
        if (position.x < leftmost || !this.isFree(grown(cardAt(position), SNAP))) continue;
        this.take(cardAt(position));
        return position;
      }
    }
  }

  private keysOf({ x, y, width, height }: Area): string[] {
    const keys: string[] = [];
    for (let column = Math.floor(x / BUCKET); column * BUCKET <= x + width; column++) {
      for (let row = Math.floor(y / BUCKET); row * BUCKET <= y + height; row++) {
        keys.push(`${column},${row}`);
      }
    }
    return keys;
  }
}
