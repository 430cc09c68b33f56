import path from 'node:path';
import { signatureOf } from '../../shared/check/report/copies';
import { courseIdOf, isSample, ownerOf } from '../../shared/check/report/owners';
import { diagnose, isFailure, type Diagnostic } from '../../shared/story/diagnostics';
import { listOf, someOf } from '../../shared/util/text/prose';
import { readStory } from '../files/read-story';
import { placeOf, type FoundFile, type Listing, type Roster, type SkippedFile } from './found';
import { rosterOf } from './roster';
import { A_PDF, NO_STORY, PICTURE, PROGRAM, roleOf } from './skip-files';

// Works out which folders several students share, and which students have handed in no story, from the
// layout and contents of the files. In doubt, a student is reported as missing rather than overlooked.

const MOST_OF_ONE_OWNER = 4;
const FILES_NAMED = 3;

/** A file or a folder. `reason` is set if it was skipped, and `inside` if it was searched. */
interface FolderEntry extends FoundFile, Partial<Pick<SkippedFile, 'reason'>> {
  readonly inside?: FolderEntry[];
}

const nameOf = ({ given }: FolderEntry): string => path.basename(given);
const isStory = ({ reason, inside }: FolderEntry): boolean => !reason && !inside;
const ownerIn = (entry: FolderEntry): string => ownerOf(nameOf(entry)).join();
const filesIn = (entry: FolderEntry): FolderEntry[] => entry.inside?.flatMap(filesIn) ?? [entry];
const isAccessory = (entry: FolderEntry): boolean => roleOf(entry) === 'accessory';
const hasStory = (entry: FolderEntry): boolean => filesIn(entry).some(isStory);

/** Whether its name could be a student's, which `story.txt`, `story (2).txt` and `sample.txt` cannot. */
const mayNameStudent = (entry: FolderEntry): boolean =>
  !isSample(nameOf(entry)) && ownerOf(nameOf(entry).replace(/ \(\d+\)\./, '.')).length > 0;

const isProgram = ({ reason }: FolderEntry): boolean => reason === PROGRAM;
const hasOnlyPictures = (entry: FolderEntry): boolean =>
  filesIn(entry).every(({ reason }) => reason === PICTURE);
/** Whether it holds a story, or something that may have been sent in place of one. */
const hasWriting = (entry: FolderEntry): boolean => !filesIn(entry).every(isAccessory);
const countOwners = (entries: readonly FolderEntry[]): number => new Set(entries.map(ownerIn)).size;
/** Whether the names carry student ids. A prefix that all share, like cs_101_2024, is not an id. */
const hasCourseIds = (entries: readonly FolderEntry[]): boolean =>
  new Set(entries.flatMap((entry) => courseIdOf(nameOf(entry)) ?? [])).size > 1;

/** Whether these are one story in two formats. */
function areCopies(files: readonly FolderEntry[]): boolean {
  const [one, other] = files.length === 2 ? files.map((file) => readStory(file.path)) : [];
  if (!one || !other || isFailure(one) || isFailure(other)) return false;
  return one.format !== other.format && signatureOf(one.story) === signatureOf(other.story);
}

/** One entry for each student who has no story among these. `ann.py` goes with `ann.txt`. */
function storyless(entries: readonly FolderEntry[]): FolderEntry[] {
  const hasIds = hasCourseIds(entries);
  const keyOf = (entry: FolderEntry): string =>
    (hasIds && courseIdOf(nameOf(entry))) ||
    (entry.inside ? `${entry.given}/` : entry.given.replace(/\.\w{1,5}$/, ''));
  const known = new Set(entries.filter(hasStory).map(keyOf));
  return entries.filter((entry) => !known.has(keyOf(entry)) && known.add(keyOf(entry)));
}

/** Whether the stories in a folder that was checked are one story, its copy and its bonus. */
function isOneHandIn(folder: FolderEntry, entries: readonly FolderEntry[]): boolean {
  const holders = entries.filter(hasStory);
  if (holders.length === 0 || !holders.every(isStory) || hasCourseIds(entries)) return false;
  const main = holders.filter(
    (each) => !/^bonus\.json$/i.test(nameOf(each)) && !isSample(nameOf(each)),
  );
  if (countOwners(main) <= 1) return true;
  // `story.txt` and `adventure.py` are the assignment's own names, so one story beside them is a spare.
  const hasOwnNames = [main, entries.filter(isProgram)].every(
    (some) => !some.every(mayNameStudent),
  );
  if (hasOwnNames && countOwners(main) === 2) return true;
  // Copies with different names may be two students', unless they have their own folder or program.
  const isOwnFolder =
    (folder.name !== '' && !folder.zip) || courseIdOf(nameOf(folder)) !== undefined;
  return (isOwnFolder || storyless(entries).some(isAccessory)) && areCopies(main);
}

/** The entries beside one student's stories that may be all that another student sent. */
function doubtfulIn(entries: readonly FolderEntry[]): FolderEntry[] {
  const [story, ...more] = entries.filter(isStory).map(ownerIn);
  const hasOwnProgram = entries
    .filter(isProgram)
    .some((each) => [story, ''].includes(ownerIn(each)));
  // A lone `ann.txt` beside `bob.py` may as well be a class of two.
  if (story && more.length === 0 && !hasOwnProgram) return storyless(entries);
  const isOnlyFolder = entries.filter(({ inside }) => inside).length === 1;
  return storyless(entries).filter((entry) =>
    entry.inside
      ? !(isOnlyFolder && entry.inside.length > 0 && hasOnlyPictures(entry))
      : hasWriting(entry),
  );
}

