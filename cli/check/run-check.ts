import { once } from 'node:events';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { checkFiles, type CheckEvent, type CheckOptions } from '../../node/class-set/check-files';
import { NoScratchError } from '../../node/class-set/find-stories';
import { helpSearch, type HelperData } from '../../node/class-set/helper-threads';
import { newScratch, removeScratch } from '../../node/class-set/scratch';
import { untilStopped } from '../../node/launch/processes';

/**
 * Checks the paths, and removes any unpacked zips however the command ends. A busy thread cannot handle
 * Ctrl+C, so a check that meets a zip starts again on a worker thread, which runs this same program.
 * `afterwards` runs while the unpacked files still exist.
 */
export async function runCheck(
  paths: readonly string[],
  asked: Omit<CheckOptions, 'scratch'>,
  onEvent: (event: CheckEvent) => void,
  afterwards: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const options = { ...asked, script: import.meta.filename, scratch: newScratch() };
  try {
    await checkFiles(paths, { ...options, scratch: null }, onEvent);
    await untilStopped(afterwards);
    return;
  } catch (error) {
    if (!(error instanceof NoScratchError)) throw error;
  }
  const worker = new Worker(options.script, { workerData: [paths, options] });
  process.once('exit', () => removeScratch(options.scratch));
  await untilStopped(async (signal) => {
    signal.addEventListener('abort', () => void worker.terminate());
    await once(worker.on('message', onEvent), 'exit')
      .then(() => (signal.aborted ? undefined : afterwards(signal)))
      .finally(() => removeScratch(options.scratch));
  });
}

/** The worker thread's side of `runCheck`, or that of one of its helper threads. */
export async function checkInThisThread(): Promise<void> {
  const data = workerData as [string[], CheckOptions] | HelperData;
  if (Array.isArray(data)) await checkFiles(...data, (event) => parentPort?.postMessage(event));
  else helpSearch(data);
}
