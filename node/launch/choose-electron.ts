import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { cacheFolder } from './folders';

/** One place that Electron can come from. Both functions return the path of its executable. */
export interface ElectronSource {
  readonly name: string;
  readonly installed: () => string | undefined;
  /** Downloads Electron, or throws an error that says why it could not. */
  readonly fetch: () => string;
}

/** A build of Electron that is not the official one. The user sees `notice` at every use. */
export type StandIn = ElectronSource & { readonly notice: string };

export interface ElectronRuntime {
  executable: string;
  source: 'official' | 'stand-in' | 'override';
}

export interface User {
  notify: (message: string) => void;
  confirm: (question: string) => Promise<boolean>;
}

const RETRY_AFTER_MS = 24 * 60 * 60 * 1000;

function failureLog({ name }: ElectronSource): string {
  return path.join(cacheFolder(), `${name.toLowerCase().replace(' ', '-')}-download-failure.log`);
}

function failedRecently(source: ElectronSource): boolean {
  const log = statSync(failureLog(source), { throwIfNoEntry: false });
  return log !== undefined && Date.now() - log.mtimeMs < RETRY_AFTER_MS;
}

function download(source: ElectronSource, user: User): string | undefined {
  user.notify(`Downloading ${source.name}…`);
  try {
    return source.fetch();
  } catch (error) {
    const details = error instanceof Error ? error.message : String(error);
    user.notify(`The download failed. ${details.split('\n')[0] ?? ''}`);
    mkdirSync(cacheFolder(), { recursive: true });
    writeFileSync(failureLog(source), `${details}\n`);
    user.notify(`The details are in ${failureLog(source)}`);
    return undefined;
  }
}

/** Returns the official Electron if it can be had, and otherwise the stand-in, if there is one. */
export async function chooseElectron(
  official: ElectronSource,
  standIn: StandIn | undefined,
  user: User,
): Promise<ElectronRuntime | undefined> {
  // A download can be slow to fail, so it is tried only once a day while the stand-in is at hand.
  const skipsDownload = standIn?.installed() !== undefined && failedRecently(official);
  let executable = official.installed() ?? (skipsDownload ? undefined : download(official, user));
  if (executable) return { executable, source: 'official' };
  if (!standIn) return undefined;

  user.notify(standIn.notice);
  executable = standIn.installed();
  if (!executable && (await user.confirm(`Fetch and use ${standIn.name}?`)))
    executable = download(standIn, user);
  return executable ? { executable, source: 'stand-in' } : undefined;
}
