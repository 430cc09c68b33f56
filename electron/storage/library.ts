import { existsSync, rmSync } from 'node:fs';
import path from 'node:path';
import { storyExists } from '../../node/files/archives';
import type { LibraryEntry } from '../../shared/ipc/play';
import { Autosave } from '../../shared/play/saves/autosave';
import {
  RECORD_FORMAT,
  recordOf,
  type LibraryRecord,
} from '../../shared/play/saves/library-record';
import { holdsIn, isGameOf } from '../../shared/play/saves/same-story';
import { upgradeFingerprint } from '../../shared/play/upgrade/redesigned-stories';
import { bundledFiles, readBundledStories } from '../../node/files/bundled-stories';
import { withBundledDesign } from '../../node/files/designs';
import { namesIn, realPath } from '../../node/files/disk';
import type { StoryOnDisk } from '../../node/files/read-story';
import { projectPaths } from '../../node/files/story-paths';
import type { Notify } from '../../shared/ipc/screen';
import { offerPicture } from '../pictures';
import { draftFile } from './drafts';
import { moveSaves, saveFolder } from './save-folder';
import { StoredFile } from './stored-file';
import { idAsTyped, idOfBundled, idOfPath } from './story-ids';
import { WriteGuard } from './write-guard';

const ID = /^[0-9a-f]{16}$/;

type Entry = [id: string, record: LibraryRecord];

/** The bundled stories and every story that has been opened, each with a folder for its saves. */
export class Library {
  private readonly root: string;
  private readonly guard: WriteGuard;
  private readonly placeGuard: WriteGuard;
  private readonly autosaves = new Map<string, Autosave>();
  private readonly files = new Map<string, StoredFile<LibraryRecord>>();
  private readonly bundledPaths: ReadonlyMap<string, string>;
  /** The bundled stories are read when the library is first shown, to keep launching quick. */
  private bundled: readonly StoryOnDisk[] | undefined;

  constructor(
    private readonly dataFolder: string,
    private readonly bundledFolder: string,
    private readonly notify: Notify,
  ) {
    this.root = path.join(dataFolder, 'stories');
    this.guard = new WriteGuard('your library', notify);
    this.placeGuard = new WriteGuard('your place', notify);
    this.bundledPaths = new Map(
      bundledFiles(bundledFolder).map((file) => [idOfBundled(file), file]),
    );
  }

  idOf(file: string): string {
    if (this.isShipped(file)) return idOfBundled(file);
    const [id, typed] = [idOfPath(file), idAsTyped(file)];
    const isStored = (each: string): boolean =>
      existsSync(this.folderOf(each)) || existsSync(draftFile(this.dataFolder, each));
    // The first release hashed the path as typed, so its folder may be under another case.
    const isAlias = (other: string): boolean => {
      const stored = this.fileOf(other).value?.path;
      return stored !== undefined && idOfPath(stored) === id && idAsTyped(stored) === other;
    };
    return [typed, id].find(isStored) ?? this.storedIds().find(isAlias) ?? id;
  }

  hasDraft(file: string): boolean {
    return existsSync(draftFile(this.dataFolder, this.idOf(file)));
  }

  isShipped(file: string): boolean {
    return path.dirname(realPath(file)) === realPath(this.bundledFolder);
  }

  folderOf(id: string): string {
    return path.join(this.root, id);
  }

  pathOf(id: string): string | undefined {
    const record = this.fileOf(id).value;
    return record && !record.isBundled ? record.path : this.bundledPaths.get(id);
  }

  /** The story's record, brought up to date with its file and merged with any `former` records. */
  recordFor(loaded: StoryOnDisk, ...former: LibraryRecord[]): LibraryRecord {
    const { story, path: file, fingerprint } = withBundledDesign(loaded);
    const id = this.idOf(file);
    const source = { path: file, fingerprint, isBundled: this.bundledPaths.has(id) };
    return recordOf(story, source, ...former, this.fileOf(id).value ?? undefined);
  }

  autosaveOf(id: string): Autosave {
    const autosave =
      this.autosaves.get(id) ??
      new Autosave(saveFolder(this.folderOf(id), this.placeGuard, this.notify));
    this.autosaves.set(id, autosave);
    return autosave;
  }

