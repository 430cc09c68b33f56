/** An SVG element as data, so that the screen and the export show one drawing. */
export interface SvgShape {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | number | undefined>>;
  readonly content: string | readonly SvgShape[];
}

export function shape(
  tag: string,
  attributes: SvgShape['attributes'],
  content: SvgShape['content'] = [],
): SvgShape {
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

/** Runs `draw` with the light theme's colours, which suit paper whatever the theme on screen. */
export function withLightPaint<T>(draw: (paint: Paint) => T): T {
  const probe = document.createElement('div');
  probe.dataset.theme = 'light';
  document.body.append(probe);
  try {
    const style = getComputedStyle(probe);
    return draw((colour) => style.getPropertyValue(`--${colour}`).trim());
  } finally {
    probe.remove();
  }
}
