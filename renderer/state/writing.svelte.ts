import type { FormatId } from '../../shared/formats/formats';
import type { Part } from '../../shared/formats/texts';
import type { Update } from '../../shared/ipc/contract';
import type { Analysis, OpenFile, PreviewState, TroubledFile } from '../../shared/ipc/write';
import type { Outline } from '../../shared/edit/outline';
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
  /** The menu's own Undo and Redo know only the browser's history, which the editor does not use. */
  onHistory?: (direction: 'undo' | 'redo') => void;

  constructor(readonly path: string) {}

  get name(): string {
    return this.files[0]?.name ?? '';
  }

  get problems(): Analysis['problems'] {
    return this.analysis?.problems ?? [];
  }

  partOf(file: string | undefined): Part {
    return this.files.find(({ name }) => name === file)?.part ?? 'main';
  }

  apply(update: Update): void {
    switch (update.type) {
      case 'write':
        [this.files, this.format] = [update.files, update.format];
        break;
      case 'undo':
      case 'redo':
        this.onHistory?.(update.type);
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
      case 'searching':
        this.searched = update.share;
        break;
      case 'preview':
        this.previewState = update.state;
        if (update.story) this.preview = new ReaderState(update.story, update.latest);
        else this.preview?.advance(update.latest);
    }
  }
}
