import { COMMAND_WORDS } from '../game/commands';
import { directionIn } from '../game/surroundings';
import type { GrammarToken } from '../../util/parse-tokens';
import { RESERVED_VERBS } from '../../story/story';
import { STOCK_VERBS, stockVerbAt } from '../vocabulary/stock-verbs';
import { itemsCalled, looseVerb, type Vocabulary } from '../vocabulary/vocabulary';
import { canBeNoun, EVERYWHERE, isArticle, JOINING_WORDS, numberIn } from '../vocabulary/words';
import { PLACES, PREPOSITIONS, SELF } from '../vocabulary/words';
import type { Scope } from './scope';

// Turns words into tokens for grammar.ne. A word's class depends on the story and the moment of play.

/** How to read a first word that can be more than one thing. */
export type FirstWordSense = 'story-verb' | 'command' | 'stock-verb' | 'noun';

export interface Match {
  readonly token: GrammarToken;
  readonly length: number;
}

/** A token that is matched by its type. Its `text` is empty so that no literal of the grammar matches it. */
function terminal(type: string, value: string, length = 1): Match {
  return { token: { type, text: '', value }, length };
}

export function literal(word: string, length = 1): Match {
  const type = PREPOSITIONS.has(word) ? 'preposition' : 'word';
  return { token: { type, text: word, value: word }, length };
}

/** One token of free text, made of all the words from `at` on. */
export function topicFrom(words: readonly string[], at: number): Match {
  const topic = words.slice(at).filter((word) => word !== ',');
  return terminal(topic.length > 0 ? 'topic' : 'unknown', topic.join(' '), words.length - at);
}

const MOST_JOINING_WORDS = 3;
export const MOST_ARTICLES = 2;
const MOST_STRANGE_ADJECTIVES = 2;

/** The longest phrase starting at `at` that has a meaning, as that meaning and its number of words. */
function longest<T>(
  words: readonly string[],
  at: number,
  most: number,
  meaningOf: (phrase: string[]) => T | undefined,
): [meaning: T, length: number] | null {
  for (let length = Math.min(most, words.length - at); length > 0; length--) {
    const meaning = meaningOf(words.slice(at, at + length));
    if (meaning !== undefined) return [meaning, length];
  }
  return null;
}

function matchVerb(words: readonly string[], at: number, vocabulary: Vocabulary): Match | null {
  const { verbs, longestPhrase } = vocabulary;
  const found = longest(words, at, longestPhrase + MOST_ARTICLES, (phrase) => {
    const exact = verbs.get(phrase.join(' '));
    return exact ?? (isArticle(phrase.at(-1) ?? '') ? undefined : verbs.get(looseVerb(phrase)));
  });
  return found && terminal('verb', ...found);
}

/** Tokenises the part of a command that follows its verb. */
export class NounLexer {
  constructor(
    private readonly words: readonly string[],
    private readonly scope: Scope,
    private readonly reading: FirstWordSense,
  ) {}

  /** The token for the word or phrase at `at`, which is never read as a verb. */
  match(at: number): Match {
    const word = this.words[at] ?? '';
    const item = this.item(at);
    if (item) return item;
    if (PLACES.has(word)) return terminal('place', word);
    if (word === 'her' && this.isNoun(at + 1)) return literal('the');
    const joining = longest(this.words, at, MOST_JOINING_WORDS, (phrase) =>
      JOINING_WORDS.get(phrase.join(' ')),
    );
    if (joining?.[0] === 'about' && at > 0 && at + 1 < this.words.length) {
      return { ...topicFrom(this.words, at + 1), length: this.words.length - at };
    }
    if (joining) return literal(...joining);
    // In `x ring`, "You see no ring here" is a better reply than that the word is unknown.
    const isVerbAsNoun = at > 0 && word.length > 1 && STOCK_VERBS.has(word) && !this.isNoun(at - 1);
    return this.withAdjectives(at) ?? terminal(isVerbAsNoun ? 'item' : 'unknown', word);
  }

  private isNoun(at: number): boolean {
    const word = this.words[at];
    const { vocabulary, hasShown } = this.scope;
    if (word === undefined || vocabulary.nounWords.has(word)) return word !== undefined;
    if (!canBeNoun(word)) return false;
    if (SELF.has(word) || EVERYWHERE.has(word) || numberIn(word) > 0) return true;
    const isWay = this.reading === 'stock-verb' && directionIn(word) !== undefined;
    if (isWay && (word.length > 1 || vocabulary.controls !== 'keys')) return true;
    return vocabulary.nounLike(word) !== undefined || hasShown(word);
  }

  private endOfRun(at: number): number {
    return this.isNoun(at) ? this.endOfRun(at + 1) : at;
  }

