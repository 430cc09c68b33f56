import path from 'node:path';
import { signatureOf } from '../../shared/report/copies';
import { areOneOwner, courseIdOf, ownerOf } from '../../shared/report/owners';
import { isFailure } from '../../shared/story/diagnostics';
import { readStory } from '../files/read-story';
import { placeOf, type FoundFile, type Listing, type SkippedFile } from './found';
import { PICTURE, PROGRAM, roleOf } from './skip-files';

// Works out which folders several students share, and who in them has handed in no story.

const MOST_OF_ONE_OWNER = 4;

/** A file or folder. It has a `reason` if it was skipped, and `inside` if it was searched. */
export interface Entry extends FoundFile, Partial<Pick<SkippedFile, 'reason'>> {
  readonly inside?: Entry[];
}

const nameOf = ({ given }: Entry): string => path.basename(given);
const isStory = ({ reason, inside }: Entry): boolean => !reason && !inside;
const isNamed = (entry: Entry): boolean => ownerOf(nameOf(entry)).length > 0;
export const filesIn = (entry: Entry): Entry[] => entry.inside?.flatMap(filesIn) ?? [entry];
const isAccessory = (entry: Entry): boolean => roleOf(entry) === 'accessory';
const hasStory = (entry: Entry): boolean => filesIn(entry).some(isStory);

function countOwners(entries: readonly Entry[]): number {
  return new Set(entries.filter(isNamed).map((entry) => ownerOf(nameOf(entry)).join())).size;
}

/** Whether these are one story in two formats. */
function areCopies(files: readonly Entry[]): boolean {
  const [one, other] = files.length === 2 ? files.map((file) => readStory(file.path)) : [];
  if (!one || !other || isFailure(one) || isFailure(other)) return false;
  return one.format !== other.format && signatureOf(one.story) === signatureOf(other.story);
}

/** One entry for each student who has no story among these. `ann.py` goes with `ann.txt`. */
function storyless(entries: readonly Entry[]): Entry[] {
  // A prefix that every name has, as in cs_101_2024_ann.txt, is no student's.
  const hasIds = new Set(entries.flatMap((entry) => courseIdOf(nameOf(entry)) ?? [])).size > 1;
  const keyOf = (entry: Entry): string =>
    (hasIds && courseIdOf(nameOf(entry))) ||
    (entry.inside ? `${entry.given}/` : entry.given.replace(/\.\w{1,5}$/, ''));
  const known = new Set(entries.filter(hasStory).map(keyOf));
  return entries.filter((entry) => !known.has(keyOf(entry)) && known.add(keyOf(entry)));
}

/** Whether a folder that was checked is one student's own, as far as its stories tell. */
function isOneHandIn(folder: Entry, entries: readonly Entry[]): boolean {
  const holders = entries.filter(hasStory);
  const folders = holders.filter(({ inside }) => inside);
  if (holders.length === 0 || folders.length > 1 || folders.some(isNamed)) return false;
  const main = holders.filter((entry) => !/bonus/i.test(nameOf(entry)) || isNamed(entry));
  const names = main.map(nameOf);
  if (names.every((one) => names.every((other) => areOneOwner(one, other)))) return true;
  // Two copies with unlike names may be two students', unless they have a folder or a program to themselves.
  const isOwnFolder =
    (folder.name !== '' && !folder.zip) || courseIdOf(nameOf(folder)) !== undefined;
  return (isOwnFolder || storyless(entries).some(isAccessory)) && areCopies(main);
}

/**
 * What lies beside one student's stories, and yet may be all that another student sent. That is
 * everything but loose programs and pictures, and a lone folder of pictures.
 */
function doubtfulIn(entries: readonly Entry[]): Entry[] {
  const isAlbum = (folder: Entry): boolean =>
    filesIn(folder).every(({ reason }) => reason === PICTURE);
  const beside = storyless(entries);
  const isOnlyFolder = entries.filter(({ inside }) => inside).length === 1;
  return beside.filter((entry) =>
    entry.inside
      ? !(isOnlyFolder && entry.inside.length > 0 && isAlbum(entry))
      : !isAccessory(entry),
  );
}

/** `mayBeClass` is for a folder that was named, or that has only notes beside it. */
function isSection(entries: readonly Entry[], mayBeClass: boolean): boolean {
  const stories = entries.filter(isStory);
  const besidesJson = stories.filter(({ given }) => !/\.json$/i.test(given));
  const json = stories.filter(({ given }) => /\.json$/i.test(given));
  // Two folders of stories beside a program are likelier to be one student's.
  const mostFolders = entries.some(({ reason }) => reason === PROGRAM) ? 2 : 1;
  return (
    countOwners(entries.filter((entry) => entry.inside && hasStory(entry))) > mostFolders ||
    countOwners(stories) > MOST_OF_ONE_OWNER ||
    (mayBeClass && Math.max(countOwners(json), countOwners(besidesJson)) > 1)
  );
}

/** The paths that were named, each with all that was found in it. */
function treeOf({ stories, skipped, folders }: Listing): Entry[] {
  const byPlace = new Map(
    folders.map((each) => [placeOf(each), { ...each, inside: [] as Entry[] }]),
  );
  const files = [...stories, ...skipped.filter((file) => roleOf(file) !== 'no work')];
  const named: Entry[] = [];
  for (const entry of [...files, ...byPlace.values()])
    (byPlace.get(path.dirname(placeOf(entry)))?.inside ?? named).push(entry);
  return named;
}

function folderHolding(entries: readonly Entry[]): string {
  const places = entries.map(placeOf);
  let folder = path.dirname(places[0] ?? '');
  const isOutside = (place: string): boolean => !place.startsWith(path.join(folder, path.sep));
  while (places.some(isOutside) && path.dirname(folder) !== folder) folder = path.dirname(folder);
  return folder;
}

export function findStudents(listing: Listing): { sharedFolders: string[]; missing: Entry[] } {
  const [sharedFolders, missing] = [[] as string[], [] as Entry[]];
  const share = (entries: readonly Entry[], mayBeClass: boolean): void => {
    sharedFolders.push(folderHolding(entries));
    for (const entry of storyless(entries)) missing.push(entry);
    for (const { inside } of entries)
      if (inside && isSection(inside, mayBeClass)) share(inside, false);
  };

  let entries = treeOf(listing);
  let wrapper: Entry | undefined;
  while (entries.length === 1 && entries[0]?.inside && (entries[0].inside.length > 0 || !wrapper))
    [entries, wrapper] = [entries[0].inside, entries[0]];
  if (wrapper && isOneHandIn(wrapper, entries))
    return { sharedFolders, missing: doubtfulIn(entries) };
  share(
    entries,
    !wrapper || entries.filter((entry) => entry.inside ?? isStory(entry)).length === 1,
  );
  return { sharedFolders, missing };
}
