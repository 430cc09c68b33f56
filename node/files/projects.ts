import { lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import path from 'node:path';
import { attempt } from '../../shared/util/attempt';
import { decodeBytes } from '../../shared/formats/decode';
import {
  areTwoStories,
  contentsOf,
  followIncludes,
  projectSettingsOf,
  isNamedAsCopy,
  linkedFiles,
  LINKING_NAME,
  mayHaveProject,
  PROJECT_NAME,
} from '../../shared/formats/projects';
import { LIMITS } from '../../shared/util/limits';
import { courseIdOf } from '../../shared/check/report/owners';
import { entryIn, readPart, realPath } from './disk';

// Finds the files of a project, which is a story of several files. Its main file either includes the
// others, as ink and Twee can, or has Twee's StoryData, and then the others are found by their links.

/** How far a search goes, so that a story opens quickly whatever lies around it. */
const MOST = { files: 2000, folders: 200, bytes: 2 * LIMITS.fileBytes, levelsUp: 4, versions: 20 };
const OPENING_BYTES = 8192;
const USUAL_MAIN = /^(main|story|index|root)\./i;

/** The results cached so far by the `withScanCache` call that is running, if any. */
let scanCache: Map<string, unknown> | null = null;

/** Runs `work` on the assumption that no file changes meanwhile, so that each folder is searched once. */
export function withScanCache<T>(work: () => T): T {
  const outer = scanCache;
  scanCache ??= new Map();
  try {
    return work();
  } finally {
    scanCache = outer;
  }
}

/** Caches a function of a path for as long as the outermost `withScanCache` call lasts. */
export function cachedInScan<T>(
  question: string,
  answer: (place: string) => T,
): (place: string) => T {
  return (place) =>
    withScanCache(() => {
      const key = `${question} ${place}`;
      if (!scanCache?.has(key)) scanCache?.set(key, answer(place));
      return scanCache?.get(key) as T;
    });
}

const statsOf = cachedInScan('stats', (file) => attempt(() => statSync(file)));

/** Turns a function of a text into a function of a file, cached until the file changes. */
function cachedByFile<T>(read: (text: string, file: string) => T): (file: string) => T | undefined {
  const known = new Map<string, { stamp: string; found?: T }>();
  return (file) => {
    const stats = statsOf(file);
    if (!stats?.isFile()) return undefined;
    const stamp = [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join();
    if (known.size > 2 * MOST.files) known.clear();
    // A file that is too large still belongs, so that the story is refused and not cut short.
    const text = (): string =>
      stats.size > LIMITS.fileBytes ? '' : decodeBytes(readFileSync(file)).text;
    // A name that is cut from a text keeps the whole text in memory, unless it is copied.
    if (known.get(file)?.stamp !== stamp)
      known.set(file, { stamp, found: attempt(() => structuredClone(read(text(), file))) });
    return known.get(file)?.found;
  };
}

const [settingsIn, contentsIn] = [cachedByFile(projectSettingsOf), cachedByFile(contentsOf)];

/** Whether a file could be a project's main file. */
const isMain = (file: string): boolean =>
  !!settingsIn(file)?.story || !!settingsIn(file)?.includes.length;

/** Whether a file is named as a project's or, since any file can be included, reads like one. */
export const mayBeInProject = cachedInScan('may', (file) => {
  // Inky adds no extension to the name that an author gives an included file.
  if (PROJECT_NAME.test(file) || path.extname(file) === '') return true;
  const text = statsOf(file)?.isFile() ? readPart(file, OPENING_BYTES).toString() : '';
  return mayHaveProject({ file: path.basename(file), text });
});

/** A file's path from a folder, as a story writes it on any system. */
export function pathFrom(folder: string, file: string): string {
  return path.relative(folder, file).replaceAll(path.sep, '/');
}

/** A folder and its parents, stopping below the home, temporary and root folders, which hold too much. */
function foldersAbove(folder: string, levels: number): string[] {
  const parent = path.dirname(folder);
  const isTop = levels === 0 || [homedir(), tmpdir(), path.dirname(parent)].includes(parent);
  return [folder, ...(isTop || folder === homedir() ? [] : foldersAbove(parent, levels - 1))];
}

/** A folder's linking files, main files and subfolders. Short names come first, so originals precede copies. */
const listing = cachedInScan('listing', (folder) => {
  const entries = (attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [])
    .filter((each) => each.isDirectory() || (each.isFile() && PROJECT_NAME.test(each.name)))
    .filter(({ name }) => !/^(\.|node_modules$|__MACOSX$)|\.tests$/.test(name))
    .sort(({ name: a }, { name: b }) => a.length - b.length || (a < b ? 1 : -1));
  const paths = (isFile: boolean): string[] =>
    entries.flatMap((each) => (each.isFile() === isFile ? path.join(folder, each.name) : []));
  let bytes = 0;
  const fits = (file: string): boolean =>
    (bytes += Math.min(statsOf(file)?.size ?? 0, LIMITS.fileBytes)) <= MOST.bytes;
  const all = paths(true).slice(0, MOST.files).filter(fits);
  const files = all.filter((file) => LINKING_NAME.test(file));
  const folders = paths(false).slice(0, MOST.folders);
  return { files, mains: files.filter(isMain), allMains: all.filter(isMain), folders };
});

/** The Twee files in and below a folder, nearest first, except in the subfolders that `skips` rejects. */
function filesBelow(root: string, skips: (folder: string) => boolean = () => false): string[] {
  const [found, queue] = [[] as string[], [root]];
  for (const [at, folder] of queue.entries()) {
    if (at >= MOST.folders || found.length >= MOST.files) break;
    if (folder !== root && skips(folder)) continue;
    found.push(...listing(folder).files);
    queue.push(...listing(folder).folders);
  }
  return found;
}

const mainsBelow = cachedInScan('mains', (root) => filesBelow(root).filter(isMain));

/**
 * The files that a main file includes, and those that it would if they were made. An editor passes its
 * `unsaved` texts, by their paths.
 */
export function includedBy(
  main: string,
  unsaved?: ReadonlyMap<string, string>,
): Record<'files' | 'missing', string[]> {
  const folder = path.dirname(main);
  const inside = path.join(realPath(folder), path.sep);
  const spell = (name: string): string =>
    attempt(() => pathFrom(folder, name.split('/').reduce(entryIn, folder))) ?? name;
  const includesOf: Parameters<typeof followIncludes>[1] = (name) => {
    const file = path.join(folder, name);
    if (file !== main && !realPath(file).startsWith(inside)) return undefined;
    const text = unsaved?.get(file);
    const settings = text === undefined ? settingsIn(file) : projectSettingsOf(text, file);
    if (file !== main && areTwoStories(settings, settingsIn(main))) return undefined;
    return settings?.includes;
  };
  const { files, missing } = followIncludes(path.basename(main), includesOf, spell);
  const paths = (names: string[]): string[] => names.map((name) => path.join(folder, name));
  const canBeMade = (file: string): boolean =>
    realPath(file).startsWith(inside) && !attempt(() => lstatSync(file));
  return { files: paths(files.slice(1)), missing: paths(missing).filter(canBeMade) };
}

/**
 * The folder to search for the rest of a project. It is the main file's own, unless a folder above has
 * no other main file and either is named `src` or `source`, or holds the start page that this file
 * lacks.
 */
function rootOf(main: string, start: string): string {
  const above = foldersAbove(path.dirname(main), 2);
  const isOwn = (folder: string): boolean => mainsBelow(folder).length === 1;
  const isSources = (folder: string): boolean =>
    /^(src|source)$/i.test(path.basename(folder)) && path.dirname(folder) !== homedir();
  const hasOneStart = (folder: string): boolean =>
    filesBelow(folder).filter(
      (file) => !isNamedAsCopy(pathFrom(folder, file)) && contentsIn(file)?.pages.includes(start),
    ).length === 1;
  const sources = above.find((folder) => isSources(folder) && isOwn(folder));
  if (sources !== undefined || settingsIn(main)?.story?.hasPages)
    return sources ?? path.dirname(main);
  return above.find((folder) => isOwn(folder) && hasOneStart(folder)) ?? path.dirname(main);
}

function linkedTo(main: string, start: string): string[] {
  const root = rootOf(main, start);
  const isRival = (file: string): boolean =>
    file !== main &&
    areTwoStories(settingsIn(file), settingsIn(main)) &&
    !isNamedAsCopy(path.basename(file));
  // A class that starts from one template looks like a great many versions of one story.
  const { mains } = listing(root);
  if (mains.length > MOST.versions || mains.some(isRival)) return [];
  // A course system puts the student's name and number before all that they hand in.
  const student = (file: string): string | undefined => courseIdOf(pathFrom(root, file));
  const hasOwnMain = (folder: string): boolean =>
    folder !== path.dirname(main) && listing(folder).mains.length > 0;
  const others = filesBelow(root, hasOwnMain).filter(
    (file) =>
      file !== main && !settingsIn(file)?.includes.length && student(file) === student(main),
  );
  if (others.every(isMain)) return [];
  const files = [main, ...others].flatMap((file) => {
    const contents = contentsIn(file);
    return contents ? { ...contents, file: pathFrom(root, file) } : [];
  });
  return linkedFiles(files, start)
    .slice(1)
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((name) => path.join(root, name));
}

/** The other files of the project whose main file this is. Empty for any other file. */
export const projectFiles = cachedInScan('project', (main): string[] => {
  const settings = mayBeInProject(main) ? settingsIn(main) : undefined;
  if (settings?.includes.length) return includedBy(main).files;
  return settings?.story ? linkedTo(main, settings.story.start) : [];
});

/** Maps each file of the projects whose main files are in this folder to its main file. */
const ownersIn = cachedInScan('owners', (folder) => {
  // Files that include each other are all main files, and then the one that opens the story wins.
  const rank = (main: string): number =>
    (isNamedAsCopy(path.basename(main)) ? 2 : 0) +
    (settingsIn(main)?.story || contentsIn(main)?.openings.length ? 0 : 1);
  const owners = new Map<string, string>();
  const mains = listing(folder).allMains.filter((main) => projectFiles(main).length > 0);
  // Nothing marks ink's main file. It includes the most, where a test of one chapter includes a few.
  const weight = (main: string): number =>
    LINKING_NAME.test(main)
      ? 0
      : 2 * projectFiles(main).length + Number(USUAL_MAIN.test(path.basename(main)));
  for (const main of mains.sort((a, b) => rank(a) - rank(b) || weight(b) - weight(a))) {
    if (owners.has(realPath(main))) continue;
    for (const file of projectFiles(main).map((each) => realPath(each)))
      if (!owners.has(file)) owners.set(file, main);
  }
  return owners;
});

/** The main file of the project that a file is in, which is the file itself if it is in none. */
export const mainFileOf: (file: string) => string = cachedInScan('main', (file) => {
  if (!mayBeInProject(file)) return file;
  const [above, real] = [foldersAbove(path.dirname(file), MOST.levelsUp), realPath(file)];
  const owner = above.map((folder) => ownersIn(folder).get(real)).find(Boolean);
  // A file that includes this one may itself be included.
  if (owner !== undefined && owner !== file) return mainFileOf(owner);
  // Failing that, its main file may be the only one in a neighbouring subfolder.
  const root = !isMain(file) && above.slice(0, 3).find((each) => mainsBelow(each).length > 0);
  const [only, second] = root ? mainsBelow(root) : [];
  return (only && !second && ownersIn(path.dirname(only)).get(real)) || file;
});
