import { watch } from 'chokidar';

/** An editor writes a file in steps, so a change counts once the size has held this long. */
const STILL_FOR_MS = 120;

/** Calls back after any of the files is saved, replaced or made. Returns how to stop. */
export function watchFiles(files: readonly string[], onChange: () => void): () => void {
  const watcher = watch([...files], {
    ignoreInitial: true,
    persistent: true,
    awaitWriteFinish: { stabilityThreshold: STILL_FOR_MS, pollInterval: STILL_FOR_MS / 4 },
  });
  // `ready` covers a save made while the watch was being set up.
  for (const event of ['add', 'change', 'ready'] as const) watcher.on(event, () => onChange());
  // Without a watch, as on some network drives, the story still plays and saving still checks.
  watcher.on('error', () => undefined);
  return () => void watcher.close();
}
