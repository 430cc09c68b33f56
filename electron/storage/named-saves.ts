import { randomUUID } from 'node:crypto';
import { lstatSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { SaveSummary } from '../../shared/ipc/play';
import { readSave, SAVE_FORMAT, type Save } from '../../shared/saves/journal';
import { readStored } from '../../shared/saves/stored';
import { namesIn, readOpening } from '../files/peek';
import type { Notify } from '../screen';
import { setAside, writeWhole } from '../files/disk';
import { damagedNotice, failureNotice, newerNotice } from './notices';

export const SAVE_EXTENSION = 'wayfork-save';
export const SAVES_FOLDER = 'saves';

const LONGEST_HEADER = 64 * 1024;
const SUFFIX = `.${SAVE_EXTENSION}`;

/** One story's named saves. A name is kept inside its file, so any name is safe. */
export class NamedSaves {
  private readonly folder: string;

  constructor(
    storyFolder: string,
    private readonly notify: Notify,
  ) {
    this.folder = path.join(storyFolder, SAVES_FOLDER);
  }

  /** Newest first. One that cannot be read is listed too, and explained when it is loaded. */
  list(): SaveSummary[] {
    return namesIn(this.folder)
      .filter((file) => file.endsWith(SUFFIX))
      .map((file) => this.summarise(file.slice(0, -SUFFIX.length)))
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  write(text: string, id: string = randomUUID()): boolean {
    try {
      writeWhole(this.fileOf(id), text);
      return true;
    } catch (error) {
      this.notify(failureNotice('The game could not be saved', error));
      return false;
    }
  }

  read(id: string): Save | null {
    const file = this.fileOf(id);
    const reading = readSave(readFileSync(file, 'utf8'));
    if (reading.state === 'whole') return reading.save;
    this.notify(
      reading.state === 'newer'
        ? newerNotice('that save')
        : damagedNotice('that save', setAside(file), 'Your game has not changed.'),
    );
    return null;
  }

  delete(id: string): void {
    rmSync(this.fileOf(id), { force: true });
  }

  private fileOf(id: string): string {
    return path.join(this.folder, id + SUFFIX);
  }

  private summarise(id: string): SaveSummary {
    const file = this.fileOf(id);
    const [firstLine = ''] = readOpening(file, LONGEST_HEADER).toString().split('\n', 1);
    const header = readStored(SAVE_FORMAT, firstLine);
    const unread = header.state === 'newer' ? 'A save from a newer Wayfork' : 'A damaged save';
    const name = header.state === 'whole' ? (header.value.name ?? 'An earlier game') : unread;
    return { id, name, savedAt: lstatSync(file).mtimeMs };
  }
}
