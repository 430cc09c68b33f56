import { lineFor } from '../../engine/commands/reply';
import { COMMAND_WORDS, rowOf, thingsIn, type Move } from '../../engine/game/commands';
import { LETTERS } from '../../engine/vocabulary/words';
import { DIRECTION_SPELLINGS } from '../../story/directions';
import { ANY_VERB, itemOf, type Story } from '../../story/story';
import { isQuiz } from '../../story/traits';
import { phraseOf } from '../../util/text/words';
import { COMMON_VERBS, STOCK_VERBS } from '../../engine/vocabulary/stock-verbs';
import { verbSynonymsOf } from '../analysis/contested-verbs';
import { sentencesFor, type VerbMove } from '../analysis/sentences';

/** A word of the grammar with its other spellings, or any other phrase as it is. */
function wordsFor(phrase: string): string[] {
  const words = [...COMMAND_WORDS].flatMap(([word, to]) => (to === phrase ? word : []));
  return words.length > 0 ? words : [phrase];
}

function* joined(firsts: readonly string[], seconds: Iterable<string>): Generator<string> {
  for (const second of seconds) for (const first of firsts) yield `${first} ${second}`.trim();
}

function nounsFor(story: Story, item: number): string[] {
  const { name, aliases, description } = itemOf(story, item);
  const nouns = [name, ...aliases, description].map(phraseOf);
  return [...nouns, ...nouns.map((noun) => `the ${noun}`), ...nouns.flatMap((n) => n.split(' '))];
}

function lettersFor({ controls }: Story, meaning: string): string[] {
  return [...LETTERS[controls]].flatMap(([letter, word]) => (word === meaning ? letter : []));
}

/** All that follows the verb, in each of the sentences for a move. */
function* endingsOf(story: Story, move: VerbMove): Generator<string> {
  for (const { noun, preposition, second } of sentencesFor(move, (id) => nounsFor(story, id))) {
    const parts = preposition === null ? [second, noun] : [noun, preposition, second];
    yield parts.filter((part) => part !== null).join(' ');
  }
}

function* ofVerb(story: Story, move: VerbMove): Generator<string> {
  const { verb } = move;
  // The commonest case, which is spared the work below.
  if (move.type === 'go') yield verb;
  if (isQuiz(story)) yield* [verb, lineFor(verb)];
  const { item = null, target = null, topic = null } = 'topic' in move ? move : {};
  if (verb === ANY_VERB) {
    const idlest = topic !== null ? 'say' : (item ?? target) === null ? 'wait' : 'examine';
    yield* joined([idlest, ...COMMON_VERBS], endingsOf(story, move));
    return;
  }
  const spellings = [...DIRECTION_SPELLINGS].flatMap(([word, to]) => (to === verb ? word : []));
  const verbs = [...joined(['', ...wordsFor('go')], [verb, ...spellings])];
  if (item === null && target === null && topic === null) {
    yield* verbs;
    yield* lettersFor(story, verb);
  }
  yield* joined(verbs, endingsOf(story, move));
  // A verb with its noun may spell another verb, which these cannot.
  yield* joined(verbs, ['', ...joined(['with'], endingsOf(story, move))]);
  yield* joined(verbSynonymsOf(verb), endingsOf(story, move));
}

function* plainly(story: Story, move: Move): Generator<string> {
  if ('verb' in move) {
    yield* ofVerb(story, move);
    return;
  }
  const [item, second] = thingsIn(story, move);
  const named = item ?? story.potion;
  let nouns = named === null ? [] : nounsFor(story, named);
  if (second !== null) {
    // A holder has to be named. A key is named only if the plain words mean something else.
    const joiner = move.type === 'put' ? itemOf(story, second).holds : 'with';
    const both = joined(nouns, joined([joiner ?? ''], nounsFor(story, second)));
    nouns = [...(move.type === 'put' ? [] : nouns), ...both];
  }
  if (move.type === 'take' && move.source !== undefined)
    nouns = [...joined(nouns, joined(['from'], nounsFor(story, move.source)))];
  for (const [verbs, endings] of rowOf(move).phrases(nouns)) {
    yield* joined(verbs.flatMap(wordsFor), endings);
  }
  yield* lettersFor(story, move.type);
  const stock = [...STOCK_VERBS].flatMap(([verb, { means }]) => (means === move.type ? verb : []));
  yield* joined(stock, item === null ? [''] : nouns);
}

/** Texts that may mean the move, the most natural first. Only the parser can say which do. */
export function* phrasings(story: Story, move: Move): Generator<string> {
  const { synonyms } = story;
  yield* plainly(story, move);
  if (synonyms.size === 0) return;

  // A synonym can rewrite a word that is needed, and then another must be typed to get it.
  const sources = new Map([...synonyms].map(([typed, meant]) => [meant, typed]));
  const sourceOf = (word: string): string =>
    (synonyms.has(word) ? sources.get(word) : word) ?? word;
  for (const phrase of plainly(story, move)) {
    const reversed = sources.get(phrase) ?? phrase.split(' ').map(sourceOf).join(' ');
    if (reversed !== phrase) yield reversed;
  }
}
