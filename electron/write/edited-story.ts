import { existsSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { includedBy } from '../../node/files/projects';
import { projectPaths, storyPaths } from '../../node/files/story-paths';
import type { StoryFiles } from '../../shared/formats/load-story';
import { fileAt, partAt, type Part, type TextChange, type Texts } from '../../shared/formats/texts';
import type { Notify } from '../../shared/ipc/screen';
import type { TroubledFile } from '../../shared/ipc/write';
import { DRAFT_FORMAT, type Draft } from '../../shared/play/saves/draft';
import { listOf } from '../../shared/util/text/prose';
import { draftTopic } from '../storage/drafts';
import { failureNotice } from '../storage/failure-notices';
import { StoredFile } from '../storage/stored-file';
import { WriteGuard } from '../storage/write-guard';
import { EditedFile } from './edited-file';

export interface DialogQuestion<Reply extends string> {
  readonly message: string;
  readonly detail: string;
  /** The labels of the buttons. The first is the default. */
  readonly replies: readonly Reply[];
  /** What closing the dialog means. */
  readonly cancel: Reply;
}

export type Ask = <Reply extends string>(question: DialogQuestion<Reply>) => Promise<Reply>;

function saveFirst(files: readonly EditedFile[]): DialogQuestion<'Save' | "Don't Save" | 'Cancel'> {
  const lost = files.filter(({ trouble }) => trouble !== null && trouble !== 'conflict');
  const nameOf = ({ name }: EditedFile): string => name;
  const names = (some: readonly EditedFile[]): string => listOf(some.map(nameOf), 'and');
  return {
    message: `Save your changes to ${names(files)}?`,
    detail:
      lost.length > 0
        ? `The text of ${names(lost)} is no longer on disk. This may be the only copy, and it is lost if you do not.`
        : 'They are lost if you do not.',
    replies: ['Save', "Don't Save", 'Cancel'],
    cancel: 'Cancel',
  };
}

const LOSE_REFUSED_WORDS: DialogQuestion<'Cancel' | 'Discard Them'> = {
  message: 'Some words that you typed could not go into the story.',
  detail: 'They are lost if you leave. Cancel, to change them or copy them first.',
  replies: ['Cancel', 'Discard Them'],
  cancel: 'Cancel',
};

function saveAsUtf8(
  file: EditedFile,
  character: string,
): DialogQuestion<'Save as UTF-8' | 'Cancel'> {
  return {
    message: `Save ${file.name} as UTF-8?`,
    detail: `In its encoding, ${file.base.encoding}, the character ${character} would not be read back. UTF-8 holds every character. The file as it was is kept beside it.`,
    replies: ['Save as UTF-8', 'Cancel'],
    cancel: 'Cancel',
  };
}

function whichVersion(
  file: EditedFile,
): DialogQuestion<'Keep Mine' | 'Use the Other' | 'Decide Later'> {
  return {
    message: `${file.name} was changed by another program, and has unsaved changes here.`,
    detail:
      'Which will you go on with? The version that you do not choose is kept as a copy beside it.',
    replies: ['Keep Mine', 'Use the Other', 'Decide Later'],
    cancel: 'Decide Later',
  };
}

/** How soon typing is written to the draft, and so the most that a crash can lose. */
const DRAFT_DELAY_MS = 400;

/** How long saving and closing wait for edits on their way. A page that hangs must not block them. */
const LONGEST_WAIT_MS = 10_000;

const FAILURES = { save: 'Could not save', settle: 'Could not keep both versions' } as const;

/** The files of the story in the editor. Unsaved text is also kept in a draft, in case of a crash. */
export class EditedStory {
  files: readonly EditedFile[];
  /** Called when a text was replaced, or a file became saved or unsaved, other than by typing. */
  onChange: () => void = () => undefined;
  private changing: Promise<void> | undefined;
  private endChanging = (): void => undefined;
  /** Set while the screen shows typing that could not go into any file. */
  hasRefusedWords = false;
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

  setChanging(isChanging: boolean): void {
    if (isChanging) this.changing ??= new Promise((resolve) => (this.endChanging = resolve));
    else {
      this.endChanging();
      this.changing = undefined;
    }
  }

  /** Settles once the words typed in the card, and any other edits on their way, are in the text. */
  get caughtUp(): Promise<void> {
    return Promise.race([this.changing, delay(LONGEST_WAIT_MS, undefined, { ref: false })]);
  }

  /** Opens the files that have just been typed into StoryIncludes, without waiting for a save. */
  openIncluded(): void {
    const before = this.files;
    const unsaved = new Map(
      before.flatMap((file) => (file.isDirty ? [[file.path, file.text]] : [])),
    );
    for (const each of projectPaths(this.path, includedBy(this.path, unsaved))) this.open(...each);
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
      await this.caughtUp;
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
      return true;
    });
  }

  /** Asks about unsaved changes. Returns `false` if the author cancels or the save fails. */
  async close(): Promise<boolean> {
    await this.caughtUp;
    if (this.hasRefusedWords && (await this.ask(LOSE_REFUSED_WORDS)) === 'Cancel') return false;
    this.compareWithDisk();
    this.announce();
    const unsaved = this.files.filter(({ isDirty }) => isDirty);
    const reply = unsaved.length === 0 ? "Don't Save" : await this.ask(saveFirst(unsaved));
    if (reply === 'Cancel' || (reply === 'Save' && !(await this.save()))) return false;
    this.isClosed = true;
    clearTimeout(this.draftTimer);
    this.draft.delete();
    this.draft.abandon();
    this.withdrawNotices();
    return true;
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

  private async inTurn(failureTitle: string, work: () => Promise<boolean>): Promise<boolean> {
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
    if (this.isDirty) this.draft.set({ path: this.path, files });
    else this.draft.delete();
  }
}
