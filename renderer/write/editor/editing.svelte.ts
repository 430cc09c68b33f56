import { openSearchPanel } from '@codemirror/search';
import type { EditorState } from '@codemirror/state';
import { tick } from 'svelte';
import type { Token } from '../../../shared/formats/token';
import type { Diagnostic } from '../../../shared/story/diagnostics';
import { quoted } from '../../../shared/util/text/prose';
import type { PossibleMention } from '../../../shared/edit/refactor/macro-mentions';
import type { AcceptedEdit, StoryEdit } from '../../../shared/edit/story-edit';
import { CANVAS_FORMATS, READ_ONLY, UNREADABLE } from '../../../shared/edit/story-edit';
import type { Part } from '../../../shared/formats/texts';
import { request } from '../../state/bridge';
import type { Writing } from '../../state/writing.svelte';
import { EditQueue } from './edit-queue';
import { extensionsFor } from './extensions';
import type { UndoDirection } from './joint-steps';
import { StoryNames } from './names';
import { OpenFiles } from './open-files';
import { holdsVertices, TextProblems } from './text-problems';
import { linesOf } from './story-lines';
import { TypeAhead } from './type-ahead';

export type SidePane = 'Card' | 'Preview' | 'Problems';
type BarQuestion = { readonly type: 'go' } | { readonly type: 'rename'; readonly name: string };

const CANVAS = '[role=application]';
/** A card that never comes must not keep the keyboard waiting. */
const LONGEST_WAIT_MS = 3000;

/** The editor's commands (go to, rename, create), and what its bar shows about them. */
export class EditorController {
  part = $state<Part>('main');
  /** The vertex that the cursor is in. */
  vertex = $state<string | null>(null);
  /** The vertex that Rename would act on: the one linked to at the cursor, else the one around it. */
  subject = $state<string | null>(null);
  /** The name that Create would act on: the nearest on the cursor's line that no vertex has. */
  missing = $state<string | null>(null);
  question = $state.raw<BarQuestion | null>(null);
  /** `editForJson` is an edit that only a JSON copy of the story could take as it was meant. */
  message = $state.raw<{ text: string; isRefusal: boolean; editForJson?: StoryEdit } | null>(null);
  /** The macros that may still hold the old name after a Rename, for the author to check. */
  doubts = $state.raw<{ name: string; places: readonly PossibleMention[] } | null>(null);
  names = $state.raw(new StoryNames(null));
  /** Counts each undo and redo, which the card shows without waiting for the next analysis. */
  travels = $state(0);
  /** Counts each time that the cursor is sent to a place, even within the selected page. */
  jumps = $state(0);
  /** The pane on show beside each view. */
  readonly panes = $state<Record<Writing['view'], SidePane>>({ canvas: 'Card', text: 'Preview' });

  /** While this is set, the card takes the keyboard once it shows the selected page, and calls it. */
  onCardReady = $state<(() => void) | null>(null);
  /** Whether the canvas has nothing selected, wherever the text's cursor is. */
  private isDeselected = false;

  readonly files: OpenFiles;
  readonly problems: TextProblems;
  readonly queue: EditQueue;
  readonly typeAhead = new TypeAhead((areHeld) => this.queue.setKeysHeld(areHeld));

