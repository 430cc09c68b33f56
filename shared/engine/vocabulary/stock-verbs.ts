import type { Story } from '../../story/story';
import { STOCK_TABLE, type StockEntry } from './stock-table';
import { JOINING_WORDS } from './words';

export interface StockVerb extends Omit<StockEntry, 'family'> {
  /** The first word of the verb's family of synonyms. */
  readonly family: string;
}

export const STOCK_VERBS: ReadonlyMap<string, StockVerb> = new Map(
  STOCK_TABLE.flatMap((entry) =>
    entry.words.split(', ').map((word, _, [head = word]): [string, StockVerb] => {
      return [word, { ...entry, family: entry.family === null ? word : (entry.family ?? head) }];
    }),
  ),
);

const MOST_WORDS = 3;

/** The longest stock verb that the words begin with. */
export function stockVerbAt(words: readonly string[]): { verb: string; length: number } | null {
  for (let length = Math.min(MOST_WORDS, words.length); length > 0; length--) {
    const verb = words.slice(0, length).join(' ');
    // A trailing "of" belongs to the verb, so `get out of` is read as `get out`.
    if (STOCK_VERBS.has(verb)) return { verb, length: length + Number(words[length] === 'of') };
  }
  return null;
}

/** The word that stands for a verb and all its synonyms: "take" for "grab". */
export function familyOf(verb: string): string {
  return STOCK_VERBS.get(verb)?.family ?? verb;
}

/** The first verb of each family. Completion offers these in every story. */
export const COMMON_VERBS: readonly string[] = STOCK_TABLE.flatMap(({ words, family }) =>
  family === null ? [] : words.split(', ', 1),
);

/** Whether a word may be a secret, like "xyzzy". No story marks those, so any unknown word counts. */
export function isMagic(word: string): boolean {
  const magic = STOCK_VERBS.get('xyzzy')?.words;
  return !JOINING_WORDS.has(word) && (STOCK_VERBS.get(word)?.words ?? magic) === magic;
}

/** The story's verbs for items that are not secret, and so may be listed in the help. */
export function everydayVerbs({ uses }: Story): string[] {
  return [...uses.itemVerbs].filter((verb) => !verb.split(' ').some(isMagic));
}
