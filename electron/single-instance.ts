import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import path from 'node:path';
import { app } from 'electron';
import * as v from 'valibot';

const handover = v.object({ file: v.nullable(v.string()) });

function isWritable(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true });
    rmSync(mkdtempSync(path.join(folder, 'probe-')), { recursive: true });
    return true;
  } catch {
    return false;
  }
}

/**
 * Two copies of the app would write the same saves, so a second one hands its file to the first.
 * Returns whether this is the first.
 */
export function claimInstance(
  file: string | null,
  onLaunch: (file: string | null) => void,
): boolean {
  app.on('second-instance', (_event, _argv, _cwd, data) => {
    onLaunch(v.is(handover, data) ? data.file : null);
  });
  // Taking the lock also fails in a read-only or full data folder, where the app must still open.
  return app.requestSingleInstanceLock({ file }) || !isWritable(app.getPath('userData'));
}
