import type { RequestResult, Bridge, Payload, RequestName } from '../../shared/ipc/contract';
import { capitalise } from '../../shared/util/text/prose';
import { notices } from './notices.svelte';

/** What the screens run in: the app, which answers every request, or an exported web page. */
export interface ScreenBackend extends Bridge<File> {
  readonly offers?: (name: RequestName) => boolean;
}

declare global {
  interface Window {
    readonly wayfork: ScreenBackend;
  }
}

/** Whether the host answers a request. A control for one that it does not is left out. */
export function offers(name: RequestName): boolean {
  return window.wayfork.offers?.(name) ?? true;
}

type Rest<Name extends RequestName> = undefined extends Payload<Name> ? [] : [Payload<Name>];

/** Asks the main process. A failure is shown to the reader, and answered with `undefined`. */
export async function request<Name extends RequestName>(
  name: Name,
  ...[payload]: Rest<Name>
): Promise<RequestResult<Name> | undefined> {
  const response = await window.wayfork.request(name, payload);
  if (response.ok) return response.answer;
  notices.add({
    tone: 'problem',
    title: 'That did not work',
    text: `${capitalise(response.reason)}.`,
  });
  return undefined;
}
