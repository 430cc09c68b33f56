import { COMMAND_WORDS, rowOf, type Move } from '../../game/commands';
import { LETTERS } from '../../vocabulary/words';
import { DIRECTION_SPELLINGS } from '../../story/directions';
import { itemOf, type Story } from '../../story/story';
import { phraseOf } from '../../text/words';
import { spareNounOf } from '../analysis/spare-noun';

/** A word of the grammar with its other spellings, or any other phrase as it is. */
function wordsFor(phrase: string): string[] {
  const words = [...COMMAND_WORDS].flatMap(([word, to]) => (to === phrase ? word : []));
  return words.length > 0 ? words : [phrase];
}

function* joined(firsts: readonly string[], seconds: readonly string[]): Generator<string> {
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

function* ofVerb(story: Story, verb: string, item: number | null): Generator<string> {
  if (item === null) yield verb;
  const spellings = [...DIRECTION_SPELLINGS].flatMap(([word, to]) => (to === verb ? word : []));
  const verbs = [...joined(['', ...wordsFor('go')], [verb, ...spellings])];
  const named = item === null ? [] : nounsFor(story, item);
  yield* joined(verbs, [...named, '']);
  yield* lettersFor(story, verb);
  const spare = spareNounOf(story);
  const others = spare === null ? story.items.map(({ name }) => phraseOf(name)) : [spare];
  const nouns = item === null ? others : named;
  yield* joined(verbs, [...(item === null ? nouns : []), ...nouns.map((noun) => `with ${noun}`)]);
}

function* plainly(story: Story, move: Move): Generator<string> {
  const item = 'item' in move ? move.item : null;
  if ('verb' in move) {
    yield* ofVerb(story, move.verb, item);
    return;
  }
  const named = item ?? story.potion;
  for (const [verbs, endings] of rowOf(move).phrases(
    named === null ? [] : nounsFor(story, named),
  )) {
    yield* joined(verbs.flatMap(wordsFor), endings);
  }
  yield* lettersFor(story, move.type);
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
