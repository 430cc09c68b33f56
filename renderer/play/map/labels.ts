import type { Point } from '../../../shared/util/geometry';
import { PITCH, PLACE } from './geometry';

export const LABEL_HEIGHT = 16;
const PADDING = 8;
const LONGEST = 12;
/** Slight overestimates of how wide letters are, in pixels. */
const LETTER_WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[mwMW…@%]|[^\p{Script=Latin}\p{ASCII}]/u, 11],
  [/\p{Lu}/u, 8],
];
const USUAL_WIDTH = 6.6;

export interface Label extends Point {
  readonly text: string;
  /** Which way it extends from its point: -1 west, 1 east, 0 both. */
  readonly lean: number;
  /** Whether the label reads upwards, along the gutter between two places. */
  readonly isTurned?: boolean;
}

function lettersOf(text: string): string[] {
  return text.match(/\P{M}\p{M}*/gu) ?? [];
}

/** The label's middle, and its length along the text. */
export function plateOf({ x, y, text, lean }: Label): Point & { readonly width: number } {
  const widths = lettersOf(text).map(
    (letter) => LETTER_WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? USUAL_WIDTH,
  );
  const lettered = widths.reduce((sum, each) => sum + each, PADDING);
  const width = Math.max(LABEL_HEIGHT, lettered);
  return { x: x + (lean * (width - LABEL_HEIGHT)) / 2, y, width };
}

export function shortLabel(text: string, most = LONGEST): string {
  const letters = lettersOf(text);
  if (letters.length <= most) return text;
  const kept = letters.slice(0, most - 1).join('');
  return `${kept.trimEnd()}…`;
}

function covers(label: Label, place: Point): boolean {
  const { x, y, width } = plateOf(label);
  const [across, down] = label.isTurned ? [LABEL_HEIGHT, width] : [width, LABEL_HEIGHT];
  return (
    Math.abs(x - place.x) < (across + PLACE.width) / 2 &&
    Math.abs(y - place.y) < (down + PLACE.height) / 2
  );
}

/** The first of the positions that covers no place, with as much of the text as that allows. */
export function fitLabel(
  text: string,
  positions: readonly Omit<Label, 'text'>[],
  places: readonly Point[],
): Label[] {
  const near = places.filter((place) =>
    positions.some(
      ({ x, y }) => Math.abs(x - place.x) < 2 * PITCH.x && Math.abs(y - place.y) < 2 * PITCH.y,
    ),
  );
  for (let most = LONGEST; most > 1; most--) {
    const label = positions
      .map((position) => ({ ...position, text: shortLabel(text, most) }))
      .find((each) => !near.some((place) => covers(each, place)));
    if (label) return [label];
  }
  return [];
}
