import type { Box, PageLink, Piece } from './program';
import type { Revision, Target } from './values';

export const newBox = (children: Piece[] = []): Box => ({
  type: 'hook',
  children,
  isHidden: false,
});

export const isBox = (piece: Piece): piece is Box =>
  typeof piece === 'object' && piece.type === 'hook';

const hasChildren = (piece: Piece): piece is Box | PageLink =>
  typeof piece === 'object' && 'children' in piece;

/** Harlowe's own hooks, which every page has. */
export function newPage(): { page: Box; passage: Box } {
  const [sidebar, passage] = ['sidebar', 'passage'].map((name) => ({ ...newBox(), name })) as [
    Box,
    Box,
  ];
  return { page: newBox([sidebar, { type: 'edge' }, passage]), passage };
}

/** Words that are parted only in the source are joined, so that they can be found. */
export function add({ children }: Box | PageLink, piece: Piece): void {
  const last = children.at(-1);
  if (typeof piece === 'string' && typeof last === 'string')
    children[children.length - 1] = last + piece;
  else children.push(piece);
}

/** `onCopy` hears of every piece. */
export function copyOf(page: Box, onCopy: (old: Piece, copy: Piece) => void): Box {
  const copied = (piece: Piece): Piece => {
    const copy = hasChildren(piece) ? { ...piece, children: piece.children.map(copied) } : piece;
    onCopy(piece, copy);
    return copy;
  };
  return copied(page) as Box;
}

/** A box, and those that it lies in. */
export interface Nest {
  readonly box: Box;
  readonly outer: Nest | null;
}

/** Every box that passes a test, in reading order. */
export function boxesIn(page: Box, isWanted: (box: Box) => boolean): Nest[] {
  const found: Nest[] = [];
  const visit = (piece: Piece, outer: Nest | null): void => {
    if (!hasChildren(piece)) return;
    const nest = isBox(piece) ? { box: piece, outer } : outer;
    if (nest?.box === piece && isWanted(piece)) found.push(nest);
    for (const child of piece.children) visit(child, nest);
  };
  visit(page, null);
  return found;
}

/** Puts a new piece in the place of some words, wherever they stand outside a link. */
function swapWords(piece: Piece, words: string, swap: () => Piece[]): void {
  if (!isBox(piece)) return;
  piece.children = piece.children.flatMap((child) => {
    swapWords(child, words, swap);
    if (typeof child !== 'string') return child;
    return child.split(words).flatMap((part, at) => (at === 0 ? part : [...swap(), part]));
  });
}

const boxesNamed = (page: Box, name: string): Box[] =>
  boxesIn(page, (box) => box.name === (name === 'page' ? 'passage' : name)).map(({ box }) => box);

/** Makes room at each place that a target means, and gives the boxes to fill. */
export function makeRoom(page: Box, target: Target, how: Revision, onBox: () => void): Box[] {
  const made: Box[] = [];
  const beside = (old: Piece[]): Piece[] => {
    const box = newBox();
    onBox();
    made.push(box);
    if (how === 'replace') return [box];
    return how === 'append' ? [...old, box] : [box, ...old];
  };
  if (typeof target === 'string') swapWords(page, target, () => beside([target]));
  else for (const box of boxesNamed(page, target.name)) box.children = beside(box.children);
  return made;
}

/** A link that a `click` has made of other text. */
interface ClickLink extends PageLink {
  readonly watcher?: Box;
}

const ONWARD = 'Continue';

const isWorthClicking = (piece: Piece): boolean =>
  typeof piece === 'string'
    ? piece !== ''
    : !isBox(piece) || (!piece.isHidden && piece.children.some(isWorthClicking));

/** A copy of the page in which all that a `click` waits for is a link. */
function enchanted(page: Box, watchers: readonly Box[], originals: Map<Piece, Piece>): Box {
  const copy = copyOf(page, (old, made) => originals.set(made, old));
  const taken = new Set<string>();
  for (const watcher of watchers) {
    const { target = '' } = watcher.deferred?.changer.click ?? {};
    const key =
      typeof target === 'string' ? `"${target}` : target.name.replace(/^passage$/, 'page');
    // The first to wait for something has it until it is clicked.
    if (taken.has(key)) continue;
    taken.add(key);
    const link = (children: Piece[]): ClickLink => ({
      type: 'link',
      children,
      fallback: ONWARD,
      watcher,
    });
    if (typeof target === 'string') swapWords(copy, target, () => [link([target])]);
    else if (key === 'page') copy.children.push({ type: 'edge' }, link([ONWARD]));
    else {
      for (const box of boxesNamed(copy, key))
        if (box.children.some(isWorthClicking)) box.children = [link(box.children)];
    }
  }
  return copy;
}

/** A link on show: the passage that it leads to, or else the box that it sets off. */
export type Opening = string | Box;

export interface Display {
  readonly shown: Box;
  readonly openings: readonly Opening[];
  /** The link that stands for each. */
  readonly links: readonly PageLink[];
}

const displays = new WeakMap<Box, Display>();

export function displayNow(page: Box): Display {
  const watchers = boxesIn(page, ({ awaits }) => awaits === 'click').map(({ box }) => box);
  const originals = new Map<Piece, Piece>();
  const shown = watchers.length > 0 ? enchanted(page, watchers, originals) : page;
  const openings: Opening[] = [];
  const links: PageLink[] = [];
  const visit = (piece: Piece, box: Box): void => {
    if (!hasChildren(piece) || (isBox(piece) && piece.isHidden)) return;
    if (!isBox(piece)) {
      links.push(piece);
      openings.push(
        piece.to ?? (piece as ClickLink).watcher ?? ((originals.get(box) ?? box) as Box),
      );
    }
    for (const child of piece.children) visit(child, isBox(piece) ? piece : box);
  };
  visit(shown, shown);
  return { shown, openings, links };
}

/** What the player sees of a page that is finished. */
export function displayOf(page: Box): Display {
  const display = displays.get(page) ?? displayNow(page);
  displays.set(page, display);
  return display;
}
