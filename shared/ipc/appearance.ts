import type { Appearance, Settings } from '../play/saves/settings';
import type { Screen } from './screen';

/** In a file, or in a browser's storage. */
export interface KeptSettings {
  current: Settings;
  change(changes: Partial<Settings>): void;
}

/** The reader's theme and type, kept and shown. */
export class AppearanceSettings {
  onChange: () => void = () => undefined;

  constructor(
    private readonly settings: KeptSettings,
    private readonly screen: Screen,
  ) {
    this.show();
  }

  get current(): Appearance {
    return this.settings.current.appearance;
  }

  show(): void {
    this.screen.send({ type: 'appearance', appearance: this.current });
  }

  change(changes: Partial<Appearance>): void {
    const { current } = this;
    const { theme = current.theme, typeface = current.typeface } = changes;
    const { lineWidth = current.lineWidth, textSize = current.textSize } = changes;
    this.settings.change({ appearance: { theme, typeface, lineWidth, textSize } });
    this.show();
    this.onChange();
  }
}