/** What a folder or a zip holds, once any lone wrapping folder is opened. */
function contentsOf({ inside = [] }: FolderEntry): FolderEntry[] {
  const [first] = inside;
  return inside.length === 1 && first?.inside?.length ? contentsOf(first) : inside;
}

/** Whether a folder holds several students' work (a section). A program suggests one student. */
function isSection(folder: FolderEntry, isLikely: boolean): boolean {
  const entries = contentsOf(folder);
  if (hasCourseIds(entries)) return true;
  if (courseIdOf(nameOf(folder)) !== undefined) return false;
  const hasProgram = entries.some(isProgram);
  const stories = entries.filter(isStory);
  const besidesJson = stories.filter(
    (each) => !/\.json$/i.test(each.given) && mayNameStudent(each),
  );
  const folders = entries.filter((entry) => entry.inside && hasWriting(entry));
  return (
    countOwners(folders) > (hasProgram ? 2 : 1) ||
    countOwners(stories.filter(({ given }) => !isSample(path.basename(given)))) >
      MOST_OF_ONE_OWNER ||
    ((isLikely || !hasProgram) && countOwners(besidesJson) > 1) ||
    (isLikely && !hasProgram && stories.length > 0 && storyless(entries).some(hasWriting))
  );
}

/** Among students' folders, one with a person's name and two stories holds a spare, not a second student. */
function holdsSpare(folder: FolderEntry): boolean {
  const holders = contentsOf(folder).filter(hasStory);
  const isPersons = mayNameStudent(folder) && !/\d/.test(nameOf(folder));
  return (
    isPersons && holders.every(isStory) && !hasCourseIds(holders) && countOwners(holders) === 2
  );
}

/** The paths that were named, each with all that was found in it. */
function treeOf({ stories, skipped, folders }: Listing): FolderEntry[] {
  const byPlace = new Map(
    folders.map((each) => [placeOf(each), { ...each, inside: [] as FolderEntry[] }]),
  );
  const files = [...stories, ...skipped.filter((file) => roleOf(file) !== 'no work')];
  const named: FolderEntry[] = [];
  for (const entry of [...files, ...byPlace.values()])
    (byPlace.get(path.dirname(placeOf(entry)))?.inside ?? named).push(entry);
  return named;
}

function folderHolding(entries: readonly FolderEntry[]): string {
  const places = entries.map(placeOf);
  let folder = path.dirname(places[0] ?? '');
  const isOutside = (place: string): boolean => !place.startsWith(path.join(folder, path.sep));
  while (places.some(isOutside) && path.dirname(folder) !== folder) folder = path.dirname(folder);
  return folder;
}

/** The diagnostic for a student's file or folder that holds no story. */
export function faultOf(entry: FolderEntry): Diagnostic {
  const at = { file: nameOf(entry) };
  if (entry.inside) {
    const names = filesIn(entry).map(nameOf);
    return diagnose('no-hand-in', at, listOf(someOf(names, FILES_NAMED), 'and'));
  }
  // The loader gives better advice for these two. It is not tried on others, as it might accept a
  // program.
  const read = (entry.reason === A_PDF || entry.reason === NO_STORY) && readStory(entry.path);
  if (read && isFailure(read)) return read.problem;
  return diagnose('no-story', at, `I${entry.reason?.slice(1)}.`);
}

export function findStudents(listing: Listing): Roster & { missing: FolderEntry[] } {
  const [sharedFolders, missing] = [[] as string[], [] as FolderEntry[]];
  const tops: FolderEntry[] = [];
  const share = (entries: readonly FolderEntry[]): void => {
    sharedFolders.push(folderHolding(entries));
    const folders = entries.filter(({ inside }) => inside);
    // A folder is likelier to be a section when it is the only one, or lies among sections.
    const surely = folders.filter((each) => isSection(each, false));
    const isLikely = folders.length === 1 || 2 * surely.length >= folders.length;
    const sections = new Set(
      isLikely
        ? folders.filter((one) => isSection(one, true))
        : surely.filter((one) => !holdsSpare(one)),
    );
    for (const entry of storyless(entries)) if (!sections.has(entry)) missing.push(entry);
    for (const entry of entries) if (!sections.has(entry)) tops.push(entry);
    for (const section of sections) share(contentsOf(section));
  };

  let entries = treeOf(listing);
  let wrapper: FolderEntry | undefined;
  while (entries.length === 1 && entries[0]?.inside && (entries[0].inside.length > 0 || !wrapper))
    [entries, wrapper] = [entries[0].inside, entries[0]];
  if (wrapper && isOneHandIn(wrapper, entries)) {
    const doubtful = doubtfulIn(entries);
    const students = rosterOf(listing, [wrapper, ...doubtful], folderHolding([wrapper]));
    return { sharedFolders, missing: doubtful, students };
  }
  share(entries);
  return { sharedFolders, missing, students: rosterOf(listing, tops, folderHolding(entries)) };
}
