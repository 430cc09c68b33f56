import path from 'node:path';
import { BrowserWindow, Menu, screen } from 'electron';
import { APP_URL } from './app-protocol';
import type { SettingsStore } from './storage/settings-store';

const USUAL_SIZE = { width: 1120, height: 780, maximised: false };
const SMALLEST = { minWidth: 640, minHeight: 480 };
const SETTLING_MS = 400;

function rememberSize(window: BrowserWindow, settings: SettingsStore): void {
  let timer: NodeJS.Timeout | undefined;
  const remember = (): void => {
    clearTimeout(timer);
    if (window.isDestroyed() || window.isFullScreen()) return;
    const { width, height } = window.getNormalBounds();
    settings.change({ window: { width, height, maximised: window.isMaximized() } });
  };
  window.on('close', remember);
  window.on('resize', () => {
    clearTimeout(timer);
    timer = setTimeout(remember, SETTLING_MS);
  });
}

function offerClipboard(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (!isEditable && selectionText === '') return;
    const roles = isEditable ? (['cut', 'copy', 'paste'] as const) : (['copy'] as const);
    Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window });
  });
}

export function createWindow(settings: SettingsStore, backgroundColor: string): BrowserWindow {
  const size = settings.current.window ?? USUAL_SIZE;
  // The size may have been chosen on a larger screen.
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    title: 'Wayfork',
    width: Math.max(SMALLEST.minWidth, Math.min(size.width, room.width)),
    height: Math.max(SMALLEST.minHeight, Math.min(size.height, room.height)),
    ...SMALLEST,
    backgroundColor,
    webPreferences: {
      preload: path.join(__dirname, 'preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  if (size.maximised) window.maximize();
  rememberSize(window, settings);
  offerClipboard(window);
  void window.loadURL(APP_URL);
  return window;
}
