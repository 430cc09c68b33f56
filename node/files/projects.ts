import { readdirSync, readFileSync, statSync, type Dirent, type Stats } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import path from 'node:path';
import { attempt } from '../../shared/attempt';
import { decodeBytes } from '../../shared/formats/decode';
import type { Head, Projects } from '../../shared/formats/format';
import { detectFormat, FORMATS, projectsNamed } from '../../shared/formats/formats';
import { followIncludes } from '../../shared/formats/includes';
import { isNamedAsCopy, linkedFiles } from '../../shared/formats/linked-files';
import { LIMITS } from '../../shared/limits';
import { readPart, realPath } from './disk';

// Finds the files of a project on the disk. A project is a story whose files name or link to each other.

/** How far a search goes, so that a story opens quickly whatever lies around it. */
const MOST = { files: 2000, folders: 200, bytes: 2 * LIMITS.fileBytes, levelsUp: 4 };
const OPENING_BYTES = 8192;

/** What was last read in each file, by path. It is used again until the file changes. */
const facts = new Map<string, { stamp: string; known: Map<unknown, unknown> }>();
let answers: Map<string, unknown> | null = null;

/** Does some work on the understanding that no file changes, so that each folder is searched once. */
export function withOneSurvey<T>(work: () => T): T {
  if (answers) return work();
  answers = new Map();
  try {
    return work();
  } finally {
    answers = null;
  }
}

function once<T>(question: string, answer: () => T): T {
  return withOneSurvey(() => {
    if (!answers?.has(question)) answers?.set(question, answer());
    return answers?.get(question) as T;
  });
}

const statsOf = (file: string): Stats | undefined =>
  once(`stats ${file}`, () => attempt(() => statSync(file)));

const isMainFile = (head?: Head): boolean => head?.story !== undefined || !!head?.includes.length;

