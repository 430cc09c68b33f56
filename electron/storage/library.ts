import { createHash } from 'node:crypto';
import { existsSync, realpathSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { LibraryEntry } from '../../shared/ipc/play';
import { RECORD_FORMAT, recordOf, type LibraryRecord } from '../../shared/saves/library-record';
import { bundledFiles, readBundledStories } from '../files/bundled-stories';
import { namesIn } from '../files/peek';
import type { StoryOnDisk } from '../files/read-story';
import type { Notify } from '../screen';
import { moveSaves } from './move-saves';
import { StoredFile } from './stored-file';
import { WriteGuard } from './write-guard';

const ID = /^[0-9a-f]{16}$/;

function realPath(file: string): string {
  try {
    return realpathSync(file);
  } catch {
    return file;
  }
}

/** The bundled stories and every story that has been opened, each with a folder for its saves. */
export class Library {
  private readonly root: string;
  private readonly guard: WriteGuard;
  private readonly files = new Map<string, StoredFile<LibraryRecord>>();
  private readonly bundledPaths: ReadonlyMap<string, string>;
  /** Read only once the library is shown, since a launch on a story has no need of them. */
  private bundled: readonly StoryOnDisk[] | undefined;

  constructor(
    dataFolder: string,
    private readonly bundledFolder: string,
    private readonly notify: Notify,
  ) {
    this.root = path.join(dataFolder, 'stories');
    this.guard = new WriteGuard('your library', notify);
    this.bundledPaths = new Map(bundledFiles(bundledFolder).map((file) => [this.idOf(file), file]));
  }

  /** A story is known by where it is, so two with one title or text stay apart. */
  idOf(file: string): string {
    const real = realPath(file);
    // The app may be installed somewhere else next time.
    const key = this.isShipped(real) ? `bundled:${path.basename(real)}` : real;
    return createHash('sha256').update(key).digest('hex').slice(0, 16);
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

  /** The story's record, brought up to date with its file. */
  recordFor(loaded: StoryOnDisk): LibraryRecord {
    const { story, path: file, fingerprint } = loaded;
    const id = this.idOf(file);
    const isBundled = this.bundledPaths.has(id);
    return recordOf(
      story,
      { path: file, fingerprint, isBundled },
      this.fileOf(id).value ?? undefined,
    );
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
    return this.records().map(([id, { fingerprint: _fingerprint, endingsFound, ...rest }]) => ({
      ...rest,
      id,
      endingsFound: endingsFound.length,
      isMissing: !existsSync(rest.path),
    }));
  }

  /** The paths of the stories whose files last had this fingerprint. */
  pathsWith(fingerprint: string): string[] {
    return this.records().flatMap(([, record]) =>
      record.fingerprint === fingerprint ? record.path : [],
    );
  }

  /** The ids of the stories with this fingerprint whose files are no longer where they were. */
  missingWith(fingerprint: string): string[] {
    return this.recent()
      .filter(([, record]) => record.fingerprint === fingerprint && !existsSync(record.path))
      .map(([id]) => id);
  }

  /** Gives the saves and endings of a story whose file has moved to its new place. */
  relocate(id: string, loaded: StoryOnDisk): void {
    const newId = this.idOf(loaded.path);
    const old = this.fileOf(id).value;
    if (!old || newId === id) return;
    moveSaves(this.folderOf(id), this.folderOf(newId));
    const found = this.recordFor(loaded);
    const endingsFound = [...new Set([...old.endingsFound, ...found.endingsFound])];
    this.put(newId, { ...found, endingsFound, progress: old.progress, playedAt: old.playedAt });
    this.remove(id);
  }

  /** Forgets a story and deletes its saves. The story's own file is never touched. */
  remove(id: string): void {
    rmSync(this.folderOf(id), { recursive: true, force: true });
    this.files.get(id)?.abandon();
    this.files.delete(id);
  }

  private records(): [string, LibraryRecord][] {
    this.bundled ??= readBundledStories(this.bundledFolder);
    const bundled = this.bundled.map((loaded): [string, LibraryRecord] => [
      this.idOf(loaded.path),
      this.recordFor(loaded),
    ]);
    return [...bundled, ...this.recent()];
  }

  private recent(): [string, LibraryRecord][] {
    return [...new Set([...this.storedIds(), ...this.files.keys()])]
      .flatMap((id): [string, LibraryRecord][] => {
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
