import { createHash } from 'node:crypto';
import { accessSync, constants, existsSync, lstatSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { readFileText, unfitCharacter, writeFileText } from '../../shared/write/file-text';
import type { FileText } from '../../shared/write/file-text';
import { applyChanges, type Part, type TextChange } from '../../shared/write/texts';
import { errorCode } from '../files/file-errors';
import { writeWhole } from '../files/disk';

interface Version extends FileText {
  readonly hash: string;
}

function versionOf(bytes: Uint8Array): Version {
  return { ...readFileText(bytes), hash: createHash('sha256').update(bytes).digest('hex') };
}

/** One file open in the editor: the text on screen, and the version on disk that it came from. */
export class EditedFile {
  text: string;
  /** Goes up when the text is replaced from outside the editor. */
  revision = 0;
  /** Set once the file has been moved or deleted, when this may be the only copy. */
  isGone = false;
  private base: Version;

  constructor(
    readonly part: Part,
    readonly path: string,
  ) {
    this.base = versionOf(this.readDisk());
    this.text = this.base.text;
  }

  get name(): string {
    return path.basename(this.path);
  }

  get baseHash(): string {
    return this.base.hash;
  }

  get encoding(): string {
    return this.base.encoding;
  }

  get isDirty(): boolean {
    return this.isGone || this.text !== this.base.text;
  }

  get unfitCharacter(): string | null {
    return unfitCharacter(this.text, this.base);
  }

  edit(changes: readonly TextChange[]): void {
    this.text = applyChanges(this.text, changes);
  }

  /** Puts back unsaved text. If the file has changed since, that shows as a conflict. */
  restore(text: string, baseHash: string): void {
    this.text = text;
    this.base = { ...this.base, hash: baseHash };
  }

  checkPresence(): void {
    this.isGone = this.base.text !== '' && !existsSync(this.path);
  }

  /** Takes in an outside edit, unless there are unsaved changes here that it would wipe. */
  compareWithDisk(): 'same' | 'reloaded' | 'conflict' {
    const bytes = this.readDisk();
    this.checkPresence();
    // Some editors empty a file for a moment while they save it.
    const disk = bytes.length === 0 ? this.base : versionOf(bytes);
    if (disk.hash === this.base.hash) return 'same';
    if (disk.text !== this.text && this.isDirty) return 'conflict';
    return this.adopt(disk) ? 'reloaded' : 'same';
  }

  /** Settles a conflict. The version that is not chosen is written beside the file. */
  keep(side: 'mine' | 'theirs'): string {
    const bytes = this.readDisk();
    const other = side === 'mine' ? bytes : writeFileText(this.text, this.formatThatFits());
    const copy = this.writeCopy(other, side === 'mine' ? 'changed elsewhere' : 'unsaved');
    if (side === 'mine') this.base = versionOf(bytes);
    else this.adopt(versionOf(bytes));
    return copy;
  }

  /** In the file's own encoding if that can hold the text, else in UTF-8. */
  save(): void {
    const bytes = writeFileText(this.text, this.formatThatFits());
    // Renaming over it would get round a read-only file.
    if (existsSync(this.path)) accessSync(this.path, constants.W_OK);
    writeWhole(this.path, bytes);
    this.base = { ...versionOf(bytes), text: this.text };
    this.isGone = false;
  }

  private formatThatFits(): FileText {
    return this.unfitCharacter === null ? this.base : { ...this.base, encoding: 'utf-8' };
  }

  private adopt(disk: Version): boolean {
    const isNews = disk.text !== this.text;
    [this.base, this.text] = [disk, disk.text];
    if (isNews) this.revision++;
    return isNews;
  }

  private writeCopy(bytes: Uint8Array, why: string): string {
    const { dir, name, ext } = path.parse(this.path);
    for (let number = 1; ; number++) {
      const copy = path.join(dir, `${name} (${why}${number > 1 ? ` ${number}` : ''})${ext}`);
      if (lstatSync(copy, { throwIfNoEntry: false })) continue;
      writeWhole(copy, bytes);
      return copy;
    }
  }

  private readDisk(): Uint8Array {
    try {
      return readFileSync(this.path);
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return new Uint8Array();
      throw error;
    }
  }
}
