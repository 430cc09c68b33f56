import { expect, it } from 'vitest';
import { contentsOf, itemsAt } from '../../engine/game/state';
import { load, say } from '../../story/testing/stories';
import { Session } from './session';
import { isStoredMove, replayMove } from './stored-moves';
import { offersForThing } from './thing-offers';

const { story } = load({
  $items: {
    table: { supporter: true, fixed: true, items: ['Red Box'] },
    'Red Box': { container: true, items: ['coin', 'coin', 'gem'] },
    urn: { container: true, items: ['coin'] },
  },
  START: { text: 'A vault.', items: ['coin', 'urn', 'table'], adjacent: ['END'] },
  END: {},
});
const idOf = (name) => story.items.findIndex((item) => item.name === name);

/** How many coins are on the floor, in the urn, in the box and in hand. */
function coinsIn(state) {
  const inside = ['urn', 'Red Box'].map((name) => contentsOf(story, state, idOf(name)));
  return [itemsAt(story, state), ...inside, state.carried].map(
    (items) => items.filter((item) => item === idOf('coin')).length,
  );
}

it.each([
  ['take coin', [0, 1, 2, 1]],
  ['take coin from urn', [1, 0, 2, 1]],
  ['take coin from box', [1, 1, 1, 1]],
  ['get the coin out of the red box', [1, 1, 1, 1]],
  ['take coin from table', [1, 1, 1, 1]],
  ['take all from box', [1, 1, 0, 2]],
  ['take two coins from box', [1, 1, 0, 2]],
  ['take coin and gem from box', [1, 1, 1, 1]],
  ['take urn. take coin from urn', [1, 0, 2, 1]],
  ['take coins from box. put coins in urn', [1, 3, 0, 0]],
  ['take coin. take all from box. put two coins in urn', [0, 3, 0, 1]],
  ['put coin in box', [0, 1, 3, 0]],
])('"%s" moves the coins that it names, and so does its save', (line, coins) => {
  const session = new Session(story);
  const start = session.game.state;
  say(session, line);
  expect(coinsIn(session.game.state)).toEqual(coins);

  const saved = JSON.parse(JSON.stringify(session.turns.flatMap(({ moves }) => moves)));
  expect(saved.every(isStoredMove)).toBe(true);
  const replayed = saved.reduce((state, move) => replayMove(story, state, move), start);
  expect(replayed).toEqual(session.game.state);
});

it('offers to take a coin from each holder that has one', () => {
  const labels = offersForThing(new Session(story), 'coin').map(({ label }) => label);
  expect(labels).toEqual(['Take', 'Take from urn', 'Take from Red Box', 'Examine']);
});

it('saves no source for a thing that is in one place only', () => {
  const session = new Session(story);
  say(session, 'take gem from box');
  expect(session.turns.at(-1).moves).toStrictEqual([
    { type: 'take', item: 'gem', from: 'START', to: 'START' },
  ]);
});
