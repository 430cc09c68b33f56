import type { Point } from '../../../shared/util/geometry';
import type { Exit, Place, ExitName } from '../../../shared/play/map/chart';
import { isChoice, isWord, OPPOSITE } from '../../../shared/play/map/ways';
import { isCompassPoint, isDirection } from '../../../shared/story/directions';
import { centreOf, cornersOf, lengthOf, pathThrough, poseAlong, type Pose } from './geometry';
import { fitLabel, shortLabel, type Label } from './labels';
import { knotOf, mouthOf, pointOf, portFor, type Port } from './lattice';
import type { Wire } from './router';

/** How far out from its place a badge or an exit's sign sits. */
export const REACH = 11;
const BADGE_SPACING = 16;
/** A line shorter than this has no room for a word as well as its signs. */
const CRAMPED = 90;
const TAG_REACH = 10;
const TAG_BEHIND_ARROW = 21;
const CLEAR_OF_EXIT = 17;

export type LineStyle = 'plain' | 'bent' | 'level' | 'word' | 'maze';

export interface Badge extends Point {
  readonly way: ExitName;
}

/** All that is drawn for one connection. */
export interface MapLine {
  readonly key: string;
  readonly ends: readonly [from: number, to: number];
  readonly style: LineStyle;
  readonly path: string;
  readonly length: number;
  /** Joins a pair of tags while one of their places is picked. */
  readonly leap: string | null;
  readonly arrow: (Pose & { readonly isOneWay: boolean }) | null;
  readonly badges: readonly Badge[];
  readonly labels: readonly Label[];
  /** A door is drawn at both ends of its line, since it can be reached from both places. */
  readonly doors?: readonly Pose[];
}

export type Stub = Pose & Exit;

function styleOf({ connection, start, end, from, to, isInMaze, knots }: Wire): LineStyle {
  const { out, back } = connection;
  if (isInMaze && knots.length === 0) return 'maze';
  const [going, coming] = [out.find(isCompassPoint), back.find(isCompassPoint)];
  if (going && coming) return OPPOSITE[going] === coming ? 'plain' : 'bent';
  if (going ?? coming) {
    const [port, sign] = going ? [start, 1] : [end, -1];
    return sign * ((to.x - from.x) * port.dx + (to.y - from.y) * port.dy) > 0 ? 'plain' : 'bent';
  }
  return [...out, ...back].some(isWord) && ![...out, ...back].some(isDirection) ? 'word' : 'level';
}

function hasBadge(way: ExitName): boolean {
  return isDirection(way) && !isCompassPoint(way);
}

/** A second badge stands beside the first, since the gutter is too narrow for a row of them. */
function badgesAlong(points: readonly Point[], ways: readonly ExitName[], start: number): Badge[] {
  const { x, y, angle } = poseAlong(points, start + REACH);
  const isUpright = Math.abs(angle) === 90;
  return ways.filter(hasBadge).map((way, index) => {
    const aside = index * BADGE_SPACING;
    return isUpright ? { x: x + aside, y, way } : { x, y: y + aside, way };
  });
}

function wordOf(ways: readonly ExitName[]): string {
  const way = ways.find((other) => !isDirection(other)) ?? '';
  return isChoice(way) ? way.slice(1, -1) : way;
}

function wordAlong(
  points: readonly Point[],
  text: string,
  hasSigns: boolean,
  places: readonly Point[],
): Label[] {
  if (text === '') return [];
  const length = lengthOf(points);
  const { x, y, angle } = poseAlong(points, length / 2);
  const isUpright = Math.abs(angle) === 90;
  const aside = isUpright ? { x: x - 18, y, lean: -1 } : { x, y: y - 18, lean: 0 };
  const level = hasSigns && length < CRAMPED ? aside : { x, y, lean: 0 };
  return fitLabel(text, [level, { x, y, lean: 0, isTurned: true }], places);
}

function stubFrom(port: Port): Point[] {
  return [mouthOf(port), pointOf(knotOf(port))];
}

/** A, B, … Z, A2, B2, … */
function tagName(index: number): string {
  const round = Math.floor(index / 26);
  return String.fromCharCode(65 + (index % 26)) + (round > 0 ? String(round + 1) : '');
}

