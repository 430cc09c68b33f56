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

const MOST_DOWNLOADS = 3;

const stemOf = ({ name, isFolder }: TopEntry): string =>
  isFolder && !isZip(name) ? name : name.replace(/\.\w{1,5}(?:#.*)?$/, '');
const isLoose = ({ name, isFolder }: TopEntry): boolean => !isFolder && !courseIdOf(name);
const isJson = ({ name }: TopEntry): boolean => /\.json$/i.test(name);

/** GitHub Classroom names each folder for the assignment and then the student, as in `a10-ann`. */
function sharedPrefix(names: readonly string[]): string {
  const cuts = names.flatMap((name) =>
    [...name.matchAll(/[-_](?!$)/g)].map(({ index }) => name.slice(0, index + 1)),
  );
  // Most is enough, since the teacher's own notes may lie among them.
  const least = names.length === 2 ? 2 : Math.max(3, names.length * 0.6);
  const shared = [...groupBy(cuts, String)].filter(([, { length }]) => length >= least);
  return shared.map(([cut]) => cut).sort((a, b) => b.length - a.length)[0] ?? '';
}

/** A browser saves a second `cy.txt` as `cy (1).txt`. If many share a name, it is the assignment's. */
function joinDownloads(groups: Map<string, TopEntry[]>): void {
  const loose = [...groups].filter(([, group]) => group.every(isLoose));
  const byOwner = groupBy(loose, ([, [entry]]) =>
    ownerOf(entry?.name.replace(/ ?\(\d+\)\./, '.') ?? '').join(' '),
  );
  for (const [owner, tries] of byOwner) {
    const first = groups.get(owner);
    if (!first || tries.length > MOST_DOWNLOADS || tries.length === groups.size) continue;
    for (const [key, group] of tries) if (key !== owner && groups.delete(key)) first.push(...group);
  }
}

/** Groups a shared folder's entries by student, under keys that do not depend on the other students. */
function byStudent(entries: readonly TopEntry[]): Map<string, TopEntry[]> {
  const groups = groupBy(entries, (entry) => {
    const id = courseIdOf(entry.name)?.replace('_LATE_', '_');
    if (id !== undefined) return id;
    return entry.isFolder ? `${entry.name}/` : ownerOf(entry.name).join(' ') || stemOf(entry);
  });
  joinDownloads(groups);
  // `ann_cave.json` goes with `ann.txt`, if she has no other JSON and it can be no one else's.
  const loose = [...groups].flatMap(([key, group]) =>
    group[0] && isLoose(group[0]) ? { key, group, words: ownerOf(group[0].name) } : [],
  );
  const lacking = loose.filter(({ group }) => !group.some(isJson));
  for (const { key, group, words } of loose.filter((each) => each.group.every(isJson))) {
    const possible = lacking.filter((other) => mayBeOneOwner(words, other.words));
    const named = possible.filter((other) => words.length > 0 && other.words.length > 0);
    const [owner, rival] = named.length > 0 ? named : possible;
    if (owner && !rival && !owner.group.some(isJson) && groups.delete(key))
      owner.group.push(...group);
  }
  return groups;
}

/** `section` is the path to the shared folder, and is empty for the class's own. */
function studentsIn(section: string, entries: readonly TopEntry[]): FoundStudent[] {
  const groups = [...byStudent(entries)];
  const ids = groups.map(([, group]) => {
    const names = group.map((entry) => courseIdOf(entry.name) ?? stemOf(entry));
    return names.reduce((shortest, name) => (name.length < shortest.length ? name : shortest));
  });
  const prefix = sharedPrefix(ids);
  return groups.map(([key, group], at) => ({
    key: path.posix.join(section, key),
    // What was taken for a section may be one student's folder, so its name must not be lost.
    name:
      studentIn(ids[at] ?? '', prefix) + (section && group.every(isLoose) ? ` (${section})` : ''),
    files: group.flatMap(({ files }) => files),
  }));
}

/** Two students of one name are told apart by the course's number for each, or else by their keys. */
function withOwnNames(students: readonly FoundStudent[]): FoundStudent[] {
  return [...groupBy(students, ({ name }) => name.toLowerCase()).values()].flatMap((alike) =>
    alike.map((each) => {
      const id = /^[^/]*_(\d+)(?:_assignsubmission_)?$/.exec(each.key)?.[1] ?? each.key;
      return alike.length > 1 ? { ...each, name: `${each.name} (${id.replace(/\/$/, '')})` } : each;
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
      path.relative(root, folder).replaceAll(path.sep, '/'),
      entries.map((top) => ({
        name: path.basename(placeOf(top)),
        isFolder: top.inside !== undefined,
        files: filesAt.get(placeOf(top)) ?? [],
      })),
    ),
  );
  return withOwnNames(students);
}