  /** Where a noun ends. "rod with a rusty star" and "pile of leaves" are one thing; "rod and star" is two. */
  private endOfNoun(at: number): number {
    const { words } = this;
    const { vocabulary } = this.scope;
    let end = this.endOfRun(at);
    for (let next = end; next > at && next < words.length;) {
      const joiner = words[next] ?? '';
      const isOf = joiner === 'of' || words[next - 1] === 'of';
      if (!isOf && !PREPOSITIONS.has(JOINING_WORDS.get(joiner) ?? '')) break;
      const start = next + (isArticle(words[next + 1] ?? '') && !isArticle(joiner) ? 2 : 1);
      if (!this.isNoun(start)) break;
      next = this.endOfRun(start);
      const called = isOf ? [] : itemsCalled(vocabulary, words.slice(at, next).join(' '));
      const isOwn = (item: number): boolean =>
        joiner === 'with' || (vocabulary.itemWords[item]?.describing.has(joiner) ?? false);
      if (!isOf && !called.some(isOwn)) break;
      end = next;
    }
    return end;
  }

  /** Matches an item's whole name, which may contain any word, or else a run of noun words. */
  private item(at: number): Match | null {
    const { words } = this;
    const { names, longestPhrase } = this.scope.vocabulary;
    const [, name = 0] = longest(words, at, longestPhrase, (all) => names.get(all.join(' '))) ?? [];
    const first = words[at] ?? '';
    const isPlace = PLACES.has(first) && !this.isNoun(at + 1);
    const isGrammar = isPlace || (first === 'the' && at + 1 < words.length);
    if (isGrammar && name < 2) return null;
    const length = Math.max(name, this.endOfNoun(at) - at);
    return length === 0 ? null : terminal('item', words.slice(at, at + length).join(' '), length);
  }

  /** Skips unknown adjectives before scenery. Before an item, an unknown word is more likely a typo. */
  private withAdjectives(at: number): Match | null {
    const { words } = this;
    if (at === 0 || this.isNoun(at - 1)) return null;
    for (let start = at + 1; start <= at + MOST_STRANGE_ADJECTIVES; start++) {
      if (!canBeNoun(words[start - 1] ?? 'the')) return null;
      const noun = this.item(start);
      const head = words[start + (noun?.length ?? 0) - 1] ?? '';
      if (!noun) continue;
      const isScenery = !this.scope.vocabulary.nounLike(head) && this.scope.hasShown(head);
      return isScenery ? { ...noun, length: noun.length + start - at } : null;
    }
    return null;
  }
}

export function matchFirstWord(
  words: readonly string[],
  scope: Scope,
  reading: FirstWordSense,
): Match {
  const { vocabulary } = scope;
  const word = words[0] ?? '';
  const stock = reading === 'stock-verb' ? stockVerbAt(words) : null;
  if (stock) return terminal('stock', stock.verb, stock.length);
  const verb = reading === 'noun' ? null : matchVerb(words, 0, vocabulary);
  const command = reading === 'noun' ? undefined : COMMAND_WORDS.get(word);
  const isReserved = RESERVED_VERBS.has(word) && verb?.length === 1;
  if (verb && !isReserved && (reading === 'story-verb' || !command)) return verb;
  if (command) return literal(command);

  const isKey = /^(\d+|[a-z])$/.test(word) && words.length === 1 && vocabulary.hasChoices;
  if (isKey && reading !== 'noun') return terminal('key', word);
  return new NounLexer(words, scope, reading).match(0);
}

/** After `sweep`, reads words such as `the kitchen` or `the dust off the tiles` as a place. */
function matchSwept(words: readonly string[], at: number, scope: Scope): Match | null {
  const tool = words.findIndex((word, index) => index >= at && JOINING_WORDS.get(word) === 'with');
  const place = words.slice(at, tool < 0 ? undefined : tool);
  const nouns = place.filter((word) => canBeNoun(word) && word !== 'clean');
  const isPlace = nouns.length > 0 && (nouns.every((w) => PLACES.has(w)) || scope.canSweep(nouns));
  return isPlace ? terminal('place', nouns.join(' '), place.length) : null;
}

/** Gives each word exactly one class, so that no command can have two parses. */
export function tokenise(
  words: readonly string[],
  scope: Scope,
  reading: FirstWordSense,
): GrammarToken[] {
  const [first] = words;
  if (first === undefined) return [];
  if (words.length === 1 && scope.offers(first)) return [terminal('key', first).token];

  const opening = matchFirstWord(words, scope, reading);
  const nouns = new NounLexer(words, scope, reading);
  const tokens = [opening.token];
  // Whether the tokens so far are the command `word`, followed by nothing but words in `others`.
  const isAfter = (word: string, ...others: string[]): boolean =>
    tokens.every(({ text }, at) => (at === 0 ? text === word : others.includes(text)));
  const special = (at: number): Match | null => {
    if (isAfter('go', 'to', 'the')) return matchVerb(words, at, scope.vocabulary);
    if (isAfter('sweep')) return matchSwept(words, at, scope);
    return isAfter('oops') ? topicFrom(words, at) : null;
  };
  for (let at = opening.length; at < words.length;) {
    const { token, length } = special(at) ?? nouns.match(at);
    tokens.push(token);
    at += length;
  }
  return tokens;
}