  /** Whether a file is the story of the library entry `id`, judged by its saves, or else by its title. */
  isStoryOf(id: string, loaded: StoryOnDisk): boolean {
    const record = this.fileOf(id).value;
    if (record?.fingerprint === loaded.fingerprint) return true;
    const games = this.autosaveOf(id).games();
    if (games.length === 0) return record?.title === loaded.story.title;
    return games.some((game) => isGameOf(game, loaded));
  }

  put(id: string, record: LibraryRecord): void {
    this.fileOf(id).set(record);
  }

  /** Lists a story among the recent ones, though it may never have been played. */
  remember(loaded: StoryOnDisk): void {
    this.put(this.idOf(loaded.path), { ...this.recordFor(loaded), playedAt: Date.now() });
  }

  /** Bundled stories in their own order, then the others, the latest played first. */
  entries(): LibraryEntry[] {
    return this.records().map(([id, { fingerprint: _f, ever: _e, endingsFound, ...rest }]) => ({
      ...rest,
      id,
      endingsFound: endingsFound.length,
      cover: rest.cover === undefined ? null : offerPicture(rest.path, rest.cover),
      isMissing: !storyExists(rest.path),
    }));
  }

  /** The paths of the stories whose files last had this fingerprint. */
  pathsWith(fingerprint: string): string[] {
    return this.records().flatMap(([, record]) =>
      [fingerprint, upgradeFingerprint(fingerprint)].includes(record.fingerprint)
        ? record.path
        : [],
    );
  }

  /** The ids of the stories with this fingerprint whose files are no longer where they were. */
  missingWith(fingerprint: string): string[] {
    return this.recent()
      .filter(([, record]) => record.fingerprint === fingerprint && !storyExists(record.path))
      .map(([id]) => id);
  }

  /** Moves an entry's saves and endings to the entry of `loaded`. See `moveSaves` for `takesPlace`. */
  relocate(id: string, loaded: StoryOnDisk, takesPlace = true): void {
    const newId = this.idOf(loaded.path);
    const old = this.fileOf(id).value;
    if (!old || newId === id) return;
    for (const each of [id, newId]) {
      this.autosaveOf(each).catchUp();
      if (!this.autosaveOf(each).isSaved) throw new Error('its saves cannot be moved just now');
    }
    moveSaves(this.folderOf(id), this.folderOf(newId), takesPlace);
    this.put(newId, this.recordFor(loaded, old));
    this.remove(id);
  }

  /** Merges the entries of a project's files into its own, if their games all replay in the project. */
  gather(loaded: StoryOnDisk): void {
    for (const [, file] of projectPaths(loaded.path)) {
      const id = idOfPath(file);
      if (!existsSync(this.folderOf(id))) continue;
      const hasOwnPlace = this.fileOf(this.idOf(loaded.path)).value?.progress.isBegun;
      const games = this.autosaveOf(id).games();
      if (games.every((game) => holdsIn(game, loaded.story)))
        this.relocate(id, loaded, !hasOwnPlace);
    }
  }

  /** Forgets a story and deletes its saves. The story's own file is never touched. */
  remove(id: string): void {
    rmSync(this.folderOf(id), { recursive: true, force: true });
    this.files.get(id)?.abandon();
    this.files.delete(id);
    this.placeGuard.cancel(this.folderOf(id));
    this.autosaves.delete(id);
  }

  private records(): Entry[] {
    this.bundled ??= readBundledStories(this.bundledFolder);
    const bundled = this.bundled.map((each): Entry => [this.idOf(each.path), this.recordFor(each)]);
    return [...bundled, ...this.recent()];
  }

  private recent(): Entry[] {
    return [...new Set([...this.storedIds(), ...this.files.keys()])]
      .flatMap((id): Entry[] => {
        const record = this.fileOf(id).value;
        return record && !this.bundledPaths.has(id) ? [[id, { ...record, isBundled: false }]] : [];
      })
      .sort(([, a], [, b]) => (b.playedAt ?? 0) - (a.playedAt ?? 0));
  }

  private storedIds(): string[] {
    return namesIn(this.root).filter((name) => ID.test(name));
  }

  private fileOf(id: string): StoredFile<LibraryRecord> {
    const file =
      this.files.get(id) ??
      new StoredFile(path.join(this.folderOf(id), 'record.json'), {
        format: RECORD_FORMAT,
        name: 'a library entry',
        afterDamage: 'Open its story again to find your place and your saves.',
        guard: this.guard,
        notify: this.notify,
      });
    this.files.set(id, file);
    return file;
  }
}
