import { DIRECTION_SPELLINGS, DIRECTIONS } from '../../story/directions';
import { ANY_VERB, type Controls, type Item, type Story } from '../../story/story';
import { addTo } from '../../util/add-to';
import { folded, WordIndex } from '../../util/text/word-forms';
import { phraseOf, wordsOf } from '../../util/text/words';
import { weaklyRemembered } from '../../util/weakly-remembered';
import { canBeNoun, isArticle, JOINING_WORDS, numberIn } from './words';

/** The words of an item's name and aliases (`naming`), and those plus its description's (`describing`). */
interface ItemWords {
  readonly naming: ReadonlySet<string>;
  readonly describing: ReadonlySet<string>;
}

/** The words that one story adds to the command language. */
export interface Vocabulary {
  readonly controls: Controls;
  readonly hasChoices: boolean;
  readonly hasHolders: boolean;
  readonly synonyms: ReadonlyMap<string, string>;
  /** Directions and the story's own verbs, by every spelling. */
  readonly verbs: ReadonlyMap<string, string>;
  /** Verbs of the story's own that may be followed by any words. */
  readonly topicVerbs: ReadonlySet<string>;
  /** Whole names and aliases, with the items that answer to each. */
  readonly names: ReadonlyMap<string, readonly number[]>;
  readonly itemNames: readonly string[];
  /** Every word that can be part of a noun. */
  readonly nounWords: ReadonlySet<string>;
  /** Finds the noun word that a plural or an unaccented spelling stands for. */
  readonly nounLike: (word: string) => string | undefined;
  readonly itemWords: readonly ItemWords[];
  /** The most words in any verb or name. */
  readonly longestPhrase: number;
}

type VocabularySource = Pick<Story, 'controls' | 'synonyms' | 'items' | 'potion'> & {
  readonly uses: Omit<Story['uses'], 'dirt' | 'itemVerbs'>;
};

const MOST_PHRASE_WORDS = 12;

function namesOf(item: Item, isPotion: boolean): string[] {
  const extra = isPotion ? ['potions', 'healing potion'] : [];
  return [...new Set([item.name, ...item.aliases, ...extra].map(phraseOf))];
}

/** A verb without its articles and accents, so that "ring the bell" matches "ring bell". */
export function looseVerb(words: readonly string[]): string {
  return words
    .filter((word, at) => at === 0 || !isArticle(word))
    .map(folded)
    .join(' ');
}

function createVocabulary(source: VocabularySource): Vocabulary {
  const { controls, synonyms, items, potion, uses } = source;
  // Synonyms apply to every word typed, so an item must also answer to what its words become.
  const asTyped = (phrase: string): string[] =>
    wordsOf(phrase).flatMap((word) => synonyms.get(word)?.split(' ') ?? word);
  const bothWays = (phrase: string): string[] => [...wordsOf(phrase), ...asTyped(phrase)];

  const names = new Map<string, number[]>([['broom', []]]);
  const itemWords = items.map((item, id): ItemWords => {
    const phrases = namesOf(item, id === potion);
    for (const phrase of phrases) addTo(names, phrase, id);
    const naming = new Set(phrases.flatMap(bothWays));
    return { naming, describing: new Set([...naming, ...bothWays(item.description)]) };
  });

  const monsterWords = [...uses.monsterNames].flatMap((name) => ['monster', ...bothWays(name)]);
  const itemNouns = itemWords.flatMap(({ describing }) => [...describing]);
  const own = [...DIRECTIONS, ...uses.passageVerbs, ...uses.actionVerbs].filter(
    (verb) => verb !== ANY_VERB,
  );
  // A verb such as "examine cat" makes a noun of the cat.
  const verbNouns = own.flatMap((verb) => verb.split(' ').slice(1).filter(canBeNoun));
  const nounWords = new Set(
    ['broom', ...monsterWords, ...itemNouns, ...verbNouns].filter(
      (word) => !JOINING_WORDS.has(word) && word !== 'then',
    ),
  );
  let nounIndex: WordIndex | undefined;

  const verbs = new Map<string, string>([
    ...own.map((verb): [string, string] => [looseVerb(verb.split(' ')), verb]),
    ...[...DIRECTION_SPELLINGS].filter(([spelling]) => spelling.length > 1),
    ...own.map((verb): [string, string] => [verb, verb]),
  ]);
  const longest = [...verbs.keys(), ...names.keys()].reduce(
    (most, phrase) => Math.max(most, phrase.split(' ').length),
    1,
  );
  return {
    controls,
    hasChoices: uses.choices,
    hasHolders: items.some(({ holds }) => holds !== null),
    synonyms,
    verbs,
    topicVerbs: uses.topicVerbs,
    names,
    itemNames: items.map(({ name }) => phraseOf(name)),
    nounWords,
    nounLike: (word) => (nounIndex ??= new WordIndex(nounWords)).find(word),
    itemWords,
    longestPhrase: Math.min(longest, MOST_PHRASE_WORDS),
  };
}

/** The vocabulary for parsing without a story. It has lettered choices and a broom. */
export const BASIC_VOCABULARY = createVocabulary({
  controls: 'choices',
  synonyms: new Map(),
  items: [],
  potion: null,
  uses: {
    passageVerbs: new Set(),
    actionVerbs: new Set(),
    topicVerbs: new Set(),
    monsterNames: new Set(),
    choices: true,
  },
});

export const vocabularyOf = weaklyRemembered<Story, Vocabulary>(createVocabulary);

/**
 * The items that a noun means, among `within` or else in the whole story. The first of these tests
 * that finds any wins: the whole name, a whole alias, some words of either, some words of the
 * description. If all fail, they are tried again without numbers, plurals and accents.
 */
export function itemsCalled(
  vocabulary: Vocabulary,
  noun: string,
  within: readonly number[] = vocabulary.itemWords.map((_, id) => id),
): number[] {
  const phrase = phraseOf(noun);
  const found = itemsSpelt(vocabulary, phrase, within);
  if (found.length > 0 || within.length === 0) return found;
  const words = phrase
    .split(' ')
    .filter((word) => numberIn(word) === 0 || isNaming(vocabulary, word));
  const plain = words.map((word) => vocabulary.nounLike(word) ?? word).join(' ');
  return plain === phrase ? found : itemsSpelt(vocabulary, plain, within);
}

/** Whether the word is part of an item's name, as the number is in "key 2". */
export function isNaming({ nounWords, itemWords }: Vocabulary, word: string): boolean {
  return nounWords.has(word) && itemWords.some(({ naming }) => naming.has(word));
}

function itemsSpelt(
  { names, itemNames, itemWords }: Vocabulary,
  phrase: string,
  within: readonly number[],
): number[] {
  const words = phrase.split(' ').filter((word) => !JOINING_WORDS.has(word));
  const named = names.get(phrase) ?? [];
  // A fast path: `take all` names each item exactly, and must not scan every other item each time.
  const exact = named.filter((item) => itemNames[item] === phrase && within.includes(item));
  if (exact.length === 1) return exact;
  const uses = (part: keyof ItemWords) => (item: number) =>
    words.length > 0 && words.every((word) => itemWords[item]?.[part].has(word));

  const tests: ((item: number) => boolean)[] = [
    (item): boolean => itemNames[item] === phrase,
    (item): boolean => named.includes(item),
    uses('naming'),
    ...(named.length === 0 ? [uses('describing')] : []),
  ];
  const candidates = [...new Set(within)];
  return tests.map((test) => candidates.filter(test)).find((found) => found.length > 0) ?? [];
}
