import path from 'node:path';
import { courseIdOf, mayBeOneOwner, ownerOf, studentIn } from '../../shared/check/report/owners';
import { groupBy } from '../../shared/util/group-by';
import { placeOf, type FoundFile, type FoundStudent, type Listing } from './found';
import { isZip, roleOf } from './skip-files';

// Sorts a class's files into students, once `students.ts` has said which folders the students share.

/** A file or folder directly in a shared folder, with the files that it holds or is. */
interface TopEntry {
  readonly name: string;
  readonly isFolder: boolean;
  readonly files: readonly FoundFile[];
}

const stemOf = ({ name, isFolder }: TopEntry): string =>
  isFolder && !isZip(name) ? name : name.replace(/\.\w{1,5}(?:#.*)?$/, '');
const isJson = ({ name }: TopEntry): boolean => /\.json$/i.test(name);

/** GitHub Classroom names each folder for the assignment and then the student, as in `a10-ann`. */
function sharedPrefix(names: readonly string[]): string {
  const [first = '', second] = names;
  const cuts = [...first.matchAll(/[-_]/g)].map(({ index }) => first.slice(0, index + 1));
  const isShared = (cut: string): boolean => names.every((n) => n.startsWith(cut) && n !== cut);
  return (second !== undefined && cuts.reverse().find(isShared)) || '';
}

/** Groups a shared folder's entries by student, under keys that do not depend on the other students. */
function byStudent(entries: readonly TopEntry[]): Map<string, TopEntry[]> {
  const groups = groupBy(entries, (entry) => {
    const id = courseIdOf(entry.name)?.replace(/_LATE_/, '_');
    return id ?? (entry.isFolder ? `${entry.name}/` : ownerOf(entry.name).join(' '));
  });
  // `ann_cave.json` goes with `ann.txt`, if she has no other JSON and it can be no one else's.
  const loose = [...groups].filter(([, [one]]) => one && !one.isFolder && !courseIdOf(one.name));
  const lacking = loose.filter(([, group]) => !group.some(isJson));
  for (const [key, group] of loose.filter(([, each]) => each.every(isJson))) {
    const words = key.split(' ').filter(Boolean);
    const [owner, rival] = lacking.filter(([other]) => mayBeOneOwner(words, other.split(' ')));
    if (owner && !rival && groups.delete(key)) owner[1].push(...group);
  }
  return groups;
}

function studentsIn(section: string, entries: readonly TopEntry[]): FoundStudent[] {
  const groups = [...byStudent(entries)];
  const stems = groups.map(([, group]) => group.map(stemOf).sort((a, b) => a.length - b.length)[0]);
  const ids = stems.map((stem = '') => courseIdOf(stem) ?? stem);
  const prefix = sharedPrefix(ids);
  return groups.map(([key, group], at) => ({
    key: section + key,
    name: studentIn(ids[at] ?? '', prefix),
    files: group.flatMap(({ files }) => files),
  }));
}

/** Two students of one name are told apart by their keys. */
function withOwnNames(students: readonly FoundStudent[]): FoundStudent[] {
  return [...groupBy(students, ({ name }) => name.toLowerCase()).values()].flatMap((alike) =>
    alike.map((each) => {
      const id = each.key.replace(/_assignsubmission_$|\/$/, '');
      return alike.length > 1 ? { ...each, name: `${each.name} (${id})` } : each;
    }),
  );
}

/** `tops` are the files and folders that each belong to one student. Keys start from the folder `root`. */
export function rosterOf(
  { stories, skipped }: Listing,
  tops: readonly (FoundFile & { readonly inside?: unknown })[],
  root: string,
): FoundStudent[] {
  const filesAt = new Map(tops.map((top) => [placeOf(top), [] as FoundFile[]]));
  for (const file of [...stories, ...skipped] as (FoundFile & { reason?: string })[]) {
    // A room adventure's other files, and a project's, belong with its main file.
    const main = /^it is part of (.+)/.exec(file.reason ?? '')?.[1];
    if (main === undefined && roleOf(file) === 'no work') continue;
    let place = main ? path.resolve(placeOf(file), '..', main) : placeOf(file);
    while (!filesAt.has(place) && path.dirname(place) !== place) place = path.dirname(place);
    filesAt.get(place)?.push(file);
  }
  const byFolder = groupBy(tops, (top) => path.dirname(placeOf(top)));
  const students = [...byFolder].flatMap(([folder, entries]) =>
    studentsIn(
      folder === root ? '' : `${path.relative(root, folder).replaceAll(path.sep, '/')}/`,
      entries.map((top) => ({
        name: path.basename(placeOf(top)),
        isFolder: top.inside !== undefined,
        files: filesAt.get(placeOf(top)) ?? [],
      })),
    ),
  );
  return withOwnNames(students);
}
