import type { MarkupPart } from '../../../util/text/markup';
import { weaklyRemembered } from '../../../util/weakly-remembered';
import { Lines } from '../../twine/lines';
import { linesOf, linesOfSource, OWN_TEXT, wordsOf } from '../../twine/page';
import { blocksOf } from '../../twine/paragraphs';
import type { HarloweState, PageHook, Program } from '../program';
import type { Played } from '../runtime/play';
import { packPage } from './packed-text';
import { copyOf, displayOf, isHook } from './page';
import { newsIn } from './page-news';

// Turns a running page into the styled text that the player reads.

export const linesOfPage = weaklyRemembered((page: PageHook): Lines =>
  linesOf([displayOf(page).shown], 'harlowe'),
);

/** The page without its packed text, so that reading it costs the same however long it has grown. */
export const briefLinesOf = weaklyRemembered(
  (page: PageHook): Lines => new Lines([displayOf(page).shown], false, true),
);

const questionOf = ({ question }: HarloweState): MarkupPart[] =>
  question ? blocksOf(linesOfSource(question.text, 'harlowe').all) : [];

/** The whole page, and then its question. No link can be taken while a question waits. */
export function showPage(state: HarloweState): MarkupPart[] {
  return [...blocksOf(linesOfPage(state.page).all, !state.question), ...questionOf(state)];
}

/** What is new on `page` to a player who has read the page of the state `before`. */
function newsOn(
  program: Program,
  before: HarloweState,
  page: PageHook,
  hasLiveLinks: boolean,
): MarkupPart[] {
  // A click packs the page before it changes it, so the earlier page is packed likewise.
  const start = before.question ? before.page : packPage(program, before.at, copyOf(before.page));
  let [lines, read] = [briefLinesOf(page), briefLinesOf(start)];
  // A hook that is shown again brings back packed text, which must then be told.
  if (!lines.skipped.every((size) => read.skipped.includes(size)))
    [lines, read] = [linesOfPage(page), linesOfPage(before.page)];
  return newsIn(blocksOf(lines.all, hasLiveLinks), blocksOf(read.all, hasLiveLinks));
}

/** While play stays in one passage, a turn tells only what is new and what can be clicked. */
export function tellTurn(
  program: Program,
  before: HarloweState | null,
  { state, passed }: Played,
): MarkupPart[] {
  const earlier = passed.flatMap((page) =>
    before ? newsOn(program, before, page, false) : blocksOf(linesOf([page], 'harlowe').all),
  );
  if (before?.turns !== state.turns) return [...earlier, ...showPage(state)];
  const news = [...earlier, ...newsOn(program, before, state.page, !state.question)];
  if (state.question) return [...news, ...questionOf(state)];
  return news.length > 0 ? news : blocksOf(briefLinesOf(state.page).all, true);
}

/** The words of the page without its headers and sidebar, which make every page begin alike. */
export function ownWordsOf({ page }: HarloweState): string {
  const pieces =
    page.children.filter(isHook).find(({ name }) => name === 'passage')?.children ?? [];
  const start = pieces.findIndex((piece) => isHook(piece) && piece.name === OWN_TEXT) + 1;
  return wordsOf(linesOf(pieces.slice(start), 'harlowe'));
}
