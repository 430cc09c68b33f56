import { directionIn } from '../game/surroundings';
import type { GrammarToken } from '../../util/parse-tokens';
import { STOCK_VERBS } from '../vocabulary/stock-verbs';
import { JOINING_WORDS, PREPOSITIONS } from '../vocabulary/words';
import { literal, NounLexer, topicFrom, type Match } from './lexer';
import type { Scope } from './scope';

// Tokenises lines that contain free text (a "topic"), such as `ask porter about the train`. Any word
// may be in a topic, so tokens are told apart by position and not by vocabulary.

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

/** Reads a thing and then a topic, as in `tell porter hello` or `set dial to 5`. */
function thingThenTopic(words: Words, from: number, scope: Scope): GrammarToken[] | null {
  const [thing, end = 0] = thingAt(words, from + Number(words[from] === 'to'), scope) ?? [];
  const start = end + Number(prepositionIn(words[end]) !== undefined);
  return thing && start < words.length ? [...thing, topicFrom(words, start).token] : null;
}

/** Reads a topic and then a thing, as in `say hello to porter` or `look up bees in book`. */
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
  /** The readings to try before, and after, the usual reading of the line as a verb and its things. */
  readonly before: readonly GrammarToken[][];
  readonly after: readonly GrammarToken[][];
}

/** The ways to read a line whose verb may be followed by any words. */
export function speechAfter({ token, length }: Match, words: Words, scope: Scope): SpeechReadings {
  const stock = STOCK_VERBS.get(token.value);
  const isOwn = scope.vocabulary.topicVerbs.has(token.value);
  const kind = stock?.topic ?? (isOwn ? 'own' : undefined);
  if (kind === undefined || length === words.length) return { before: [], after: [] };
  const whole = topicFrom(words, length).token;
  if (kind === 'travel') {
    const isWay = directionIn(whole.value.replace(/^the /, '')) !== undefined;
    const isTravel = !isWay && token.type === 'stock';
    return { before: isTravel ? [[literal('go').token, whole]] : [], after: [] };
  }
  const readings = (...rests: (GrammarToken[] | null | false)[]): GrammarToken[][] =>
    rests.flatMap((rest) => (rest ? [[token, ...rest]] : []));
  const addressed = thingThenTopic(words, length, scope);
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

/** Reads a line that addresses someone, as in `porter, hello`. */
export function addressIn(words: Words, scope: Scope): GrammarToken[] | null {
  const [thing, end = 0] = (words.includes(',') && thingAt(words, 0, scope)) || [];
  return thing && words[end] === ',' ? [...thing, topicFrom(words, end).token] : null;
}
