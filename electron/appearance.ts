import { nativeTheme, type WebContents } from 'electron';
import { clamp } from '../shared/util/geometry';
import { AppearanceSettings } from '../shared/ipc/appearance';
import { TEXT_SIZE } from '../shared/play/saves/appearance-choices';
import type { Look } from '../shared/story/look';
import { paletteOf } from '../shared/story/palette';

const NATIVE_THEMES = { system: 'system', light: 'light', sepia: 'light', dark: 'dark' } as const;
/** Each theme's `--paper`, for the moment before the page has drawn. */
const PAPER = { light: '#fbf9f4', sepia: '#f3e8d0', dark: '#1c1a18' } as const;

/** Applies the reader's theme to the native menus and dialogs too. */
export class DesktopAppearance extends AppearanceSettings {
  /** The colour of the window behind a story with this look, or behind any other screen. */
  paperFor(look?: Look | null): string {
    const { theme, usesStoryColours } = this.current;
    const palette = look && usesStoryColours && paletteOf(look, nativeTheme.shouldUseDarkColors);
    if (palette) return palette.tokens.paper;
    if (theme !== 'system') return PAPER[theme];
    return nativeTheme.shouldUseDarkColors ? PAPER.dark : PAPER.light;
  }

  override show(): void {
    nativeTheme.themeSource = NATIVE_THEMES[this.current.theme];
    super.show();
  }

  resizeText(by: number): void {
    this.change({ textSize: clamp(this.current.textSize + by, TEXT_SIZE.least, TEXT_SIZE.most) });
  }

  resetTextSize(): void {
    this.change({ textSize: TEXT_SIZE.usual });
  }
}

/**
 * Makes Ctrl with +, - or 0 change the text size. A menu's shortcut names one key of an American
 * keyboard, so this goes by the character instead, and works on the keypad and in any layout.
 */
export function sizeTextByKeys(page: WebContents, appearance: DesktopAppearance): void {
  page.on('before-input-event', (event, { type, key, control, meta, alt }) => {
    // AltGr counts as Ctrl and Alt on Windows.
    if (type !== 'keyDown' || alt || !(process.platform === 'darwin' ? meta : control)) return;
    if (key === '+' || key === '=') appearance.resizeText(1);
    else if (key === '-') appearance.resizeText(-1);
    else if (key === '0') appearance.resetTextSize();
    else return;
    // The menu's own shortcut would otherwise act a second time.
    event.preventDefault();
  });
}
