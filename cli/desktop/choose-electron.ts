import type { ElectronSource } from './electron-source';
import { failedRecently, recordFailure } from './fetch-failures';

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
