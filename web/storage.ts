import type { KeptSettings } from '../shared/ipc/appearance';
import { DEFAULT_SETTINGS, SETTINGS_FORMAT } from '../shared/saves/settings';
import { readStored, writeStored } from '../shared/saves/stored';

/** One key for all pages, since a reader's eyes are the same in every story. */
const SETTINGS_KEY = 'wayfork:settings';

/** A browser that blocks storage throws at the mere mention of it. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | null {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export function retrieve(key: string): string | null {
  return withStorage((storage) => storage.getItem(key));
}

export function storedKeys(prefix: string): string[] {
  return (withStorage(Object.keys) ?? []).filter((key) => key.startsWith(prefix));
}

/** Settings are quick to choose again, so a loss is not reported. */
export function storedSettings(): KeptSettings {
  const stored = readStored(SETTINGS_FORMAT, retrieve(SETTINGS_KEY) ?? '');
  return {
    current: stored.state === 'whole' ? stored.value : DEFAULT_SETTINGS,
    change(changes): void {
      this.current = { ...this.current, ...changes };
      const text = writeStored(SETTINGS_FORMAT, this.current);
      if (stored.state !== 'newer') withStorage((storage) => storage.setItem(SETTINGS_KEY, text));
    },
  };
}
