import { attempt } from '../../shared/util/attempt';
import type { KeptSettings } from '../../shared/ipc/appearance';
import { DEFAULT_SETTINGS, SETTINGS_FORMAT } from '../../shared/play/saves/settings';
import { readStored, writeStored } from '../../shared/play/saves/stored';

/** Every exported page shares this key, so that a reader chooses a theme and a text size only once. */
const SETTINGS_KEY = 'wayfork:settings';

/** Reads `localStorage`. A browser that blocks storage throws as soon as that name is evaluated. */
export function retrieve(key: string): string | null {
  return attempt(() => localStorage.getItem(key)) ?? null;
}

export function storedKeys(prefix: string): string[] {
  return (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));
}

/** The reader's settings. They are quick to choose again, so a failure to keep them is not reported. */
export function storedSettings(): KeptSettings {
  const stored = readStored(SETTINGS_FORMAT, retrieve(SETTINGS_KEY) ?? '');
  return {
    current: stored.state === 'whole' ? stored.value : DEFAULT_SETTINGS,
    change(changes): void {
      this.current = { ...this.current, ...changes };
      const text = writeStored(SETTINGS_FORMAT, this.current);
      if (stored.state !== 'newer') attempt(() => localStorage.setItem(SETTINGS_KEY, text));
    },
  };
}
