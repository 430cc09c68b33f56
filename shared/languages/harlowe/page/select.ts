import { propertyOf } from '../values/properties';
import type { PageHook, PageLink, Piece } from '../program';
import { Fault, isList, type Hooks, type Value } from '../values/values';

// Finds the hooks, links and words that a macro such as `replace` or `click` is aimed at. What is
// inside a hidden hook is not on the page, so it is never found.

export type Holder = PageHook | PageLink;

/** A hook or a link, with the one that it lies in. */
export interface PagePosition {
  readonly holder: Holder;
  readonly parent: PagePosition | null;
}

export const hasChildren = (piece: Piece): piece is Holder =>
  typeof piece === 'object' && 'children' in piece;

export function placesIn(
  holder: Holder,
  parent: PagePosition | null = null,
  all: PagePosition[] = [],
): PagePosition[] {
  const place = { holder, parent };
  all.push(place);
  if (holder.isHidden) return all;
  for (const child of holder.children) if (hasChildren(child)) placesIn(child, place, all);
  return all;
}

/** The indexes that a key such as `last` or `(a: 1, 3)` picks. One past the end picks nothing. */
function indexesAt(indexes: readonly number[], key: Value): Value[] {
  if (isList(key)) return key.flatMap((each) => indexesAt(indexes, each));
  try {
    return [propertyOf(indexes, key)].flat();
  } catch (error) {
    if (error instanceof Fault) return [];
    throw error;
  }
}

/** The places that a hook's name means, in reading order. */
export function select({ name, of, key }: Hooks, all: readonly PagePosition[]): PagePosition[] {
  if (!of) {
    const wanted = name === 'page' ? 'passage' : name;
    return all.filter(({ holder }) => (holder.type === 'link' ? 'link' : holder.name) === wanted);
  }
  const chosen = new Set(of.flatMap((part) => select(part, all)));
  const isInside = ({ parent }: PagePosition): boolean =>
    parent !== null && (chosen.has(parent) || isInside(parent));
  if (key === 'links') return all.filter((each) => each.holder.type === 'link' && isInside(each));
  const places = all.filter((place) => chosen.has(place));
  const picked = key !== undefined && new Set(indexesAt([...places.keys()], key));
  return picked ? places.filter((_, index) => picked.has(index)) : places;
}

/** The page's text as it is searched, which is without its line breaks. */
function searchedText(holder: Holder, collapsed = 0): string {
  let text = '';
  for (const [at, piece] of holder.isHidden ? [] : holder.children.entries()) {
    if (typeof piece === 'string') {
      const shown = collapsed > 0 ? (holder.children[at] = piece.replace(/\s+/g, ' ')) : piece;
      text += shown.replaceAll('\n', '');
    } else if (hasChildren(piece)) text += searchedText(piece, collapsed);
    else if (piece.type === 'style' && piece.style === 'collapse') collapsed += piece.isOn ? 1 : -1;
  }
  return text;
}

/** Swaps some words for other pieces. Words that run across hooks or styles count where they start. */
export function swapWords(page: PageHook, words: string, swap: (holder: Holder) => Piece[]): void {
  const whole = searchedText(page);
  let [offset, start] = [0, whole.indexOf(words)];
  const rewritten = (text: string, holder: Holder): Piece[] => {
    const pieces: Piece[] = [];
    let kept = 0;
    for (let at = 0; at < text.length && start >= 0; at++) {
      if (offset === start && text[at] !== '\n') pieces.push(text.slice(kept, at), ...swap(holder));
      if (text[at] !== '\n') offset++;
      if (offset > start) kept = at + 1;
      if (offset === start + words.length) start = whole.indexOf(words, offset);
    }
    return [...pieces, text.slice(kept)].filter((piece) => piece !== '');
  };
  const visit = (holder: Holder): void => {
    if (holder.isHidden || start < 0) return;
    holder.children = holder.children.flatMap((piece) => {
      if (hasChildren(piece)) visit(piece);
      return typeof piece === 'string' ? rewritten(piece, holder) : piece;
    });
  };
  visit(page);
}
