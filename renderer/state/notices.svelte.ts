import type { Notice, Withdrawal } from '../../shared/ipc';
import { withNotice } from '../../shared/ipc/notices';

const NEWS_SHOWN_MS = 6000;

class Notices {
  shown = $state.raw<readonly Notice[]>([]);

  /** A problem stays until it is dismissed or over, and the rest fade by themselves. */
  add(notice: Notice | Withdrawal): void {
    this.shown = withNotice(this.shown, notice);
    if ('withdraw' in notice || notice.tone === 'problem') return;
    setTimeout(() => this.dismiss(notice), NEWS_SHOWN_MS);
  }

  storyOpened(): void {
    this.shown = this.shown.filter(({ endsOnOpening }) => !endsOnOpening);
  }

  dismiss(notice: Notice): void {
    this.shown = this.shown.filter((other) => other !== notice);
  }
}

export const notices = new Notices();
