import type { WebContents } from 'electron';
import type { Look } from './appearance';

/**
 * A menu's shortcut names one key of an American keyboard. This goes by the sign that is typed, so
 * it also hears the keypad, and any layout's plus key with or without Shift.
 */
export function sizeTextByKeys(page: WebContents, look: Look): void {
  page.on('before-input-event', (event, { type, key, control, meta, alt }) => {
    // AltGr counts as Ctrl and Alt on Windows.
    if (type !== 'keyDown' || alt || !(process.platform === 'darwin' ? meta : control)) return;
    if (key === '+' || key === '=') look.resizeText(1);
    else if (key === '-') look.resizeText(-1);
    else if (key === '0') look.resetTextSize();
    else return;
    // Or the menu would hear it as well.
    event.preventDefault();
  });
}
