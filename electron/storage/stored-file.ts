import { existsSync, rmSync } from 'node:fs';
import { damagedNotice, newerNotice } from '../../shared/util/notices';
import { readStored, writeStored, type StoredFormat } from '../../shared/play/saves/stored';
import type { Notify } from '../../shared/ipc/screen';
import { readIfPresent, setAside, writeWhole } from '../../node/files/disk';
import { failureNotice } from './failure-notices';
import type { WriteGuard } from './write-guard';

export interface StoredFileOptions<T> {
  readonly format: StoredFormat<T>;
  /** What the file is called in a notice, such as "the settings file". */
  readonly name: string;
  /** The sentence that ends the notice if the file is damaged. */
  readonly afterDamage: string;
  readonly guard: WriteGuard;
  readonly notify: Notify;
}

/** A small versioned file, cached in memory. A file that is unreadable or newer is never overwritten. */
export class StoredFile<T> {
  private held: T | null = null;
  private isWritable = true;

  constructor(
    private readonly file: string,
    private readonly options: StoredFileOptions<T>,
  ) {
    const { format, name, afterDamage, notify } = options;
    try {
      const text = readIfPresent(file);
      if (text === null) return;
      const stored = readStored(format, text);
      if (stored.state === 'whole') this.held = stored.value;
      if (stored.state === 'damaged') notify(damagedNotice(name, setAside(file), afterDamage));
      if (stored.state === 'newer') {
        this.isWritable = false;
        notify(newerNotice(name, 'Changes last only until you quit.'));
      }
    } catch (error) {
      this.isWritable = false;
      notify(failureNotice(`Wayfork cannot read ${name}`, error));
    }
  }

  get value(): T | null {
    return this.held;
  }

  set(value: T): void {
    this.held = value;
    this.attempt(() => writeWhole(this.file, writeStored(this.options.format, value)));
  }

  delete(): void {
    if (this.held === null) return;
    this.held = null;
    // If the file was never written, just stop retrying, so that no recovery is reported.
    if (existsSync(this.file)) this.attempt(() => rmSync(this.file, { force: true }));
    else this.abandon();
  }

  /** Stops retrying a failed write, which would bring back a file that is no longer wanted. */
  abandon(): void {
    this.options.guard.cancel(this.file);
  }

  private attempt(write: () => void): void {
    if (this.isWritable) this.options.guard.attempt(write, this.file);
  }
}
