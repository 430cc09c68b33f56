import { expect, it } from 'vitest';
import { load, say } from '../../story/testing/stories';
import { Session } from './session';

it('takes and drops hundreds of things in one turn, with a move for each', () => {
  // The first ten kinds of thing are there twice.
  const items = Array.from({ length: 250 }, (_, index) => `thing${index % 240}`);
  const details = [{ if: 'has thing7', text: 'Your pockets bulge.' }];
  const START = { text: 'A heap.', items, details, adjacent: ['END'] };
  const session = new Session(load({ START, END: {} }).story);
  const carried = () => session.view().inventory.map(({ name }) => name);

  say(session, 'take all except thing3');
  const { paragraphs, moves } = session.turns.at(-1);
  const taken = items.filter((name) => name !== 'thing3');
  expect(carried()).toEqual(taken);
  expect(moves).toHaveLength(248);
  expect(paragraphs.map(({ text }) => text)).toEqual([
    taken.map((name) => `T${name.slice(1)}: Taken.`).join('\n'),
    'Your pockets bulge.',
  ]);

  say(session, 'drop all except thing9');
  expect(carried()).toEqual(['thing9', 'thing9']);
  say(session, 'undo');
  expect(carried()).toEqual(taken);
});

it.each(['take all', 'take all from chest'])('"%s" takes a potion out of a chest', (line) => {
  const { story } = load({
    $story: { hero: { potions: 0 } },
    $items: { chest: { container: true, fixed: true, items: ['potion'] } },
    START: { text: 'A cellar.', items: ['chest'], adjacent: ['END'] },
    END: {},
  });
  const session = new Session(story);
  say(session, line);
  expect(session.game.state.potions).toBe(1);
});
