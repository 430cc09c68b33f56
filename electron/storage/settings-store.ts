import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { DEFAULT_SETTINGS, SETTINGS_FORMAT, type Settings } from '../../shared/play/saves/settings';
import type { Notify } from '../../shared/ipc/screen';
import { StoredFile } from './stored-file';
import { WriteGuard } from './write-guard';

export class SettingsStore {
  private readonly file: StoredFile<Settings>;

  constructor(dataFolder: string, notify: Notify) {
    this.file = new StoredFile(path.join(dataFolder, 'settings.json'), {
      format: SETTINGS_FORMAT,
      name: 'the settings file',
      afterDamage: 'Wayfork has started with its usual settings.',
      guard: new WriteGuard('your settings', notify),
      notify,
    });
  }

  get current(): Settings {
    return this.file.value ?? DEFAULT_SETTINGS;
  }

  change(changes: Partial<Settings>): void {
    const changed = { ...this.current, ...changes };
    if (!isDeepStrictEqual(changed, this.current)) this.file.set(changed);
  }
}
