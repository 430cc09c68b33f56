import { existsSync } from 'node:fs';
import path from 'node:path';
import { writeWhole } from '../../node/files/disk';
import { includedBy, pathFrom } from '../../node/files/projects';
import { projectPaths, storyPaths } from '../../node/files/story-paths';
import type { StoryFiles } from '../../shared/formats/load-story';
import { fileAt, partAt, type Part, type TextChange, type Texts } from '../../shared/formats/texts';
import type { Notify } from '../../shared/ipc/screen';
import type { TroubledFile } from '../../shared/ipc/write';
import { DRAFT_FORMAT, type Draft } from '../../shared/play/saves/draft';
import { draftTopic } from '../storage/drafts';
import { failureNotice } from '../storage/failure-notices';
import { StoredFile } from '../storage/stored-file';
import { WriteGuard } from '../storage/write-guard';
import { EditedFile } from './edited-file';
import { PendingEdits } from './pending-edits';
import { LOSE_REFUSED_WORDS, saveAsUtf8, saveFirst, whichVersion, type Ask } from './questions';

/** How soon typing is written to the draft, and so the most that a crash can lose. */
const DRAFT_DELAY_MS = 400;

const FAILURES = {
  save: 'Could not save',
  settle: 'Could not keep both versions',
  create: 'Could not make the file',
} as const;

/** The files of the story in the editor. Unsaved text is also kept in a draft, in case of a crash. */
export class EditedStory {
  files: readonly EditedFile[];
  /** Called when a text was replaced, or a file became saved or unsaved, other than by typing. */
  onChange: () => void = () => undefined;
  /** Called when every file has just been saved. The next save, and closing, wait for it. */
  onSave: () => Promise<void> = () => Promise.resolve();
  readonly pendingEdits = new PendingEdits();
  /** Typing on screen that could not go into any file. The draft keeps it too. */
  refusedWords: string[];
  private readonly draft: StoredFile<Draft>;
  private draftTimer: NodeJS.Timeout | undefined;
  private isClosed = false;
  /** The queue of questions for the author, which are asked one at a time. */
  private asking: Promise<unknown> = Promise.resolve();

  constructor(
    paths: readonly (readonly [Part, string])[],
    draftPath: string,
    private readonly ask: Ask,
    private readonly notify: Notify,
  ) {
    this.files = paths.map(([part, file]) => new EditedFile(part, file));
    this.draft = new StoredFile(draftPath, {
      format: DRAFT_FORMAT,
      name: 'your unsaved writing',
      afterDamage: 'The story is open as it was last saved.',
      guard: new WriteGuard('a spare copy of your unsaved writing', notify),
      notify,
    });
    this.refusedWords = this.draft.value?.refusedWords ?? [];
    for (const [at, kept] of (this.draft.value?.files ?? []).entries()) {
      if (!kept) continue;
      // Unsaved writing comes back even if its file has since left the project.
      const file =
        kept.file === undefined
          ? this.files[at]
          : this.open(partAt(kept.file), path.join(this.path, '..', kept.file));
      file?.restore(kept.text, kept.base);
    }
    if (this.draft.value) notify({ withdraw: draftTopic(this.draft.value.path) });
    if (this.isDirty) {
      const [title, text] = ['Your unsaved writing is back', 'Save it to keep it.'];
      notify({ tone: 'news', topic: draftTopic(this.path), title, text });
    }
  }

  get path(): string {
    return this.files[0]?.path ?? '';
  }

  get isDirty(): boolean {
    return this.files.some(({ isDirty }) => isDirty);
  }

  get troubles(): TroubledFile[] {
    return this.files.flatMap(({ name, trouble }) => (trouble === null ? [] : { name, trouble }));
  }

  get texts(): Texts {
    return { main: '', ...Object.fromEntries(this.files.map(({ part, text }) => [part, text])) };
  }

  /** How many characters all the files hold. */
  get length(): number {
    return this.files.reduce((sum, { text }) => sum + text.length, 0);
  }

  /** What is on screen, saved or not, as the loader takes it. */
  get sources(): StoryFiles {
    const parts = this.files.map(
      ({ part, name, text }) => [part, { name, bytes: Buffer.from(text) }] as const,
    );
    return { main: { name: '', bytes: new Uint8Array() }, ...Object.fromEntries(parts) };
  }

  edit(part: Part, changes: readonly TextChange[]): void {
    this.files.find((file) => file.part === part)?.edit(changes);
    this.draftTimer ??= setTimeout(() => this.keepDraft(), DRAFT_DELAY_MS);
  }

  keepRefusedWords(words: string[]): void {
    this.refusedWords = words;
    this.draftTimer ??= setTimeout(() => this.keepDraft(), DRAFT_DELAY_MS);
  }

  /** The names of the files that the text on screen includes, but that do not exist. */
  get missingFiles(): string[] {
    return this.included.missing.map((file) => pathFrom(path.dirname(this.path), file));
  }

  /** Makes one of the `missingFiles`, empty, and opens it. */
  async createIncluded(name: string): Promise<void> {
    await this.inTurn(FAILURES.create, () => {
      if (this.missingFiles.includes(name)) writeWhole(path.join(this.path, '..', name), '');
      this.openIncluded();
      return true;
    });
  }

  /** Opens the files whose names have just been typed in, without waiting for a save. */
  openIncluded(): void {
    const before = this.files;
    for (const each of projectPaths(this.path, this.included.files)) this.open(...each);
    if (this.files !== before) this.onChange();
  }

