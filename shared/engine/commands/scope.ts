import { COMMAND_WORDS } from '../game/commands';
import { sentenceOf, type Sentence } from '../game/story-verbs';
import { isDirection } from '../../story/directions';
import { wordsOf } from '../../util/text/words';
import { BASIC_VOCABULARY, type Vocabulary } from '../vocabulary/vocabulary';
import { LETTERS, SHORT_FORMS } from '../vocabulary/words';

/** What the words of a command can mean at one moment of a game. */
export interface Scope {
  readonly vocabulary: Vocabulary;
  /** Whether a choice on screen has this key. */
  readonly offers: (key: string) => boolean;
  /** Whether the story has its own use for a verb here. */
  readonly claims: (said: Sentence) => boolean;
  /** Whether the game has shown the word, now or earlier. */
  readonly hasShown: (word: string) => boolean;
  /** Whether the words may name this page's floor or dirt, and so can follow `sweep`. */
  readonly canSweep: (words: readonly string[]) => boolean;
}

export const BASIC_SCOPE: Scope = {
  vocabulary: BASIC_VOCABULARY,
  offers: () => false,
  claims: () => false,
  hasShown: () => false,
  canSweep: () => false,
};

/** A command's words as the player typed them. */
export function typedWords(text: string): string[] {
  const trimmed = text.trim();
  if (trimmed === '?') return ['help'];
  // Punctuation is dropped, which would turn `-1` into the first choice.
  return /^[-.]\d+$/.test(trimmed) ? [trimmed] : wordsOf(text);
}

/** A command's words with synonyms applied and abbreviations expanded: "x lamp" gives "examine lamp". */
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
  // A letter among other words cannot be a choice, so `x lamp` and `go n` work under any controls. The
  // exception is `go` in a story played by keys, where `w` means north.
  const isSafe = followsGo ? controls !== 'keys' : letter === 'x';
  const fallback = (hasMore || words.length > 1) && isSafe ? LETTERS.words : undefined;
  // Without a story, `z` may be the 26th choice, so it is not expanded to `wait`.
  const short = vocabulary === BASIC_VOCABULARY ? undefined : SHORT_FORMS.get(letter);
  const meaning = LETTERS[controls].get(letter) ?? fallback?.get(letter) ?? short;
  if (!meaning || claims(sentenceOf(letter))) return words;
  // A story's synonym for the full word also applies to its abbreviation, except that a key or a
  // compass letter always keeps its own direction.
  const synonym = synonyms.get(meaning) ?? meaning;
  const isKept =
    (controls === 'keys' && !short) || isDirection(synonym) || claims(sentenceOf(meaning));
  words.splice(at, 1, ...(isKept ? meaning : synonym).split(' '));
  return words;
}
