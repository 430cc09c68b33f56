import { existsSync } from 'node:fs';
import path from 'node:path';
import type { FileFilter } from 'electron';
import type { SavedStory } from '../shared/saves/journal';
import { transcriptText } from '../shared/transcript/shown-turn';
import { FILTERS, type Dialogs } from './dialogs';
import type { Player } from './play/player';
import type { Notify } from './screen';
import { writeWhole } from './storage/disk';
import type { Library } from './storage/library';
import { failureNotice, newerNotice } from './storage/notices';
import { isSaveFile, readSaveFile } from './storage/save-files';

/** What the user does with files of their own: opening, finding again and exporting. */
export class FileActions {
  constructor(
    private readonly player: Player,
    private readonly library: Library,
    private readonly dialogs: Dialogs,
    private readonly notify: Notify,
  ) {}

  /** Opens a story or an exported save, however the user chose it. */
  async open(file: string): Promise<void> {
    try {
      await (isSaveFile(file) ? this.openSave(file) : this.player.open(file));
    } catch (error) {
      this.notify(failureNotice(`Could not open ${path.basename(file)}`, error));
    }
  }

  async chooseAndOpen(kind: 'story' | 'save'): Promise<void> {
    const file = await this.dialogs.askToOpen(`Open a ${kind}`, FILTERS[kind]);
    if (file !== null) await this.open(file);
  }

  async openFromLibrary(id: string): Promise<void> {
    const file = this.library.pathOf(id);
    if (file !== undefined) await this.open(file);
  }

  async locate(id: string): Promise<void> {
    const old = this.library.pathOf(id);
    if (old === undefined) return;
    const file = await this.dialogs.askToOpen(`Find ${path.basename(old)}`, FILTERS.story);
    const loaded = file === null ? null : await this.player.read(file);
    if (!loaded) return;
    this.library.relocate(id, loaded);
    this.player.start(loaded);
  }

  async exportSave(): Promise<void> {
    const { play } = this.player;
    if (play) await this.export('Export the save', FILTERS.save, play.info.title, play.saveText());
  }

  async exportTranscript(): Promise<void> {
    const { play } = this.player;
    if (!play) return;
    const { title } = play.info;
    const text = transcriptText(title, play.session.turns);
    await this.export('Export the transcript', FILTERS.text, `${title} transcript`, text);
  }

  private async export(
    title: string,
    filter: FileFilter,
    stem: string,
    text: string,
  ): Promise<void> {
    const file = await this.dialogs.askToSave(title, filter, stem);
    if (file === null) return;
    try {
      writeWhole(file, text);
      this.notify({ tone: 'news', title: 'Exported', text: file });
    } catch (error) {
      this.notify(failureNotice(`Could not write ${path.basename(file)}`, error));
    }
  }

  private async openSave(file: string): Promise<void> {
    const reading = readSaveFile(file);
    const name = path.basename(file);
    if (reading.state === 'newer') {
      this.notify(newerNotice('that save'));
      return;
    }
    if (reading.state === 'damaged') {
      const text = reading.save
        ? 'The turns before the damage are used.'
        : 'It cannot be read as a save. Export it again.';
      this.notify({ tone: 'problem', title: `${name} is damaged`, text });
    }
    const { save } = reading;
    const story = save && (await this.findStory(save.story, path.dirname(file)));
    const loaded = story === null ? null : await this.player.read(story);
    if (save && loaded) this.player.start(loaded, save);
  }

  /** A save names no path, since it may come from another machine. */
  private async findStory(
    { file, title, fingerprint }: SavedStory,
    folder: string,
  ): Promise<string | null> {
    const known = [path.join(folder, path.basename(file)), ...this.library.pathsWith(fingerprint)];
    return (
      known.find((candidate) => existsSync(candidate)) ??
      this.dialogs.askToOpen(`Find the story of this save: ${title}`, FILTERS.story)
    );
  }
}
