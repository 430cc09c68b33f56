import path from 'node:path';
import { ownerOf } from '../../shared/report/owners';
import type { FoundFile, SkippedFile } from './found';
import { isZip } from './skip-files';

// Which folders hold several students' work, so that a name in them tells whose it is.

const MOST_OF_ONE_OWNER = 4;
const SECTION = /^(?:section|period|class|group)/i;

export interface Listing {
  readonly stories: readonly FoundFile[];
  readonly skipped: readonly SkippedFile[];
  /** Those that were searched, zips included. */
  readonly folders: readonly FoundFile[];
}

export const placeOf = ({ given }: FoundFile): string => path.resolve(given);
export const isIn = (folder: string) => (file: FoundFile) => path.dirname(placeOf(file)) === folder;
export const isBelow = (folder: string) => (file: FoundFile) =>
  placeOf(file).startsWith(path.join(folder, path.sep));

/** The folder that holds the students' own files or folders, past any that only wraps it. */
function classFolderOf(named: readonly string[], { stories, folders }: Listing): string {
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

/** By the absolute form of their `given` paths: the class's own folder, and those of its sections. */
export function sharedFoldersOf(named: readonly string[], listing: Listing): string[] {
  const top = classFolderOf(named, listing);
  const tallies = new Map<string, { files: number; owners: Set<string> }>();
  for (const story of listing.stories) {
    const parts = path.relative(top, placeOf(story)).split(path.sep);
    for (let depth = 1; depth < parts.length; depth++) {
      const folder = path.join(top, ...parts.slice(0, depth));
      const tally = tallies.get(folder) ?? { files: 0, owners: new Set() };
      tallies.set(folder, tally);
      if (depth === parts.length - 1) tally.files++;
      else tally.owners.add(ownerOf(parts[depth] ?? '').join());
    }
  }
  const sections = [...tallies].filter(([folder, { files, owners }]) => {
    owners.delete('');
    return files > MOST_OF_ONE_OWNER || owners.size > 1 || SECTION.test(path.basename(folder));
  });
  return [top, ...sections.map(([folder]) => folder)];
}
