import type { DesktopAppearance } from './appearance';
import type { Navigation, NavigationServices } from './navigation';
import type { Programs } from './programs';

/** The main process's long-lived objects, which the request handlers and the menu work on. */
export interface Services extends NavigationServices {
  readonly navigation: Navigation;
  readonly appearance: DesktopAppearance;
  readonly programs: Programs;
}
