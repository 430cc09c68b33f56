import fc from 'fast-check';
import { COMMAND_WORDS } from '../game/commands';
import { STOCK_VERBS } from '../vocabulary/stock-verbs';
import { JOINING_WORDS } from '../vocabulary/words';
import type { View } from '../game/view';
import { ITEMS, VERBS } from '../../story/testing/random-stories';

const NOUNS = [
  ...ITEMS,
  'key',
  'light',
  'it',
  'all',
  'rod with a star',
  'floor',
  'room',
  'crab',
  'me',
  'place',
];
const KEYS = [...'abcdefgilnpqrswx123?'];
const WORDS = [...COMMAND_WORDS.keys(), ...JOINING_WORDS.keys(), ...NOUNS, ...VERBS, ...KEYS];

const one = (values) => fc.constantFrom(...values);
const phrase = (...parts) => fc.tuple(...parts.map(one)).map((words) => words.join(' ').trim());

/** Known words in any order, shaped like a command more often than chance would have it. */
export const randomPhrase = fc.oneof(
  fc.array(one(WORDS), { minLength: 1, maxLength: 5 }).map((words) => words.join(' ')),
  phrase([...COMMAND_WORDS.keys(), ...VERBS], ['', 'the', 'up', 'down', 'at', 'with', 'to'], NOUNS),
  phrase(['take', 'pick', 'drop', 'put'], NOUNS, ['and', ',', ', and', 'but'], NOUNS, [
    '',
    'up',
    'down',
  ]),
  phrase(
    [...STOCK_VERBS.keys(), ...VERBS],
    ['', '', 'the', 'on', 'up'],
    ['', ...NOUNS],
    ['', ...JOINING_WORDS.keys()],
    ['', 'north', ...NOUNS],
  ),
  phrase(['', 'go', 'go to the'], VERBS, ['', '', ...NOUNS]),
  one([...KEYS, ...NOUNS, 'yes', 'no', 'again', 'tkae all', 'undo']),
);

/** A line to type, or a number that picks among the moves that the screen then suggests. */
export const randomInput = fc.oneof(
  { weight: 6, arbitrary: fc.noBias(fc.nat(999)) },
  { weight: 4, arbitrary: randomPhrase },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
);

/** Blind typing seldom gets anywhere, so most inputs are aimed by what the player can see. */
export function lineFor(input: string | number, view: View): string {
  if (typeof input === 'string') return input;
  if (view.status !== 'playing') return 'undo';
  const sensible = [
    ...(view.monster ? Array(6).fill('fight') : []),
    ...view.choices.map(({ key }) => key),
    ...(view.exits ?? []),
    ...view.here.map(({ name }) => `take ${name}`),
    ...view.inventory.slice(0, 1).map(({ name }) => `drop ${name}`),
    ...(view.canSweep ? ['sweep'] : []),
    ...(view.hero?.potions ? ['drink potion'] : []),
    'run back',
    VERBS[input % VERBS.length],
  ];
  return sensible[input % sensible.length];
}
