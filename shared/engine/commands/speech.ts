import { directionIn } from '../game/surroundings';
import type { GrammarToken } from '../../util/parse-tokens';
import { STOCK_VERBS } from '../vocabulary/stock-verbs';
import { JOINING_WORDS, PREPOSITIONS } from '../vocabulary/words';
import { literal, NounLexer, topicFrom, type Match } from './lexer';
import type { Scope } from './scope';

// Lines in which some of the words may be any at all, so that their classes go by position.

type Words = readonly string[];

/** The thing named at `at`, and where it ends. */
function thingAt(
  words: Words,
  at: number,
  scope: Scope,
): [tokens: GrammarToken[], end: number] | null {
  const nouns = new NounLexer(words, scope, 'noun');
  const first = nouns.match(at);
  const start = first.token.text === 'the' ? at + 1 : at;
  const { token, length } = start === at ? first : nouns.match(start);
  const isThing = token.type === 'item' || token.type === 'place' || token.text === 'it';
  return isThing ? [[token], start + length] : null;
}

const prepositionIn = (word = ''): string | undefined =>
  [JOINING_WORDS.get(word) ?? ''].find((each) => PREPOSITIONS.has(each));

/** `tell porter hello`, `set dial to 5` */
function thingThenTopic(words: Words, from: number, scope: Scope): GrammarToken[] | null {
  const [thing, end = 0] = thingAt(words, from + Number(words[from] === 'to'), scope) ?? [];
  const start = end + Number(prepositionIn(words[end]) !== undefined);
  return thing && start < words.length ? [...thing, topicFrom(words, start).token] : null;
}

/** `say hello to porter`, `look up bees in book` */
function topicThenThing(words: Words, from: number, scope: Scope): GrammarToken[] | null {
  for (let at = words.length - 2; at > from; at--) {
    const preposition = prepositionIn(words[at]) ?? '';
    const [thing, end] =
      (['to', 'at', 'in', 'on'].includes(preposition) && thingAt(words, at + 1, scope)) || [];
    if (!thing || end !== words.length) continue;
    return [topicFrom(words.slice(0, at), from).token, literal(preposition).token, ...thing];
  }
  return null;
}

export interface SpeechReadings {
  /** To be tried before the line is read as a verb and its things, and after. */
  readonly before: readonly GrammarToken[][];
  readonly after: readonly GrammarToken[][];
}

/** The ways to read a line whose verb may be followed by any words. */
export function speechAfter({ token, length }: Match, words: Words, scope: Scope): SpeechReadings {
  const stock = STOCK_VERBS.get(token.value);
  const kind = scope.vocabulary.topicVerbs.has(token.value)
    ? (stock?.topic ?? 'own')
    : stock?.topic;
  if (kind === undefined || length === words.length) return { before: [], after: [] };
  const whole = topicFrom(words, length).token;
  if (kind === 'travel') {
    const isWay = directionIn(whole.value.replace(/^the /, '')) !== undefined;
    return {
      before: isWay || token.type !== 'stock' ? [] : [[literal('go').token, whole]],
      after: [],
    };
  }
  const readings = (...rests: (GrammarToken[] | null | false)[]): GrammarToken[][] =>
    rests.flatMap((rest) => (rest ? [[token, ...rest]] : []));
  const addressed = thingThenTopic(words, length, scope);
  const isOwn = scope.vocabulary.topicVerbs.has(token.value);
  if (kind === 'tell') return { before: [], after: readings(addressed, isOwn && [whole]) };

  const aimed = topicThenThing(words, length, scope);
  const hasPreposition = prepositionIn(words[length]) !== undefined;
  const isSpoken = stock?.family === 'talk' && !hasPreposition;
  if (kind === 'own') return { before: [], after: readings(aimed, addressed, [whole]) };
  return {
    before: readings(aimed, isSpoken && [whole]),
    after: readings(hasPreposition && addressed, [whole]),
  };
}

/** `porter, hello` */
export function addressIn(words: Words, scope: Scope): GrammarToken[] | null {
  const [thing, end = 0] = (words.includes(',') && thingAt(words, 0, scope)) || [];
  return thing && words[end] === ',' ? [...thing, topicFrom(words, end).token] : null;
}
