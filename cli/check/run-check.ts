import { once } from 'node:events';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { checkFiles, type CheckEvent, type CheckOptions } from '../../node/class-set/check-files';
import { NoScratchError } from '../../node/class-set/find-stories';
import { newScratch, removeScratch } from '../../node/class-set/scratch';
import { STOP_SIGNALS } from '../../node/launch/processes';

/**
 * Checks the paths, and removes any unpacked zips however the command ends. A busy thread cannot handle
 * Ctrl+C, so a check that meets a zip starts again on a worker thread, which runs this same program.
 */
export async function runCheck(
  paths: readonly string[],
  asked: Omit<CheckOptions, 'scratch'>,
  onEvent: (event: CheckEvent) => void,
): Promise<void> {
  try {
    checkFiles(paths, { ...asked, scratch: null }, onEvent);
    return;
  } catch (error) {
    if (!(error instanceof NoScratchError)) throw error;
  }
  const options = { ...asked, scratch: newScratch() };
  const worker = new Worker(import.meta.filename, { workerData: [paths, options] });
  process.once('exit', () => removeScratch(options.scratch));
  let stoppedBy: NodeJS.Signals | undefined;
  const stop = (signal: NodeJS.Signals): void => {
    stoppedBy = signal;
    void worker.terminate();
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  await once(worker.on('message', onEvent), 'exit');
  removeScratch(options.scratch);
  for (const signal of STOP_SIGNALS) process.off(signal, stop);
  // Exiting by the signal tells a shell loop to stop too. On Windows, SIGHUP cannot be sent.
  if (stoppedBy) process.kill(process.pid, process.platform === 'win32' ? 'SIGTERM' : stoppedBy);
}

/** The worker thread's side of `runCheck`. */
export function checkInThisThread(): void {
  const [paths, options] = workerData as [string[], CheckOptions];
  checkFiles(paths, options, (event) => parentPort?.postMessage(event));
}
