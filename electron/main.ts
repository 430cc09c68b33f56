import path from 'node:path';
import { app } from 'electron';
import { registerAppScheme, serveRenderer } from './app-protocol';
import { lockDown } from './lock-down';
import { createWindow } from './window';

registerAppScheme();
app.on('window-all-closed', () => app.quit());

void app.whenReady().then(() => {
  lockDown();
  serveRenderer(path.join(__dirname, '../renderer'));
  createWindow();
});
