import { isDirection, type CompassPoint } from '../../story/directions';
import type { ExitName } from './chart';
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
export function choiceWay(label: string): ExitName {
  return `“${shortened(label)}”`;
}

export function isChoice(way: ExitName): boolean {
  return way.startsWith('“');
}

export function isWord(way: ExitName): boolean {
  return !isDirection(way) && !isChoice(way);
}
