import type { Move } from '../../engine/game/commands';
import { sentenceOf, type Sentence } from '../../engine/game/story-verbs';
import { familyOf } from '../../engine/vocabulary/stock-verbs';

export type VerbMove = Extract<Move, { verb: string }>;

/** A noun that always parses and fits no item, so that `rub me` skips the actions that name one. */
const NOBODY = 'me';

/** The natural preposition for each family of verbs. Any would be obeyed, but people read hints. */
const PREPOSITIONS = new Map(
  Object.entries({
    to: ['give', 'show', 'tie', 'feed', 'offer', 'hand', 'pay'],
    on: ['put', 'hang', 'use', 'pour', 'drop'],
    at: ['throw', 'shoot', 'wave', 'point'],
    from: ['take', 'remove', 'untie', 'buy'],
  }).flatMap(([preposition, verbs]) => verbs.map((verb) => [familyOf(verb), preposition])),
);

/**
 * Yields the sentences that may make a move, the most natural first. Each later one avoids some
 * action that could intercept the first. `nounsFor` gives the words that name an item.
 */
export function* sentencesFor(
  move: VerbMove,
  nounsFor: (item: number) => readonly string[],
): Generator<Sentence> {
  const { verb } = move;
  const { item = null, target = null, topic = null } = 'topic' in move ? move : {};
  const joiner = PREPOSITIONS.get(familyOf(verb)) ?? 'with';
  const both = (noun: string | null, preposition: string | null, second: string): Sentence => {
    return { verb, noun, preposition, second };
  };
  const thing = item ?? target;

  if (topic !== null) {
    if (item === null) yield sentenceOf(verb, topic);
    for (const noun of item === null ? [null, NOBODY] : nounsFor(item)) {
      yield both(noun, 'about', topic);
    }
  } else if (thing === null) {
    yield sentenceOf(verb);
    yield sentenceOf(verb, NOBODY);
  } else {
    const nouns = nounsFor(thing);
    for (const second of item !== null && target !== null ? nounsFor(target) : []) {
      for (const noun of nouns) yield both(noun, joiner, second);
      for (const noun of nouns) yield both(second, null, noun);
    }
    for (const noun of nouns) yield sentenceOf(verb, noun);
    for (const noun of nouns) {
      yield item === null ? both(NOBODY, 'with', noun) : both(noun, 'with', NOBODY);
    }
  }
}
