import fs from 'node:fs';
import path from 'node:path';
import { randomUUID } from 'node:crypto';
import { attempt } from '../../shared/util/attempt';
import { errorCode } from './file-errors';

/** On Windows, virus scanners and indexers hold a new file for a moment. */
const HELD_CODES = ['EPERM', 'EACCES', 'EBUSY'];
const RENAME_TRIES = 20;
const RENAME_PAUSE_MS = 50;

/** Reads a text file, or returns `null` if it does not exist. Other failures throw. */
export function readIfPresent(file: string): string | null {
  try {
    // Given an encoding, Node reads in small pieces, which is slow for a long game.
    return fs.readFileSync(file).toString();
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(errorCode(error))) return null;
    throw error;
  }
}

/** Reads part of a file. A failure gives no bytes, and is left for the full read to report. */
export function readPart(file: string, length: number, from = 0): Buffer {
  const bytes = Buffer.alloc(length);
  const handle = attempt(() => fs.openSync(file, 'r'));
  if (handle === undefined) return bytes.subarray(0, 0);
  const read = attempt(() => fs.readSync(handle, bytes, 0, length, from)) ?? 0;
  attempt(() => fs.closeSync(handle));
  return bytes.subarray(0, read);
}

/** Lists a folder. The list is empty if the folder is missing or cannot be read. */
export function namesIn(folder: string): string[] {
  return attempt(() => fs.readdirSync(folder)) ?? [];
}

const folded = (name: string): string => name.normalize('NFC').toLowerCase();

/** The names in the folder listed last are cached, so that many missing files cost one listing. */
let listed: { stamp: string; names: ReadonlyMap<string, string> } | undefined;

function foldedNamesIn(folder: string): ReadonlyMap<string, string> {
  const stamp = [folder, fs.statSync(folder).mtimeMs].join();
  if (listed?.stamp !== stamp) {
    listed = { stamp, names: new Map(namesIn(folder).map((name) => [folded(name), name])) };
  }
  return listed.names;
}

/** Finds a name in a folder even if its case or accent encoding differs, as macOS and Windows would. */
export function entryIn(folder: string, step: string): string {
  if (fs.existsSync(path.join(folder, step))) return path.join(folder, step);
  const names = foldedNamesIn(folder);
  const decoded = attempt(() => decodeURIComponent(step)) ?? step;
  return path.join(folder, names.get(folded(step)) ?? names.get(folded(decoded)) ?? step);
}

/** Resolves links as far as the path exists. The native call also gives names their true case. */
export function realPath(
  file: string,
  resolve: (file: string) => string = fs.realpathSync.native,
): string {
  try {
    return resolve(file);
  } catch {
    const { dir, base } = path.parse(file);
    return base && dir ? path.join(realPath(dir, resolve), base) : file;
  }
}

/** Where a path's links lead, even if nothing is there now. */
export function followLinks(file: string): string {
  try {
    return fs.realpathSync(file);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
    if (!fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return file;
    return followLinks(path.resolve(fs.realpathSync(path.dirname(file)), fs.readlinkSync(file)));
  }
}

/** Renames a file, waiting about a second for another program to let go of it. */
export function moveFile(from: string, to: string): void {
  for (let tries = 1; ; tries++) {
    try {
      fs.renameSync(from, to);
      return;
    } catch (error) {
      if (tries === RENAME_TRIES || !HELD_CODES.includes(errorCode(error))) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RENAME_PAUSE_MS);
    }
  }
}

function writeNew(file: string, content: string | Uint8Array, like: fs.Stats | undefined): void {
  const handle = fs.openSync(file, 'wx', like?.mode);
  try {
    // Unlike `writeSync`, this retries after a short write, so a full disk raises an error.
    fs.writeFileSync(handle, Buffer.from(content));
    if (like) {
      // Only root may give a file away, and some drives have no owners or modes.
      attempt(() => fs.fchownSync(handle, like.uid, like.gid));
      attempt(() => fs.fchmodSync(handle, like.mode));
    }
    fs.fsyncSync(handle);
  } finally {
    fs.closeSync(handle);
  }
}

/** Writes atomically, so a crash or a full disk leaves the old file. Keeps links, mode and owner. */
export function writeWhole(file: string, content: string | Uint8Array): void {
  // Windows refuses to make a drive's root, even though it is there.
  if (!fs.existsSync(path.dirname(file))) fs.mkdirSync(path.dirname(file), { recursive: true });
  const target = followLinks(file);
  const old = fs.statSync(target, { throwIfNoEntry: false });
  if (old && !old.isFile()) throw new Error('it is not an ordinary file');
  const temporary = path.join(path.dirname(target), `.wayfork-${randomUUID()}.tmp`);
  try {
    writeNew(temporary, content, old);
    moveFile(temporary, target);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

/** Renames a damaged file, so that it is neither read again nor lost, and gives its new path. */
export function setAside(file: string): string {
  const aside = `${file}.damaged-${new Date().toISOString().replace(/\D/g, '')}`;
  moveFile(file, aside);
  return aside;
}
