import path from 'node:path';
import { mayBeOneOwner, ownerOf } from '../../shared/report/owners';
import { diagnose } from '../../shared/story/diagnostics';
import { listOf, someOf } from '../../shared/text/prose';
import type { FoundFile, SkippedFile } from './found';
import { isBelow, isIn, placeOf, type Listing } from './shared-folders';
import { isHandInWithoutStory, isNamedAsNotes, isZip } from './skip-files';

// A student who has handed in no story still gets a row, where the set is plainly a class's.

const FILES_NAMED = 3;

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
  shared: string,
  { stories, skipped, folders }: Listing,
): FoundFile[] {
  const nameOf = (file: FoundFile): string =>
    path.relative(shared, placeOf(file)).split(path.sep)[0] ?? '';
  const names = new Set(stories.filter(isBelow(shared)).map(nameOf));
  const owners = [...names].map(ownerOf).filter(({ length }) => length > 0);
  const namedFiles = stories
    .filter(isIn(shared))
    .filter((file) => ownerOf(nameOf(file)).length > 0);
  const hasFolders = folders.filter(isIn(shared)).some((folder) => names.has(nameOf(folder)));
  const isNewOwner = (file: FoundFile): boolean => {
    const words = ownerOf(nameOf(file));
    const isNew = words.length > 0 && !owners.some((owner) => mayBeOneOwner(owner, words));
    if (isNew) owners.push(words);
    return isNew;
  };
  const empty = folders
    .filter(isIn(shared))
    .filter((folder) => isZip(folder.given) || (hasFolders && !isNamedAsNotes(nameOf(folder))))
    .filter((folder) => !names.has(nameOf(folder)) && isNewOwner(folder));
  const strays = skipped
    .filter(isIn(shared))
    .filter(
      (file) =>
        isHandInWithoutStory(nameOf(file), file.reason, namedFiles.length) && isNewOwner(file),
    );
  return [...strays, ...empty.map((folder) => withoutStory(folder, skipped))];
}
