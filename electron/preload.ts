import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CHANNELS, type Bridge, type Update } from '../shared/ipc/contract';

const bridge: Bridge<File> = {
  request: (name, payload) => ipcRenderer.invoke(CHANNELS.request, name, payload),
  // The path is empty for a `File` that a script made, so the page cannot name a path of its choosing.
  openDropped: (file) => ipcRenderer.send(CHANNELS.drop, webUtils.getPathForFile(file)),
  onUpdate: (listener) => {
    ipcRenderer.on(CHANNELS.update, (_event, update: Update) => listener(update));
  },
};

contextBridge.exposeInMainWorld('wayfork', bridge);
