/* eslint-disable svelte/prefer-svelte-reactivity -- The positions are replaced whole, never changed. */
import type { FormatId } from '../../shared/formats/formats';
import type { Part } from '../../shared/formats/texts';
import type { Update } from '../../shared/ipc/contract';
import type {
  Analysis,
  OpenFile,
  PreviewState,
  TestsState,
  TroubledFile,
} from '../../shared/ipc/write';
import type { Outline } from '../../shared/edit/outline';
import type { StoredWorkspace } from '../../shared/edit/workspace';
import type { Point } from '../../shared/util/geometry';
import { request } from './bridge';
import { ReaderState } from './reading.svelte';

/** The story in the editor, as the main process last read it. */
export class Writing {
  files = $state.raw<readonly OpenFile[]>([]);
  format = $state<FormatId>('pipe');
  isDirty = $state(false);
  troubles = $state.raw<readonly TroubledFile[]>([]);
  encodings = $state.raw<Extract<Update, { type: 'encodings' }>['files']>([]);
  analysis = $state.raw<Analysis | null>(null);
  /** How far a longer search has come, while there is one. */
  searched = $state<number | null>(null);
  outline = $state.raw<Outline | null>(null);
  preview = $state.raw<ReaderState | null>(null);
  previewState = $state.raw<PreviewState | null>(null);
  tests = $state.raw<TestsState | null>(null);
  view = $state<StoredWorkspace['view']>('text');
  /** The positions on the canvas that the file cannot hold. One that the file does hold comes first. */
  positions = $state.raw<ReadonlyMap<string, Point>>(new Map());
  /** What was typed in the card and refused, once the card has moved on from it. */
  refusedWords = $state<string[]>([]);
  /** What the card shows in the field that is being typed in, if the story refused that. */
  refusedTyping = $state<string | null>(null);
  /** Carries out the menu's items. Its usual Undo knows only the browser's history, not the story's. */
  onMenu?: (item: 'undo' | 'redo' | 'switch-view' | 'confirm-typing') => void;

  constructor(readonly path: string) {}

  setView(view: Writing['view']): void {
    this.view = view;
    this.keepWorkspace();
  }

  /** Sets each page's position, or with `undefined` forgets it. */
  place(moves: readonly { name: string; after: Point | undefined }[]): void {
    const positions = new Map(this.positions);
    for (const { name, after } of moves) {
      if (after) positions.set(name, after);
      else positions.delete(name);
    }
    this.positions = positions;
    this.keepWorkspace();
  }

  get name(): string {
    return this.files[0]?.name ?? '';
  }

  /** Changes whenever a text is replaced from outside the editor. */
  get revisions(): number {
    return this.files.reduce((sum, { revision }) => sum + revision, 0);
  }

  get problems(): Analysis['problems'] {
    return this.analysis?.problems ?? [];
  }

  /** How many walkthroughs fail. None is counted while the text cannot be read. */
  get failingTests(): number {
    const results = this.analysis?.isReadable ? (this.tests?.results ?? []) : [];
    return results.filter(({ failure }) => failure).length;
  }

  partOf(file: string | undefined): Part {
    return this.files.find(({ name }) => name === file)?.part ?? 'main';
  }

  apply(update: Update): void {
    switch (update.type) {
      case 'write':
        if (this.files.length === 0) {
          this.view = update.workspace.view;
          this.positions = new Map(update.workspace.positions);
          this.refusedWords = [...update.refusedWords];
        }
        [this.files, this.format] = [update.files, update.format];
        break;
      case 'undo':
      case 'redo':
      case 'switch-view':
      case 'confirm-typing':
        this.onMenu?.(update.type);
        break;
      case 'dirty':
        this.isDirty = update.isDirty;
        break;
      case 'encodings':
        this.encodings = update.files;
        break;
      case 'troubles':
        this.troubles = update.files;
        break;
      case 'analysis':
        this.analysis = update.analysis;
        if (update.analysis.outline) this.outline = JSON.parse(update.analysis.outline) as Outline;
        this.format = this.outline?.format ?? this.format;
        break;
      case 'tests':
        this.tests = update.tests;
        break;
      case 'searching':
        this.searched = update.share;
        break;
      case 'preview':
        this.previewState = update.state;
        if (update.story) this.preview = new ReaderState(update.story, update.latest);
        else this.preview?.advance(update.latest);
    }
  }

  private keepWorkspace(): void {
    void request('keepWorkspace', { view: this.view, positions: [...this.positions] });
  }
}