/** What `read` finds in a file's text, or `undefined` if that is no ordinary, readable file. */
function factOf<T>(file: string, read: (text: string) => T): T | undefined {
  const stats = statsOf(file);
  if (!stats?.isFile()) return undefined;
  const stamp = [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join();
  if (facts.size > 2 * MOST.files) facts.clear();
  if (facts.get(file)?.stamp !== stamp) facts.set(file, { stamp, known: new Map() });
  const known = facts.get(file)?.known;
  // A file that is too large still belongs, so that the story is refused and not cut short.
  const text = (): string =>
    stats.size > LIMITS.fileBytes ? '' : decodeBytes(readFileSync(file)).text;
  if (!known?.has(read))
    known?.set(
      read,
      attempt(() => read(text())),
    );
  return known?.get(read) as T | undefined;
}

/** A file's path from a folder, as a story writes it on any system. */
export function pathFrom(folder: string, file: string): string {
  return path.relative(folder, file).replaceAll(path.sep, '/');
}

/** A folder and those above it, short of the ones that hold everything a user has. */
function foldersAbove(folder: string, levels = MOST.levelsUp): string[] {
  const parent = path.dirname(folder);
  const isTop = levels === 0 || [homedir(), tmpdir(), path.dirname(parent)].includes(parent);
  return [folder, ...(isTop || folder === homedir() ? [] : foldersAbove(parent, levels - 1))];
}

/** By format, for the files that have one of its extensions or, failing that, read like it. */
function rulesFor(file: string): Projects | undefined {
  const name = path.basename(file);
  const byText = (): Projects | undefined => {
    if (!statsOf(file)?.isFile()) return undefined;
    const text = readPart(file, OPENING_BYTES).toString();
    const format = detectFormat({ file: name, text });
    return format && FORMATS[format].projects;
  };
  return projectsNamed(name) ?? byText();
}

export const mayBeInProject = (file: string): boolean => rulesFor(file) !== undefined;

/** The files that may be in a project, and the folders. A copy's name is longer, so it comes later. */
function entriesOf(folder: string, rules: Projects): { files: string[]; folders: string[] } {
  return once(`entries ${folder}`, () => {
    const entries = (attempt(() => readdirSync(folder, { withFileTypes: true })) ?? []).filter(
      (entry) => !/^(\.|node_modules$|__MACOSX$)/.test(entry.name),
    );
    const pathsOf = (isWanted: (entry: Dirent) => boolean, most: number): string[] =>
      entries
        .filter(isWanted)
        .sort(({ name: a }, { name: b }) => a.length - b.length || (a < b ? 1 : -1))
        .slice(0, most)
        .map(({ name }) => path.join(folder, name));
    const files = pathsOf(
      (each) => each.isFile() && projectsNamed(each.name) === rules,
      MOST.files,
    );
    let bytes = 0;
    return {
      files: files.filter(
        (file) => (bytes += Math.min(statsOf(file)?.size ?? 0, LIMITS.fileBytes)) <= MOST.bytes,
      ),
      folders: pathsOf((each) => each.isDirectory(), MOST.folders),
    };
  });
}

/** The files in and below a folder, the nearest first. Below a folder that `ends`, none are listed. */
function filesBelow(root: string, rules: Projects, ends: (files: string[]) => boolean): string[] {
  const [found, queue] = [[] as string[], [root]];
  for (const [at, folder] of queue.entries()) {
    if (at >= MOST.folders || found.length >= MOST.files) break;
    const { files, folders } = entriesOf(folder, rules);
    if (ends(files)) continue;
    found.push(...files);
    queue.push(...folders);
  }
  return found;
}

function mainsBelow(root: string, rules: Projects): string[] {
  return once(`below ${root}`, () =>
    filesBelow(root, rules, () => false).filter((file) => isMainFile(factOf(file, rules.headOf))),
  );
}

function includedBy(main: string, rules: Projects): string[] {
  const [folder, own] = [path.dirname(main), factOf(main, rules.headOf)];
  const inside = path.join(realPath(folder), path.sep);
  const { files } = followIncludes(path.basename(main), (name) => {
    const file = path.join(folder, name);
    if (file === main) return own?.includes;
    const head = realPath(file).startsWith(inside) ? factOf(file, rules.headOf) : undefined;
    return own?.story && isAnotherStory(head, own) ? undefined : head?.includes;
  });
  return files.map((name) => path.join(folder, name));
}

function isAnotherStory(head: Head | undefined, { story }: Head): boolean {
  return head?.story?.marks.every((mark) => !story?.marks.includes(mark)) ?? false;
}

function linkedTo(main: string, own: Head, root: string, rules: Projects): string[] {
  const headOf = (file: string): Head | undefined =>
    file === main ? undefined : factOf(file, rules.headOf);
  const isMain = (file: string): boolean => isMainFile(headOf(file));
  const isRival = (file: string): boolean =>
    isAnotherStory(headOf(file), own) && !isNamedAsCopy(path.basename(file));
  const beside = entriesOf(root, rules).files;
  if (beside.some(isRival)) return [];
  const isTaken = (files: string[]): boolean =>
    files !== beside && !files.includes(main) && files.some(isMain);
  const others = filesBelow(root, rules, isTaken).flatMap((file) => {
    const contents = file !== main && !isMain(file) && factOf(file, rules.contentsOf);
    return contents ? [[pathFrom(root, file), contents] as const] : [];
  });
  const contents = others.length > 0 && factOf(main, rules.contentsOf);
  const linked = contents ? linkedFiles(contents, own.story?.start ?? '', new Map(others)) : [];
  return linked
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((name) => path.join(root, name));
}

/** The files of the project whose main file this is, that one first. Any other file is alone. */
export function projectFiles(main: string, rules = rulesFor(main)): string[] {
  return once(`files ${main}`, () => {
    const own = rules && factOf(main, rules.headOf);
    if (!own || !isMainFile(own)) return [main];
    if (own.includes.length > 0) return includedBy(main, rules);
    // The main file may be in a subfolder of Tweego's `src`, or hold no pages and be away from the start.
    const above = foldersAbove(path.dirname(main), 2);
    const isSource = (folder: string): boolean =>
      /^(src|source)$/i.test(path.basename(folder)) &&
      path.dirname(folder) !== homedir() &&
      mainsBelow(folder, rules).length === 1;
    const base = above.find(isSource) ?? path.dirname(main);
    const roots = own.story?.hasPages ? [base] : above.slice(above.indexOf(base));
    const linked = (root = base): string[] => linkedTo(main, own, root, rules);
    const hasStart = (file: string): boolean | undefined =>
      factOf(file, rules.contentsOf)?.pages.includes(own.story?.start ?? '');
    return [
      main,
      ...linked(roots.find((root) => roots.length === 1 || linked(root).some(hasStart))),
    ];
  });
}

/** The main file of the project that a file is in, which is the file itself if it is in none. */
export function mainFileOf(file: string): string {
  const rules = rulesFor(file);
  if (!rules) return file;
  const isMain = (each: string): boolean => isMainFile(factOf(each, rules.headOf));
  const has = (main: string, part: string): boolean =>
    once(
      `real ${main}`,
      () => new Set(projectFiles(main, rules).map((each) => realPath(each))),
    ).has(once(`path ${part}`, () => realPath(part)));
  const mainsIn = (folder: string): string[] =>
    once(`mains ${folder}`, () => entriesOf(folder, rules).files.filter(isMain));
  // The files of a circle all include each other, and then the one that opens the story comes first.
  const rank = (main: string): number =>
    (isNamedAsCopy(path.basename(main)) ? 2 : 0) +
    (factOf(main, rules.headOf)?.story || factOf(main, rules.contentsOf)?.openings[0] ? 0 : 1);

  return withOneSurvey(() => {
    const folders = foldersAbove(path.dirname(file));
    const owners = folders.flatMap(mainsIn).filter((main) => has(main, file));
    const outermost = owners.filter((main) =>
      owners.every((other) => !has(other, main) || has(main, other) || rank(other) > 1),
    );
    const [best] = outermost.sort((a, b) => rank(a) - rank(b));
    if (best !== undefined || isMain(file)) return best ?? file;
    // Failing that, its main file may be the only one in a neighbouring subfolder.
    const root = folders.slice(0, 3).find((each) => mainsBelow(each, rules).length > 0);
    const [only, second] = root === undefined ? [] : mainsBelow(root, rules);
    return only !== undefined && second === undefined && has(only, file) ? only : file;
  });
}
