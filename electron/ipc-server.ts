import path from 'node:path';
import { ipcMain, type IpcMainEvent, type IpcMainInvokeEvent, type WebContents } from 'electron';
import * as v from 'valibot';
import { CHANNELS, REQUESTS } from '../shared/ipc/contract';
import type { Handlers, RequestName, Response } from '../shared/ipc/contract';
import { APP_URL } from './app-protocol';
import { reasonFor } from '../node/files/file-errors';

function isRequestName(name: unknown): name is RequestName {
  return typeof name === 'string' && Object.hasOwn(REQUESTS, name);
}

/** Answers the app's own page in its own window, and nothing else. */
export function serveRequests(
  page: WebContents,
  handlers: Handlers,
  openDropped: (file: string | null) => void,
): void {
  const isTrusted = ({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean =>
    sender === page && senderFrame === page.mainFrame && senderFrame.url === APP_URL;

  ipcMain.handle(
    CHANNELS.request,
    async (event, name: unknown, payload: unknown): Promise<Response<RequestName>> => {
      if (!isTrusted(event)) return { ok: false, reason: 'it came from an unknown page' };
      if (!isRequestName(name)) return { ok: false, reason: 'there is no such request' };
      const parsed = v.safeParse(REQUESTS[name], payload);
      if (!parsed.success) return { ok: false, reason: `the ${name} request was malformed` };
      try {
        const handle = handlers[name] as (checked: unknown) => unknown;
        return { ok: true, answer: await handle(parsed.output) };
      } catch (error) {
        console.error(error);
        return { ok: false, reason: reasonFor(error) };
      }
    },
  );

  ipcMain.on(CHANNELS.drop, (event, file: unknown) => {
    if (isTrusted(event))
      openDropped(typeof file === 'string' && path.isAbsolute(file) ? file : null);
  });
}
