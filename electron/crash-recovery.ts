import { dialog, type BrowserWindow } from 'electron';
import type { PageScreen } from '../shared/ipc/screen';

const MOST_RELOADS = 3;
const WITHIN_MS = 30_000;

const RECOVERED = {
  tone: 'warning',
  title: 'The window had to be restarted',
  text: 'Your game and your writing are as you left them.',
} as const;

/** Reloads the page after it crashes. Nothing is lost, because the main process holds all the state. */
export function recoverFromCrashes(
  window: BrowserWindow,
  screen: PageScreen,
  giveUp: () => Promise<void>,
): void {
  let crashes: number[] = [];
  const recover = async (): Promise<void> => {
    crashes = [...crashes.filter((at) => Date.now() - at < WITHIN_MS), Date.now()];
    screen.disconnect();
    if (crashes.length > MOST_RELOADS) {
      // Whatever is on screen may be the cause, and reloading it would never end.
      await dialog.showMessageBox(window, {
        type: 'error',
        message: 'The window keeps stopping, so Wayfork is going back to the library.',
      });
      await giveUp();
    } else screen.notify(RECOVERED);
    if (!window.isDestroyed()) window.webContents.reload();
  };
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    // Reloading from inside this event stops the whole app.
    if (reason !== 'clean-exit') setImmediate(() => void recover());
  });
}
