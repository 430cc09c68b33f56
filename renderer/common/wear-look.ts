import { createSubscriber, MediaQuery } from 'svelte/reactivity';
import type { StoryInfo } from '../../shared/ipc/play';
import { paletteOf } from '../../shared/story/palette';
import { app } from '../state/app.svelte';

// Dresses an element in a story's look, by overriding the tokens of styles/tokens.css on it.

const FAMILY = 'Story Font';
const systemIsDark = new MediaQuery('prefers-color-scheme: dark');
/** The last font file that was worn. It stays loaded, since the preview is dressed after every edit. */
let loaded: { url: string; face: FontFace } | undefined;

/** The reader's theme, with "system" resolved. */
export function shownTheme(): 'light' | 'sepia' | 'dark' {
  const theme = app.appearance?.theme ?? 'system';
  if (theme !== 'system') return theme;
  return systemIsDark.current ? 'dark' : 'light';
}

let announceLook: (() => void) | undefined;
const trackLook = createSubscriber((update) => void (announceLook = update));

/** Makes the calling effect run again whenever the colour of the paper may have changed. */
export function trackPaper(): void {
  shownTheme();
  trackLook();
}

function fontUrlOf({ look, pictures }: StoryInfo): string | undefined {
  return look?.fontFile ? pictures?.find(([name]) => name === look.fontFile)?.[1].url : undefined;
}

function load(url: string): string {
  if (loaded?.url !== url) {
    if (loaded) document.fonts.delete(loaded.face);
    loaded = { url, face: new FontFace(FAMILY, `url("${url}")`) };
    document.fonts.add(loaded.face);
  }
  return `'${FAMILY}', var(--font-serif)`;
}

/** Which of the reader's settings the story has its own choice for. */
export function ownChoicesOf(story: StoryInfo | undefined): Record<'theme' | 'typeface', boolean> {
  return {
    theme: Boolean(story?.look && paletteOf(story.look, false)),
    typeface: Boolean(story && (story.look?.typeface ?? fontUrlOf(story))),
  };
}

function stylesOf(story: StoryInfo): [property: string, value: string][] {
  const { look } = story;
  const { usesStoryColours, usesStoryFont } = app.appearance ?? {};
  const styles: [string, string][] = [];
  const palette = look && usesStoryColours && paletteOf(look, shownTheme() === 'dark');
  if (palette) {
    styles.push(['color-scheme', palette.isDark ? 'dark' : 'light']);
    for (const [name, colour] of Object.entries(palette.tokens)) styles.push([`--${name}`, colour]);
  }
  if (look && usesStoryFont) {
    const url = fontUrlOf(story);
    const font = url ? load(url) : look.typeface && `var(--font-${look.typeface})`;
    if (font) styles.push(['--story-font', font], ['--name-font', font]);
  }
  return styles;
}

/** Puts on what the reader allows of the story's look. Returns how to take it off again. */
export function wearLook({ style }: HTMLElement, story: StoryInfo | undefined): () => void {
  const styles = story ? stylesOf(story) : [];
  for (const [property, value] of styles) style.setProperty(property, value);
  announceLook?.();
  return () => styles.forEach(([property]) => style.removeProperty(property));
}
