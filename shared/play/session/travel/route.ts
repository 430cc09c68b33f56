import { monsterAt, type GameState } from '../../../engine/game/state';
import { vertexOf } from '../../../story/story';
import { replayMove } from '../stored-moves';
import { keyOfWay, type StoredMove } from '../turn';
import type { KnownPlaces } from './known-places';

type Filter = (way: StoredMove, isFirst: boolean) => boolean;

function shortest(known: KnownPlaces, from: number, goal: number, filters: Filter[]): StoredMove[] {
  const reached = new Map<number, { way: StoredMove; from: number } | null>([[from, null]]);
  for (const place of reached.keys()) {
    if (reached.has(goal)) break;
    for (const way of known.waysFrom(place)) {
      const next = known.placeOf(known.endOf(way));
      if (reached.has(next) || !filters.every((allows) => allows(way, place === from))) continue;
      reached.set(next, { way, from: place });
    }
  }
  const route: StoredMove[] = [];
  for (let leg = reached.get(goal); leg; leg = reached.get(leg.from)) route.push(leg.way);
  return route.reverse();
}

/**
 * The shortest known route to a place, which is empty if there is none. It avoids fatal ways,
 * darkness, monsters and guesses if it can, giving up the last of these first. It uses only what the
 * player knows, except that the first step is tried out, so that asking again at a shut door finds
 * another route.
 */
export function routeTo(
  known: KnownPlaces,
  state: GameState,
  goal: number,
  fatal: ReadonlySet<string>,
): StoredMove[] {
  const { story, leftDark } = known;
  const here = vertexOf(story, state.at).name;
  const preferences: Filter[] = [
    (way) => !fatal.has(keyOfWay(way)),
    (way, isFirst) => !isFirst || replayMove(story, state, { ...way, from: here }) !== null,
    (way): boolean => {
      const end = known.endOf(way);
      return known.placeOf(end) === goal || !(leftDark.has(end) || monsterAt(story, state, end));
    },
    (way) => !known.untried.has(way),
  ];
  for (; ; preferences.pop()) {
    const route = shortest(known, known.placeOf(state.at), goal, preferences);
    if (route.length > 0 || preferences.length === 0) return route;
  }
}
