import type { Exit, Place, PlaceChart, ExitName } from '../../../shared/play/map/chart';
import { fullName } from '../../../shared/play/places/place-names';
import { capitalise, listOf, midSentence, withThe } from '../../../shared/util/text/prose';

/** What the legend calls each kind of exit, and how a description introduces it. */
export const EXIT_WORDS: readonly (readonly [Exit['state'], legend: string, heading: string])[] = [
  ['untried', 'Untried', 'Not yet tried'],
  ['blocked', 'Blocked', 'Tried, and led nowhere'],
  ['loop', 'Loops back', 'Leads back here'],
  ['beyond', 'Off this map', 'Leads off this map'],
  ['ending', 'Ended the game', 'Ended the game'],
];

const through = (door?: string): string => (door ? ` through ${withThe(door)}` : '');

function waysOut({ places, connections }: PlaceChart, place: Place): string[] {
  return connections.flatMap(({ from, to, out, back, isOneWay, door }) => {
    if (from !== place.id && to !== place.id) return [];
    const [ways, end]: [readonly ExitName[], number] = from === place.id ? [out, to] : [back, from];
    const other = places.find(({ id }) => id === end);
    if (!other || ways.length === 0) return [];
    return `${capitalise(listOf(ways, 'or'))}${through(door)} to ${midSentence(fullName(other))}${isOneWay ? ', one way' : ''}.`;
  });
}

/** All that the map shows about a place, in sentences. */
export function describePlace(chart: PlaceChart, place: Place): string {
  const exits = EXIT_WORDS.flatMap(([state, , heading]) => {
    const ways = place.exits
      .filter((exit) => exit.state === state)
      .map(({ way, door }) => way + through(door));
    return ways.length === 0 ? [] : `${heading}: ${ways.join(', ')}.`;
  });
  return [
    ...(place.monster === null ? [] : [`Monster: ${place.monster}.`]),
    ...(place.items.length === 0 ? [] : [`Lying here: ${place.items.join(', ')}.`]),
    ...waysOut(chart, place),
    ...exits,
  ].join(' ');
}
