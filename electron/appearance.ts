import { nativeTheme } from 'electron';
import { TEXT_SIZE, type Appearance } from '../shared/saves/settings';
import type { Screen } from './screen';
import type { SettingsStore } from './storage/settings-store';

const NATIVE_THEMES = { system: 'system', light: 'light', sepia: 'light', dark: 'dark' } as const;
/** Each theme's `--paper`, for the moment before the page has drawn. */
const PAPER = { light: '#fbf9f4', sepia: '#f3e8d0', dark: '#1c1a18' } as const;

/** The reader's theme and type, applied to the page and to the native menus and dialogs. */
export class AppearanceSettings {
  onChange: () => void = () => undefined;

  constructor(
    private readonly settings: SettingsStore,
    private readonly screen: Screen,
  ) {
    this.show();
  }

  get current(): Appearance {
    return this.settings.current.appearance;
  }

  get paper(): string {
    const { theme } = this.current;
    if (theme !== 'system') return PAPER[theme];
    return nativeTheme.shouldUseDarkColors ? PAPER.dark : PAPER.light;
  }

  show(): void {
    nativeTheme.themeSource = NATIVE_THEMES[this.current.theme];
    this.screen.send({ type: 'appearance', appearance: this.current });
  }

  resizeText(by: number): void {
    const wanted = this.current.textSize + by;
    this.change({ textSize: Math.min(TEXT_SIZE.most, Math.max(TEXT_SIZE.least, wanted)) });
  }

  resetTextSize(): void {
    this.change({ textSize: TEXT_SIZE.usual });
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
