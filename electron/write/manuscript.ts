import type { SourceFile } from '../../shared/formats/decode';
import type { StoryFiles } from '../../shared/formats/load-story';
import { DRAFT_FORMAT, type Draft } from '../../shared/saves/draft';
import type { Part, TextChange, Texts } from '../../shared/write/texts';
import type { Notify } from '../screen';
import { failureNotice } from '../storage/notices';
import { StoredFile } from '../storage/stored-file';
import { WriteGuard } from '../storage/write-guard';
import { EditedFile } from './edited-file';
import { saveAsUtf8, saveFirst, whichVersion, type Ask } from './questions';

/** The most typing that a crash can cost. */
const DRAFT_DELAY_MS = 400;

/** The files of the story being written, and the promise that no writing is lost. */
export class Manuscript {
  readonly files: readonly EditedFile[];
  /** Called when a text was replaced, or a file became saved or unsaved, other than by typing. */
  onChange: () => void = () => undefined;
  private readonly draft: StoredFile<Draft>;
  private draftTimer: NodeJS.Timeout | undefined;
  /** Questions are put one at a time, in the order that they came up. */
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
      if (kept) this.files[at]?.restore(kept.text, kept.base);
    }
    if (this.isDirty) {
      notify({ tone: 'news', title: 'Your unsaved writing is back', text: 'Save it to keep it.' });
    }
  }

  get path(): string {
    return this.files[0]?.path ?? '';
  }

  get isDirty(): boolean {
    return this.files.some(({ isDirty }) => isDirty);
  }

  get texts(): Texts {
    return { main: '', ...Object.fromEntries(this.files.map(({ part, text }) => [part, text])) };
  }

  /** What is on screen, saved or not, as the loader takes it. */
  get sources(): StoryFiles {
    const sourceOf = (part: Part): SourceFile | undefined => {
      const file = this.files.find((each) => each.part === part);
      return file && { name: file.name, bytes: Buffer.from(file.text) };
    };
    const main = sourceOf('main') ?? { name: '', bytes: new Uint8Array() };
    return { main, objects: sourceOf('objects'), synonyms: sourceOf('synonyms') };
  }

  edit(part: Part, changes: readonly TextChange[]): void {
    this.files.find((file) => file.part === part)?.edit(changes);
    this.draftTimer ??= setTimeout(() => this.keepDraft(), DRAFT_DELAY_MS);
  }

  /** Takes in outside edits, asking where both sides changed. */
  async followDisk(): Promise<void> {
    await this.inTurn('Could not read the changed file', async () => {
      for (const file of this.files) await this.settle(file);
      return true;
    });
  }

  /** Whether everything is now saved. */
  async save(): Promise<boolean> {
    return this.inTurn('Could not save', async () => {
      for (const file of this.files) {
        if (!(await this.settle(file))) return false;
        const unfit = file.isDirty ? file.unfitCharacter : null;
        if (unfit !== null && (await this.ask(saveAsUtf8(file, unfit))) === 'Cancel') return false;
        if (file.isDirty) file.save();
      }
      return true;
    });
  }

  /** Whether the author agrees to close, having saved or given up their changes. */
  async close(): Promise<boolean> {
    for (const file of this.files) file.checkPresence();
    this.keepDraft();
    const unsaved = this.files.filter(({ isDirty }) => isDirty);
    const reply = unsaved.length === 0 ? "Don't Save" : await this.ask(saveFirst(unsaved));
    if (reply === 'Cancel' || (reply === 'Save' && !(await this.save()))) return false;
    clearTimeout(this.draftTimer);
    this.draft.delete();
    this.draft.abandon();
    return true;
  }

  private async settle(file: EditedFile): Promise<boolean> {
    const wasGone = file.isGone;
    const comparison = file.compareWithDisk();
    if (file.isGone && !wasGone) {
      const title = `${file.name} has been moved or deleted`;
      this.notify({
        tone: 'warning',
        title,
        text: 'Your text is still here. Save to write it again.',
      });
    }
    if (comparison !== 'conflict') return true;
    const reply = await this.ask(whichVersion(file));
    if (reply === 'Decide Later') return false;
    const copy = file.keep(reply === 'Keep Mine' ? 'mine' : 'theirs');
    this.notify({ tone: 'news', title: 'Both versions are safe', text: `The other is ${copy}` });
    return true;
  }

  private async inTurn(failureTitle: string, work: () => Promise<boolean>): Promise<boolean> {
    const outcome = this.asking.then(work).catch((error: unknown) => {
      this.notify(failureNotice(failureTitle, error, 'Your writing is still here.'));
      return false;
    });
    this.asking = outcome;
    const isDone = await outcome;
    this.keepDraft();
    this.onChange();
    return isDone;
  }

  private keepDraft(): void {
    clearTimeout(this.draftTimer);
    this.draftTimer = undefined;
    const files = this.files.map(({ isDirty, text, baseHash }) =>
      isDirty ? { text, base: baseHash } : null,
    );
    if (this.isDirty) this.draft.set({ path: this.path, files });
    else this.draft.delete();
  }
}
