import { app } from 'electron';
import type { PageScreen } from '../shared/ipc/screen';

const UNSANDBOXED = {
  tone: 'warning',
  title: 'Wayfork is running without its sandbox',
  text:
    'Stories are never run as code, but one layer of protection is off. To have it, install the ' +
    '.deb and start Wayfork as an ordinary user.',
} as const;

/** Root, a variable and the AppImage's launcher can each turn the sandbox off. None does so unseen. */
export function tellIfUnsandboxed(screen: PageScreen): void {
  if (!app.commandLine.hasSwitch('no-sandbox')) return;
  process.stderr.write(`${UNSANDBOXED.title}.\n`);
  // A package is started from the desktop, where nobody sees standard error.
  if (app.isPackaged) screen.notify(UNSANDBOXED);
}
