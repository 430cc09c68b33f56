import type { OpeningStatus, Panel, Update } from '../../shared/ipc/contract';
import type { CheckState } from '../../shared/ipc/check';
import type { LibraryEntry } from '../../shared/ipc/play';
import type { Appearance } from '../../shared/play/saves/settings';
import { notices } from './notices.svelte';
import { ReaderState } from './reading.svelte';
import { Writing } from './writing.svelte';

/** What the main process has last said. */
class App {
  entries = $state.raw<readonly LibraryEntry[] | null>(null);
  reading = $state.raw<ReaderState | null>(null);
  writing = $state.raw<Writing | null>(null);
  check = $state.raw<CheckState | null>(null);
  appearance = $state.raw<Appearance | null>(null);
  opening = $state.raw<OpeningStatus | null>(null);
  panel = $state<Panel | null>(null);
  /** The manual is not a panel, so that a map or a search stays open under it. */
  isManualOpen = $state(false);
  /** The id of the section at which the manual should next open. */
  manualSection: string | null = null;
  /** The text in the command box. It outlasts the box, which is new each time the story reloads. */
  unsent = $state('');
  private subject = '';

  toggle(panel: Panel): void {
    this.panel = this.panel === panel ? null : panel;
  }

  readonly closePanel = (): void => {
    this.panel = null;
  };

  apply(update: Update): void {
    switch (update.type) {
      case 'library':
        this.clear();
        this.entries = update.entries;
        break;
      case 'subject':
        if (update.path === this.subject) break;
        [this.subject, this.unsent] = [update.path, ''];
        notices.storyLeft();
        break;
      case 'story':
        this.clear();
        notices.storyOpened();
        this.reading = new ReaderState(update.story, update.latest);
        break;
      case 'write':
        if (this.writing?.path !== update.path) {
          this.clear();
          notices.storyOpened();
        }
        (this.writing ??= new Writing(update.path)).apply(update);
        break;
      case 'check':
        this.check = update.check;
        break;
      case 'turns':
        this.reading?.advance(update.latest);
        break;
      case 'opening':
        this.opening = update.opening;
        break;
      case 'notice':
        notices.add(update.notice);
        break;
      case 'appearance':
        this.appearance = update.appearance;
        break;
      case 'manual':
        this.isManualOpen = true;
        break;
      case 'panel':
        if (update.panel === 'map' && !update.staysOpen) this.toggle(update.panel);
        else this.panel = update.panel;
        break;
      default:
        this.writing?.apply(update);
    }
  }

  private clear(): void {
    this.entries = this.reading = this.writing = this.panel = null;
  }
}

export const app = new App();
