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

/** The exit name of a choice. The quotes keep the label "north" from being read as a direction. */
export function choiceWay(label: string): ExitName {
  return `“${shortened(label)}”`;
}

export function isChoice(way: ExitName): boolean {
  return way.startsWith('“');
}

/** Whether the exit is a word of the story's own, such as `xyzzy`. */
export function isWord(way: ExitName): boolean {
  return !isDirection(way) && !isChoice(way);
}
