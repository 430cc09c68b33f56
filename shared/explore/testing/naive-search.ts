import { dispatch } from '../../commands/dispatch';
import { COMMAND_ROWS } from '../../game/commands';
import { Game } from '../../game/game';
import { slot } from '../../game/slots';
import { itemsAt, type GameState } from '../../game/state';
import type { Story } from '../../story/story';

/** Everything in a state but its dice. */
function keyOf(story: Story, state: GameState): string {
  const { status, at, previous, wounds, level, hp, potions } = state;
  let key = `${status} ${at} ${previous} ${wounds} ${level} ${hp} ${potions} ${[...state.carried].sort()}`;
  for (const { id } of story.byId) {
    key += `|${[...itemsAt(story, state, id)].sort()} ${slot(state.visited, id)}`;
    key += `${slot(state.swept, id)}${slot(state.beaten, id)}`;
  }
  return key + story.variables.map((_, id) => slot(state.variables, id) ?? 0).join();
}

/** The nodes that the links lead to from the roots, roots included. */
export function closure(roots, linksOf) {
  const found = new Set(roots);
  for (const node of found) for (const next of linksOf(node)) found.add(next);
  return found;
}

/** Tries every command of the table that has a move, with every roll of the dice, in every state. It shares no code with the explorer. */
export function naiveSearch(story: Story, limit: number) {
  let rolls = [];
  let ranges = [];
  const dice = (random, range) => {
    ranges.push(range);
    return { roll: range[0] + (rolls[ranges.length - 1] ?? 0), random };
  };
  const game = new Game(story, { dice });
  const names = story.items.map(({ name }) => name);
  const verbs = new Set(['up', ...story.uses.passageVerbs, ...story.uses.actionVerbs]);
  // Any run of known words is a noun, so a jumble of them gets a verb past the items' actions.
  const jumble = ['broom', ...names, ...story.uses.monsterNames].join(' ');
  const choices = Math.max(...story.byId.map(({ adjacent }) => adjacent.length));
  const values = {
    key: () => Array.from({ length: choices }, (_, at) => `${at + 1}`),
    verb: () => [...verbs],
    // A noun makes no difference to a verb that no action pairs with an item.
    noun: ([, verb]) =>
      verb && !story.uses.itemVerbs.has(verb) ? [null] : [null, jumble, ...names],
    place: () => [null],
  };
  const commands = [...COMMAND_ROWS]
    .filter(([, { moves = {} }]) => Object.values(moves).some(({ sort }) => sort !== 'leaving'))
    .flatMap(([name, { slots }]) =>
      slots.reduce(
        (begun, slot) =>
          begun.flatMap((each) => values[slot](each).map((value) => [...each, value])),
        [[name]],
      ),
    );

  const nodes = new Map();
  const nodeOf = (state) => {
    const key = keyOf(story, state);
    if (!nodes.has(key)) nodes.set(key, { state, edges: [], sources: [] });
    return nodes.get(key);
  };
  const start = nodeOf(game.state);
  let isWhole = true;
  for (const node of nodes.values()) {
    if (nodes.size > limit) {
      isWhole = false;
      break;
    }
    if (node.state.status !== 'playing') continue;
    for (const command of commands) {
      for (const scripts = [[]]; scripts.length > 0;) {
        [game.state, rolls, ranges] = [node.state, scripts.pop(), []];
        const { move } = dispatch(game, command);
        if (ranges.length > rolls.length) {
          const [low, high] = ranges[rolls.length];
          for (let more = 0; more <= high - low; more++) scripts.push([...rolls, more]);
        } else if (move) {
          const to = nodeOf(game.state);
          node.edges.push({ move, to });
          to.sources.push(node);
        }
      }
    }
  }

  const all = [...nodes.values()];
  return {
    start,
    all,
    isWhole,
    find: (state) => nodes.get(keyOf(story, state)),
    leadingTo: (test) =>
      closure(
        all.filter(({ state }) => test(state)),
        ({ sources }) => sources,
      ),
  };
}
