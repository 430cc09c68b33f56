import { type Colour, colourOf, contrast, READABLE, readableOn } from '../util/colours';
import type { StoryDraft } from './draft';
import type { Linker } from './linker';
import { type Look, TOOLS, TYPEFACES } from './look';
import { paperOf } from './palette';
import { isFontName } from './pictures';

const NO_SUCH_FONT = 'it is not "serif", "sans", "mono", or a .woff2, .woff, .ttf or .otf file';

/** Checks the colours of `$story.look`. A font file is looked for later, with the pictures. */
export function buildLook({ settings: { look } }: StoryDraft, linker: Linker): Look | null {
  if (!look) return null;
  const colourAt = (key: 'background' | 'text' | 'accent'): Colour | null => {
    const written = look[key]?.trim();
    if (!written) return null;
    const colour = colourOf(written);
    if (!colour) linker.report('bad-colour', ['$story', 'look', key], written);
    return colour;
  };
  const colours = {
    background: colourAt('background'),
    text: colourAt('text'),
    accent: colourAt('accent'),
  };

  const paper = paperOf(colours);
  for (const key of ['text', 'accent'] as const) {
    const colour = colours[key];
    if (!paper || !colour || contrast(colour, paper) >= READABLE) continue;
    const used = readableOn([paper], colour);
    linker.report('low-contrast', ['$story', 'look', key], key, contrast(colour, paper), used);
  }

  const font = look.font?.trim() || null;
  const typeface = TYPEFACES.find((name) => name === font?.toLowerCase()) ?? null;
  const fontFile = font && isFontName(font) ? font : null;
  if (font && !typeface && !fontFile)
    linker.report('bad-font', ['$story', 'look', 'font'], font, NO_SUCH_FONT);
  return {
    ...colours,
    typeface,
    fontFile,
    layout: look.layout ?? 'scroll',
    hide: TOOLS.filter((tool) => look.hide?.includes(tool)),
  };
}
