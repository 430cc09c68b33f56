import { history, isolateHistory, redo, undo, undoDepth } from '@codemirror/commands';
import { Annotation, EditorState, Transaction } from '@codemirror/state';
import type { Extension, StateEffect, Text, TransactionSpec } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { changesBetween, LINES } from '../../../shared/formats/text-diff';
import type { Edits, Part, TextChange } from '../../../shared/formats/texts';
import type { OpenFile } from '../../../shared/ipc/write';
import { JointSteps, type UndoDirection } from './joint-steps';
import { movePages, undoableMoves, type PageMove } from './moves';
import { setContext, StoryLines, storyLines, type Context } from './story-lines';

export interface FilesListener {
  readonly edited: (part: Part, changes: TextChange[]) => void;
  readonly moved?: (moves: readonly PageMove[]) => void;
  /** The file on show, its text or its cursor has changed. */
  readonly updated: (part: Part, state: EditorState) => void;
}

interface EditorTab {
  state: EditorState;
  scroll?: StateEffect<unknown>;
  /** When each of the file's undo steps was made, by its depth, as a count of all files' steps. */
  readonly madeAt: number[];
}

/** Marks a change that came from the main process, and so need not be sent back to it. */
const fromOutside = Annotation.define<true>();
const OWN_UNDO_STEP = isolateHistory.of('full');
/** Marks a change that joins the last undo step, even if the two are not next to each other. */
const continuesRun = Annotation.define<true>();
const WHOLE_HISTORY = history({
  // Joint steps are known by their depth, which dropping old steps would shift.
  minDepth: Infinity,
  joinToEvent: (step, isAdjacent) => step.annotation(continuesRun) ?? isAdjacent,
});
const COMMANDS = { undo, redo };

/** A story's files, each with its own undo history, and the one view that shows them in turn. */
export class OpenFiles {
  readonly view: EditorView;
  private readonly files = new Map<Part, EditorTab>();
  private revisions = new Map<Part, number>();
  private shown: Part = 'main';
  private stepCount = 0;
  private readonly jointSteps = new JointSteps((part) => {
    const state = this.stateOf(part);
    return state ? undoDepth(state) : 0;
  });

  constructor(
    host: HTMLElement,
    private readonly extensions: Extension,
    private readonly listener: FilesListener,
  ) {
    // Only in a shadow root does CodeMirror use constructed style sheets, which the policy allows.
    const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
    this.view = new EditorView({
      root,
      parent: root,
      dispatchTransactions: (transactions) => this.commit(this.shown, transactions),
    });
  }

  stateOf(part: Part): EditorState | undefined {
    return this.files.get(part)?.state;
  }

  /** Opens, reloads and closes files to match the story's own list, and marks their problems. */
  sync(
    files: readonly OpenFile[],
    story: Omit<Context, 'part'>,
    marksFor: (file: OpenFile) => TransactionSpec,
  ): void {
    const known = this.revisions;
    this.revisions = new Map(files.map(({ part, revision }) => [part, revision]));
    for (const part of known.keys()) {
      if (part === 'main' || this.revisions.has(part)) continue;
      if (part === this.shown) this.show('main');
      this.files.delete(part);
      this.jointSteps.forgetFile(part);
    }
    for (const file of files) {
      const context = { ...story, part: file.part };
      if (known.get(file.part) !== file.revision) this.load(file.text, context);
      this.update(file.part, { effects: setContext.of(context) }, marksFor(file));
    }
  }

  /** Opens a file, or brings in a text that was changed elsewhere as a step that can be undone. */
  load(text: string, context: Context): void {
    const { part } = context;
    const known = this.stateOf(part);
    if (known) {
      // The lines that both texts have are left alone, so that the cursor and the scroll stay with them.
      const changes = known.changes(changesBetween(known.doc.toString(), text, LINES));
      // The view's own hold on its top line is lost when another update follows at once.
      const effects = part === this.shown ? this.view.scrollSnapshot().map(changes) : undefined;
      this.update(part, { changes, effects, annotations: [fromOutside.of(true), OWN_UNDO_STEP] });
      return;
    }
    const lines = storyLines.init(({ doc }) => new StoryLines(context, doc));
    const state = EditorState.create({
      doc: text,
      extensions: [lines, WHOLE_HISTORY, undoableMoves, this.extensions],
    });
    const file = { state, madeAt: [] };
    this.files.set(part, file);
    if (part === this.shown) this.display(file);
  }

