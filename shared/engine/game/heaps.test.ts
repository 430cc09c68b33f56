import { expect, it } from 'vitest';
import { Session } from '../../play/session/session';
import { load } from '../../story/testing/stories';

const items = Array.from({ length: 250 }, (_, index) => `thing${index % 240}`);

/** A forced passage, though it never opens, makes each item take a move of its own. */
function play(...links) {
  const details = [{ if: 'has thing7', text: 'Your pockets bulge.' }];
  const START = { text: 'A heap.', items, details, adjacent: ['END', ...links] };
  const session = new Session(load({ START, END: {} }).story, { newSeed: () => 1 });
  return ['take all except thing3', 'drop all except thing9', 'take all'].map((line) => {
    session.send(line);
    const { paragraphs, moves } = session.turns.at(-1);
    return { paragraphs, moves, state: session.game.state };
  });
}

it('moves a heap at once just as it would one by one', () => {
  const atOnce = play();
  expect(atOnce[0].moves).toHaveLength(248);
  expect(atOnce).toEqual(play({ verb: 'forced', to: 'END', if: 'visited END' }));
});
