import { findMarkers, signAfter } from '../story/markers';
import { isUsable, optionsIn } from '../story/options';
import { letterAt } from '../util/text/prose';
import { RefusedEdit } from './content';

// Rewrites the lettered options in a page's text. "Do you a) row or b) swim?" is the opening "Do you ",
// the markers "a) " and "b) ", the words "row" and "swim", the joiner " or " and the closing "?".

export interface LetteredList {
  readonly opening: string;
  readonly markers: readonly string[];
  readonly words: readonly string[];
  readonly joiners: readonly string[];
  readonly closing: string;
}

/** The stars of a marker in bold, as in `**a)**`, belong to the marker and not to any words. */
const STARS = /(?<![\p{L}*])\*+(?=\(?\p{L}\))|(?<=\*\(?\p{L}\))\*+/gu;
/** The start of a sentence that only leads up to the options, such as "Do you want to". */
const LEAD_IN = /(?<=^|[.?!…"”]\s+|\n|[。？！])(?:[^\s.?!"”。？！]{1,12} ?){0,4}$/;

const hasWriting = (joiner: string): boolean => /\n\n[^]*\p{L}{4}/u.test(joiner);

/** The last list in a text, which is the one that labels the choices. */
export function letteredListIn(text: string): LetteredList | null {
  const plain = text.replace(STARS, (stars) => ' '.repeat(stars.length));
  const found = optionsIn(plain);
  const first = found.findLastIndex(({ letter }) => letter === 'a');
  const options = found.slice(first).filter(({ letter }, at) => letter === letterAt(at));
  if (first < 0 || !isUsable(options)) return null;
  const marks = findMarkers(plain).slice(first);
  const cuts = options.flatMap(({ label }, at) => {
    let { start = 0, end = 0 } = marks[at] ?? {};
    while (text[start - 1] === '*' && plain[start - 1] === ' ') start--;
    // A label has single spaces where the text may have line breaks.
    const edges = label
      .split(' ')
      .flatMap((word) => [(end = plain.indexOf(word, end)), (end += word.length)]);
    return [start, edges[0] ?? end, end];
  });
  if (cuts.some((cut, at) => cut < (cuts[at - 1] ?? 0))) return null;
  const pieces = (nth: number): string[] =>
    options.map((_, at) => text.slice(cuts[3 * at + nth], cuts[3 * at + nth + 1]));
  const joiners = pieces(2);
  const closing = joiners.pop() ?? '';
  return {
    opening: text.slice(0, cuts[0]),
    markers: pieces(0),
    words: pieces(1),
    joiners,
    closing,
  };
}

/** The joiners of `count` options. The last stays last, since it is the one with the "or". */
function joinersFor({ opening, joiners }: LetteredList, count: number): readonly string[] {
  if (count === joiners.length + 1) return joiners;
  if (joiners.some(hasWriting))
    throw new RefusedEdit(
      'There is other writing between the lettered choices. Move it above them, and try again.',
    );
  const last = joiners.at(-1) ?? /\n[ -]*$/.exec(opening)?.[0] ?? ' or ';
  const inner = joiners.at(-2) ?? (/^[^\n]*\p{L}[^\n]*$/u.test(last) ? ', ' : last);
  return Array.from({ length: count - 1 }, (_, at) =>
    at === count - 2 ? last : at < joiners.length - 1 ? (joiners[at] ?? '') : inner,
  );
}

/** The text with no options. A question that only led up to them goes too. Other writing loses just its letters. */
function withoutList({ opening, words, joiners, closing }: LetteredList): string {
  const leadIn = LEAD_IN.exec(opening)?.[0];
  if (leadIn === undefined || (/\p{L}/u.test(leadIn) && !/^[?？]/.test(closing)))
    return opening + words.map((each, at) => each + (joiners[at] ?? '')).join('') + closing;
  const rest = joiners.filter(hasWriting).join('') + closing.replace(/^[.?!。？！]*\s*/, '');
  return (opening.replace(LEAD_IN, '') + rest).trimEnd();
}

/** The text with these words as its options, in the style of those that it had. */
export function withOptions(list: LetteredList, words: readonly string[]): string {
  if (words.length === 0) return withoutList(list);
  const joiners = joinersFor(list, words.length);
  const markers = [...list.markers];
  while (markers.length < words.length)
    markers.push(
      markers.at(-1)?.replace(/\p{L}+/u, (sign) => signAfter(sign, markers.length - 1)) ?? '',
    );
  const options = words.map((each, at) => `${markers[at] ?? ''}${each}${joiners[at] ?? ''}`);
  return list.opening + options.join('') + list.closing;
}

/** A list to add to a text that has none. */
export function listAfter(text: string): LetteredList {
  const opening = text.trim() === '' ? '' : `${text.trimEnd()} `;
  return { opening, markers: ['a) '], words: [], joiners: [], closing: '.' };
}
