import { withinLimit } from '../../shared/util/within-limit';

/** A page that hangs must not block saving or closing for longer than this. */
const LONGEST_WAIT_MS = 10_000;

/** Waits for the edits that the author has made on the canvas or the card, but the text lacks so far. */
export class PendingEdits {
  /** Asks the page to confirm any typing that is waiting for Enter, such as a page's new name. */
  askToConfirm: () => void = () => undefined;
  private pending: Promise<void> | undefined;
  private end = (): void => undefined;

  set(hasAny: boolean): void {
    if (!hasAny) this.end();
    this.pending = hasAny ? (this.pending ?? new Promise((end) => (this.end = end))) : undefined;
  }

  async wait(): Promise<void> {
    if (this.pending) await withinLimit(this.pending, LONGEST_WAIT_MS);
  }

  /** Waits until the text has all that is on screen, as saving, exporting and closing need. */
  finish(): Promise<void> {
    if (this.pending) this.askToConfirm();
    return this.wait();
  }
}
