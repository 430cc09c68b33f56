import modules from 'node:module';
import path from 'node:path';
import { app, Menu } from 'electron';
import { registerAppScheme, serveRenderer } from './app-protocol';
import { fileArgument } from './launch-arguments';
import { lockDown } from './lock-down';
import { claimInstance } from './single-instance';

let firstFile = fileArgument(process.argv, app.isPackaged, process.cwd());

/** Files can arrive before there is a window: macOS sends `open-file` before `ready`. */
let handOver = (file: string | null): void => {
  firstFile = file ?? firstFile;
};

/** Keeps V8's compiled code on disk, for every module that is imported after this call. */
function keepCompiledCode(): void {
  // Electron's Node.js has this function, but the project's types are those of Node.js 20.
  const { enableCompileCache } = modules as unknown as { enableCompileCache: (at: string) => void };
  // The cache goes by path, and an AppImage runs from a new one each time.
  if (!process.env.APPIMAGE) enableCompileCache(path.join(app.getPath('userData'), 'Code Cache'));
}

if (claimInstance(firstFile, (file) => handOver(file))) {
  registerAppScheme();
  // Spares Electron building a menu of its own, only to have it replaced.
  Menu.setApplicationMenu(null);
  app.on('window-all-closed', () => app.quit());
  app.on('open-file', (event, file) => {
    event.preventDefault();
    handOver(file);
  });
  keepCompiledCode();
  void Promise.all([import('./start-app'), app.whenReady()]).then(([{ startApp }]) => {
    lockDown();
    serveRenderer(path.join(__dirname, '../renderer'));
    handOver = startApp(firstFile);
  });
} else {
  app.quit();
}
