import { openSearchPanel } from '@codemirror/search';
import type { Diagnostic } from '../../../shared/story/diagnostics';
import type { PossibleMention } from '../../../shared/edit/refactor/macro-mentions';
import type { AcceptedEdit, StoryEdit } from '../../../shared/edit/story-edit';
import { CANVAS_FORMATS, READ_ONLY, UNREADABLE } from '../../../shared/edit/story-edit';
import { request } from '../../state/bridge';
import type { Writing } from '../../state/writing.svelte';
import { EditQueue } from './edit-queue';
import { extensionsFor } from './extensions';
import type { UndoDirection } from './joint-steps';
import { StoryNames } from './names';
import { EditorNavigation } from './navigation.svelte';
import { OpenFiles } from './open-files';
import { TextProblems } from './text-problems';
import { linesOf } from './story-lines';
import { TypeAhead } from './type-ahead';

/** The commands that change the story, such as rename, create and undo, and what came of each. */
export class EditorController extends EditorNavigation {
  /** The macros that may still hold the old name after a Rename, for the author to check. */
  doubts = $state.raw<{ name: string; places: readonly PossibleMention[] } | null>(null);
  /** Counts each undo and redo, which the card shows without waiting for the next analysis. */
  travels = $state(0);

  readonly files: OpenFiles;
  readonly problems: TextProblems;
  readonly queue: EditQueue;
  readonly typeAhead = new TypeAhead((areHeld) => this.queue.setKeysHeld(areHeld));

  constructor(host: HTMLElement, writing: Writing) {
    super(host, writing);
    const extensions = extensionsFor({
      follow: (mention) =>
        mention.kind === 'link' ? this.followLink(mention) : this.goToEntry(mention),
      create: () => this.createAtCursor(),
      whenChecked: (act) => this.problems.whenChecked(act),
    });
    this.files = new OpenFiles(host, extensions, {
      edited: (part, changes) => {
        this.message = null;
        this.problems.stopWaiting();
        const revision = writing.files.find((file) => file.part === part)?.revision ?? 0;
        void request('edit', { part, revision, changes });
      },
      moved: (moves) => {
        this.message = null;
        writing.place(moves);
      },
      updated: (part, state) => this.followCursor(part, state),
    });
    this.problems = new TextProblems(this);
    this.queue = new EditQueue(this.files, writing);
  }

  /** Why the canvas and the card can change nothing just now, or `null` if they can. */
  get whyReadOnly(): string | null {
    if (this.writing.analysis?.isReadable === false) return UNREADABLE.refused;
    return CANVAS_FORMATS.some((format) => format === this.writing.format)
      ? null
      : READ_ONLY.refused;
  }

  get canEdit(): boolean {
    return this.whyReadOnly === null;
  }

  /** Brings the editor up to date with what the main process last said of the story. */
  refresh(): void {
    const { files, format, outline } = this.writing;
    if (outline !== this.names.outline) this.names = new StoryNames(outline);
    this.files.sync(files, { format, names: this.names }, (file) => this.problems.marksFor(file));
    this.problems.noteAnalysis();
  }

  find(): void {
    openSearchPanel(this.files.view);
  }

  report(text: string): void {
    this.message = { text, isRefusal: false };
  }

  askToRename(): void {
    // The analysis may not know yet of a vertex that has just been typed.
    const { state } = this.files.view;
    const { kind, name: linked = '' } = linesOf(state).mentionAt(state.selection.main.head) ?? {};
    const isNew =
      kind === 'link' && !this.names.isVertex(linked) && this.definitionOf(linked) !== undefined;
    const name = isNew ? linked : this.subject;
    if (this.isTextOnly) this.refuse(READ_ONLY.refused);
    else if (name === null) this.refuse('Put the cursor on what you want to rename.');
    else this.ask({ type: 'rename', name });
  }

  goToProblem(problem: Diagnostic): void {
    const place = this.problems.placeOf(problem);
    if (place) this.reveal(place.part, place.from);
    // On the canvas, a problem is mended on its page's card, unless only the text can be changed.
    if (this.isOnCanvas && this.canEdit) this.showPane('Card');
    void this.show(this.canEdit ? this.writing.view : 'text');
  }

  /**
   * Makes an edit as one undo step, selects the page that it made, and shows its message or why it
   * was refused. Gives `null` if it was not made.
   */
  async apply(edit: StoryEdit): Promise<AcceptedEdit | null> {
    const outcome = await this.queue.add(edit);
    if (edit.type === 'rename-page')
      this.doubts = outcome?.doubts?.length ? { name: edit.from, places: outcome.doubts } : null;
    if (!outcome) return null;
    if ('refused' in outcome) {
      this.message = { text: outcome.refused, isRefusal: true, editForJson: outcome.offer && edit };
      return null;
    }
    if (outcome.page !== undefined) this.goToVertex(outcome.page);
    const { message: text, offer } = outcome;
    this.message = text ? { text, isRefusal: false, editForJson: offer && edit } : null;
    return outcome;
  }

  /** Undoes or redoes a step, once every edit that is on its way is in the text. */
  travel(direction: UndoDirection): void {
    void this.queue.done.then(() => {
      this.files.travel(direction, this.isOnCanvas);
      this.travels++;
    });
  }

  async rename(from: string, to: string): Promise<void> {
    if (!(await this.apply({ type: 'rename-page', from, to }))) return;
    this.question = null;
    this.focus();
  }

  /** Adds a page under a free name, with a link to it from the page `from`. */
  async createNext(from?: string): Promise<void> {
    await this.queue.done;
    let number = (this.names.outline?.vertices.length ?? 0) + 1;
    while (this.definitionOf(`PAGE_${number}`)) number++;
    await this.create(`PAGE_${number}`, from);
  }

  async create(name: string, from?: string): Promise<void> {
    const outcome = await this.apply({ type: 'add-page', name });
    if (outcome?.cursor) this.reveal(...outcome.cursor);
    if (outcome && from !== undefined) await this.apply({ type: 'add-link', page: from, to: name });
    if (outcome && this.isOnCanvas) this.showPane('Card');
    if (outcome) this.focus();
  }

  createAtCursor(): void {
    // The analysis may be behind the text, so a name that it knows is still put to the main process.
    const { state } = this.files.view;
    const name = this.missing ?? linesOf(state).linksNear(state.selection.main.head)[0];
    if (this.isTextOnly) this.refuse(READ_ONLY.refused);
    else if (name === undefined) this.refuse('Put the cursor on a link that leads nowhere yet.');
    else void this.create(name);
  }
}
