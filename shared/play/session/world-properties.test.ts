import fc from 'fast-check';
import { expect, it } from 'vitest';
import { contentsOf, isInState, itemsAt, placeOfWalker } from '../../engine/game/state';
import { THING_MOVES } from '../../engine/game/thing-moves';
import { lineFor, randomInput } from '../../engine/testing/random-commands';
import { isUnique } from '../../story/story';
import { randomWorldStory, THING_LINES } from '../../story/testing/random-worlds';
import { load } from '../../story/testing/stories';
import { Session } from './session';

const RUNS = {
  seed: 1 + Number(process.env.WAYFORK_FIRST_SEED ?? 0),
  numRuns: Math.ceil(Number(process.env.WAYFORK_RANDOM_STORIES ?? 600) / 10),
};

const randomGame = fc.record({
  source: randomWorldStory,
  seed: fc.nat(),
  inputs: fc.array(
    fc.oneof(randomInput, ...Array(3).fill(fc.noBias(fc.constantFrom(...THING_LINES)))),
    {
      minLength: 40,
      maxLength: 80,
      size: 'max',
    },
  ),
});

/** Says what is impossible about where things are, and about their states. */
function faultsIn(story, state) {
  const holderOf = new Map(
    story.holders.flatMap((holder) =>
      contentsOf(story, state, holder).map((item) => [item, holder]),
    ),
  );
  const everywhere = [
    ...state.carried,
    ...story.byId.flatMap(({ id }) => itemsAt(story, state, id)),
    ...story.holders.flatMap((holder) => contentsOf(story, state, holder)),
    ...story.walkers.filter((item) => placeOfWalker(story, state, item) !== undefined),
  ];
  return story.items.flatMap((thing, item) => {
    const is = (how) => isInState(story, state, item, how);
    const outer = new Set([holderOf.get(item)]);
    for (const each of outer) outer.add(holderOf.get(each));
    const faults = {
      'is in two places': isUnique(thing) && everywhere.filter((each) => each === item).length > 1,
      'is inside itself': outer.has(item),
      'is worn but not in hand': is('worn') && !state.carried.includes(item),
      'is open and locked': is('open') && is('locked'),
    };
    return Object.keys(faults).flatMap((fault) => (faults[fault] ? `${thing.name} ${fault}` : []));
  });
}

it('keeps things possible through every new move, and then resumes and undoes the game', () => {
  const made = new Set();
  const property = fc.property(randomGame, ({ source, seed, inputs }) => {
    const { story } = load(source);
    const session = new Session(story, { newSeed: () => seed });
    const stateBefore = new Map();
    expect(faultsIn(story, session.game.state)).toEqual([]);
    for (const input of inputs) {
      const [before, line] = [session.game.state, lineFor(input, session.view())];
      const { turns } = session.send(line);
      // A line may hold several commands. Only the state before its first move is seen here.
      const first = turns.find(({ moves }) => moves.length > 0);
      stateBefore.set(first, before);
      for (const { type } of turns.flatMap(({ moves }) => moves)) made.add(type);
      expect(faultsIn(story, session.game.state), line).toEqual([]);
    }

    const { turns, history } = session;
    const saved = JSON.parse(JSON.stringify({ seed: history.seed, turns }));
    const resumed = new Session(story, { resume: saved });
    expect([resumed.turns, resumed.game.state]).toEqual([
      turns,
      history.knownState(turns.length - 1),
    ]);
    for (const turn of turns.filter(({ moves }) => moves.length > 0).reverse()) {
      expect(session.send('undo').result).toBe('done');
      if (stateBefore.has(turn)) expect(session.game.state).toEqual(stateBefore.get(turn));
    }
  });
  fc.assert(property, RUNS);
  expect([...made]).toEqual(expect.arrayContaining(Object.keys(THING_MOVES)));
});
