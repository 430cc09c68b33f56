import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CHANNELS, type Bridge, type Update } from '../shared/ipc/contract';

/** Empty for a `File` that a script made, so the page cannot name a path of its own choosing. */
function pathOf(file: File): string {
  // Electron 29 brought webUtils, and 32 removed File.path.
  const utilities = webUtils as typeof webUtils | undefined;
  if (utilities) return utilities.getPathForFile(file);
  return file instanceof File ? ((file as { path?: string }).path ?? '') : '';
}

const bridge: Bridge<File> = {
  request: (name, payload) => ipcRenderer.invoke(CHANNELS.request, name, payload),
  openDropped: (file) => ipcRenderer.send(CHANNELS.drop, pathOf(file)),
  onUpdate: (listener) => {
    ipcRenderer.on(CHANNELS.update, (_event, update: Update) => listener(update));
  },
};

contextBridge.exposeInMainWorld('wayfork', bridge);
