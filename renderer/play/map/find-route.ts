import type { Point } from '../../../shared/util/geometry';
import { between, keyOf } from '../../../shared/play/map/layout/cells';
import { centreOf, PITCH, PLACE } from './geometry';
import { knotKey, knotOf, pointOf, portKey } from './lattice';
import type { Knot, Lattice, Port, Route } from './lattice';

/** Costs are in pixels of line. */
const TURN = 24;
const CROSSING = 70;

const BUCKET = 8;
const HEADINGS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

interface Probe extends Knot {
  readonly dx: number;
  readonly dy: number;
  readonly cost: number;
  readonly start: Port;
  readonly before: Probe | null;
  /** Set once the probe has turned in at a port. */
  readonly end: Port | null;
}

/** The line between two ports that face each other with no place between. */
export function straightRoute(lattice: Lattice, start: Port, end: Port): Route | null {
  const [x, y] = [end.cell.x - start.cell.x, end.cell.y - start.cell.y];
  const reach = Math.max(Math.abs(x), Math.abs(y));
  const faces = start.dx === -end.dx && start.dy === -end.dy && start.slot === end.slot;
  if (!faces || x !== start.dx * reach || y !== start.dy * reach) return null;
  if (between(start.cell, end.cell).some((cell) => lattice.hasPlace(cell))) return null;
  const [a, b] = [knotOf(start), knotOf(end)];
  const length = Math.max(Math.abs(b.i - a.i), Math.abs(b.j - a.j)) + 1;
  const knots = Array.from({ length }, (_, n) => ({
    i: a.i + n * start.dx,
    j: a.j + n * start.dy,
  }));
  return { start, end, knots };
}

/** Whether an earlier route can stay as it is. */
export function isClear(lattice: Lattice, { knots }: Route): boolean {
  return knots.every((knot, index) => {
    const next = knots[index + 1];
    if (!next) return true;
    return !lattice.isRun(knot, next) && (index === 0 || !lattice.isBarred(knot));
  });
}

function routeOf(last: Probe, end: Port): Route {
  const knots: Knot[] = [];
  for (let probe: Probe | null = last; probe; probe = probe.before) {
    knots.unshift({ i: probe.i, j: probe.j });
  }
  return { start: last.start, end, knots };
}

/** A* round the places and other lines, from any start to any end, for at most `budget`. */
export function findRoute(
  lattice: Lattice,
  starts: readonly Port[],
  ends: readonly Port[],
  budget: number,
): Route | null {
  const [anyEnd] = ends;
  if (!anyEnd) return null;
  const goals = new Map(ends.map((port) => [portKey(port), port]));
  const target = centreOf(anyEnd.cell);
  const estimate = ({ x, y }: Point): number =>
    Math.max(0, Math.abs(x - target.x) - (PITCH.x + PLACE.width) / 4) +
    Math.max(0, Math.abs(y - target.y) - (PITCH.y + PLACE.height) / 4);

  const buckets: Probe[][] = Array.from({ length: budget / BUCKET }, () => []);
  let current = 0;
  const enqueue = (probe: Probe): void => {
    const bucket = Math.floor((probe.cost + estimate(pointOf(probe))) / BUCKET);
    buckets[Math.max(current, bucket)]?.push(probe);
  };
  for (const start of starts) {
    const { i, j } = knotOf(start);
    enqueue({ i, j, dx: start.dx, dy: start.dy, cost: 0, start, before: null, end: null });
  }

  const seen = new Set<number>();
  for (; current < buckets.length; current++) {
    for (const probe of buckets[current] ?? []) {
      if (probe.end) return routeOf(probe, probe.end);
      const state = keyOf(3 * probe.i + probe.dx, 3 * probe.j + probe.dy);
      if (seen.has(state)) continue;
      seen.add(state);

      const end = goals.get(knotKey(probe));
      if (end) {
        const isHeadOn = probe.dx === -end.dx && probe.dy === -end.dy;
        enqueue({ ...probe, cost: probe.cost + (isHeadOn ? 0 : 2 * TURN), end });
        continue;
      }
      const here = pointOf(probe);
      for (const [dx, dy] of HEADINGS) {
        const next = { i: probe.i + dx, j: probe.j + dy };
        if ((dx === -probe.dx && dy === -probe.dy) || lattice.isRun(probe, next)) continue;
        if (lattice.isBarred(next) && !goals.has(knotKey(next))) continue;
        const there = pointOf(next);
        // A turn right at a port leaves no room for its badge or arrow.
        const turn = dx === probe.dx && dy === probe.dy ? 0 : probe.before ? TURN : 2 * TURN;
        const length = Math.abs(there.x - here.x) + Math.abs(there.y - here.y);
        const cost = probe.cost + length + turn + (lattice.isCrossed(next) ? CROSSING : 0);
        const { start } = probe;
        enqueue({ i: next.i, j: next.j, dx, dy, cost, start, before: probe, end: null });
      }
    }
  }
  return null;
}
