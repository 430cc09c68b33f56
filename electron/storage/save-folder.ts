import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import {
  moveFile,
  namesIn,
  readIfPresent,
  readPart,
  setAside,
  writeWhole,
} from '../../node/files/disk';
import { reasonFor } from '../../node/files/file-errors';
import type { Notify } from '../../shared/ipc/screen';
import { AUTOSAVE, type SaveStorage } from '../../shared/play/saves/storage';
import type { WriteGuard } from './write-guard';

export const SAVE_EXTENSION = 'wayfork-save';
const SAVES_FOLDER = 'saves';
export const AUTOSAVE_FILE = 'autosave.jsonl';

const SUFFIX = `.${SAVE_EXTENSION}`;
const LONGEST_HEADER = 64 * 1024;
const APPEND_ONLY = fs.constants.O_WRONLY | fs.constants.O_APPEND;

/** One story's saves, as files in its folder. */
export function saveFolder(folder: string, guard: WriteGuard, notify: Notify): SaveStorage {
  const saves = path.join(folder, SAVES_FOLDER);
  const fileOf = (id: string): string =>
    id === AUTOSAVE ? path.join(folder, AUTOSAVE_FILE) : path.join(saves, id + SUFFIX);
  return {
    ids: () =>
      namesIn(saves).flatMap((name) => (name.endsWith(SUFFIX) ? path.basename(name, SUFFIX) : [])),
    read: (id) => readIfPresent(fileOf(id)),
    peek: (id) => ({
      opening: readPart(fileOf(id), LONGEST_HEADER).toString(),
      savedAt: fs.lstatSync(fileOf(id)).mtimeMs,
    }),
    write: (id, text) => writeWhole(fileOf(id), text),
    append: (id, text) =>
      fs.appendFileSync(fileOf(id), text, { flag: APPEND_ONLY as unknown as string }),
    delete: (id) => fs.rmSync(fileOf(id), { force: true }),
    setAside: (id) => setAside(fileOf(id)),
    attempt: (write) => guard.attempt(write, folder),
    notify,
    reasonFor,
  };
}

/** Merges two folders' saves. `takesPlace` picks `from`'s autosave, and the other is kept as a save. */
export function moveSaves(from: string, to: string, takesPlace = true): void {
  const saves = path.join(to, SAVES_FOLDER);
  const keep = (file: string): void => {
    moveFile(file, path.join(saves, randomUUID() + SUFFIX));
  };
  fs.mkdirSync(saves, { recursive: true });

  const oldSaves = path.join(from, SAVES_FOLDER);
  for (const name of fs.existsSync(oldSaves) ? fs.readdirSync(oldSaves) : []) {
    if (name.endsWith(SAVE_EXTENSION)) keep(path.join(oldSaves, name));
  }
  const [oldPlace, place] = [path.join(from, AUTOSAVE_FILE), path.join(to, AUTOSAVE_FILE)];
  if (!fs.existsSync(oldPlace)) return;
  if (takesPlace && fs.existsSync(place)) keep(place);
  if (takesPlace) moveFile(oldPlace, place);
  else keep(oldPlace);
}
