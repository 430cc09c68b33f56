import { app, session } from 'electron';
import type { PageScreen } from '../shared/ipc/screen';

/** Stories come from strangers, so the window may not navigate, ask for anything or go online. */
export function lockDown(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.on('will-download', (event) => event.preventDefault());
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.webRequest.onBeforeRequest(
    { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file://*/*'] },
    (_request, answer) => answer({ cancel: true }),
  );

  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.on('will-redirect', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}

const UNSANDBOXED = {
  tone: 'warning',
  title: 'Wayfork is running without its sandbox',
  text:
    'Stories are never run as code, but one layer of protection is off. To have it, install the ' +
    '.deb and start Wayfork as an ordinary user.',
} as const;

/** Warns when Chromium's sandbox is off, as it is for root, in some AppImages, or on request. */
export function tellIfUnsandboxed(screen: PageScreen): void {
  if (!app.commandLine.hasSwitch('no-sandbox')) return;
  process.stderr.write(`${UNSANDBOXED.title}.\n`);
  // A package is started from the desktop, where nobody sees standard error.
  if (app.isPackaged) screen.notify(UNSANDBOXED);
}
