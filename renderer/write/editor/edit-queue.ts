import { isTyping, type EditOutcome, type StoryEdit } from '../../../shared/edit/story-edit';
import { request } from '../../state/bridge';
import type { Writing } from '../../state/writing.svelte';
import { movesFor } from './moves';
import type { OpenFiles } from './open-files';

const CHANGED_MEANWHILE = {
  refused: 'The text changed meanwhile, so nothing was done. Try again.',
};

/**
 * Each edit reads the whole story again. After a typed one the queue rests for twice as long as it
 * took, up to this limit, so that in a long story the next keys are drawn first and sent together.
 */
const LONGEST_REST_MS = 150;

interface WaitingEdit {
  edit: StoryEdit;
  readonly outcome: Promise<EditOutcome | undefined>;
}

/** The field that an edit types in, or `null` if it is not typing. */
const fieldTypedIn = (edit: StoryEdit): string | null =>
  isTyping(edit) ? JSON.stringify(edit.path) : null;

/** Has the main process work out one edit at a time, and puts the changes through the text editor. */
export class EditQueue {
  /** Settles when every edit that was asked for so far is in the text. */
  done: Promise<unknown> = Promise.resolve();
  /** The `revisions` of the texts that the card was last filled from. */
  cardRevisions = 0;
  /** The last edit in the queue, until it is sent. */
  private last: WaitingEdit | null = null;
  private length = 0;
  private areKeysHeld = false;
  /** Makes the edit for typing that waits for Enter, if there is any. */
  private unconfirmed: (() => Promise<void>) | null = null;
  /** The run of typing that the last change belongs to, with a test that nothing came after it. */
  private run: { field: string | null; since: number; isLatest: () => boolean } | null = null;

  constructor(
    private readonly files: OpenFiles,
    private readonly writing: Writing,
  ) {}

  add(edit: StoryEdit): Promise<EditOutcome | undefined> {
    const field = fieldTypedIn(edit);
    if (field !== null && this.last && field === fieldTypedIn(this.last.edit)) {
      this.last.edit = edit;
      return this.last.outcome;
    }
    if (this.length++ === 0) void request('setChanging', true);
    let began = 0;
    const outcome = this.done
      .then(() => {
        began = performance.now();
        if (this.last === waiting) this.last = null;
        return this.send(waiting.edit);
      })
      .finally(() => {
        // Waiting for the answer would let a key in before the cursor is in a new page.
        this.length--;
        this.announce();
      });
    const waiting: WaitingEdit = (this.last = { edit, outcome });
    // Whoever asked for the edit must see its result before an undo that is waiting takes it back.
    this.done = outcome
      .catch(() => undefined)
      .then(() => {
        const rest =
          field === null ? 0 : Math.min(2 * (performance.now() - began), LONGEST_REST_MS);
        return new Promise((go) => setTimeout(go, rest));
      });
    return outcome;
  }

  /** Keys that are held back will become edits, so saving and closing wait for them too. */
  setKeysHeld(areHeld: boolean): void {
    this.areKeysHeld = areHeld;
    this.announce();
  }

  /** Notes typing that becomes an edit only when it is confirmed, which saving and closing also do. */
  awaitConfirmation(makeEdit: () => Promise<void>): void {
    this.unconfirmed = makeEdit;
    this.announce();
  }

  async confirm(): Promise<void> {
    const { unconfirmed } = this;
    this.unconfirmed = null;
    await unconfirmed?.().finally(() => this.announce());
  }

  /**
   * Tells the main process whether saving and closing must still wait. That also has it read the
   * story again after a gesture, so it is told only once the queue's edits are all in the text.
   */
  private announce(): void {
    if (this.length === 0) void request('setChanging', this.areKeysHeld || !!this.unconfirmed);
  }

  private async send(edit: StoryEdit): Promise<EditOutcome | undefined> {
    const field = fieldTypedIn(edit);
    const isUnchanged = this.files.watch();
    // A value may be a Svelte proxy, which cannot cross to another process.
    const outcome = await request('change', JSON.parse(JSON.stringify(edit)) as StoryEdit);
    if (!outcome || 'refused' in outcome) return outcome;
    // The offsets are stale if the text has changed. Typed words must not be lost by that.
    if (!isUnchanged()) return field === null ? CHANGED_MEANWHILE : this.send(edit);
    const moves = movesFor(edit, outcome, this.writing.positions);
    if (Object.keys(outcome.edits).length + moves.length === 0) return outcome;
    const run = field !== null && this.run?.field === field && this.run.isLatest() && this.run;
    const since = run ? run.since : Date.now();
    this.files.apply(outcome.edits, field === null ? undefined : { since, isFirst: !run }, moves);
    this.run = { field, since, isLatest: this.files.watch() };
    if (field !== null && this.cardRevisions !== this.writing.revisions) {
      this.cardRevisions = this.writing.revisions;
      void request('reopenConflict');
    }
    return outcome;
  }
}
