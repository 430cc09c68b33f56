import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { moveFile } from '../../node/files/disk';
import { AUTOSAVE_FILE, SAVE_EXTENSION, SAVES_FOLDER } from './save-folder';

/** Hands one story folder's saves to another, whose own place is kept as one more save. */
export function moveSaves(from: string, to: string): void {
  const saves = path.join(to, SAVES_FOLDER);
  const keep = (file: string): void => {
    moveFile(file, path.join(saves, `${randomUUID()}.${SAVE_EXTENSION}`));
  };
  mkdirSync(saves, { recursive: true });

  const oldSaves = path.join(from, SAVES_FOLDER);
  for (const name of existsSync(oldSaves) ? readdirSync(oldSaves) : []) {
    if (name.endsWith(SAVE_EXTENSION)) keep(path.join(oldSaves, name));
  }
  const [oldPlace, place] = [path.join(from, AUTOSAVE_FILE), path.join(to, AUTOSAVE_FILE)];
  if (!existsSync(oldPlace)) return;
  if (existsSync(place)) keep(place);
  moveFile(oldPlace, place);
}
