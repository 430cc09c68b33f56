import type { WebContents } from 'electron';
import type { AppearanceSettings } from './appearance';

/**
 * A menu's shortcut names one key of an American keyboard. This goes by the sign that is typed, so
 * it also hears the keypad, and any layout's plus key with or without Shift.
 */
export function sizeTextByKeys(page: WebContents, appearance: AppearanceSettings): void {
  page.on('before-input-event', (event, { type, key, control, meta, alt }) => {
    // AltGr counts as Ctrl and Alt on Windows.
    if (type !== 'keyDown' || alt || !(process.platform === 'darwin' ? meta : control)) return;
    if (key === '+' || key === '=') appearance.resizeText(1);
    else if (key === '-') appearance.resizeText(-1);
    else if (key === '0') appearance.resetTextSize();
    else return;
    // Or the menu would hear it as well.
    event.preventDefault();
  });
}
