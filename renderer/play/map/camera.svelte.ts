import { clamp, isWithin, type Box, type Point } from '../../../shared/util/geometry';

const SMALLEST = 0.1;
const LARGEST = 2;
/** Fitting two or three places to the window would only make them huge. */
const LARGEST_FIT = 1.2;

/** Which point of the map is in the middle of the viewport, and at what scale. */
export class Camera {
  x = $state(0);
  y = $state(0);
  scale = $state(1);
  width = $state(0);
  height = $state(0);
  /** Whether it has been panned or zoomed since it was last fitted. */
  isSteered = false;

  /** The camera stays over `extent`, so that the map cannot be lost off screen. */
  constructor(private readonly extent: () => Box) {}

  get transform(): string {
    const x = Math.round(this.width / 2 - this.x * this.scale);
    const y = Math.round(this.height / 2 - this.y * this.scale);
    return `translate(${x}px, ${y}px) scale(${this.scale})`;
  }

  /** Whether a point is in view, with `margin` map pixels to spare; less than 0 looks past the edge. */
  shows(point: Point, margin: number): boolean {
    const [width, height] = [this.width / this.scale, this.height / this.scale];
    return isWithin(point, this, { width: width - 2 * margin, height: height - 2 * margin });
  }

  centre({ x, y }: Point): void {
    const { left, right, top, bottom } = this.extent();
    this.x = clamp(x, left, right);
    this.y = clamp(y, top, bottom);
  }

  /** Moves the view by screen pixels. */
  pan(dx: number, dy: number): void {
    this.isSteered = true;
    this.centre({ x: this.x + dx / this.scale, y: this.y + dy / this.scale });
  }

  /** `fixed` stays where it is on screen. It is measured from the middle of the viewport. */
  zoom(factor: number, fixed: Point = { x: 0, y: 0 }): void {
    const before = this.scale;
    this.scale = clamp(before * factor, Math.min(SMALLEST, before), LARGEST);
    const drift = this.scale / before - 1;
    this.pan(fixed.x * drift, fixed.y * drift);
  }

  fit(): void {
    this.isSteered = false;
    const { left, right, top, bottom } = this.extent();
    this.scale = Math.min(LARGEST_FIT, this.width / (right - left), this.height / (bottom - top));
    this.centre({ x: (left + right) / 2, y: (top + bottom) / 2 });
  }
}
