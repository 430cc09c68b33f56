import { DEFAULT_SETTINGS, SETTINGS_FORMAT, type Appearance } from '../shared/saves/settings';
import { readStored, writeStored } from '../shared/saves/stored';
import { retrieve, store } from './storage';

/** One key for all pages, since a reader's eyes are the same in every story. */
const KEY = 'wayfork:settings';

/** The reader's appearance settings. They are quick to choose again, so a loss is not reported. */
export class StoredAppearance {
  current: Appearance;
  private readonly isOurs: boolean;

  constructor() {
    const stored = readStored(SETTINGS_FORMAT, retrieve(KEY) ?? '');
    this.current = (stored.state === 'whole' ? stored.value : DEFAULT_SETTINGS).appearance;
    this.isOurs = stored.state !== 'newer';
  }

  change(changes: Partial<Appearance>): Appearance {
    const appearance = (this.current = { ...this.current, ...changes });
    if (this.isOurs) store(KEY, writeStored(SETTINGS_FORMAT, { ...DEFAULT_SETTINGS, appearance }));
    return appearance;
  }
}
