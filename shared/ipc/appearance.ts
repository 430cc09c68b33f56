import type { Appearance, Settings } from '../play/saves/settings';
import type { Screen } from './screen';

/** Settings that are stored: in a file by the app, or in the browser by an exported page. */
export interface KeptSettings {
  current: Settings;
  change(changes: Partial<Settings>): void;
}

/** Stores the reader's theme and text settings, and sends each change to the screen. */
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
    // Choosing any theme or typeface but the default is a choice against the story's own.
    const {
      usesStoryColours = changes.theme ? theme === 'system' : current.usesStoryColours,
      usesStoryFont = changes.typeface ? typeface === 'serif' : current.usesStoryFont,
    } = changes;
    this.settings.change({
      appearance: { theme, typeface, usesStoryColours, usesStoryFont, lineWidth, textSize },
    });
    this.show();
    this.onChange();
  }
}
