import path from 'node:path';
import { app, dialog, type BrowserWindow, type FileFilter, type OpenDialogOptions } from 'electron';
import { SCRIPT_EXTENSIONS, STORY_EXTENSIONS } from '../shared/formats/formats';
import { SAVE_EXTENSION } from './storage/save-folder';
import type { SettingsStore } from './storage/settings-store';
import type { Ask } from './write/questions';

const ALL_FILES: FileFilter = { name: 'All files', extensions: ['*'] };

export const FILTERS = {
  story: { name: 'Stories', extensions: [...STORY_EXTENSIONS, ...SCRIPT_EXTENSIONS] },
  save: { name: 'Wayfork saves', extensions: [SAVE_EXTENSION] },
  zip: { name: 'Zip files', extensions: ['zip'] },
  text: { name: 'Text', extensions: ['txt'] },
  csv: { name: 'Spreadsheet', extensions: ['csv'] },
  scheme: { name: 'Marking schemes', extensions: ['json'] },
  picture: { name: 'Pictures', extensions: ['png', 'jpg', 'jpeg', 'gif', 'webp', 'svg'] },
  svg: { name: 'SVG picture', extensions: ['svg'] },
} satisfies Record<string, FileFilter>;

/** The native dialogs. A file dialog starts in the folder that was last chosen in one. */
export class Dialogs {
  onChange: () => void = () => undefined;
  private nativeOnes = 0;
  private isOpenInPage = false;

  constructor(
    private readonly window: BrowserWindow,
    private readonly settings: SettingsStore,
  ) {}

  /** Whether a modal dialog is up, be it native or the page's own. */
  get isOpen(): boolean {
    return this.nativeOnes > 0 || this.isOpenInPage;
  }

  setOpenInPage(isOpen: boolean): void {
    if (isOpen === this.isOpenInPage) return;
    this.isOpenInPage = isOpen;
    this.onChange();
  }

  askToOpen(title: string, filter: FileFilter): Promise<string | null> {
    return this.choose({ title, filters: [filter, ALL_FILES], properties: ['openFile'] });
  }

  askForFolder(title: string): Promise<string | null> {
    return this.choose({ title, properties: ['openDirectory', 'createDirectory'] });
  }

  readonly ask: Ask = async ({ message, detail, replies, cancel }) => {
    const { response } = await this.whileOpen(
      dialog.showMessageBox(this.window, {
        type: 'warning',
        title: 'Wayfork has a question',
        message,
        detail,
        buttons: [...replies],
        defaultId: 0,
        cancelId: replies.indexOf(cancel),
        noLink: true,
      }),
    );
    return replies[response] ?? cancel;
  };

  async askToSave(title: string, filter: FileFilter, stem: string): Promise<string | null> {
    const safeStem = stem
      .replace(/[\\/:*?"<>|\s]+/g, ' ')
      .trim()
      .slice(0, 100);
    const { canceled, filePath } = await this.whileOpen(
      dialog.showSaveDialog(this.window, {
        title,
        defaultPath: path.join(this.folder(), `${safeStem}.${filter.extensions.join('')}`),
        filters: [filter, ALL_FILES],
        properties: ['showOverwriteConfirmation', 'createDirectory'],
      }),
    );
    return canceled ? null : this.remember(filePath);
  }

  private async choose(options: OpenDialogOptions): Promise<string | null> {
    const answer = dialog.showOpenDialog(this.window, { ...options, defaultPath: this.folder() });
    return this.remember((await this.whileOpen(answer)).filePaths[0]);
  }

  private async whileOpen<Result>(answer: Promise<Result>): Promise<Result> {
    this.nativeOnes++;
    this.onChange();
    try {
      return await answer;
    } finally {
      this.nativeOnes--;
      this.onChange();
    }
  }

  private folder(): string {
    return this.settings.current.folder ?? app.getPath('home');
  }

  private remember(file: string | undefined): string | null {
    if (!file) return null;
    this.settings.change({ folder: path.dirname(file) });
    return file;
  }
}
