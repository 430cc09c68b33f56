import { statSync } from 'node:fs';
import { watch } from 'chokidar';

/** An editor writes a file in steps, so a change counts once the size has held this long. */
const STILL_FOR_MS = 120;

function stampOf(files: readonly string[]): string {
  try {
    return files.map((file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs).join();
  } catch {
    return '';
  }
}

/** Calls back after any of the files is saved, made or deleted. Returns how to stop. */
export function watchFiles(files: readonly string[], onChange: () => void): () => void {
  const watcher = watch([...files], {
    ignoreInitial: true,
    persistent: true,
    awaitWriteFinish: { stabilityThreshold: STILL_FOR_MS, pollInterval: STILL_FOR_MS / 4 },
  });
  for (const event of ['add', 'change', 'unlink'] as const) watcher.on(event, () => onChange());
  // A save may be made while the watch is being set up.
  const before = stampOf(files);
  watcher.on('ready', () => {
    if (stampOf(files) !== before) onChange();
  });
  // Without a watch, as on some network drives, the story still plays and saving still checks.
  watcher.on('error', () => undefined);
  return () => void watcher.close();
}
