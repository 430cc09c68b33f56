import { reasonFor } from '../files/file-errors';
import type { Notify } from '../screen';

/** Lets play go on when writing fails. It reports the first failure, and then the recovery. */
export class WriteGuard {
  private isFailing = false;

  constructor(
    private readonly what: string,
    private readonly notify: Notify,
  ) {}

  attempt(write: () => void): boolean {
    try {
      write();
      if (this.isFailing) {
        this.notify({
          tone: 'news',
          title: 'Saving works again',
          text: `Wayfork has saved ${this.what}.`,
        });
      }
      this.isFailing = false;
    } catch (error) {
      if (!this.isFailing) {
        const text = `Writing failed because ${reasonFor(error)}. You can play on, and Wayfork will keep trying.`;
        this.notify({ tone: 'problem', title: `Wayfork cannot save ${this.what}`, text });
      }
      this.isFailing = true;
    }
    return !this.isFailing;
  }
}
