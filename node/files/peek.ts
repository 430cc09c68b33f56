import { closeSync, openSync, readdirSync, readSync } from 'node:fs';

/** The first bytes of a file. Empty if it cannot be read: whatever reads it next says why. */
export function readOpening(file: string, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  try {
    const handle = openSync(file, 'r');
    try {
      return bytes.subarray(0, readSync(handle, bytes));
    } finally {
      closeSync(handle);
    }
  } catch {
    return bytes.subarray(0, 0);
  }
}

/** Empty for a folder that is missing or cannot be read. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
