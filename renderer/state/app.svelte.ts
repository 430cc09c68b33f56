import type { LibraryEntry, Panel, Update } from '../../shared/ipc';
import type { Appearance } from '../../shared/saves/settings';
import { notices } from './notices.svelte';
import { Reading } from './reading.svelte';

/** What the main process has last said. */
class App {
  entries = $state.raw<readonly LibraryEntry[] | null>(null);
  reading = $state.raw<Reading | null>(null);
  appearance = $state.raw<Appearance | null>(null);
  opening = $state<string | null>(null);
  panel = $state<Panel | null>(null);

  toggle(panel: Panel): void {
    this.panel = this.panel === panel ? null : panel;
  }

  readonly closePanel = (): void => {
    this.panel = null;
  };

  apply(update: Update): void {
    switch (update.type) {
      case 'library':
        [this.entries, this.reading, this.panel] = [update.entries, null, null];
        break;
      case 'story':
        [this.reading, this.panel] = [new Reading(update.story, update.latest), null];
        break;
      case 'turns':
        this.reading?.advance(update.latest);
        break;
      case 'opening':
        this.opening = update.file;
        break;
      case 'notice':
        notices.add(update.notice);
        break;
      case 'appearance':
        this.appearance = update.appearance;
        break;
      case 'panel':
        if (update.panel === 'map') this.toggle(update.panel);
        else this.panel = update.panel;
    }
  }
}

export const app = new App();
