import { mkdirSync, readFileSync, renameSync } from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { errorCode } from './file-errors';

/** `null` for a file that is not there. Other failures throw. */
export function readIfPresent(file: string): string | null {
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(errorCode(error))) return null;
    throw error;
  }
}

/** Leaves the old file or the new one, whenever the app or the machine stops. It follows links. */
export function writeWhole(file: string, content: string | Uint8Array): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileAtomic.sync(file, Buffer.from(content));
}

/** Renames a damaged file, so that it is neither read again nor lost, and gives its new path. */
export function setAside(file: string): string {
  const aside = `${file}.damaged-${new Date().toISOString().replace(/\D/g, '')}`;
  renameSync(file, aside);
  return aside;
}
