import { DIRECTION_SPELLINGS } from '../story/directions';
import type { Controls } from '../story/story';

type Table = ReadonlyMap<string, string>;

function table(meanings: Record<string, string>): Table {
  return new Map(Object.entries(meanings));
}

/** Each word of the grammar with the other ways to say it. */
export function spellings(groups: Record<string, readonly string[]>): Table {
  return new Map(
    Object.entries(groups).flatMap(([word, others]) =>
      [word, ...others].map((spelling): [string, string] => [spelling, word]),
    ),
  );
}

const COMPASS_LETTERS = [...DIRECTION_SPELLINGS].filter(([spelling]) => spelling.length === 1);

/** What a single letter means, where it is not a choice. */
export const LETTERS: Readonly<Record<Controls, Table>> = {
  choices: table({ l: 'look', i: 'inventory', q: 'quit' }),
  words: new Map([
    ...COMPASS_LETTERS,
    ...table({ l: 'look', i: 'inventory', x: 'examine', g: 'again', q: 'quit' }),
  ]),
  keys: new Map([
    ...table({ w: 'north', a: 'west', s: 'south', d: 'east' }),
    ...table({ f: 'fight', r: 'run', i: 'stats', p: 'drink', q: 'quit' }),
  ]),
};

/** Words that hold a command together. */
export const JOINING_WORDS = spellings({
  the: ['a', 'an', 'my', 'some'],
  it: ['them'],
  all: ['everything'],
  but: ['except'],
  and: [],
  ',': [],
  with: ['using'],
  at: [],
  to: [],
  on: [],
  in: ['into'],
  up: [],
  down: [],
  around: [],
  back: [],
  away: [],
});

export const PREPOSITIONS: ReadonlySet<string> = new Set('with at to on in up down'.split(' '));
export type Place = 'floor' | 'room';
export const PLACES: ReadonlySet<string> = new Set(['floor', 'room']);
