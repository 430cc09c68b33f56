import { expect, it } from 'vitest';
import { load } from '../../../story/testing/stories';
import { Session } from '../../../play/session/session';
import { textOf } from '../outcome';

it.each([
  ['The nettles', 'are the nettles'],
  ['The steps of the hall', 'are the steps of the hall'],
  ['The stone men', 'are the stone men'],
  [undefined, 'are the old stables'],
  ['The hall of mirrors', 'is the hall of mirrors'],
  ['A crossroads', 'is a crossroads'],
  ['The pass', 'is the pass'],
  ["St Mary's", "is St Mary's"],
  ['You are in the woods.', 'are the woods'],
  ["You're at a gate", 'is a gate'],
])('says of %j that to the north %s', (short, words) => {
  const source = { $map: [['OLD_STABLES'], ['START']], START: {}, OLD_STABLES: { short } };
  const { turns } = new Session(load({ $story: { controls: 'keys' }, ...source }).story);
  expect(textOf(turns[0].paragraphs)).toContain(`To the north ${words}.`);
});
