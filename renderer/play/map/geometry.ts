import {
  boxAround,
  distance,
  heading,
  svgPoint,
  type Box,
  type Point,
} from '../../../shared/util/geometry';
import type { Cell } from '../../../shared/play/map/chart';

/** The sizes of a place and of its cell, in pixels. Lines run in the gutter between places. */
export const PLACE = { width: 116, height: 60 } as const;
export const PITCH = { x: 160, y: 104 } as const;

export function centreOf({ x, y }: Cell): Point {
  return { x: x * PITCH.x, y: y * PITCH.y };
}

/** The cells' extent, with their gutters. */
export function extentOf(cells: readonly Cell[]): Box {
  const { left, top, right, bottom } = boxAround(cells, 0.6);
  return {
    left: left * PITCH.x,
    top: top * PITCH.y,
    right: right * PITCH.x,
    bottom: bottom * PITCH.y,
  };
}

function towards(a: Point, b: Point, length: number): Point {
  const share = length / distance(a, b);
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** A point on a line, and the line's heading there in degrees. */
export interface Pose extends Point {
  readonly angle: number;
}

export function poseAlong(points: readonly Point[], length: number): Pose {
  let left = length;
  for (const [index, a] of points.entries()) {
    const b = points[index + 1];
    if (!b) break;
    if (left <= distance(a, b) || index === points.length - 2) {
      return { ...towards(a, b, left), angle: heading(a, b) };
    }
    left -= distance(a, b);
  }
  return { x: 0, y: 0, angle: 0 };
}

export function lengthOf(points: readonly Point[]): number {
  return points.reduce((sum, point, index) => sum + distance(points[index - 1] ?? point, point), 0);
}

/** Leaves out the points at which a line goes straight on. */
export function cornersOf(points: readonly Point[]): Point[] {
  return points.filter((b, index) => {
    const [a, c] = [points[index - 1], points[index + 1]];
    return !a || !c || (b.x - a.x) * (c.y - b.y) !== (b.y - a.y) * (c.x - b.x);
  });
}

const ROUNDING = 12;

/** SVG path data. Rounded corners tell a turn from a crossing. */
export function pathThrough(points: readonly Point[]): string {
  const parts = points.map((b, index) => {
    const [a, c] = [points[index - 1], points[index + 1]];
    if (!a || !c) return `${a ? 'L' : 'M'}${svgPoint(b)}`;
    const radius = Math.min(ROUNDING, distance(a, b) / 2, distance(b, c) / 2);
    return `L${svgPoint(towards(b, a, radius))}Q${svgPoint(b)} ${svgPoint(towards(b, c, radius))}`;
  });
  return parts.join('');
}
