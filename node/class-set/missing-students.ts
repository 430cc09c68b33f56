import path from 'node:path';
import { mayBeOneOwner, ownerOf } from '../../shared/report/owners';
import { diagnose } from '../../shared/story/diagnostics';
import { listOf, someOf } from '../../shared/text/prose';
import type { FoundFile, SkippedFile } from './found';
import { isHandInWithoutStory, isNamedAsNotes, isZip } from './skip-files';

// A student who has handed in no story still gets a row, where the set is plainly a class's.

const FILES_NAMED = 3;

export interface Listing {
  readonly stories: readonly FoundFile[];
  readonly skipped: readonly SkippedFile[];
  /** Those that were searched, zips included. */
  readonly folders: readonly FoundFile[];
}

const placeOf = ({ given }: FoundFile): string => path.resolve(given);
const isIn = (folder: string) => (file: FoundFile) => path.dirname(placeOf(file)) === folder;
const isBelow = (folder: string) => (file: FoundFile) =>
  placeOf(file).startsWith(path.join(folder, path.sep));

/** The folder that holds the students' own files or folders, past any that only wraps it. */
export function classFolderOf(named: readonly string[], { stories, folders }: Listing): string {
  const places = new Set(folders.map(placeOf));
  const [first = '', ...others] = named
    .map((given) => path.resolve(given))
    .map((place) => (places.has(place) ? place : path.dirname(place)));
  let folder = first;
  const holdsAll = (): boolean =>
    others.every((place) => !path.relative(folder, place).startsWith('..'));
  while (!holdsAll() && path.dirname(folder) !== folder) folder = path.dirname(folder);
  for (;;) {
    const [only, ...more] = folders.filter(isIn(folder)).map(placeOf);
    if (only === undefined || more.length > 0 || stories.some(isIn(folder))) return folder;
    // One student's folder is no wrapper, but nearly every zip has one.
    if (!isZip(folder) && !isZip(only) && stories.every(isIn(only))) return folder;
    folder = only;
  }
}

function withoutStory(folder: FoundFile, skipped: readonly SkippedFile[]): FoundFile {
  const names = skipped.filter(isBelow(placeOf(folder))).map(({ given }) => path.basename(given));
  const held = listOf(
    someOf(names, FILES_NAMED, (count) => `${count} more`),
    'and',
  );
  const problem = diagnose('no-hand-in', { file: path.basename(folder.given) }, held);
  return { ...folder, problem };
}

export function missingStudents(
  classFolder: string,
  { stories, skipped, folders }: Listing,
): FoundFile[] {
  const topOf = (file: FoundFile): string | undefined =>
    path.relative(classFolder, placeOf(file)).split(path.sep)[0];
  const tops = new Set(stories.map(topOf));
  const own = folders.filter(isIn(classFolder));
  const empty = own.some((folder) => tops.has(topOf(folder)))
    ? own.filter((folder) => !tops.has(topOf(folder)) && !isNamedAsNotes(topOf(folder) ?? ''))
    : own.filter((folder) => !tops.has(topOf(folder)) && isZip(folder.given));

  const owners = stories
    .filter(isIn(classFolder))
    .map(({ given }) => ownerOf(path.basename(given)))
    .filter(({ length }) => length > 0);
  const strays = skipped.filter(isIn(classFolder)).filter((file) => {
    const words = ownerOf(path.basename(file.given));
    const isNew =
      owners.length > 0 && words.length > 0 && !owners.some((owner) => mayBeOneOwner(owner, words));
    if (!isNew || !isHandInWithoutStory(path.basename(file.given), file.reason)) return false;
    owners.push(words);
    return true;
  });
  return [...strays, ...empty.map((folder) => withoutStory(folder, skipped))];
}