  /** Takes in edits by other programs. It asks about each new conflict, but not about those put off. */
  async followDisk(): Promise<void> {
    await this.inTurn(FAILURES.settle, () =>
      this.settle(this.files.filter(({ trouble }) => trouble !== 'conflict')),
    );
  }

  /** Treats an outside edit that was taken in as a conflict after all, so both versions are kept. */
  async reopenConflict(): Promise<void> {
    for (const file of this.files) if (file.revision > 0) file.base = { ...file.base, hash: '' };
    await this.followDisk();
  }

  /** Asks again about the conflicts that were put off. */
  async settleConflicts(): Promise<void> {
    await this.inTurn(FAILURES.settle, () => this.settle(this.files));
  }

  /** Saves every changed file, and returns whether that succeeded. */
  async save(): Promise<boolean> {
    return this.inTurn(FAILURES.save, async () => {
      await this.pendingEdits.finish();
      if (!(await this.settle(this.files))) return false;
      for (const file of this.files) {
        const unfit = file.isDirty ? file.unfitCharacter : null;
        if (unfit !== null) {
          if ((await this.ask(saveAsUtf8(file, unfit))) === 'Cancel') return false;
          // The files may have changed while the question was up.
          if (!(await this.settle(this.files))) return false;
        }
        if (file.isDirty) file.save();
      }
      const afterwards = this.onSave();
      this.announce();
      await afterwards;
      return true;
    });
  }

  /** Asks about unsaved changes. Returns `false` if the author cancels or the save fails. */
  async close(): Promise<boolean> {
    await this.asking;
    await this.pendingEdits.finish();
    if (this.refusedWords.length > 0 && (await this.ask(LOSE_REFUSED_WORDS)) === 'Cancel')
      return false;
    this.compareWithDisk();
    this.announce();
    const unsaved = this.files.filter(({ isDirty }) => isDirty);
    const reply = unsaved.length === 0 ? "Don't Save" : await this.ask(saveFirst(unsaved));
    if (reply === 'Cancel' || (reply === 'Save' && !(await this.save()))) return false;
    // The author may have typed on while the save was being finished.
    if (reply === 'Save' && this.isDirty) return this.close();
    this.isClosed = true;
    clearTimeout(this.draftTimer);
    this.draft.delete();
    this.draft.abandon();
    this.withdrawNotices();
    return true;
  }

  private get included(): ReturnType<typeof includedBy> {
    const unsaved = this.files.filter(({ isDirty }) => isDirty);
    return includedBy(this.path, new Map(unsaved.map((file) => [file.path, file.text])));
  }

  private compareWithDisk(): void {
    // A world's other files may appear later, under any of their names.
    const found = new Map(storyPaths(this.path, this.files.length > 1));
    for (const file of this.files) {
      const place = found.get(file.part);
      if (place !== undefined && existsSync(place)) file.path = place;
      file.compareWithDisk();
    }
    // Files join and leave a project as it is saved. None leaves while any writing is unsaved.
    const members = new Set(projectPaths(this.path).map(([part, file]) => this.open(part, file)));
    if (!this.isDirty)
      this.files = this.files.filter((file) => !fileAt(file.part) || members.has(file));
  }

  private open(part: Part, place: string): EditedFile {
    const file = this.files.find((each) => each.part === part) ?? new EditedFile(part, place);
    if (!this.files.includes(file)) this.files = [...this.files, file];
    return file;
  }

  /** Asks about the conflicts in these files, and returns whether the story has none left. */
  private async settle(files: readonly EditedFile[]): Promise<boolean> {
    this.compareWithDisk();
    for (const file of files.filter(({ trouble }) => trouble === 'conflict')) {
      const reply = await this.ask(whichVersion(file));
      if (reply === 'Decide Later') break;
      const copy = file.keep(reply === 'Keep Mine' ? 'mine' : 'theirs');
      const text = `The other is ${copy}`;
      this.notify({ tone: 'news', title: 'Both versions are safe', text, isAppWide: true });
    }
    return this.files.every(({ trouble }) => trouble !== 'conflict');
  }

  private async inTurn(
    failureTitle: string,
    work: () => Promise<boolean> | boolean,
  ): Promise<boolean> {
    const outcome = this.asking
      .then(async () => !this.isClosed && work())
      .catch((error: unknown) => {
        this.notify(failureNotice(failureTitle, error, 'Your writing is still here.'));
        return false;
      });
    this.asking = outcome;
    const isDone = await outcome;
    if (isDone) this.notify({ withdraw: failureTitle });
    if (!this.isClosed) this.announce();
    return isDone;
  }

  private announce(): void {
    if (!this.isDirty) this.withdrawNotices();
    this.keepDraft();
    this.onChange();
  }

  private withdrawNotices(): void {
    for (const withdraw of [...Object.values(FAILURES), draftTopic(this.path)])
      this.notify({ withdraw });
  }

  private keepDraft(): void {
    clearTimeout(this.draftTimer);
    this.draftTimer = undefined;
    const files = this.files.map(({ part, isDirty, text, base }) =>
      isDirty ? { file: fileAt(part), text, base: base.hash } : null,
    );
    const refusedWords = this.refusedWords.length > 0 ? this.refusedWords : undefined;
    if (this.isDirty || refusedWords) this.draft.set({ path: this.path, files, refusedWords });
    else this.draft.delete();
  }
}
