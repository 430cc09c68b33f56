import { BLACK, clearerOn, contrast, mixed, READABLE, readableOn, WHITE } from '../util/colours';
import type { Colour } from '../util/colours';
import type { Look } from './look';

// Derives every colour of the screen from the three that a look may give.

/** The colours of Wayfork's own light and dark themes, which fill in what a look leaves out. */
const LIGHT = {
  paper: '#fbf9f4',
  ink: '#26221d',
  accent: '#9c4026',
  good: '#33673f',
  danger: '#a3281f',
  warning: '#7c5400',
} as const;
const DARK = {
  paper: '#1c1a18',
  ink: '#e9e2d5',
  accent: '#eb9a74',
  good: '#8fc79a',
  danger: '#f2938a',
  warning: '#e3bd66',
} as const;

const MARKER_PEN = '#ffc933';
/** The contrast that WCAG asks of a control's outline. */
const VISIBLE = 3;
/** The contrast to aim for when the story leaves the text colour to Wayfork (WCAG level AAA). */
const CRISP = 7;

export interface Palette {
  readonly isDark: boolean;
  /** A value for each colour in renderer/styles/tokens.css, under the same name. */
  readonly tokens: Readonly<Record<string, Colour> & Record<'paper' | 'ink', Colour>>;
}

type Colours = Pick<Look, 'background' | 'text' | 'accent'>;

/** The look's background or, failing that, the usual one on which its text is clearer. */
export function paperOf({ background, text }: Colours): Colour | null {
  return background ?? (text && clearerOn(text, LIGHT.paper, DARK.paper));
}

/**
 * The colours to draw a story in, or `null` if its look gives none. Every kind of text is readable on
 * every surface. `prefersDark` chooses the background for a look that gives only an accent.
 */
export function paletteOf(look: Colours, prefersDark: boolean): Palette | null {
  if (!(look.background ?? look.text ?? look.accent)) return null;
  const paper = paperOf(look) ?? (prefersDark ? DARK : LIGHT).paper;
  const usual = clearerOn(paper, BLACK, WHITE) === WHITE ? DARK : LIGHT;
  const ink = look.text ? readableOn([paper], look.text) : readableOn([paper], usual.ink, CRISP);
  const isDark = contrast(ink, BLACK) > contrast(paper, BLACK);

  /** Tints the paper. If the text would then be hard to read, shades it away from the text instead. */
  const surface = (tint: Colour, share: number): Colour =>
    [tint, isDark ? BLACK : WHITE]
      .map((towards) => mixed(paper, towards, share))
      .find((colour) => contrast(ink, colour) >= READABLE) ?? paper;
  const panel = surface(ink, 0.04);
  const raised = isDark ? surface(ink, 0.08) : surface(WHITE, 0.6);
  const wash = surface(look.accent ?? usual.accent, 0.14);
  const readable = (colour: Colour, least?: number): Colour =>
    readableOn([paper, panel, raised, wash], colour, least);

  const tokens = {
    paper,
    panel,
    raised,
    ink,
    'ink-soft': readable(mixed(ink, paper, 0.3)),
    line: mixed(paper, ink, 0.16),
    'line-strong': readable(mixed(paper, ink, 0.4), VISIBLE),
    accent: readable(look.accent ?? usual.accent),
    'accent-wash': wash,
    'on-accent': paper,
    good: readable(usual.good),
    danger: readable(usual.danger),
    warning: readable(usual.warning),
    highlight: surface(MARKER_PEN, isDark ? 0.3 : 0.55),
  };
  return { isDark, tokens };
}
