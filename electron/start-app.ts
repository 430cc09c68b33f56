import path from 'node:path';
import { app } from 'electron';
import { CHANNELS } from '../shared/ipc';
import { Look } from './appearance';
import { Dialogs } from './dialogs';
import { FileActions } from './file-actions';
import { createHandlers } from './handlers';
import { serveRequests } from './ipc-server';
import { installMenu } from './menu';
import { Player } from './play/player';
import { PageScreen } from './screen';
import { Library } from './storage/library';
import { SettingsStore } from './storage/settings-store';
import { createWindow } from './window';

const NOT_A_FILE = {
  tone: 'problem',
  title: 'That cannot be opened',
  text: 'It is not a file on this computer. Save it first, then drop the saved file here.',
} as const;

/** Opens the window on a file, or else where the reader left off. Returns how to hand it another. */
export function startApp(firstFile: string | null): (file: string | null) => void {
  const dataFolder = app.getPath('userData');
  const screen = new PageScreen();
  const settings = new SettingsStore(dataFolder, screen.notify);
  const look = new Look(settings, screen);
  const window = createWindow(settings, look.paper);
  const page = window.webContents;
  const library = new Library(dataFolder, path.join(app.getAppPath(), 'stories'), screen.notify);
  const player = new Player(library, settings, screen);
  const files = new FileActions(player, library, new Dialogs(window, settings), screen.notify);
  const parts = { player, library, files, look };

  player.onChange = look.onChange = (): void => installMenu(parts, screen);
  installMenu(parts, screen);
  app.on('will-quit', () => player.play?.close());

  const { playing } = settings.current;
  const leftOff = playing === null ? undefined : library.pathOf(playing);
  const first = firstFile ?? leftOff;
  // The story is read while the page loads.
  const opened = first === undefined ? undefined : files.open(first);

  // The page says that it is ready after every load, so a reload finds the game as it was.
  const ready = async (): Promise<void> => {
    screen.connect((update) => {
      if (!page.isDestroyed()) page.send(CHANNELS.update, update);
    });
    look.show();
    player.show();
    await opened;
  };
  serveRequests(page, createHandlers(parts, ready), (file) => {
    if (file === null) screen.notify(NOT_A_FILE);
    else void files.open(file);
  });

  return (file) => {
    if (window.isMinimized()) window.restore();
    window.focus();
    if (file !== null) void files.open(file);
  };
}
