import { colord, extend } from 'colord';
import a11y from 'colord/plugins/a11y';
import mix from 'colord/plugins/mix';
import names from 'colord/plugins/names';

extend([a11y, mix, names]);

/** An opaque colour as `#rrggbb`. Only this form reaches a page, never the story's own spelling. */
export type Colour = `#${string}`;

export const BLACK: Colour = '#000000';
export const WHITE: Colour = '#ffffff';

/** The least contrast that WCAG (level AA) allows between text and what is behind it. */
export const READABLE = 4.5;

/** No way of writing a colour is longer, and the limit keeps a huge value from being parsed. */
const LONGEST = 80;

/**
 * Reads a colour's name, or its hex, `rgb()` or `hsl()` form. Returns `null` for anything else, and
 * for a colour that cannot be seen at all. A partly transparent colour is made opaque.
 */
export function colourOf(written: string): Colour | null {
  if (written.length > LONGEST) return null;
  const colour = colord(written.trim());
  return colour.isValid() && colour.alpha() > 0 ? (colour.alpha(1).toHex() as Colour) : null;
}

/** The WCAG contrast ratio, from 1 for the same colour to 21 for black and white. */
export function contrast(one: Colour, other: Colour): number {
  return colord(one).contrast(other);
}

/** The colour that lies `share` (0 to 1) of the way from one colour to another. */
export function mixed(from: Colour, to: Colour, share: number): Colour {
  return colord(from).mix(to, share).toHex() as Colour;
}

/** What is seen when a written colour, which may be partly transparent, lies over another. */
export function paintedOver(behind: Colour, written: string): Colour {
  const [colour, alpha] = [colourOf(written) ?? behind, colord(written).alpha()];
  return alpha < 1 ? mixed(behind, colour, alpha) : colour;
}

/** Whichever of two colours stands out more on the background. */
export function clearerOn(background: Colour, one: Colour, other: Colour): Colour {
  return contrast(one, background) >= contrast(other, background) ? one : other;
}

const STEPS = 40;

/**
 * Lightens or darkens a colour just enough to have the `least` contrast on every background.
 * The backgrounds must be alike: all light, or all dark.
 */
export function readableOn(
  backgrounds: readonly Colour[],
  colour: Colour,
  least = READABLE,
): Colour {
  const worst = (each: Colour): number => Math.min(...backgrounds.map((on) => contrast(each, on)));
  const extreme = worst(BLACK) >= worst(WHITE) ? BLACK : WHITE;
  for (let step = 0; step < STEPS; step++) {
    // Only the lightness changes, because mixing with white would turn navy into purple.
    const by = (extreme === WHITE ? step : -step) / STEPS;
    const moved = step === 0 ? colour : (colord(colour).lighten(by).toHex() as Colour);
    if (worst(moved) >= least) return moved;
  }
  return extreme;
}
