import path from 'node:path';
import { BrowserWindow } from 'electron';
import { APP_URL } from './app-protocol';

export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Wayfork',
    width: 1120,
    height: 780,
    minWidth: 640,
    minHeight: 480,
    webPreferences: {
      preload: path.join(__dirname, 'preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  void window.loadURL(APP_URL);
  return window;
}
