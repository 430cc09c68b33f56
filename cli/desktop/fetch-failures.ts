import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { ElectronSource } from './electron-source';
import { cacheFolder } from './folders';

const RETRY_AFTER_MS = 24 * 60 * 60 * 1000;

function recordOf({ id }: ElectronSource): string {
  return path.join(cacheFolder(), `${id}-download-failure.log`);
}

/** Keeps why a source was not fetched, and gives where. */
export function recordFailure(source: ElectronSource, details: string): string {
  mkdirSync(cacheFolder(), { recursive: true });
  writeFileSync(recordOf(source), `${details}\n`);
  return recordOf(source);
}

export function failedRecently(source: ElectronSource): boolean {
  const record = statSync(recordOf(source), { throwIfNoEntry: false });
  return record !== undefined && Date.now() - record.mtimeMs < RETRY_AFTER_MS;
}