  show(part: Part): void {
    const [leaving, file] = [this.files.get(this.shown), this.files.get(part)];
    if (!file || file === leaving) return;
    if (leaving) leaving.scroll = this.view.scrollSnapshot();
    this.shown = part;
    this.display(file);
  }

  /** Shows a place in a file, with the cursor on it. The keyboard stays where it is. */
  reveal(part: Part, anchor: number): void {
    this.show(part);
    const effects = EditorView.scrollIntoView(anchor, { y: 'center' });
    this.update(part, { selection: { anchor }, effects });
  }

  revealCursor(): void {
    this.view.dispatch({ effects: EditorView.scrollIntoView(this.view.state.selection.main.head) });
  }

  update(part: Part, ...specs: TransactionSpec[]): void {
    const state = this.stateOf(part);
    if (state) this.commit(part, [state.update(...specs)]);
  }

  /** Makes changes to any of the files as one step, which a whole `run` of typing in the card shares. */
  apply(
    edits: Edits,
    run?: { since: number; isFirst: boolean },
    moves: readonly PageMove[] = [],
  ): void {
    // The history joins only changes that are close in time, so all of a run's have the time of its first.
    const joining = run?.isFirst ? isolateHistory.of('before') : continuesRun.of(true);
    const annotations = run ? [Transaction.time.of(run.since), joining] : OWN_UNDO_STEP;
    const changed: Part[] = [];
    for (const [part, { state }] of this.files) {
      const changes = state.changes(edits[part]);
      const effects = part === 'main' && moves.length > 0 ? [movePages.of(moves)] : [];
      if (changes.empty && effects.length === 0) continue;
      this.update(part, { changes, effects, annotations });
      changed.push(part);
    }
    this.jointSteps.join(changed);
  }

  /** Undoes or redoes one step. If that falls to another file, it is shown. */
  travel(direction: UndoDirection, isInAnyFile = false): void {
    const parts = this.jointSteps.movers(
      isInAnyFile ? this.nextIn(direction) : this.shown,
      direction,
    );
    if (parts[0] && !parts.includes(this.shown)) this.show(parts[0]);
    for (const part of parts) {
      const state = this.stateOf(part);
      if (state) COMMANDS[direction]({ state, dispatch: (step) => this.commit(part, [step]) });
    }
  }

  /** Gives a test of whether every text is still as it is now. */
  watch(): () => boolean {
    const docs = (): Text[] => Array.from(this.files.values(), ({ state }) => state.doc);
    const before = docs();
    return () => docs().every((doc, index) => before[index]?.eq(doc));
  }

  /** The file with the latest step to undo, or the earliest step to redo. */
  private nextIn(direction: UndoDirection): Part {
    const steps = [...this.files].flatMap(([part, { state, madeAt }]) => {
      const time = madeAt[undoDepth(state) + (direction === 'redo' ? 1 : 0)];
      return time === undefined ? [] : { part, time };
    });
    steps.sort((a, b) => a.time - b.time);
    return steps.at(direction === 'undo' ? -1 : 0)?.part ?? this.shown;
  }

  private display({ state, scroll }: EditorTab): void {
    this.view.setState(state);
    this.view.dispatch({ effects: scroll ?? EditorView.scrollIntoView(0, { y: 'end' }) });
  }

  private commit(part: Part, transactions: readonly Transaction[]): void {
    const file = this.files.get(part);
    if (!file) return;
    for (const transaction of transactions) {
      const isTravel = transaction.isUserEvent('undo') || transaction.isUserEvent('redo');
      const moves = transaction.effects.flatMap((each) => (each.is(movePages) ? each.value : []));
      if ((transaction.docChanged || moves.length > 0) && !isTravel) {
        this.jointSteps.forgetUndone(part);
        file.madeAt.length = undoDepth(transaction.state);
        file.madeAt.push(++this.stepCount);
      }
      if (moves.length > 0) this.listener.moved?.(moves);
      file.state = transaction.state;
      file.scroll = file.scroll?.map(transaction.changes);
      if (!transaction.docChanged || transaction.annotation(fromOutside)) continue;
      const changes: TextChange[] = [];
      transaction.changes.iterChanges((from, to, _newFrom, _newTo, inserted) => {
        changes.push({ from, to, insert: inserted.toString() });
      });
      this.listener.edited(part, changes);
    }
    if (part !== this.shown) return;
    this.view.update(transactions);
    this.listener.updated(part, this.view.state);
  }
}