function tagAt(port: Port, name: string, ways: readonly ExitName[]): Label {
  const { x, y } = poseAlong(stubFrom(port), ways.length === 0 ? TAG_BEHIND_ARROW : TAG_REACH);
  const how = ways.find(hasBadge) ?? shortLabel(wordOf(ways));
  // Only above and below a place, off centre, is there room for more than the name.
  const isRoomy = port.dx === 0 && port.slot !== 0 && how !== '';
  return { x, y, text: isRoomy ? `${how} ${name}` : name, lean: isRoomy ? port.slot : 0 };
}

export type Drawing = Omit<MapLine, 'key' | 'ends'>;
type Drawn = Omit<Drawing, 'style'>;

export const UNMARKED = { length: 0, leap: null, arrow: null, badges: [], labels: [] };

function leapBetween(a: Point, b: Point): string {
  const bow = { x: (a.x + b.x) / 2 + (b.y - a.y) / 8, y: (a.y + b.y) / 2 - (b.x - a.x) / 8 };
  return `M${a.x} ${a.y}Q${bow.x} ${bow.y} ${b.x} ${b.y}`;
}

/** Two stubs with a tag on each, in place of a line. */
function tagged({ start, end, to }: Wire, there: Label, home: Label | null): Drawn {
  const path = pathThrough(stubFrom(start)) + pathThrough(stubFrom(end));
  const leap = leapBetween(there, home ?? centreOf(to));
  return { ...UNMARKED, path, leap, labels: home ? [there, home] : [there] };
}

function lettered(wire: Wire, name: string): Drawn {
  const { out, back, isOneWay } = wire.connection;
  const arrow = back.length === 0 ? { ...poseAlong(stubFrom(wire.end), 0), isOneWay } : null;
  return { ...tagged(wire, tagAt(wire.start, name, out), tagAt(wire.end, name, back)), arrow };
}

/** As a maze is mapped on paper: each exit bears the number of the place that it leads to. */
function numbered(wire: Wire): Drawn {
  const { out, back } = wire.connection;
  const home = back.length > 0 ? tagAt(wire.end, String(wire.from.number), back) : null;
  return tagged(wire, tagAt(wire.start, String(wire.to.number), out), home);
}

function routed({ connection, to, start, end, knots }: Wire, places: readonly Point[]): Drawn {
  const { out, back, isOneWay } = connection;
  const isDiagonal = knots.some(
    (b, n) => n > 0 && b.i !== knots[n - 1]?.i && b.j !== knots[n - 1]?.j,
  );
  const points = cornersOf([
    mouthOf(start),
    ...(isDiagonal ? [] : knots.map(pointOf)),
    mouthOf(end),
  ]);
  const reversed = [...points].reverse();
  const meetsExit = to.exits.some(({ way }) => {
    const port = portFor(to, way);
    return port?.dx === end.dx && port.dy === end.dy && port.slot === end.slot;
  });
  const inset = meetsExit ? CLEAR_OF_EXIT : 0;
  const arrow = back.length === 0 ? { ...poseAlong(reversed, inset), isOneWay } : null;
  const badges = [...badgesAlong(points, out, 0), ...badgesAlong(reversed, back, inset)];
  const hasSigns = arrow !== null || badges.length > 0;
  const labels = wordAlong(points, wordOf([...out, ...back]), hasSigns, places);
  return { path: pathThrough(points), length: lengthOf(points), leap: null, arrow, badges, labels };
}

export function linesOf(wires: readonly Wire[]): MapLine[] {
  const places = [...new Set(wires.flatMap(({ from, to }) => [from, to]))].map(centreOf);
  let tags = 0;
  const draw = (wire: Wire): Drawn => {
    if (wire.knots.length > 0) return routed(wire, places);
    return wire.isInMaze ? numbered(wire) : lettered(wire, tagName(tags++));
  };
  return wires.map((wire) => ({
    key: wire.key,
    ends: [wire.from.id, wire.to.id],
    style: styleOf(wire),
    ...draw(wire),
    ...(wire.connection.door && {
      doors: [wire.start, wire.end].map((port) => poseAlong(stubFrom(port), 0)),
    }),
  }));
}

/** The exits that are drawn on a place. Its untried choices share one sign. */
export function stubsOf(place: Place): Stub[] {
  const choice = place.exits.find(({ way, state }) => isChoice(way) && state === 'untried');
  return place.exits.flatMap((exit) => {
    const port = isChoice(exit.way) && exit !== choice ? null : portFor(place, exit.way);
    return port ? { ...poseAlong(stubFrom(port), 0), ...exit } : [];
  });
}
