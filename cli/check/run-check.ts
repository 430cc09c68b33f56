import { once } from 'node:events';
import { statSync } from 'node:fs';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { checkFiles, type CheckEvent, type CheckOptions } from '../../node/class-set/check-files';
import { newScratch, removeScratch } from '../../node/class-set/scratch';
import { isZip } from '../../node/class-set/skip-files';
import { attempt } from '../../shared/attempt';
import { STOP_SIGNALS } from '../desktop/processes';

/**
 * Checks the paths, and leaves nothing unpacked however the command ends. A busy thread cannot hear
 * Ctrl+C, so a check that may meet a zip runs on a second one, which starts this same program.
 */
export async function runCheck(
  paths: readonly string[],
  asked: Omit<CheckOptions, 'scratch'>,
  onEvent: (event: CheckEvent) => void,
): Promise<void> {
  const options = { ...asked, scratch: newScratch() };
  if (!paths.some((each) => isZip(each) || attempt(() => statSync(each).isDirectory())))
    return checkFiles(paths, options, onEvent);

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
  // Dying of the signal tells a shell's loop to stop as well. Windows cannot send a hang-up.
  if (stoppedBy) process.kill(process.pid, process.platform === 'win32' ? 'SIGTERM' : stoppedBy);
}

/** The second thread's side of `runCheck`. */
export function checkInThisThread(): void {
  const [paths, options] = workerData as [string[], CheckOptions];
  checkFiles(paths, options, (event) => parentPort?.postMessage(event));
}
