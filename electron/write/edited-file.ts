import { createHash } from 'node:crypto';
import { accessSync, constants, existsSync, lstatSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Trouble } from '../../shared/ipc/write';
import { readFileText, unfitCharacter, writeFileText } from '../../shared/edit/file-text';
import type { FileText } from '../../shared/edit/file-text';
import { applyChanges, fileAt, type Part, type TextChange } from '../../shared/formats/texts';
import { errorCode } from '../../node/files/file-errors';
import { writeWhole } from '../../node/files/disk';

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
  /** What the last look at the disk found. Except in a conflict, `text` may be the only copy. */
  trouble: Trouble | null = null;
  base: Version;

  constructor(
    readonly part: Part,
    public path: string,
  ) {
    this.base = versionOf(this.readDisk());
    this.text = this.base.text;
  }

  get name(): string {
    return fileAt(this.part) ?? path.basename(this.path);
  }

  get isDirty(): boolean {
    return this.trouble !== null || this.text !== this.base.text;
  }

  get unfitCharacter(): string | null {
    return unfitCharacter(this.text, this.base);
  }

  /** What saving would write. */
  get bytes(): Uint8Array {
    return writeFileText(this.text, this.formatThatFits());
  }

  edit(changes: readonly TextChange[]): void {
    this.text = applyChanges(this.text, changes);
  }

  /** Puts back unsaved text. If the file has changed since, that shows as a conflict. */
  restore(text: string, baseHash: string): void {
    if (text !== this.base.text) this.base = { ...this.base, hash: baseHash };
    this.text = text;
  }

  /** Takes in an outside edit, unless that would wipe unsaved changes or the whole text. */
  compareWithDisk(): void {
    try {
      const disk = versionOf(this.readDisk());
      this.trouble = this.troubleWith(disk);
      if (this.trouble !== null) return;
      if (disk.hash === this.base.hash) this.base = disk;
      else this.adopt(disk);
    } catch {
      this.trouble = 'unreadable';
    }
  }

  /** Settles a conflict. The version that is not chosen is written beside the file. */
  keep(side: 'mine' | 'theirs'): string {
    const bytes = this.readDisk();
    const other = side === 'mine' ? bytes : this.bytes;
    const copy = this.writeCopy(other, side === 'mine' ? 'changed elsewhere' : 'unsaved');
    if (side === 'mine') this.base = versionOf(bytes);
    else this.adopt(versionOf(bytes));
    this.trouble = null;
    return copy;
  }

  /** Saves in the file's own encoding if that can hold the text, and otherwise in UTF-8. */
  save(): void {
    const format = this.formatThatFits();
    const bytes = writeFileText(this.text, format);
    // Saving renames a new file over the old, which would replace even a read-only or unreadable one.
    if (existsSync(this.path)) accessSync(this.path, constants.R_OK | constants.W_OK);
    // If the encoding was guessed wrongly, rewriting the file would lose text, so a copy is kept.
    if ((this.base.isPartial || format !== this.base) && bytes !== this.base.bytes)
      this.writeCopy(this.base.bytes, 'original');
    writeWhole(this.path, bytes);
    this.base = { ...versionOf(bytes), text: this.text };
    this.trouble = null;
  }

  private troubleWith(disk: Version): Trouble | null {
    const isMissing = !existsSync(this.path);
    // A world's files of objects and synonyms are optional, but a main file must exist.
    if (isMissing && this.part === 'main') return 'deleted';
    if (disk.hash === this.base.hash || disk.text === this.text) return null;
    if (isMissing) return 'deleted';
    if (disk.text.trim() === '' && this.text.trim() !== '') return 'emptied';
    // `isDirty` includes earlier trouble, after which even unedited text may be gone from the disk.
    return this.isDirty ? 'conflict' : null;
  }

  private formatThatFits(): FileText {
    return this.unfitCharacter === null ? this.base : { ...this.base, encoding: 'utf-8' };
  }

  private adopt(disk: Version): void {
    if (disk.text !== this.text) this.revision++;
    [this.base, this.text] = [disk, disk.text];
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
