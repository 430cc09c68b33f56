/** Compass points, with the step that each takes across a map: east and south are positive. */
export const COMPASS = {
  north: [0, -1],
  northeast: [1, -1],
  east: [1, 0],
  southeast: [1, 1],
  south: [0, 1],
  southwest: [-1, 1],
  west: [-1, 0],
  northwest: [-1, -1],
} as const;

export type CompassPoint = keyof typeof COMPASS;
export type Direction = CompassPoint | 'up' | 'down' | 'in' | 'out';

export const DIRECTIONS: readonly Direction[] = [
  ...(Object.keys(COMPASS) as CompassPoint[]),
  'up',
  'down',
  'in',
  'out',
];

export function isDirection(verb: string | null): verb is Direction {
  return (DIRECTIONS as readonly (string | null)[]).includes(verb);
}

/** `DIRECTIONS` has the eight points of the compass in order, then the rest in opposite pairs. */
export function oppositeOf(verb: string): string | undefined {
  const at = DIRECTIONS.findIndex((direction) => direction === verb);
  return at < 0 ? undefined : DIRECTIONS[at < 8 ? (at + 4) % 8 : at ^ 1];
}

export function isCompassPoint(verb: string): verb is CompassPoint {
  return Object.hasOwn(COMPASS, verb);
}

/** Other ways to write a direction, in a story file or a command. */
export const DIRECTION_SPELLINGS: ReadonlyMap<string, Direction> = new Map([
  ['n', 'north'],
  ['e', 'east'],
  ['s', 'south'],
  ['w', 'west'],
  ['u', 'up'],
  ['d', 'down'],
  ['ne', 'northeast'],
  ['se', 'southeast'],
  ['sw', 'southwest'],
  ['nw', 'northwest'],
  ['north east', 'northeast'],
  ['south east', 'southeast'],
  ['south west', 'southwest'],
  ['north west', 'northwest'],
]);
