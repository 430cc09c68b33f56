import type { Game } from '../game/game';
import { lockedOffersAt, offersAt, type Offer } from '../game/offers';
import { WordIndex } from '../text/word-forms';
import { wordsOf } from '../text/words';
import { familyOf } from '../vocabulary/stock-verbs';
import { isArticle } from '../vocabulary/words';

/** Words that may lead up to a choice without being in its label. */
const LEAD_IN = /^(i|go|choose|select|to)$/;
/** "Open the door" is no way to say "Do not open the door". */
const NEGATION = /^(not|never|don't|dont|without)$/;
/** These alone say nothing of which choice is meant. */
const EMPTY = /^(to|of|and|or|it|with|at|for|i|you)$/;

function contentOf(text: string): string[] {
  return wordsOf(text).filter((word) => word !== ',' && !isArticle(word));
}

/** `أ` is often typed without its mark. */
const bare = (sign: string): string =>
  wordsOf(sign).join(' ').normalize('NFD').replace(/\p{M}/gu, '');

function has(label: readonly string[], typed: readonly string[], isLoose: boolean): boolean {
  const words = new WordIndex(label);
  const isKin = (word: string): boolean =>
    isLoose && label.some((own) => familyOf(own) === familyOf(word));
  let start = 0;
  while (
    start < typed.length - 1 &&
    LEAD_IN.test(typed[start] ?? '') &&
    !words.has(typed[start] ?? '')
  )
    start++;
  const wanted = typed.slice(start);
  const isNegated = (some: readonly string[]): boolean => some.some((word) => NEGATION.test(word));
  const negation = label.findIndex((word) => NEGATION.test(word));
  const isTurned =
    negation >= 0 &&
    !isNegated(wanted) &&
    wanted.every((word) => new WordIndex(label.slice(negation)).has(word));
  return (
    !isTurned &&
    wanted.some((word) => !EMPTY.test(word)) &&
    wanted.every((word, at) => words.has(word) || (at === 0 && wanted.length > 1 && isKin(word)))
  );
}

/** The choices on screen that a line may name: by its marker or a whole label, else by some of its words. */
export function choicesCalled({ story, state }: Game, ...lines: readonly string[]): Offer[] {
  if (!story.uses.choices) return [];
  const shown = [...offersAt(story, state), ...lockedOffersAt(story, state)];
  const signed = shown.filter(({ sign }) => sign && bare(sign) === bare(lines[0] ?? ''));
  if (signed.length > 0) return signed;
  const labelled = shown.map((offer) => ({ offer, label: contentOf(offer.label) }));
  const tests = lines
    .map(contentOf)
    .flatMap((typed) =>
      typed.length === 0
        ? []
        : [
            (label: string[]): boolean => label.join(' ') === typed.join(' '),
            (label: string[]): boolean => has(label, typed, false),
            (label: string[]): boolean => has(label, typed, true),
          ],
    );
  for (const test of tests) {
    const found = labelled.filter(({ label }) => test(label));
    if (found.length > 0) return found.map(({ offer }) => offer);
  }
  return [];
}
