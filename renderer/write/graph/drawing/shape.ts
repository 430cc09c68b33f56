/** An SVG element as data, so that the screen and the export show one drawing. */
export interface Shape {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | number | undefined>>;
  readonly content: string | readonly Shape[];
}

export function shape(
  tag: string,
  attributes: Shape['attributes'],
  content: Shape['content'] = [],
): Shape {
  return { tag, attributes, content };
}

/** The colours of tokens.css that a drawing uses. */
export type Colour =
  | 'paper'
  | 'raised'
  | 'ink'
  | 'ink-soft'
  | 'line-strong'
  | 'accent'
  | 'good'
  | 'danger'
  | 'warning'
  | 'highlight';

export type Paint = (colour: Colour) => string;

/** Follows the theme, on screen. */
export const themed: Paint = (colour) => `var(--${colour})`;
