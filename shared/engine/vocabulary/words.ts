import { DIRECTION_SPELLINGS } from '../../story/directions';
import type { Controls } from '../../story/story';

type WordTable = ReadonlyMap<string, string>;

function table(meanings: Record<string, string>): WordTable {
  return new Map(Object.entries(meanings));
}

/** Maps every spelling to its word of the grammar: `{ but: ['except'] }` maps both to `but`. */
export function spellings(groups: Record<string, readonly string[]>): WordTable {
  return new Map(
    Object.entries(groups).flatMap(([word, others]) =>
      [word, ...others].map((spelling): [string, string] => [spelling, word]),
    ),
  );
}

const COMPASS_LETTERS = [...DIRECTION_SPELLINGS].filter(([spelling]) => spelling.length === 1);

/** What a single letter means under each kind of controls, when it is not the key of a choice. */
export const LETTERS: Readonly<Record<Controls, WordTable>> = {
  choices: table({ l: 'look', i: 'inventory', q: 'quit' }),
  words: new Map([
    ...COMPASS_LETTERS,
    ...table({ l: 'look', i: 'inventory', x: 'examine', g: 'again', q: 'quit' }),
  ]),
  keys: new Map([
    ...table({ w: 'north', a: 'west', s: 'south', d: 'east' }),
    ...table({ f: 'fight', r: 'run', i: 'stats', p: 'drink', q: 'quit' }),
  ]),
  answers: new Map(),
};

/** Abbreviations that work in every kind of story. */
export const SHORT_FORMS: WordTable = new Map([
  ...table({ z: 'wait', y: 'yes', inv: 'inventory' }),
  ...[...DIRECTION_SPELLINGS].filter(([spelling]) => spelling.length === 2),
]);

const PREPOSITION_GROUPS = {
  with: ['using'],
  at: [],
  to: ['toward', 'towards'],
  on: ['onto', 'upon', 'on top of'],
  in: ['into', 'inside', 'inside of'],
  up: [],
  down: [],
  off: ['off of'],
  out: ['out of', 'outside'],
  from: [],
  under: ['beneath', 'underneath', 'below'],
  over: ['above', 'across'],
  behind: [],
  through: [],
  against: [],
  along: ['past'],
  by: ['beside', 'near', 'next to', 'in front of', 'between'],
  about: ['for', 'regarding'],
  around: [],
  back: [],
  away: [],
};

/** Articles, pronouns, conjunctions and prepositions, by every spelling. */
export const JOINING_WORDS = spellings({
  the: ['a', 'an', 'my', 'some', 'this', 'that', 'these', 'those', 'your', 'his', 'its', 'their'],
  it: ['them', 'him', 'her'],
  all: ['everything', 'both'],
  but: ['except'],
  and: [],
  ',': [],
  ...PREPOSITION_GROUPS,
});

export const PREPOSITIONS: ReadonlySet<string> = new Set(Object.keys(PREPOSITION_GROUPS));
export const PLACES: ReadonlySet<string> = new Set(['floor', 'room']);
/** Nouns that the player can use in any place, even if its text does not mention them. */
export const EVERYWHERE: ReadonlySet<string> = new Set([...PLACES, 'ground', 'air']);
export const SELF: ReadonlySet<string> = new Set(['me', 'myself', 'self', 'yourself']);

export function isArticle(word: string): boolean {
  return JOINING_WORDS.get(word) === 'the';
}

/** Common English words that are never part of a noun. */
const FILLERS: ReadonlySet<string> = new Set(
  `i you he she we they us our is are was were be been am has have had do does did could would should
  shall if or nor so as than then there here not no of which who what where when while`.split(
    /\s+/,
  ),
);

export function canBeNoun(word: string): boolean {
  return !JOINING_WORDS.has(word) && !FILLERS.has(word);
}

const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** The number that a word stands for, or 0. */
export function numberIn(word: string): number {
  return /^\d+$/.test(word) ? Number(word) : NUMBERS.indexOf(word) + 1;
}
