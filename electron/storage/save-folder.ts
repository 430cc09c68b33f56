import { appendFileSync, constants, lstatSync, rmSync } from 'node:fs';
import path from 'node:path';
import { AUTOSAVE, type SaveStorage } from '../../shared/saves/storage';
import { readIfPresent, setAside, writeWhole } from '../../node/files/disk';
import { reasonFor } from '../../node/files/file-errors';
import { namesIn, readOpening } from '../../node/files/peek';
import type { Notify } from '../screen';
import type { WriteGuard } from './write-guard';

export const SAVE_EXTENSION = 'wayfork-save';
export const SAVES_FOLDER = 'saves';
export const AUTOSAVE_FILE = 'autosave.jsonl';

const SUFFIX = `.${SAVE_EXTENSION}`;
const LONGEST_HEADER = 64 * 1024;
const APPEND_ONLY = constants.O_WRONLY | constants.O_APPEND;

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
      opening: readOpening(fileOf(id), LONGEST_HEADER).toString(),
      savedAt: lstatSync(fileOf(id)).mtimeMs,
    }),
    write: (id, text) => writeWhole(fileOf(id), text),
    append: (id, text) =>
      appendFileSync(fileOf(id), text, { flag: APPEND_ONLY as unknown as string }),
    delete: (id) => rmSync(fileOf(id), { force: true }),
    setAside: (id) => setAside(fileOf(id)),
    attempt: (write) => guard.attempt(write, folder),
    notify,
    reasonFor,
  };
}
