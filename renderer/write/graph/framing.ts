import { clamp, distance, isWithin, type Point, type Size } from '../../../shared/util/geometry';
import type { Camera } from '../../common/viewport/camera.svelte';
import type { GraphScene } from './drawing/draw-graph';
import { NODE } from './layout/plan';

/** Below this scale names cannot be read, so a jump to a new neighbourhood closes in on one node. */
const LEGIBLE = 0.65;
const READING = 0.9;
/** Screen pixels between a node that was brought into view and the edge. */
const CLEARANCE = 28;

export function positionOf({ graph, layout }: GraphScene, name: string | null): Point | undefined {
  return layout.nodes[graph.nodes.findIndex((node) => node.name === name)];
}

function homeOf({ graph }: GraphScene): string | null {
  return graph.focus ?? graph.nodes.find(({ marks }) => marks.includes('start'))?.name ?? null;
}

export function nodeAt({ graph, layout }: GraphScene, point: Point): string | null {
  return graph.nodes[layout.nodes.findIndex((at) => isWithin(point, at, NODE))]?.name ?? null;
}

/**
 * How far the node that the author is watching moves between two scenes: `watched` if both have
 * it, else the nearest to the middle of the view that they share. `null` if they share none.
 */
function driftOf(
  last: GraphScene,
  next: GraphScene,
  watched: string | null,
  middle: Point,
): Point | null {
  if (last.layout === next.layout) return { x: 0, y: 0 };
  const shared = last.graph.nodes.flatMap(({ name }) => {
    const [before, after] = [positionOf(last, name), positionOf(next, name)];
    if (!before || !after) return [];
    const remoteness = name === watched ? -1 : distance(middle, before);
    return { remoteness, x: after.x - before.x, y: after.y - before.y };
  });
  const [anchor] = shared.sort((a, b) => a.remoteness - b.remoteness);
  return anchor ? { x: anchor.x, y: anchor.y } : null;
}

/** Puts a point as near the middle as it can be without showing the void beside the graph. */
function settle(camera: Camera, { layout }: GraphScene, point: Point): void {
  const within = (at: number, whole: number, view: number): number => {
    const half = Math.min(whole, view / camera.scale) / 2;
    return clamp(at, half, whole - half);
  };
  camera.centre({
    x: within(point.x, layout.width, camera.width),
    y: within(point.y, layout.height, camera.height),
  });
}

function closeIn(camera: Camera, scene: GraphScene, point: Point): void {
  camera.isSteered = true;
  camera.scale = Math.max(camera.scale, READING);
  settle(camera, scene, point);
}

/** The whole graph if it can be read at that size, else the part around a node. */
function frame(camera: Camera, scene: GraphScene, name: string | null): void {
  camera.fit();
  camera.isSteered = true;
  const point = positionOf(scene, name) ?? positionOf(scene, homeOf(scene));
  if (point && camera.scale < LEGIBLE) closeIn(camera, scene, point);
}

/** Leaves a node that is in view alone, nudges one that is partly so, and goes to any other. */
function reveal(camera: Camera, scene: GraphScene, point: Point): void {
  if (!camera.shows(point, -NODE.height / 2)) {
    closeIn(camera, scene, point);
    return;
  }
  const nudged = (middle: number, at: number, size: number, view: number): number => {
    const slack = Math.max(0, (view / 2 - CLEARANCE) / camera.scale - size / 2);
    return clamp(middle, at - slack, at + slack);
  };
  const isWhollyShown =
    Math.abs(point.x - camera.x) + NODE.width / 2 <= camera.width / 2 / camera.scale &&
    camera.shows(point, NODE.height / 2);
  if (isWhollyShown) return;
  camera.centre({
    x: nudged(camera.x, point.x, NODE.width, camera.width),
    y: nudged(camera.y, point.y, NODE.height, camera.height),
  });
}

export interface GraphView extends Size {
  readonly scene: GraphScene | null;
  readonly current: string | null;
}

/** Keeps the whole graph in view until the author steers, and then moves as little as it can. */
export class Framing {
  private last: (GraphView & { scene: GraphScene }) | null = null;
  /** Where `goTo` left the camera. */
  private rest: Point | null = null;

  constructor(private readonly camera: Camera) {}

  follow(view: GraphView): void {
    const { camera, last } = this;
    const { scene, current, width, height } = view;
    if (!scene || width * height === 0) return;
    this.last = { ...view, scene };
    if (!last || !camera.isSteered) {
      camera.fit();
      return;
    }

    const before = positionOf(last.scene, last.current);
    // The pane may just have shrunk over it.
    const wasInView = before !== undefined && camera.shows(before, -Math.abs(last.height - height));
    const isResized = width !== last.width || height !== last.height;
    if (isResized && camera.x === this.rest?.x && camera.y === this.rest.y) {
      this.goTo(current);
      return;
    }
    const drift = driftOf(last.scene, scene, wasInView ? current : null, camera);
    if (!drift) {
      frame(camera, scene, current);
      return;
    }
    // The top left corner stays put, so a node stays under the pointer when its text opens.
    camera.centre({
      x: camera.x + drift.x + (width - last.width) / 2 / camera.scale,
      y: camera.y + drift.y + (height - last.height) / 2 / camera.scale,
    });
    if (isResized) settle(camera, scene, camera);

    const point = positionOf(scene, current);
    const isNew = current !== last.current || !before;
    if (point && (isNew || (isResized && wasInView))) reveal(camera, scene, point);
  }

  /** Closes in on a node. With no name, on the start or the middle of the neighbourhood. */
  goTo(name: string | null): void {
    const scene = this.last?.scene;
    const point = scene && positionOf(scene, name ?? homeOf(scene));
    if (!point) return;
    closeIn(this.camera, scene, point);
    this.rest = { x: this.camera.x, y: this.camera.y };
  }
}
