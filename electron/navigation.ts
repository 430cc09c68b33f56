import type { StoredWorkspace } from '../shared/edit/workspace';
import type { Save } from '../shared/play/saves/journal';
import type { StoryOnDisk } from '../node/files/read-story';
import { storyPaths } from '../node/files/story-paths';
import type { Player } from './play/player';
import type { Screen } from '../shared/ipc/screen';
import type { Checker } from './checker';
import type { Dialogs } from './dialogs';
import type { Library } from './storage/library';
import type { SettingsStore } from './storage/settings-store';
import type { JobRunner } from './worker/job-runner';
import { draftFile } from './storage/drafts';
import { workspaceFile } from './storage/workspaces';
import { EditedStory } from './write/edited-story';
import { Editor } from './write/editor';

export interface NavigationServices {
  readonly player: Player;
  readonly checker: Checker;
  readonly library: Library;
  readonly dialogs: Dialogs;
  readonly settings: SettingsStore;
  readonly screen: Screen;
  readonly dataFolder: string;
  readonly newRunner: () => JobRunner;
}

/** Switches between the library, a game and the editor, asking first if writing is unsaved. */
export class Navigation {
  editor: Editor | null = null;
  onChange: () => void = () => undefined;
  private clearing: Promise<boolean> | null = null;

  constructor(private readonly services: NavigationServices) {
    const { player, checker } = services;
    player.onChange = checker.onChange = (): void => this.onChange();
    player.onReload = (loaded): void => checker.follow(loaded);
  }

  /** Where commands go: to the editor's preview, or to the game. */
  get stage(): Editor | Player {
    return this.editor ?? this.services.player;
  }

  /** The story that is being played, or the one in the editor with its unsaved changes. */
  async story(): Promise<StoryOnDisk | null> {
    return this.editor
      ? this.editor.analyser.readNow()
      : (this.services.player.play?.loaded ?? null);
  }

  show(): void {
    this.stage.show();
    this.services.checker.show();
  }

  async play(loaded: StoryOnDisk, save?: Save): Promise<void> {
    if (await this.clear()) this.services.player.start(loaded, save);
  }

  async showLibrary(): Promise<void> {
    if (await this.clear()) this.services.player.leave();
  }

  /** Opens the editor. A file that has just been made is given a `fresh` workspace. */
  async write(file: string, isWorld: boolean, fresh?: StoredWorkspace): Promise<void> {
    const { player, library, settings, screen, dataFolder, dialogs, newRunner } = this.services;
    if (this.editor?.path === file || !(await this.clear())) return;
    const draft = draftFile(dataFolder, library.idOf(file));
    screen.send({ type: 'subject', path: file });
    try {
      const paths = storyPaths(file, isWorld);
      const editedStory = new EditedStory(paths, draft, dialogs.ask, screen.notify);
      const workspace = workspaceFile(dataFolder, library.idOf(file), screen.notify);
      if (fresh) workspace.set(fresh);
      this.editor = new Editor(editedStory, workspace, newRunner(), screen);
      player.close();
      settings.change({ playing: null, writing: file });
    } finally {
      this.stage.show();
      this.onChange();
    }
  }

  /** Closes the editor and any check. Returns `false` if the author chooses to keep editing. */
  async clear(): Promise<boolean> {
    // A second attempt while the question is up waits for the same answer.
    this.clearing ??= this.closeEditor().finally(() => (this.clearing = null));
    const isClear = await this.clearing;
    if (isClear) this.services.checker.close();
    return isClear;
  }

  private async closeEditor(): Promise<boolean> {
    if (this.editor && !(await this.editor.editedStory.close())) return false;
    const written = this.editor?.analyser.lastGood;
    if (written) this.services.library.remember(written);
    this.editor?.close();
    this.editor = null;
    return true;
  }
}
