import path from 'node:path';
import { signatureOf } from '../../shared/report/copies';
import { areOneOwner, courseIdOf, mayBeOneOwner, ownerOf } from '../../shared/report/owners';
import { isFailure } from '../../shared/story/diagnostics';
import { readStory } from '../files/read-story';
import { placeOf, type FoundFile, type Listing, type SkippedFile } from './found';
import { PICTURE, PROGRAM, roleOf } from './skip-files';

// Works out which folders several students share, and who in them has handed in no story.

const MOST_OF_ONE_OWNER = 4;
/** How the usual parts of a project begin. A name that is missing here costs only a needless row. */
const PROJECT_PART =
  /^(?:main|readme|source|code|lib|bin|build|dist|out|output|data|stories|(?:doc|test|example|sample|asset|resource|image|picture|screen(?:shot)?|shot)s?)\d*$/;

/** A file or folder. It has a `reason` if it was skipped, and `inside` if it was searched. */
export interface Entry extends FoundFile, Partial<Pick<SkippedFile, 'reason'>> {
  readonly inside?: Entry[];
}

const nameOf = ({ given }: Entry): string => path.basename(given);
const isStory = ({ reason, inside }: Entry): boolean => !reason && !inside;
const wordsOf = (entry: Entry): string[] => ownerOf(nameOf(entry));
/** Whether it may be named for a student, as `story.txt` and `screenshots` are not. */
const isNamed = (entry: Entry): boolean => !PROJECT_PART.test(wordsOf(entry)[0] ?? 'main');
export const filesIn = (entry: Entry): Entry[] => entry.inside?.flatMap(filesIn) ?? [entry];
const isAccessory = (entry: Entry): boolean => roleOf(entry) === 'accessory';
const hasStory = (entry: Entry): boolean => filesIn(entry).some(isStory);

const countOwners = (entries: readonly Entry[]): number =>
  new Set(entries.filter(isNamed).map((entry) => wordsOf(entry).join())).size;
/** A prefix that every name has, as in cs_101_2024_ann.txt, is no student's. */
const hasCourseIds = (entries: readonly Entry[]): boolean =>
  new Set(entries.flatMap((entry) => courseIdOf(nameOf(entry)) ?? [])).size > 1;

/** Whether these are one story in two formats. */
function areCopies(files: readonly Entry[]): boolean {
  const [one, other] = files.length === 2 ? files.map((file) => readStory(file.path)) : [];
  if (!one || !other || isFailure(one) || isFailure(other)) return false;
  return one.format !== other.format && signatureOf(one.story) === signatureOf(other.story);
}

/** One entry for each student who has no story among these. `ann.py` goes with `ann.txt`. */
function storyless(entries: readonly Entry[]): Entry[] {
  const hasIds = hasCourseIds(entries);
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
  if (hasCourseIds(entries)) return false;
  const main = holders.filter((entry) => !/bonus/i.test(nameOf(entry)) || isNamed(entry));
  const names = main.map(nameOf);
  if (names.every((one) => names.every((other) => areOneOwner(one, other)))) return true;
  // Two copies with unlike names may be two students', unless they have a folder or a program to themselves.
  const isOwnFolder =
    (folder.name !== '' && !folder.zip) || courseIdOf(nameOf(folder)) !== undefined;
  return (isOwnFolder || storyless(entries).some(isAccessory)) && areCopies(main);
}

/** What lies beside one student's stories, and yet may be all that another student sent. */
function doubtfulIn(entries: readonly Entry[]): Entry[] {
  // Where each story has a name of its own, as `ann.txt` has, `bob.py` may be another student's.
  const holders = entries.filter(hasStory);
  const mayBeClass = countOwners(holders) === holders.length;
  const isOnlyFolder = entries.filter(({ inside }) => inside).length === 1;
  const isOwn = (entry: Entry): boolean =>
    !entry.inside || (isOnlyFolder && filesIn(entry).every(({ reason }) => reason === PICTURE));
  return storyless(entries).filter(
    (entry) =>
      filesIn(entry).length === 0 ||
      !filesIn(entry).every(isAccessory) ||
      (isNamed(entry) && (mayBeClass || !isOwn(entry))),
  );
}

/** Whether two of these stories are in one format, and have names that cannot be one owner's. */
function haveTwoOwners(stories: readonly Entry[]): boolean {
  const isJson = ({ given }: Entry): boolean => /\.json$/i.test(given);
  return stories.some((one) =>
    stories.some(
      (other) => isJson(one) === isJson(other) && !mayBeOneOwner(wordsOf(one), wordsOf(other)),
    ),
  );
}

/** What a folder or a zip holds, once any lone wrapping folder is opened. */
function contentsOf({ inside = [] }: Entry): Entry[] {
  const [first] = inside;
  return inside.length === 1 && first?.inside?.length ? contentsOf(first) : inside;
}

/** Whether a folder holds several students' work. Less is asked of one that `mayBeClass`. */
function isSection(folder: Entry, mayBeClass: boolean): boolean {
  const entries = contentsOf(folder);
  if (hasCourseIds(entries)) return true;
  if (courseIdOf(nameOf(folder)) !== undefined) return false;
  const named = entries.filter(isNamed);
  const [stories, folders] = [named.filter(isStory), named.filter(({ inside }) => inside)];
  // One student's own folder nearly always has a usual name in it, such as `story.txt` or `src`.
  const areAllNamed = named.length === entries.length;
  // Two folders beside a program are likelier to be one student's.
  const mostFolders = entries.some(({ reason }) => reason === PROGRAM) ? 2 : 1;
  return (
    countOwners(areAllNamed ? folders : folders.filter(hasStory)) > mostFolders ||
    countOwners(stories) > MOST_OF_ONE_OWNER ||
    ((areAllNamed || mayBeClass) && haveTwoOwners(stories)) ||
    (areAllNamed && mayBeClass && stories.length > 0 && !storyless(entries).every(isAccessory))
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
    const folders = entries.filter(({ inside }) => inside);
    // A folder is likelier to be a section when it lies among sections.
    const isLikely = 2 * folders.filter((each) => isSection(each, false)).length >= folders.length;
    const sections = new Set(folders.filter((each) => isSection(each, mayBeClass || isLikely)));
    for (const entry of storyless(entries)) if (!sections.has(entry)) missing.push(entry);
    for (const section of sections) share(contentsOf(section), false);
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
