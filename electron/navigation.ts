import type { Save } from '../shared/play/saves/journal';
import type { Checker } from './checker';
import type { StoryOnDisk } from '../node/files/read-story';
import { storyPaths } from '../node/files/story-paths';
import type { Player } from './play/player';
import type { Screen } from '../shared/ipc/screen';
import type { Library } from './storage/library';
import type { SettingsStore } from './storage/settings-store';
import type { JobRunner } from './worker/job-runner';
import { draftFile } from './storage/drafts';
import { EditedStory, type Ask } from './write/edited-story';
import { Editor } from './write/editor';

export interface NavigationOptions {
  readonly player: Player;
  readonly checker: Checker;
  readonly library: Library;
  readonly settings: SettingsStore;
  readonly screen: Screen;
  readonly dataFolder: string;
  readonly ask: Ask;
  readonly newRunner: () => JobRunner;
}

/** Which screen is up. Every way out of the editor comes through here, so that it can ask first. */
export class Navigation {
  editor: Editor | null = null;
  onChange: () => void = () => undefined;
  private clearing: Promise<boolean> | null = null;

  constructor(private readonly options: NavigationOptions) {
    const { player, checker } = options;
    player.onChange = checker.onChange = (): void => this.onChange();
    player.onReload = (loaded): void => checker.follow(loaded);
  }

  /** Where commands go: to the editor's preview, or to the game. */
  get stage(): Editor | Player {
    return this.editor ?? this.options.player;
  }

  /** The story being played or, unsaved changes included, written. */
  get story(): StoryOnDisk | null {
    return this.editor
      ? this.editor.analyser.readNow()
      : (this.options.player.play?.loaded ?? null);
  }

  show(): void {
    this.stage.show();
    this.options.checker.show();
  }

  async play(loaded: StoryOnDisk, save?: Save): Promise<void> {
    if (await this.clear()) this.options.player.start(loaded, save);
  }

  async showLibrary(): Promise<void> {
    if (await this.clear()) this.options.player.leave();
  }

  async write(file: string, isWorld: boolean): Promise<void> {
    const { player, library, settings, screen, dataFolder, ask, newRunner } = this.options;
    if (this.editor?.path === file || !(await this.clear())) return;
    const draft = draftFile(dataFolder, library.idOf(file));
    screen.send({ type: 'subject', path: file });
    try {
      const editedStory = new EditedStory(storyPaths(file, isWorld), draft, ask, screen.notify);
      this.editor = new Editor(editedStory, newRunner(), screen);
      player.close();
      settings.change({ playing: null, writing: file });
    } finally {
      this.stage.show();
      this.onChange();
    }
  }

  /** Closes the editor and any check. `false` if the author would rather stay. */
  async clear(): Promise<boolean> {
    // A second attempt while the question is up waits for the same answer.
    this.clearing ??= this.closeEditor().finally(() => (this.clearing = null));
    const isClear = await this.clearing;
    if (isClear) this.options.checker.close();
    return isClear;
  }

  private async closeEditor(): Promise<boolean> {
    if (this.editor && !(await this.editor.editedStory.close())) return false;
    const written = this.editor?.analyser.lastGood;
    if (written) this.options.library.remember(written);
    this.editor?.close();
    this.editor = null;
    return true;
  }
}
