import type { DesktopAppearance } from './appearance';
import type { Checker } from './checker';
import type { Navigation } from './navigation';
import type { Dialogs } from './dialogs';
import type { Player } from './play/player';
import type { Screen } from '../shared/ipc/screen';
import type { Library } from './storage/library';
import type { SettingsStore } from './storage/settings-store';
import type { JobRunner } from './worker/job-runner';

/** The main process's long-lived objects, which the request handlers and the menu work on. */
export interface Services {
  readonly navigation: Navigation;
  readonly player: Player;
  readonly checker: Checker;
  readonly library: Library;
  readonly dialogs: Dialogs;
  readonly appearance: DesktopAppearance;
  readonly screen: Screen;
  readonly settings: SettingsStore;
  readonly dataFolder: string;
  readonly newRunner: () => JobRunner;
}
