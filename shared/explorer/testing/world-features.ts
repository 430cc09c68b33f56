import { isDark } from '../../engine/game/conditions';
import { contentsOf, isClosed } from '../../engine/game/state';
import { closure } from './naive-search';

const MOVES = 'open close lock unlock wear take-off turn-on turn-off put wait'
  .split(' ')
  .map((type) => type.replace('-', ' '));

/** The parts of the world model that games of a story really use, so that a test can show that it met each. */
export function featuresOf({ story, all, starts, winning }, deadlines): string[] {
  const states = all.map(({ state }) => state);
  const edges = all.flatMap((from) => from.edges.map((edge) => ({ from, ...edge })));
  const isNeeded = (type) => {
    const others = (node) => node.edges.flatMap(({ move, to }) => (move.type === type ? [] : to));
    return ![...closure(starts, others)].some(
      (node) => winning.has(node) && node.state.status === 'ended',
    );
  };
  const isEverInside = (test) =>
    states.some((state) =>
      story.holders.some((holder) =>
        contentsOf(story, state, holder).some((item) => test(story.items[item], holder, state)),
      ),
    );
  const links = story.byId.flatMap(({ adjacent }) => adjacent);
  const authored = story.everyTurn.filter(({ walker }) => walker === undefined);
  const features = {
    ...Object.fromEntries(MOVES.map((type) => [`${type} needed`, isNeeded(type)])),
    'a carried holder': isEverInside((_, holder, { carried }) => carried.includes(holder)),
    'nested holders': isEverInside(({ holds }) => holds !== null),
    'a light shut in': isEverInside(
      ({ isLight }, holder, state) => isLight && isClosed(story, state, holder),
    ),
    darkness: states.some((state) => isDark(story, state)),
    'a door': links.some(({ through }) => through !== undefined),
    'a walker': story.walkers.length > 0,
    'a stand-in': edges.some(
      ({ move }) => move.type === 'act' && [...MOVES, '*'].includes(move.verb),
    ),
    'a deadline': deadlines.length > 0,
    'two deadlines': deadlines.length > 1,
    'a turn rule that moves the player': authored.some(
      (rule) => rule.to >= 0 && !deadlines.includes(rule),
    ),
    'a monster': story.hero !== null,
  };
  return Object.keys(features).filter((name) => features[name]);
}
