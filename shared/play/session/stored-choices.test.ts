import { expect, it } from 'vitest';
import { say, sessionOf } from '../../story/testing/stories';

it('marks a twin as version 1 did', () => {
  const rules = {
    if: 'not has key and (clean START or visited START or defeated START) and not lit and gold < 3',
    do: ['give key', 'remove key', 'set lit', 'gold -= 2', 'gold = 4'],
  };
  const link = { to: 'END', label: 'On' };
  const session = sessionOf({ START: { adjacent: [link, { ...link, ...rules }] }, END: {} });
  say(session, 'b');
  expect(session.turns[1].moves[0].twin).toBe(504743757);
});
