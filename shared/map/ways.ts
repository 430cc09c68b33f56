import { COMPASS, isCompassPoint, isDirection, type CompassPoint } from '../story/directions';
import type { Way } from './chart';
import { shortened } from './titles';

export const OPPOSITE: Readonly<Record<CompassPoint, CompassPoint>> = {
  north: 'south',
  northeast: 'southwest',
  east: 'west',
  southeast: 'northwest',
  south: 'north',
  southwest: 'northeast',
  west: 'east',
  northwest: 'southeast',
};

/** The quotes keep a choice labelled "north" from being read as a direction. */
export function choiceWay(label: string): Way {
  return `“${shortened(label)}”`;
}

export function isChoice(way: Way): boolean {
  return way.startsWith('“');
}

export function isWord(way: Way): boolean {
  return !isDirection(way) && !isChoice(way);
}

/** The step across the grid that a way suggests, if it suggests any. */
export function stepOf(way: Way | null): readonly [x: number, y: number] | null {
  if (way === 'up') return COMPASS.north;
  if (way === 'down') return COMPASS.south;
  return way !== null && isCompassPoint(way) ? COMPASS[way] : null;
}
