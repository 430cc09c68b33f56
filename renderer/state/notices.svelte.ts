import type { Notice } from '../../shared/ipc';

const NEWS_SHOWN_MS = 6000;

class Notices {
  shown = $state.raw<readonly Notice[]>([]);

  /** A problem stays until it is dismissed, and the rest fade by themselves. */
  add(notice: Notice): void {
    const others = this.shown.filter((n) => n.title !== notice.title || n.text !== notice.text);
    this.shown = [...others, notice];
    if (notice.tone !== 'problem') setTimeout(() => this.dismiss(notice), NEWS_SHOWN_MS);
  }

  storyOpened(): void {
    this.shown = this.shown.filter(({ endsOnOpening }) => !endsOnOpening);
  }

  dismiss(notice: Notice): void {
    this.shown = this.shown.filter((other) => other !== notice);
  }
}

export const notices = new Notices();
