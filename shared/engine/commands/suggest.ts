import { nearest } from '../../util/text/nearest';
import { wordsOf } from '../../util/text/words';
import { STOCK_VERBS } from '../vocabulary/stock-verbs';
import { tokenise } from './lexer';
import { nounsFor, type Lexicon } from './lexicon';
import { parseCommand } from './parse-command';
import { spellOut, typedWords, type Scope } from './scope';
import { COMMAND_WORDS } from '../game/commands';
import { canBeNoun, JOINING_WORDS, PLACES } from '../vocabulary/words';

export interface ParseFailure {
  /** The first word that means nothing anywhere in this story, and was never shown. */
  readonly unknown: string | null;
  /** The command that was most likely meant. */
  readonly likely: string | null;
}

/** Shorter words are not corrected, because each is one typo away from too many others. */
const SHORTEST_CORRECTED = 3;

function unknownWords(words: readonly string[], scope: Scope): string[] {
  const verbs = [COMMAND_WORDS, STOCK_VERBS, scope.vocabulary.verbs];
  return tokenise(words, scope, 'story-verb')
    .flatMap(({ type, value }) => (type === 'unknown' ? value : []))
    .filter((word) => !verbs.some((all) => all.has(word)) && !scope.hasShown(word));
}

/** Explains a text that the grammar rejects. `isAnswer` allows a bare noun as the likely meaning. */
export function explainParseFailure(
  text: string,
  scope: Scope,
  lexicon: Lexicon,
  isAnswer = false,
): ParseFailure {
  // The guess keeps the player's own words, because expanding a synonym could reveal a secret.
  const words = typedWords(text);
  const { synonyms, nounWords: everyNoun } = scope.vocabulary;
  const strange = unknownWords(spellOut(text, scope), scope);
  const unknown = words.filter((word) => strange.includes(synonyms.get(word) ?? word));
  const verbs = lexicon.verbs.flatMap(wordsOf);
  const nounWords = (command: string): string[] =>
    [...nounsFor(command, lexicon), ...nounsFor('', lexicon)].flatMap(wordsOf);
  const answers = isAnswer ? nounWords('') : [];
  const first = [...answers, ...lexicon.commands, ...verbs, ...lexicon.stock];

  const isNoun = (word: string): boolean => everyNoun.has(word) && !STOCK_VERBS.has(word);
  const mended: string[] = [];
  for (const [at, word] of words.entries()) {
    // A typo in the first word may happen to spell a noun, as `cake` does for `take`.
    const isSuspect = unknown.includes(word) || (at === 0 && isNoun(word));
    const [command = ''] = spellOut(mended[0] ?? '', scope, true);
    const fitsHere = ([joiner, meaning]: [string, string]): boolean => {
      // `pit` and `hall` are more likely nouns than typos for `it` and `all`.
      if (!joiner.startsWith(word.charAt(0)) && joiner.length <= 3) return false;
      const { topic, way } = STOCK_VERBS.get(command) ?? {};
      if (meaning === 'about') return topic !== undefined && at < words.length - 1;
      // The word that follows a verb and ends the line is a thing, unless it is part of the verb.
      const isPartOfVerb = way ?? (STOCK_VERBS.has(`${command} ${joiner}`) || joiner === 'around');
      const isNounsPlace = at === words.length - 1 && !mended.slice(1).some(canBeNoun);
      return !isNounsPlace || meaning === 'all' || Boolean(isPartOfVerb);
    };
    const later = (): string[] => [
      ...(command === 'go' ? verbs : []),
      ...nounWords(command).filter(canBeNoun),
      ...PLACES,
      ...[...JOINING_WORDS].filter(fitsHere).map(([joiner]) => joiner),
    ];
    const isMendable = isSuspect && word.length >= SHORTEST_CORRECTED;
    mended.push((isMendable ? nearest(word, at === 0 ? first : later()) : null) ?? word);
  }

  const likely = mended.join(' ').replaceAll(' ,', ',');
  const command = mended.some((word, at) => word !== words[at]) && parseCommand(likely, scope);
  const makesSense = command && (isAnswer || command[0] !== 'answer');
  return { unknown: unknown[0] ?? null, likely: makesSense ? likely : null };
}
