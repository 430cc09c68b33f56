import type { Viewport } from '@xyflow/svelte';
import { clamp, type Point, type Size } from '../../../shared/util/geometry';
import type { Board } from './board.svelte';
import { boundsOf, cardAt, centreOf, grown, overlaps, type Area } from './space';

/** Below the zoom `far`, words cannot be read, so a card shows only its name, set large, and a link no label. */
export const ZOOM = { far: 0.45, readable: 0.9, most: 1.5, step: 1.3 } as const;
const MARGIN = 24;
/** How far from the edges a card is put when it is brought on screen, to be clear of the overview. */
const CLEARANCE = { x: 48, y: 140 };

/** The part of the canvas that is on screen. */
export class CanvasView {
  viewport = $state.raw<Viewport>({ x: 0, y: 0, zoom: 1 });
  width = $state(0);
  height = $state(0);
  readonly isFar = $derived(this.viewport.zoom < ZOOM.far);

  constructor(private readonly board: Board) {}

  /** A long story is never shown from afar, since drawing all of its cards would be slow. */
  get leastZoom(): number {
    return this.board.settled.size > 400 ? 0.15 : 0.02;
  }

  /** What is on screen, in the canvas's own units. */
  get area(): Area {
    const { zoom } = this.viewport;
    return {
      ...this.toCanvas({ x: 0, y: 0 }),
      width: this.width / zoom,
      height: this.height / zoom,
    };
  }

  /** `point` is in pixels from the top left corner of the pane. */
  toCanvas(point: Point): Point {
    const { x, y, zoom } = this.viewport;
    return { x: (point.x - x) / zoom, y: (point.y - y) / zoom };
  }

  /** Whether enough of a card is on screen to see which it is. */
  shows(card: Area): boolean {
    return overlaps(grown(card, -40), this.area);
  }

  /** Keeps the middle of the view where it is, and the selected page on screen if it was. */
  resize({ width, height }: Size): void {
    const { board } = this;
    const card = board.current && cardAt(board.positionOf(board.current.name));
    const [middle, wasShown] = [centreOf(this.area), this.width > 0];
    const followed = wasShown && card && this.shows(card) && card;
    // A message that comes and goes changes only the height, and must not move the cards.
    const keepsMiddle = wasShown && width !== this.width;
    [this.width, this.height] = [width, height];
    if (keepsMiddle) this.centreOn(middle);
    if (followed && (keepsMiddle || !this.shows(followed))) this.reveal(followed);
  }

  centreOn({ x, y }: Point, zoom = this.viewport.zoom): void {
    this.viewport = { x: this.width / 2 - x * zoom, y: this.height / 2 - y * zoom, zoom };
  }

  zoomBy(factor: number): void {
    const zoom = clamp(this.viewport.zoom * factor, this.leastZoom, ZOOM.most);
    this.centreOn(centreOf(this.area), zoom);
  }

  /** Shows the whole story, or as much as fits round the selected page at a zoom of `least`. */
  fit(least = this.leastZoom): void {
    const { board, width, height } = this;
    const whole = grown(boundsOf([...board.settled.values()].map(cardAt)), MARGIN);
    const zoom = clamp(Math.min(width / whole.width, height / whole.height), least, 1);
    const { name = '' } = board.current ?? board.graph?.nodes[0] ?? {};
    const [middle, wanted] = [centreOf(whole), centreOf(cardAt(board.positionOf(name)))];
    const near = (axis: 'x' | 'y', unseen: number): number =>
      middle[axis] + clamp(wanted[axis] - middle[axis], -unseen / 2, unseen / 2);
    const x = near('x', Math.max(0, whole.width - width / zoom));
    this.centreOn({ x, y: near('y', Math.max(0, whole.height - height / zoom)) }, zoom);
  }

  /** Brings a card on screen: by the least that will do if it is near, and otherwise to the middle. */
  reveal(card: Area): void {
    const { area } = this;
    const [middle, wanted] = [centreOf(area), centreOf(card)];
    const room = { x: (area.width - card.width) / 2, y: (area.height - card.height) / 2 };
    const off = { x: Math.abs(wanted.x - middle.x), y: Math.abs(wanted.y - middle.y) };
    if (off.x <= room.x && off.y <= room.y) return;
    const near = (axis: 'x' | 'y'): number => {
      const reach = Math.max(0, room[axis] - CLEARANCE[axis]);
      return clamp(middle[axis], wanted[axis] - reach, wanted[axis] + reach);
    };
    this.centreOn(
      off.x > area.width || off.y > area.height ? wanted : { x: near('x'), y: near('y') },
    );
  }
}
