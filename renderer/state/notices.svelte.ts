import { withNotice, type Notice, type Withdrawal } from '../../shared/util/notices';

const NEWS_SHOWN_MS = 6000;

class Notices {
  shown = $state.raw<readonly Notice[]>([]);
  /** The ids of the open dialogs. Only what is inside the last of them can be reached. */
  dialogs = $state.raw<readonly string[]>([]);

  /** A problem stays until it is dismissed or over, and the rest fade by themselves. */
  add(notice: Notice | Withdrawal): void {
    this.shown = withNotice(this.shown, notice);
    if ('withdraw' in notice || notice.tone === 'problem') return;
    setTimeout(() => this.dismiss(notice), NEWS_SHOWN_MS);
  }

  /** Shows notices inside a dialog, until the returned function is called. */
  showIn(dialog: string): () => void {
    this.dialogs = [...this.dialogs, dialog];
    return () => (this.dialogs = this.dialogs.filter((other) => other !== dialog));
  }

  storyOpened(): void {
    this.shown = this.shown.filter(({ endsOnOpening }) => !endsOnOpening);
  }

  storyLeft(): void {
    this.shown = this.shown.filter(({ isAppWide }) => isAppWide);
  }

  dismiss(notice: Notice): void {
    this.shown = this.shown.filter((other) => other !== notice);
  }
}

export const notices = new Notices();
