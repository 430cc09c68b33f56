import { cp, lstat, realpath, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { ownNameOf } from '../../shared/check/report/owners';
import { convertToPlain } from '../../shared/edit/convert/plain';
import { isFailure } from '../../shared/story/diagnostics';
import type { StoryOnDisk } from '../files/read-story';
import { storyPaths } from '../files/story-paths';

const MOST = { bytes: 200e6, files: 10_000 };
const LEFT_OUT = /^(\.git|\.?venv|__pycache__)$/;

export const isInside = (folder: string, file: string): boolean =>
  file.startsWith(path.join(folder, path.sep));

/**
 * Copies a student's folder, or only the files `picked` from one that the class shares, and then under
 * the names that the student gave them. Returns where a file of theirs is in the copy.
 */
export async function copyWork(
  folder: string,
  picked: readonly string[] | null,
  copy: string,
): Promise<(file: string) => string> {
  const [real, left] = [await realpath(folder), { ...MOST }];
  const filter = async (file: string): Promise<boolean> => {
    const stats = await stat(file).catch(() => null);
    if (!stats || LEFT_OUT.test(path.basename(file))) return false;
    // A link is copied only as the file that it leads to, and only if that is the student's own.
    if (file !== folder && (await lstat(file)).isSymbolicLink())
      if (picked || !stats.isFile() || !isInside(real, await realpath(file))) return false;
    if (--left.files < 0 || (left.bytes -= stats.size) < 0)
      throw new Error(`there are over ${MOST.bytes / 1e6} MB or ${MOST.files} files`);
    return stats.isFile() || stats.isDirectory();
  };
  const inCopy = (file: string): string =>
    path.join(copy, picked ? ownNameOf(path.basename(file)) : path.relative(folder, file));
  for (const from of picked ?? [folder])
    await cp(from, inCopy(from), { recursive: true, dereference: true, filter });
  return inCopy;
}

/** Writes the teacher's story as this file, in the format that the file's name says. */
export async function replaceStory(file: string, teachers: StoryOnDisk): Promise<void> {
  const isJson = (name: string): boolean => /\.json$/i.test(name);
  const format = isJson(file) ? 'json' : 'pipe';
  const converted =
    isJson(file) === isJson(teachers.path) ? null : convertToPlain(teachers, format);
  for (const [part, target] of storyPaths(file, true)) {
    const source = teachers.files[part];
    await rm(target, { force: true });
    if (converted && 'text' in converted && part === 'main')
      await writeFile(target, converted.text);
    else if (!converted && source && !isFailure(source)) await writeFile(target, source.bytes);
  }
}
