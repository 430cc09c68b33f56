import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { cacheFolder } from './folders';

/** One place that Electron can come from. Both functions give the path of its executable. */
export interface ElectronSource {
  /** Names its files in the cache folder. */
  readonly id: string;
  /** What messages call it. */
  readonly name: string;
  /** Only a stand-in has one. It is given at every use. */
  readonly notice?: string;
  readonly installed: () => string | undefined;
  /** Throws, saying why, when it cannot. */
  readonly fetch: () => string;
}

const RETRY_AFTER_MS = 24 * 60 * 60 * 1000;

function recordOf({ id }: ElectronSource): string {
  return path.join(cacheFolder(), `${id}-download-failure.log`);
}

/** Keeps why a source was not fetched, and gives where. */
function recordFailure(source: ElectronSource, details: string): string {
  mkdirSync(cacheFolder(), { recursive: true });
  writeFileSync(recordOf(source), `${details}\n`);
  return recordOf(source);
}

function failedRecently(source: ElectronSource): boolean {
  const record = statSync(recordOf(source), { throwIfNoEntry: false });
  return record !== undefined && Date.now() - record.mtimeMs < RETRY_AFTER_MS;
}

export interface ElectronRuntime {
  executable: string;
  source: 'official' | 'stand-in' | 'override';
}

export interface User {
  notify: (message: string) => void;
  confirm: (question: string) => Promise<boolean>;
}

async function fetchFrom(source: ElectronSource, user: User): Promise<string | undefined> {
  if (source.notice && !(await user.confirm(`Fetch and use ${source.name}?`))) {
    recordFailure(source, 'It was declined.');
    return undefined;
  }
  user.notify(`Downloading ${source.name}…`);
  try {
    return source.fetch();
  } catch (error) {
    const details = error instanceof Error ? error.message : String(error);
    const [reason = ''] = details.split('\n');
    user.notify(`The download failed. ${reason}`);
    user.notify(`The details are in ${recordFailure(source, details)}`);
    return undefined;
  }
}

/** The first of the sources that can be had, and a stand-in only openly. */
export async function chooseElectron(
  sources: readonly ElectronSource[],
  user: User,
): Promise<ElectronRuntime | undefined> {
  for (const [index, source] of sources.entries()) {
    const installed = source.installed();
    const hasFallback = sources.slice(index + 1).some((later) => later.installed());
    // A download can be slow to fail, so it is not retried at every start.
    if (!installed && hasFallback && failedRecently(source)) continue;

    if (source.notice) user.notify(source.notice);
    const executable = installed ?? (await fetchFrom(source, user));
    if (executable) return { executable, source: source.notice ? 'stand-in' : 'official' };
  }
  return undefined;
}
