import { dispatch } from '../../engine/commands/dispatch';
import { COMMAND_ROWS } from '../../engine/game/commands';
import { Game } from '../../engine/game/game';
import { slot } from '../../util/slots';
import { itemsAt, type GameState } from '../../engine/game/state';
import type { Story } from '../../story/story';

/** Everything in a state but its dice. */
function keyOf(story: Story, state: GameState): string {
  const { status, at, previous, wounds, level, hp, potions, boost } = state;
  let key = `${status} ${at} ${previous} ${wounds} ${level} ${hp} ${potions} ${boost} ${[...state.carried].sort()}`;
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

/** Each command of the table that has a move, with all its slots filled in every way. */
function everyCommand(story: Story) {
  const names = story.items.map(({ name }) => name);
  const actions = [...story.actions, ...story.byId.flatMap((vertex) => vertex.actions)];
  // No story here has a `sing` of its own, so it stands for every verb that is left to `*`.
  const spoken = (verb) => (verb === '*' ? 'sing' : verb);
  const verbs = new Set(['up', ...story.uses.passageVerbs, ...story.uses.actionVerbs].map(spoken));
  const actionsOf = (verb) => actions.filter((action) => spoken(action.verb) === verb);
  const topicsOf = (verb) => [...new Set(actionsOf(verb).flatMap(({ topics }) => topics))];
  const hasTarget = (verb) => actionsOf(verb).some(({ target }) => target !== null);
  const hasItem = (verb) => actionsOf(verb).some(({ item }) => item !== null);
  const nouns = [null, 'me', ...names];
  const choices = Math.max(...story.byId.map(({ adjacent }) => adjacent.length));
  const values = {
    key: () => Array.from({ length: choices }, (_, at) => `${at + 1}`),
    verb: () => [...verbs],
    // Words make no difference to a verb whose actions ask for none of their kind.
    noun: ([, verb]) =>
      !verb ? nouns : [...(hasItem(verb) || hasTarget(verb) ? nouns : [null]), ...topicsOf(verb)],
    place: () => [null],
    // Only a story with Harlowe's macros asks for any.
    words: () => [],
    preposition: ([, verb]) => [
      ...(hasTarget(verb) ? ['with', null] : []),
      ...(topicsOf(verb).length > 0 ? ['about'] : []),
    ],
    second: ([, verb, , preposition]) =>
      preposition === 'about' ? topicsOf(verb) : nouns.slice(1),
  };
  // `apply` has no moves of its own, but comes to those of `go`.
  const hasMove = ([name, { moves = {} }]) =>
    name === 'apply' || Object.values(moves).some(({ sort }) => sort !== 'leaving');
  return [...COMMAND_ROWS]
    .filter(hasMove)
    .flatMap(([name, { slots }]) =>
      slots.reduce(
        (begun, slot) =>
          begun.flatMap((each) => values[slot](each).map((value) => [...each, value])),
        [[name]],
      ),
    );
}

/** Tries every command of the table that has a move, with every roll of the dice, in every state. It shares no code with the explorer. */
export function naiveSearch(story: Story, limit: number) {
  let rolls = [];
  let ranges = [];
  const dice = (random, range) => {
    ranges.push(range);
    return { roll: range[0] + (rolls[ranges.length - 1] ?? 0), random };
  };
  /** What the work gives, for each way that its rolls can fall. */
  const everyResult = (work) => {
    const results = [];
    for (const scripts = [[]]; scripts.length > 0;) {
      [rolls, ranges] = [scripts.pop(), []];
      const result = work();
      const [low, high] = ranges[rolls.length] ?? [];
      if (low === undefined) results.push(result);
      for (let more = 0; more <= high - low; more++) scripts.push([...rolls, more]);
    }
    return results;
  };
  const games = everyResult(() => new Game(story, { dice }));
  const [game] = games;
  const commands = everyCommand(story);

  const nodes = new Map();
  const nodeOf = (state) => {
    const key = keyOf(story, state);
    if (!nodes.has(key)) nodes.set(key, { state, edges: [], sources: [] });
    return nodes.get(key);
  };
  const starts = games.map(({ state }) => nodeOf(state));
  let isWhole = true;
  for (const node of nodes.values()) {
    if (nodes.size > limit) {
      isWhole = false;
      break;
    }
    if (node.state.status !== 'playing') continue;
    for (const command of commands) {
      const outcomes = everyResult(() => {
        game.state = node.state;
        return { move: dispatch(game, command).move, state: game.state };
      });
      for (const { move, state } of outcomes.filter(({ move }) => move)) {
        const to = nodeOf(state);
        node.edges.push({ move, to });
        to.sources.push(node);
      }
    }
  }

  const all = [...nodes.values()];
  return {
    starts,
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
