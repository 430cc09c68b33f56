import type { Game } from '../../engine/game/game';
import { lockedOffersAt, offersAt, type Offer } from '../../engine/game/offers';
import type { Surroundings } from '../../engine/game/surroundings';
import { WordIndex } from '../../util/text/word-forms';
import { wordsOf } from '../../util/text/words';
import { STOCK_VERBS } from '../../engine/vocabulary/stock-verbs';
import { canBeNoun, isArticle } from '../../engine/vocabulary/words';
import { FIT, fitterFor, onlyWayOf, PARTICLE } from './clause-fit';
import { clausesOf } from './clauses';

const MOST_CLAUSES = 8;

export interface ChoicesMeant {
  /** The choices on screen that fit the line best. */
  readonly offers: readonly Offer[];
  /** How well they fit, as one of `FIT`. */
  readonly fit: number;
  /** Whether the line says too little, like `pull` or `out`, to end a game unconfirmed. */
  readonly isSlight: boolean;
}

function contentOf(text: string): string[] {
  return wordsOf(text).filter((word) => word !== ',' && !isArticle(word));
}

/** A choice's letter without its accents, since `أ`, for example, is often typed as `ا`. */
const bare = (sign: string): string =>
  wordsOf(sign).join(' ').normalize('NFD').replace(/\p{M}/gu, '');

function choicesFitting(scene: Surroundings, shown: readonly Offer[], line: string): ChoicesMeant {
  const typed = contentOf(line);
  const [word = ''] = typed;
  const said = clausesOf(line);
  const named = new WordIndex(shown.flatMap(({ label }) => wordsOf(label)));
  const fitters = said.slice(0, MOST_CLAUSES).map((clause) => fitterFor(scene, clause, named));
  const isOnward = shown.length === 1 && /^(continue|next|(go|carry) on)$/.test(typed.join(' '));
  const fits = shown.map(({ label }) => {
    const words = contentOf(label);
    if (isOnward) return FIT.synonym;
    const offered = clausesOf(label);
    const each = fitters.map((fitOf) =>
      offered.reduce((most, one) => Math.max(most, fitOf(one)), 0),
    );
    const [worst, best] = [Math.min(...each), Math.max(0, ...each)];
    // A label's first word always matches it, even where "Try to swim" is read as the verb `swim`.
    const isFirstWord = typed.length === 1 && words[0] === word && canBeNoun(word);
    if (isFirstWord && best === FIT.none) return FIT.same;
    const isOpening = typed.length > 2 && typed.every((word, at) => words[at] === word);
    if (isOpening && best > FIT.none) return FIT.opening;
    const isAllSaid = worst >= FIT.synonym && said.length <= offered.length;
    if (each.some((fit, at) => fit === FIT.none && said[at]?.isNegated)) return FIT.none;
    return Math.min(best, isAllSaid ? worst : FIT.near);
  });
  const fit = fits.reduce((most, each) => Math.max(most, each), FIT.none);
  const hasVerb = said.some(({ verbs }) => verbs.length > 0);
  const least = hasVerb || fit >= FIT.opening ? fit : Math.min(fit, FIT.near);
  const offers = shown.filter((_, at) => fit > FIT.none && (fits[at] ?? 0) >= least);

  const isOwnWord = shown.length === 1 || contentOf(offers[0]?.label ?? '')[0] === word;
  // `north` and `left` are never typed by accident. To ask only before a fatal one would spoil it.
  const [way] = said.flatMap((clause) => onlyWayOf(clause) ?? []);
  const isTelling = way
    ? !PARTICLE.test(way) && way !== 'back'
    : typed.length === 1
      ? isOwnWord && !isOnward && !STOCK_VERBS.has(word)
      : said.some((clause) => clause.things.length > 0);
  return { fit, offers, isSlight: fit < FIT.opening && !isTelling };
}

/** The choices on screen that a line may mean. Any further `lines` are the same one in other words. */
export function choicesCalled(game: Game, ...lines: readonly string[]): ChoicesMeant {
  const { story, state } = game;
  const shown = story.uses.choices
    ? [...offersAt(story, state), ...lockedOffersAt(story, state)]
    : [];
  const signed = shown.filter(({ sign }) => sign && bare(sign) === bare(lines[0] ?? ''));
  if (signed.length > 0 || shown.length === 0)
    return { offers: signed, fit: FIT.whole, isSlight: false };
  // Nothing fits better than a choice's very words, and finding those needs no look at its clauses.
  const phrases = shown.map(({ label }) => contentOf(label).join(' '));
  for (const line of lines) {
    const typed = contentOf(line).join(' ');
    const offers = shown.filter((_, at) => typed !== '' && phrases[at] === typed);
    if (offers.length > 0) return { offers, fit: FIT.whole, isSlight: false };
  }
  const scene = game.surroundings();
  return [...new Set(lines)]
    .map((line) => choicesFitting(scene, shown, line))
    .reduce((best, each) => (each.fit > best.fit ? each : best));
}
