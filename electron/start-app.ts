import path from 'node:path';
import { app, type BrowserWindow } from 'electron';
import { CHANNELS } from '../shared/ipc/contract';
import { open, openAtLaunch } from './actions/opening';
import { DesktopAppearance, sizeTextByKeys } from './appearance';
import { Checker } from './checker';
import { recoverFromCrashes } from './crash-recovery';
import { Navigation } from './navigation';
import { Dialogs } from './dialogs';
import { createHandlers } from './handlers';
import { serveRequests } from './ipc-server';
import { installMenu } from './menu';
import { Player } from './play/player';
import { Programs } from './programs';
import { tellIfUnsandboxed } from './lock-down';
import { PageScreen } from '../shared/ipc/screen';
import { ClassStore } from './storage/classes';
import { Library } from './storage/library';
import { SettingsStore } from './storage/settings-store';
import { createWindow } from './window';
import { JobRunner } from './worker/job-runner';

const NOT_A_FILE = {
  tone: 'problem',
  title: 'That cannot be opened',
  text: 'It is not a file on this computer. Save it first, then drop the saved file here.',
} as const;

function newRunner(): JobRunner {
  return new JobRunner(path.join(__dirname, 'worker.cjs'));
}

function askBeforeClosing(window: BrowserWindow, navigation: Navigation): void {
  window.on('close', (event) => {
    if (!navigation.editor) return;
    event.preventDefault();
    void navigation.clear().then((isClear) => {
      if (isClear) app.quit();
    });
  });
}

/** Opens the window on a file, or where the user left off. Returns a function to open another. */
export function startApp(firstFile: string | null): (file: string | null) => void {
  const dataFolder = app.getPath('userData');
  const screen = new PageScreen();
  const settings = new SettingsStore(dataFolder, screen.notify);
  const appearance = new DesktopAppearance(settings, screen);
  const window = createWindow(settings, appearance.paperFor());
  const page = window.webContents;
  const library = new Library(dataFolder, path.join(app.getAppPath(), 'stories'), screen.notify);
  const player = new Player(library, settings, screen, newRunner);
  const classes = new ClassStore(path.join(dataFolder, 'classes'), screen.notify);
  const dialogs = new Dialogs(window, settings);
  const programs = new Programs(dialogs, newRunner());
  const checker = new Checker(newRunner(), screen, classes, programs);
  const parts = { player, checker, library, dialogs, appearance, screen, settings, dataFolder };
  const navigation = new Navigation({ ...parts, newRunner });
  const services = { ...parts, newRunner, navigation, programs };

  // Building a menu is slow, so several changes in a row rebuild it only once.
  let menuChange: NodeJS.Immediate | undefined;
  const updateMenu = (): void => {
    clearImmediate(menuChange);
    menuChange = setImmediate(() => installMenu(services, handlers));
  };
  dialogs.onChange = updateMenu;
  navigation.onChange = appearance.onChange = (): void => {
    const isInPlay = !navigation.editor && !checker.isOpen;
    const paper = appearance.paperFor(isInPlay ? player.session?.story.look : null);
    if (!window.isDestroyed()) window.setBackgroundColor(paper);
    updateMenu();
  };
  updateMenu();
  sizeTextByKeys(page, appearance);
  askBeforeClosing(window, navigation);
  recoverFromCrashes(window, screen, () => navigation.showLibrary());
  tellIfUnsandboxed(screen);
  app.on('will-quit', () => player.close());
  app.on('will-quit', () => programs.cancel());
  app.on('will-quit', () => checker.cleanUp());

  // The story is read while the page loads.
  void openAtLaunch(services, firstFile);

  // The page says that it is ready after every load, so a reload finds everything as it was.
  const ready = (): void => {
    screen.connect((update) => {
      if (!page.isDestroyed()) page.send(CHANNELS.update, update);
    });
    dialogs.setOpenInPage(false);
    appearance.show();
    navigation.show();
  };
  const handlers = createHandlers(services, ready);
  serveRequests(page, handlers, (file) => {
    if (file === null) screen.notify(NOT_A_FILE);
    else void open(services, file);
  });

  return (file) => {
    if (window.isMinimized()) window.restore();
    window.focus();
    if (file !== null) void open(services, file);
  };
}
