import type { DesktopAppearance } from './appearance';
import type { Checker } from './checker';
import type { Navigation } from './navigation';
import type { Dialogs } from './dialogs';
import type { Player } from './play/player';
import type { Screen } from '../shared/ipc/screen';
import type { Library } from './storage/library';
import type { JobRunner } from './worker/job-runner';

/** The main process's long-lived objects, as the requests and the menu reach them. */
export interface Services {
  readonly navigation: Navigation;
  readonly player: Player;
  readonly checker: Checker;
  readonly library: Library;
  readonly dialogs: Dialogs;
  readonly appearance: DesktopAppearance;
  readonly screen: Screen;
  readonly newRunner: () => JobRunner;
}
