import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import path from 'node:path';
import { realPath } from '../../node/files/disk';

function hashOf(key: string): string {
  return createHash('sha256').update(key).digest('hex').slice(0, 16);
}

/** A story is known by where it is, so two with one title or text stay apart. */
export function idOfPath(file: string): string {
  return hashOf(realPath(file));
}

/** The id under which version 1 stored a story, which differs with the case that was typed. */
export function idAsTyped(file: string): string {
  return hashOf(realPath(file, realpathSync));
}

/** The app may be installed somewhere else next time. */
export function idOfBundled(file: string): string {
  return hashOf(`bundled:${path.basename(realPath(file))}`);
}
