// The main process under `npm run dev`: the real one, plus a way to be told to reload.
import { app, BrowserWindow } from 'electron';
import '../../../electron/main';

process.on('message', () => {
  for (const window of BrowserWindow.getAllWindows()) window.webContents.reloadIgnoringCache();
});
process.on('disconnect', () => app.quit());
