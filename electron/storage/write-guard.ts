import { reasonFor } from '../../node/files/file-errors';
import type { Notify } from '../../shared/ipc/screen';
import { savingAgainNotice } from '../../shared/util/notices';

const RETRY_MS = 2000;

const failing = new Set<WriteGuard>();
process.on('exit', () => {
  for (const guard of failing) guard.retry();
});

/**
 * Lets work go on when writing fails. It tries again every few seconds and at quit, and reports
 * the first failure and then the recovery. A guard for several files tells them apart by `key`.
 */
export class WriteGuard {
  private readonly pending = new Map<string, () => void>();
  private readonly topic: string;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly what: string,
    private readonly notify: Notify,
  ) {
    this.topic = `saving ${what}`;
  }

  /** Runs a write, and says whether it worked. It replaces any failed write with the same key. */
  attempt(write: () => void, key = ''): boolean {
    try {
      write();
    } catch (error) {
      this.pending.set(key, write);
      if (!failing.has(this)) this.beginRetrying(error);
      return false;
    }
    if (this.settle(key)) {
      this.notify(savingAgainNotice(this.topic, `Wayfork has saved ${this.what}.`));
    }
    return true;
  }

  /** Tries the failed writes again now. */
  retry(): void {
    for (const [key, write] of [...this.pending]) this.attempt(write, key);
  }

  /** Gives up a failed write, whose owner has been closed or removed. */
  cancel(key = ''): void {
    if (this.settle(key)) this.notify({ withdraw: this.topic });
  }

  private beginRetrying(error: unknown): void {
    failing.add(this);
    this.timer = setInterval(() => this.retry(), RETRY_MS).unref();
    this.notify({
      tone: 'problem',
      topic: this.topic,
      isAppWide: true,
      title: `Wayfork cannot save ${this.what}`,
      text: `Writing failed because ${reasonFor(error)}. Wayfork will keep trying.`,
    });
  }

  /** Forgets a failed write. Returns true if it was the last one, and then stops retrying. */
  private settle(key: string): boolean {
    if (!this.pending.delete(key) || this.pending.size > 0) return false;
    clearInterval(this.timer);
    failing.delete(this);
    return true;
  }
}
