import { dispatch } from '../../engine/commands/dispatch';
import { COMMAND_ROWS, keyOfMove, MOVE_ROWS } from '../../engine/game/commands';
import { isRefusal } from '../../engine/game/events';
import { Game } from '../../engine/game/game';
import { slot } from '../../util/slots';
import { contentsOf, itemsAt, type GameState } from '../../engine/game/state';
import { begin, step } from '../../engine/game/step';
import { THING_MOVES } from '../../engine/game/thing-moves';
import { FORCED, type Story } from '../../story/story';

/** Everything in a state but its dice. */
function keyOf(story: Story, state: GameState): string {
  const { status, at, previous, wounds, level, hp, potions, boost } = state;
  let key = `${status} ${at} ${previous} ${wounds} ${level} ${hp} ${potions} ${boost} ${[...state.carried].sort()}`;
  for (const { id } of story.byId) {
    key += `|${[...itemsAt(story, state, id)].sort()} ${slot(state.visited, id)}`;
    key += `${slot(state.swept, id)}${slot(state.beaten, id)}`;
  }
  for (const holder of story.holders) key += `|${[...contentsOf(story, state, holder)].sort()};`;
  return key + story.variables.map((_, id) => slot(state.variables, id) ?? 0).join();
}

/** The nodes that the links lead to from the roots, roots included. */
export function closure(roots, linksOf) {
  const found = new Set(roots);
  for (const node of found) for (const next of linksOf(node)) found.add(next);
  return found;
}

/** No story here has a `sing` of its own, so it stands for every verb that is left to `*`. */
const spoken = (verb) => (verb === '*' ? 'sing' : verb);

/** Each command of the table that has a move, with all its slots filled in every way. */
function everyCommand(story: Story) {
  const names = story.items.map(({ name }) => name);
  const actions = [...story.actions, ...story.byId.flatMap((vertex) => vertex.actions)];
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

/** For each command, a function that types it in a state and gives the move made and the next state. */
function byCommands(story: Story, dice) {
  const game = new Game(story, { dice });
  return everyCommand(story).map((command) => (state) => {
    game.state = state;
    return { move: dispatch(game, command).move, state: game.state };
  });
}

/** Each move of the table, with every link, verb, item and holder, and each action of the story. */
function everyMove(story: Story) {
  const values = {
    link: [...Array(Math.max(...story.byId.map(({ adjacent }) => adjacent.length))).keys()],
    verb: [...story.uses.passageVerbs].filter((verb) => verb !== FORCED),
    item: [...story.items.keys()],
    'item if needed': [undefined, ...story.holders],
    words: [],
  };
  const filled = (type, slots) =>
    Object.entries(slots).reduce(
      (moves, [name, kind]) =>
        moves.flatMap((move) =>
          values[kind].map((value) => (value === undefined ? move : { ...move, [name]: value })),
        ),
      [{ type }],
    );
  const acts = [...story.actions, ...story.byId.flatMap(({ actions }) => actions)].flatMap(
    ({ verb, item, target, topics }) =>
      [null, ...topics].map((topic) => ({ type: 'act', verb, item, target, topic })),
  );
  const moves = Object.entries(MOVE_ROWS).flatMap(([type, { slots, sort }]) =>
    sort === 'leaving' ? [] : sort === 'action' ? acts : filled(type, slots),
  );
  return [...new Map(moves.map((move) => [JSON.stringify(move), move])).values()];
}

/**
 * Like `byCommands`, but gives each move straight to `step`, which is many times quicker. Where two
 * rules share a verb, one may hide the other, so there a move counts only if some command makes it.
 */
export function byMoves(story: Story, dice, moves = everyMove(story)) {
  const game = new Game(story);
  const commands = everyCommand(story).filter(([name]) => name === 'apply' || name === 'go');
  return moves.map((move) => {
    const lines = commands.filter(([, verb]) => verb === spoken(move.verb));
    const isShared = story.byId.map(
      ({ adjacent, actions }) =>
        'verb' in move &&
        [...adjacent, ...actions, ...story.actions].filter(({ verb }) => verb === move.verb)
          .length > 1,
    );
    const isTyped = (state) =>
      lines.some((command) => {
        game.state = state;
        const made = dispatch(game, command).move;
        return made !== undefined && keyOfMove(made) === keyOfMove(move);
      });
    return (state) => {
      const stepped = step(story, state, move, dice);
      const isMade = !isRefusal(stepped) && (!isShared[state.at] || isTyped(state));
      return { move: isMade && move, state: stepped.state };
    };
  });
}

/** For a story in which words matter too: every command, and the moves of the world model. */
export function byCommandsAndMoves(story: Story, dice) {
  const moves = everyMove(story).filter((move) => move.type in THING_MOVES || 'source' in move);
  return [...byCommands(story, dice), ...byMoves(story, dice, moves)];
}

/**
 * Tries everything that a player can do, with every roll of the dice, in every state that follows the
 * start, or the states given in `from`. It shares no code with the explorer.
 */
export function naiveSearch(story: Story, limit: number, { by = byCommands, from } = {}) {
  let rolls = [];
  let ranges = [];
  let hasRolled = false;
  const dice = (random, range) => {
    ranges.push(range);
    hasRolled ||= range[0] !== range[1];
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
  const attempts = by(story, dice);

  const nodes = new Map();
  const nodeOf = (state) => {
    const key = keyOf(story, state);
    if (!nodes.has(key)) nodes.set(key, { state, edges: [], sources: [] });
    return nodes.get(key);
  };
  const starts = (from ?? everyResult(() => begin(story, 0, dice).state)).map(nodeOf);
  let isWhole = true;
  for (const node of nodes.values()) {
    if (nodes.size > limit) {
      isWhole = false;
      break;
    }
    if (node.state.status !== 'playing') continue;
    for (const attempt of attempts) {
      const outcomes = everyResult(() => attempt(node.state));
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
    hasRolled,
    find: (state) => nodes.get(keyOf(story, state)),
    leadingTo: (test) =>
      closure(
        all.filter(({ state }) => test(state)),
        ({ sources }) => sources,
      ),
  };
}
