import { Lines } from '../../twine/lines';
import type { PackedText } from '../../twine/syntax';
import { isHook } from './page';
import type { PageHook, Piece, Program } from '../program';

// A page may grow with every click. So that a click does not cost more each time, the middle of a
// long stretch of text that nothing can change is packed into one `PackedText`, which is shared from
// turn to turn and is opened only to show the whole page.

/** How many characters stay unpacked at each end of a stretch, and the fewest that are worth packing. */
const MARGIN = 300;
const LEAST = 400;
/** Handling a piece costs about as much as this many characters, on top of its own. */
const PER_PIECE = 20;
/** A packed piece with more parts than this is nested in the next one, to save copying them. */
const MOST_COPIED = 2000;

function sizeOf(pieces: readonly Piece[], isCost = true): number {
  return pieces.reduce((sum, piece) => {
    const own = sum + (isCost ? PER_PIECE : 1);
    if (typeof piece === 'string') return own + piece.length;
    if (piece.type === 'settled') return isCost ? own : sum + piece.size;
    return own + ('children' in piece ? sizeOf(piece.children, isCost) : 0);
  }, 0);
}

/** Cuts a long text between words, so that a part of it can be packed. */
const partsOf = (piece: Piece): Piece | Piece[] =>
  typeof piece === 'string' ? (piece.match(/[^]{100}\S{0,40}\s?|[^]+/gu) ?? []) : piece;

function packed(stretch: Piece[]): Piece[] {
  if (sizeOf(stretch) < 2 * MARGIN + LEAST) return stretch;
  const pieces = stretch.flatMap(partsOf);
  const whole = sizeOf(pieces);
  let [start, end, depth, left] = [-1, -1, 0, whole];
  for (const [at, piece] of pieces.entries()) {
    const mark = typeof piece === 'object' ? piece : null;
    if (start < 0 && (whole - left >= MARGIN || mark?.type === 'settled')) start = at;
    if ((left -= sizeOf([piece])) < MARGIN) break;
    // What is packed must end every style that it begins, and no other.
    if (start >= 0 && mark?.type === 'style') depth += mark.isOn ? 1 : -1;
    if (depth < 0) [start, depth] = [-1, 0];
    else if (depth === 0 && start >= 0) end = at + 1;
  }
  if (start < 0 || end <= start) return stretch;
  const middle = pieces.slice(start, end);
  let inside: Piece[] = [];
  for (const piece of middle) {
    if (typeof piece === 'object' && piece.type === 'settled' && piece.pieces.length < MOST_COPIED)
      inside = inside.concat(piece.pieces as Piece[]);
    else inside.push(piece);
  }
  const isBlank = new Lines(middle, false, true).all.every(({ runs }) => runs.length === 0);
  const size = sizeOf(middle, false);
  const packedText: PackedText = { type: 'settled', size, isBlank, pieces: inside };
  return [...pieces.slice(0, start), packedText, ...pieces.slice(end)];
}

/** Packs what can be packed inside a piece, and returns whether the piece itself may be packed. */
function pack(piece: Piece): boolean {
  if (typeof piece === 'string') return true;
  // The items of a numbered list are counted whenever the page is laid out.
  if (!isHook(piece))
    return piece.type === 'line' ? piece.kind !== 'number' : piece.type !== 'link';
  if (piece.isHidden) return false;
  const parts: Piece[][] = [];
  const stretch: Piece[] = [];
  for (const child of piece.children) {
    if (pack(child)) stretch.push(child);
    else parts.push(packed(stretch.splice(0)), [child]);
  }
  piece.children = [...parts.flat(), ...packed(stretch)];
  return parts.length === 0 && (piece.name ?? piece.awaits ?? piece.cycle) === undefined;
}

/** Packs the long stretches in a copy of a page, unless a macro of its passage may search its words. */
export function packPage({ liveness }: Program, passage: number, copy: PageHook): PageHook {
  if (!liveness.textSearched.has(passage)) pack(copy);
  return copy;
}
