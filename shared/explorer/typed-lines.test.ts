import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dispatch } from '../engine/commands/dispatch';
import { parseCommand } from '../engine/commands/parse-command';
import { isGameCommand, rowOf } from '../engine/game/commands';
import { Game } from '../engine/game/game';
import { choiceBack } from '../play/session/choosing';
import { scopeOf } from '../play/session/known-words';
import { randomStory } from '../story/testing/random-stories';
import { load } from '../story/testing/stories';
import { verbSynonymsOf } from './analysis/contested-verbs';
import { Budget } from './budget';
import { RouteTypist } from './replay/route-typist';
import { analyseStory, SearchContext } from './search/search-context';
import { tinyStory } from './testing/tiny-stories';

const STORIES = Math.ceil(Number(process.env.WAYFORK_RANDOM_STORIES ?? 150) / 4);
const FIRST_SEED = Number(process.env.WAYFORK_FIRST_SEED ?? 0);
const OTHER_VERBS = ['sing', 'say', 'enter', 'climb', 'crawl', 'seize', 'discard', 'clean', 'sip'];

/** Lines aimed at the rules of the player's vertex, in words that the explorer would not choose. */
function* linesFor({ story, state }, random) {
  const one = (values) => values[random.next().value % values.length];
  const { adjacent, actions } = story.byId[state.at];
  const rules = [...adjacent, ...actions, ...actions, ...story.actions];
  const names = ['me', 'floor', 'north', ...story.items.map(({ name }) => name)];
  for (let count = 0; count < 4; count++) {
    const { verb, item, target, topics = [] } = one(rules);
    const own = verb ?? one(['1', '2', '3']);
    const first = one([own, own, one([own, ...verbSynonymsOf(own)]), one(OTHER_VERBS)]);
    const words = [item, target].flatMap((id) => story.items[id]?.name ?? []).concat(topics);
    const word = () => one([...words, ...words, one(names)]);
    const joiner = one(['', 'with', 'on', 'about', 'to']);
    yield one([
      first,
      `${first} ${word()}`,
      `${first} ${word()} ${joiner} ${word()}`,
      `${first} ${joiner} ${word()}`,
      `${one(['say', 'crawl', `${word()},`])} ${own}`,
      `${one(['take', 'drop'])} ${one(names)}`,
    ]);
  }
}

function* numbersFrom(seed) {
  for (let last = seed + 1; ;) yield (last = (last * 48271) % 0x7fffffff);
}

/** Plays at random, and gives the number of moves made. Each must be an edge of the explorer's graph. */
function checkPlay(source, seed) {
  const { story } = load(source);
  const context = new SearchContext(analyseStory(story), new Budget(1e9));
  const space = context.space('seeded');
  const game = new Game(story);
  const player = new RouteTypist(story);
  const scope = scopeOf(game);
  const random = numbersFrom(seed);
  let moves = 0;
  for (let turn = 0; turn < 12 && game.state.status === 'playing'; turn++) {
    const before = game.state;
    let next = before;
    for (const line of linesFor(game, random)) {
      game.state = before;
      const command = parseCommand(line, scope);
      const back = command?.[0] === 'run' && choiceBack(game);
      const { move } = command && isGameCommand(command) ? dispatch(game, command) : {};
      if (!move || rowOf(move).sort === 'leaving') continue;
      moves++;
      if (game.state.status === 'playing') next = game.state;
      // No goal needs such a drop, so the explorer may not count how many are left in hand.
      if (move.type === 'drop' && !context.relevance.hindering.has(move.item)) continue;
      const from = space.idOf(before);
      const known = [from];
      space.forEachEdge(from, (_step, to) => known.push(to));
      space.forEachDrop(from, 'anywhere', (_step, to) => known.push(to));
      const told = () => `"${line}" in ${JSON.stringify([source, before])}`;
      if (!known.includes(space.idOf(game.state))) expect.fail(`No edge for ${told()}`);
      // A Session takes a way back that is on offer as that choice, which must come to the same.
      const typed = player.makeAfresh(before, back ? { type: 'choose', link: back.index } : move);
      if (!typed) expect.fail(`No words for ${told()}`);
      if (back) expect(space.idOf(typed.state), told()).toBe(space.idOf(game.state));
    }
    game.state = next;
  }
  return moves;
}

it(
  'knows every move that a typed line makes, and has words for it',
  { timeout: STORIES * 2000 },
  () => {
    const sources = [
      ...Array.from({ length: STORIES }, (_, at) => tinyStory(FIRST_SEED + at)),
      ...fc.sample(randomStory, { seed: FIRST_SEED + 1, numRuns: STORIES }),
    ];
    const moves = sources.reduce((sum, source, seed) => sum + checkPlay(source, seed), 0);
    expect(moves).toBeGreaterThan(STORIES * 10);
  },
);
