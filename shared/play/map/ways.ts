import { isDirection, type CompassPoint } from '../../story/directions';
import type { Way } from './chart';
import { shortened } from '../places/titles';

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
