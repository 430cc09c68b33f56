import type { Token } from '../parse-tokens';
import { ACTION_VERBS } from '../story/story';
import { wordsOf } from '../text/words';
import { BASIC_VOCABULARY, itemsCalled, type Vocabulary } from '../vocabulary/vocabulary';
import { COMMAND_WORDS } from '../game/commands';
import { JOINING_WORDS, LETTERS, PLACES, PREPOSITIONS } from '../vocabulary/words';

/** What the words of a command can mean at one moment of a game. */
export interface Scope {
  readonly vocabulary: Vocabulary;
  /** Whether a choice on offer is shown with this key. */
  readonly offers: (key: string) => boolean;
  /** Whether the story has its own use for a verb here. */
  readonly claims: (verb: string, noun: string | null) => boolean;
}

export const BASIC_SCOPE: Scope = {
  vocabulary: BASIC_VOCABULARY,
  offers: () => false,
  claims: () => false,
};

/** How to read a first word that can be more than one thing. */
export type Reading = 'story-verb' | 'command' | 'noun';

interface Match {
  readonly token: Token;
  readonly length: number;
}

/** The grammar's literals match `text`, so only its own words have one. */
function terminal(type: string, value: string, length = 1): Match {
  return { token: { type, text: '', value }, length };
}

function literal(word: string): Match {
  const type = PREPOSITIONS.has(word) ? 'preposition' : 'word';
  return { token: { type, text: word, value: word }, length: 1 };
}

function longestPhrase(
  words: readonly string[],
  at: number,
  { longestPhrase: most }: Vocabulary,
  phrases: ReadonlyMap<string, unknown>,
): string[] {
  for (let length = Math.min(most, words.length - at); length > 0; length--) {
    const phrase = words.slice(at, at + length);
    if (phrases.has(phrase.join(' '))) return phrase;
  }
  return [];
}

function matchVerb(words: readonly string[], at: number, vocabulary: Vocabulary): Match | null {
  const phrase = longestPhrase(words, at, vocabulary, vocabulary.verbs);
  const verb = vocabulary.verbs.get(phrase.join(' '));
  return verb === undefined ? null : terminal('verb', verb, phrase.length);
}

/** Where a run of noun words ends. "rod with a rusty star" is one thing; "rod and star" is two. */
function endOfNoun(words: readonly string[], at: number, vocabulary: Vocabulary): number {
  const isNoun = (index: number): boolean => vocabulary.nounWords.has(words[index] ?? '');
  const endOfRun = (start: number): number => (isNoun(start) ? endOfRun(start + 1) : start);
  const end = endOfRun(at);
  if (end === at || words[end] !== 'with') return end;
  const rest = JOINING_WORDS.get(words[end + 1] ?? '') === 'the' ? end + 2 : end + 1;
  const whole = words.slice(at, endOfRun(rest)).join(' ');
  return isNoun(rest) && itemsCalled(vocabulary, whole).length > 0 ? endOfRun(rest) : end;
}

/** A whole name, which may hold any word, or else a run of words that belong to nouns. */
function matchItem(words: readonly string[], at: number, vocabulary: Vocabulary): Match | null {
  const name = longestPhrase(words, at, vocabulary, vocabulary.names);
  const first = words[at] ?? '';
  const isPlace = PLACES.has(first) && !vocabulary.nounWords.has(words[at + 1] ?? '');
  const isGrammar = isPlace || (first === 'the' && at + 1 < words.length);
  if (isGrammar && name.length < 2) return null;
  const length = Math.max(name.length, endOfNoun(words, at, vocabulary) - at);
  return length === 0 ? null : terminal('item', words.slice(at, at + length).join(' '), length);
}

function matchObjectWord(words: readonly string[], at: number, vocabulary: Vocabulary): Match {
  const word = words[at] ?? '';
  const item = matchItem(words, at, vocabulary);
  if (item) return item;
  if (PLACES.has(word)) return terminal('place', word);
  const joining = JOINING_WORDS.get(word);
  return joining ? literal(joining) : terminal('unknown', word);
}

function matchFirstWord(words: readonly string[], { vocabulary }: Scope, reading: Reading): Match {
  const word = words[0] ?? '';
  const verb = reading === 'noun' ? null : matchVerb(words, 0, vocabulary);
  const command = reading === 'noun' ? undefined : COMMAND_WORDS.get(word);
  const isReserved = ACTION_VERBS.has(word) && verb?.length === 1;
  if (verb && !isReserved && (reading === 'story-verb' || !command)) return verb;
  if (command) return literal(command);

  const object = matchObjectWord(words, 0, vocabulary);
  const isKey = /^(\d+|[a-z])$/.test(word) && words.length === 1 && vocabulary.hasChoices;
  return isKey && reading !== 'noun' ? terminal('key', word) : object;
}

/** A command's words as the player typed them. */
export function typedWords(text: string): string[] {
  const trimmed = text.trim();
  if (trimmed === '?') return ['help'];
  // Punctuation is dropped, which would turn `-1` into the first choice.
  return /^[-.]\d+$/.test(trimmed) ? [trimmed] : wordsOf(text);
}

/** A command's words after synonyms, with a letter that stands for a word spelled out. */
export function spellOut(text: string, scope: Scope, hasMore = false): string[] {
  const { vocabulary, offers, claims } = scope;
  const typed = typedWords(text);
  const [first = ''] = typed;
  if (typed.length === 1 && !hasMore && offers(first)) return typed;

  const { synonyms, controls } = vocabulary;
  const words = typed.flatMap((word) => synonyms.get(word)?.split(' ') ?? word);
  const followsGo = COMMAND_WORDS.get(words[0] ?? '') === 'go';
  const at = followsGo ? 1 : 0;
  const letter = words[at] ?? '';
  // With more words after it a letter cannot be a choice, so `x lamp` and `go n` work too.
  // Among keys `w` is north, so `go e` would only mislead.
  const isSafe = followsGo ? controls !== 'keys' : letter === 'x';
  const fallback = (hasMore || words.length > 1) && isSafe ? LETTERS.words : undefined;
  const meaning = LETTERS[controls].get(letter) ?? fallback?.get(letter);
  if (meaning && !claims(letter, null)) words[at] = meaning;
  return words;
}

/** Whether the tokens are `go`, `go to` or `go to the`. */
function awaitsVerb([first, ...rest]: readonly Token[]): boolean {
  return first?.text === 'go' && rest.every(({ text }) => text === 'to' || text === 'the');
}

/** Gives each word exactly one class, so that no command can have two parses. */
export function tokenise(words: readonly string[], scope: Scope, reading: Reading): Token[] {
  const { vocabulary } = scope;
  const [first] = words;
  if (first === undefined) return [];
  if (words.length === 1 && scope.offers(first)) return [terminal('key', first).token];

  const opening = matchFirstWord(words, scope, reading);
  const tokens = [opening.token];
  for (let at = opening.length; at < words.length;) {
    const verb = awaitsVerb(tokens) ? matchVerb(words, at, vocabulary) : null;
    const { token, length } = verb ?? matchObjectWord(words, at, vocabulary);
    tokens.push(token);
    at += length;
  }
  return tokens;
}
