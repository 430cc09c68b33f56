import type { Game } from '../game/game';
import { lockedOffersAt, offersAt, type Offer } from '../game/offers';
import type { Surroundings } from '../game/surroundings';
import { wordsOf } from '../text/words';
import { STOCK_VERBS } from '../vocabulary/stock-verbs';
import { isArticle } from '../vocabulary/words';
import { FIT, fitterFor, onlyWayOf } from './clause-fit';
import { clausesOf, wayIn } from './clauses';

const MOST_CLAUSES = 8;

export interface ChoicesMeant {
  /** The choices on screen that fit the line best. */
  readonly offers: readonly Offer[];
  /** Whether the line says the same as they do, rather than something like it. */
  readonly isSame: boolean;
  /** Whether it says so little, as `pull` or `out` does, that it must not end a game unconfirmed. */
  readonly isSlight: boolean;
}

function contentOf(text: string): string[] {
  return wordsOf(text).filter((word) => word !== ',' && !isArticle(word));
}

/** `أ` is often typed without its mark. */
const bare = (sign: string): string =>
  wordsOf(sign).join(' ').normalize('NFD').replace(/\p{M}/gu, '');

function choicesFitting(
  scene: Surroundings,
  shown: readonly Offer[],
  line: string,
): ChoicesMeant & { fit: number } {
  const typed = contentOf(line);
  const said = clausesOf(line);
  const fitters = said.slice(0, MOST_CLAUSES).map((clause) => fitterFor(scene, clause));
  const isOnward = shown.length === 1 && /^(continue|next|(go|carry) on)$/.test(typed.join(' '));
  const fits = shown.map(({ label }) => {
    const words = contentOf(label);
    if (typed.length > 0 && words.join(' ') === typed.join(' ')) return FIT.whole;
    if (isOnward) return FIT.kindred;
    const offered = clausesOf(label);
    const each = fitters.map((fitOf) =>
      offered.reduce((most, one) => Math.max(most, fitOf(one)), 0),
    );
    const [worst, best] = [Math.min(...each), Math.max(0, ...each)];
    const isOpening = typed.length > 2 && typed.every((word, at) => words[at] === word);
    if (isOpening && best > FIT.none) return FIT.opening;
    const isAllSaid = worst >= FIT.kindred && said.length <= offered.length;
    if (each.some((fit, at) => fit === FIT.none && said[at]?.isNegated)) return FIT.none;
    return Math.min(best, isAllSaid ? worst : FIT.near);
  });
  const fit = fits.reduce((most, each) => Math.max(most, each), FIT.none);
  const hasVerb = said.some(({ verbs }) => verbs.length > 0);
  const least = hasVerb || fit >= FIT.opening ? fit : Math.min(fit, FIT.near);
  const offers = shown.filter((_, at) => fit > FIT.none && (fits[at] ?? 0) >= least);

  const [word = ''] = typed;
  const isOwnWord = shown.length === 1 || contentOf(offers[0]?.label ?? '')[0] === word;
  const isTelling =
    typed.length === 1
      ? isOwnWord && !isOnward && !STOCK_VERBS.has(word) && !wayIn(word)
      : said.some((clause) => clause.things.length > 0 && !onlyWayOf(clause));
  return { fit, offers, isSame: fit >= FIT.kindred, isSlight: fit < FIT.opening && !isTelling };
}

/** The choices on screen that a line may mean. Any further `lines` are the same one in other words. */
export function choicesCalled(game: Game, ...lines: readonly string[]): ChoicesMeant {
  const { story, state } = game;
  const shown = story.uses.choices
    ? [...offersAt(story, state), ...lockedOffersAt(story, state)]
    : [];
  const signed = shown.filter(({ sign }) => sign && bare(sign) === bare(lines[0] ?? ''));
  if (signed.length > 0 || shown.length === 0)
    return { offers: signed, isSame: true, isSlight: false };
  const scene = game.surroundings();
  return [...new Set(lines)]
    .map((line) => choicesFitting(scene, shown, line))
    .reduce((best, each) => (each.fit > best.fit ? each : best));
}
