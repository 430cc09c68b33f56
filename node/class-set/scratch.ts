import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { attempt } from '../../shared/util/attempt';

/** Where one check may unpack its zips. The folder is made only if there are any. */
export function newScratch(): string {
  return path.join(tmpdir(), `wayfork-${randomUUID()}`);
}

export function removeScratch(folder: string): void {
  attempt(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
}
