import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import path from 'node:path';
import { realPath } from '../../node/files/disk';

function hashOf(key: string): string {
  return createHash('sha256').update(key).digest('hex').slice(0, 16);
}

/** A story is identified by its real path, so two with the same title or text stay apart. */
export function idOfPath(file: string): string {
  return hashOf(realPath(file));
}

/** The id that the first release used. On a disk that ignores case, it varies with the case typed. */
export function idAsTyped(file: string): string {
  return hashOf(realPath(file, realpathSync));
}

/** A bundled story is identified by its file name, since the app may be installed elsewhere next time. */
export function idOfBundled(file: string): string {
  return hashOf(`bundled:${path.basename(realPath(file))}`);
}