  constructor(
    private readonly host: HTMLElement,
    readonly writing: Writing,
  ) {
    const extensions = extensionsFor({
      follow: (mention) =>
        mention.kind === 'link' ? this.goToVertex(mention.name ?? '') : this.goToEntry(mention),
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

  get isOnCanvas(): boolean {
    return this.writing.view === 'canvas';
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

  /** Gives the keyboard to the text or the canvas, whichever is on show. */
  focus(): void {
    if (this.isOnCanvas) this.host.parentElement?.querySelector<HTMLElement>(CANVAS)?.focus();
    else this.files.view.focus();
  }

  async show(view: Writing['view']): Promise<void> {
    if (view !== this.writing.view) this.writing.setView(view);
    await tick();
    this.files.revealCursor();
    this.focus();
  }

  showPane(pane: SidePane): void {
    this.panes[this.writing.view] = pane;
  }

  showCard(): void {
    this.showPane('Card');
    this.onCardReady?.();
    const ready = new Promise<void>((done) =>
      setTimeout((this.onCardReady = done), LONGEST_WAIT_MS),
    );
    void this.typeAhead.during(ready);
  }

  /** Selects no page, so that the card shows the story's own fields. */
  deselect(): void {
    this.isDeselected = true;
    this.vertex = this.subject = null;
  }

  find(): void {
    openSearchPanel(this.files.view);
  }

  report(text: string): void {
    this.message = { text, isRefusal: false };
  }

  ask(question: BarQuestion | null): void {
    this.question = question;
    this.message = null;
    if (!question) this.focus();
  }

  askToRename(): void {
    // The analysis may not know yet of a vertex that has just been typed.
    const { state } = this.files.view;
    const { kind, name: linked = '' } = linesOf(state).mentionAt(state.selection.main.head) ?? {};
    const isNew =
      kind === 'link' && !this.names.isVertex(linked) && this.definitionOf(linked) !== undefined;
    const name = isNew ? linked : this.subject;
    if (name === null) this.refuse('Put the cursor on what you want to rename.');
    else this.ask({ type: 'rename', name });
  }

  /** Moves the cursor and leaves the keyboard where it is, so that a stray key edits nothing. */
  goToVertex(name: string): void {
    const place = this.definitionOf(name);
    if (place === undefined) this.refuse(`Nothing is named ${quoted(name)} yet.`);
    else this.reveal(...place);
  }

  goToLine(line: number, file?: string): void {
    const part = this.writing.partOf(file);
    const doc = this.files.stateOf(part)?.doc;
    if (doc) this.reveal(part, doc.line(Math.min(line, doc.lines)).from);
    void this.show('text');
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
    if (outcome.message)
      this.message = {
        text: outcome.message,
        isRefusal: false,
        editForJson: outcome.offer && edit,
      };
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

  async create(name: string): Promise<void> {
    const outcome = await this.apply({ type: 'add-page', name });
    if (outcome?.cursor) this.reveal(...outcome.cursor);
    if (outcome && this.isOnCanvas) this.showPane('Card');
    if (outcome) this.focus();
  }

  createAtCursor(): void {
    // The analysis may be behind the text, so a name that it knows is still put to the main process.
    const { state } = this.files.view;
    const name = this.missing ?? linesOf(state).linksNear(state.selection.main.head)[0];
    if (name === undefined) this.refuse('Put the cursor on a link that leads nowhere yet.');
    else void this.create(name);
  }

  /** A vertex that the analysis has not seen yet may be in any file. */
  private definitionOf(name: string): [Part, number] | undefined {
    const known = this.names.vertex(name);
    const { writing } = this;
    const parts = known ? [writing.partOf(known.file)] : writing.files.map(({ part }) => part);
    for (const part of parts.filter(holdsVertices)) {
      const state = this.files.stateOf(part);
      const position = state && linesOf(state).definitionOf(name);
      if (position !== undefined) return [part, position];
    }
    return undefined;
  }

  /** Goes to where an item or a counter is declared. */
  private goToEntry(mention: Token): void {
    const { kind, name = '' } = mention;
    const entry = linesOf(this.files.view.state).entryOf(mention);
    const section = kind === 'item' ? '$items' : '$counters';
    if (entry === undefined) this.refuse(`${quoted(name)} has no entry in "${section}".`);
    else this.reveal('main', entry);
  }

  private reveal(part: Part, position: number): void {
    this.question = null;
    this.message = null;
    this.isDeselected = false;
    this.jumps++;
    this.files.reveal(part, position);
  }

  private refuse(text: string): void {
    this.message = { text, isRefusal: true };
  }

  private followCursor(part: Part, state: EditorState): void {
    if ((this.isDeselected &&= this.isOnCanvas)) return;
    const lines = linesOf(state);
    const { head } = state.selection.main;
    const mention = lines.mentionAt(head);
    const link = mention?.kind === 'link' ? mention.name : undefined;
    const target = link === undefined ? undefined : this.names.vertex(link);
    this.part = part;
    this.vertex = lines.vertexAt(head);
    this.subject = target?.name ?? this.vertex;
    const near = link === undefined ? lines.linksNear(head) : [link];
    this.missing = (this.names.outline && near.find((name) => !this.names.isVertex(name))) ?? null;
  }
}
