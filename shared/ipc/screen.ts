import type { Update } from './contract';
import { withNotice, type Notice, type Withdrawal } from '../util/notices';

/** Receives the updates and notices for the window, or for an exported page. */
export interface Screen {
  send(update: Update): void;
  readonly notify: (notice: Notice | Withdrawal) => void;
}

export type Notify = Screen['notify'];

/** Holds notices until the page can show them, since saves are read before it has loaded. */
export class PageScreen implements Screen {
  private deliver: ((update: Update) => void) | null = null;
  private waiting: Notice[] = [];
  private opening: Update | null = null;
  private subject: Update | null = null;

  connect(deliver: (update: Update) => void): void {
    this.deliver = deliver;
    if (this.opening) deliver(this.opening);
    if (this.subject) deliver(this.subject);
    for (const notice of this.waiting.splice(0)) this.notify(notice);
  }

  disconnect(): void {
    this.deliver = null;
  }

  send(update: Update): void {
    if (update.type === 'opening') this.opening = update;
    if (update.type === 'subject') this.subject = update;
    this.deliver?.(update);
  }

  readonly notify = (notice: Notice | Withdrawal): void => {
    if (this.deliver) this.deliver({ type: 'notice', notice });
    // A notice raised before any story is opened is about the app, so opening one leaves it up.
    else this.waiting = withNotice(this.waiting, { isAppWide: !this.subject, ...notice });
  };
}
