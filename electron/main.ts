import path from 'node:path';
import { app, Menu } from 'electron';
import { registerAppScheme, serveRenderer } from './app-protocol';
import { fileArgument } from './launch-arguments';
import { lockDown } from './lock-down';
import { claimInstance } from './single-instance';
import { startApp } from './start-app';

let firstFile = fileArgument(process.argv, app.isPackaged, process.cwd());

/** Takes a file to open. On macOS one may arrive before there is a window. */
let handOver = (file: string | null): void => {
  firstFile = file ?? firstFile;
};

if (claimInstance(firstFile, (file) => handOver(file))) {
  registerAppScheme();
  // Electron would otherwise spend time on a default menu, which ours then replaces.
  Menu.setApplicationMenu(null);
  app.on('window-all-closed', () => app.quit());
  app.on('open-file', (event, file) => {
    event.preventDefault();
    handOver(file);
  });
  void app.whenReady().then(() => {
    lockDown();
    serveRenderer(path.join(__dirname, '../renderer'));
    handOver = startApp(firstFile);
  });
} else {
  app.quit();
}
