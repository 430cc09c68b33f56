import { existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { attempt } from '../../shared/util/attempt';
import { partNamed } from '../../shared/formats/formats';
import { courseIdOf } from '../../shared/check/report/owners';
import { diagnose, isFailure } from '../../shared/story/diagnostics';
import { realPath } from '../files/disk';
import { reasonFor } from '../files/file-errors';
import { mainFileOf } from '../files/projects';
import { readStory, storiesInArchive } from '../files/read-story';
import type { FoundFile, FoundStories, Listing, SkippedFile } from './found';
import {
  FEEDBACK,
  isZip,
  reasonToSkipFile,
  reasonToSkipFolder,
  reasonToSkipName,
} from './skip-files';
import { faultOf, findStudents } from './students';
import { unzip, ZIP_LIMITS, type Allowance } from './unzip';

/** A zip was met, and no folder was given to unpack it in. */
export class NoScratchError extends Error {}

/** Made on first use, because the first collator is slow to make and would delay every launch. */
let collator: Intl.Collator | undefined;

function inNaturalOrder(a: string, b: string): number {
  // The language is fixed, so that the order does not depend on the machine.
  collator ??= new Intl.Collator('en', { numeric: true });
  return collator.compare(a, b) || (a < b ? -1 : 1);
}

function below(folder: FoundFile, name: string): FoundFile {
  return {
    path: path.join(folder.path, name),
    name: path.join(folder.name, name),
    given: path.join(folder.given, name),
    ...(folder.zip && { zip: folder.zip }),
  };
}

/** A file that the user named, or its main file if it is part of a room adventure or a project. */
function namedFile(given: string): FoundFile {
  const asked = path.resolve(given);
  const world = partNamed(path.basename(given)) ? readStory(given) : null;
  const main = world && !isFailure(world) ? world.path : mainFileOf(asked);
  const file = main === asked ? given : path.join(given, path.relative(asked, main));
  return { path: path.resolve(file), name: path.basename(file), given: file };
}

class StoryFinder implements Listing {
  readonly stories: FoundFile[] = [];
  readonly skipped: SkippedFile[] = [];
  readonly folders: FoundFile[] = [];
  /** The name under which each real path was first met. */
  private readonly seen = new Map<string, string>();
  /** Symbolic links are followed last, so that a file is listed under its own name and not a link's. */
  private readonly links: FoundFile[] = [];

  /** What remains of the zip limits, with an entry for each zip that the search is inside. */
  private readonly allowances: Allowance[] = [];

  /** If `isDeep` is false, the search enters neither zips nor subfolders. */
  constructor(
    private readonly scratch: string | null,
    private readonly isDeep = true,
  ) {}

  addNamed(given: string): void {
    const file = { path: path.resolve(given), name: '', given };
    const stats = attempt(() => statSync(file.path));
    if (stats?.isFile() && isZip(given)) {
      if (this.claim(file) === undefined) this.unpack(file);
    } else if (stats?.isDirectory()) {
      if (this.claim(file) === undefined) this.walk(file);
      for (let link = this.links.shift(); link; link = this.links.shift()) this.visit(link);
    } else {
      const story = namedFile(given);
      if (this.claim(story) === undefined) this.add(story);
    }
  }

  /** Records a file as seen. If it was seen before, returns the name that it had then. */
  private claim(file: FoundFile): string | undefined {
    const real = realPath(file.path);
    const earlier = this.seen.get(real);
    if (earlier === undefined) this.seen.set(real, file.name || file.given);
    return earlier;
  }

  private addUnreadable(file: FoundFile, reason: string): void {
    const name = file.name || path.basename(file.given);
    const problem = diagnose('unreadable-file', { file: path.basename(name) }, reason);
    this.stories.push({ ...file, name, problem });
  }

  private unpack(zip: FoundFile): void {
    const { allowances, scratch, seen } = this;
    if (!this.isDeep) return;
    if (scratch === null) throw new NoScratchError();
    const tooDeep = `it is a zip inside ${ZIP_LIMITS.depth} others, which is over the limit. Unpack it`;
    const left = allowances[0] ?? { ...ZIP_LIMITS };
    const into = path.join(scratch, String(seen.size));
    const folder = { ...zip, path: into, zip: zip.zip ?? zip.path };
    let lost;
    try {
      lost = allowances.length < ZIP_LIMITS.depth ? unzip(zip.path, into, left) : tooDeep;
    } catch (error) {
      lost = reasonFor(error);
    }
    if (typeof lost === 'string') {
      this.addUnreadable(zip, lost);
      return;
    }
    allowances.push(left);
    this.walk(folder);
    allowances.pop();
    for (const [name, reason] of lost) {
      const skip = reasonToSkipName(path.basename(name));
      if (skip === null) this.addUnreadable(below(folder, name), reason);
      else this.skipped.push({ ...below(folder, name), reason: skip });
    }
  }

  private walk(folder: FoundFile): void {
    let entries;
    try {
      entries = readdirSync(folder.path, { withFileTypes: true });
    } catch (error) {
      this.addUnreadable(folder, reasonFor(error));
      return;
    }
    this.folders.push(folder);
    entries.sort(
      (a, b) => Number(a.isDirectory()) - Number(b.isDirectory()) || inNaturalOrder(a.name, b.name),
    );
    for (const entry of entries) {
      const file = below(folder, entry.name);
      if (entry.isSymbolicLink()) this.links.push(file);
      else this.visit(file);
    }
  }

  private visit(file: FoundFile): void {
    const stats = attempt(() => statSync(file.path));
    const isFolder = stats?.isDirectory() ?? false;
    if (isFolder && !this.isDeep) return;
    const reason = isFolder ? this.reasonToStayOut(file) : reasonToSkipFile(file.path, stats);
    const earlier = reason === null ? this.claim(file) : undefined;
    if (reason !== null) this.skipped.push({ ...file, reason });
    else if (earlier !== undefined) this.skipped.push({ ...file, reason: `it repeats ${earlier}` });
    else if (isFolder) this.walk(file);
    else if (isZip(file.path)) this.unpack(file);
    else this.add(file);
  }

  private add(file: FoundFile): void {
    const suffixes = storiesInArchive(file.path).map(({ suffix }) => suffix);
    for (const suffix of suffixes.length > 0 ? suffixes : ['']) {
      const [name, given] = [file.name + suffix, file.given + suffix];
      this.stories.push({ ...file, path: file.path + suffix, name, given });
    }
  }

  private reasonToStayOut(folder: FoundFile): string | null {
    if (existsSync(path.join(folder.path, 'pyvenv.cfg'))) return 'it is a Python environment';
    // A link to a folder above would bring in everything that lies beside the class set.
    const here = realPath(path.dirname(folder.path));
    if (path.join(here, path.sep).startsWith(path.join(realPath(folder.path), path.sep))) {
      return 'it is a link to a folder that holds it';
    }
    return reasonToSkipFolder(path.basename(folder.path));
  }
}

/** A file's path, and that of every folder above it. */
function pathsTo(file: FoundFile): string[] {
  return file.path.split(path.sep).map((_, at, steps) => steps.slice(0, at + 1).join(path.sep));
}

/** A project's subfolders, and a folder of feedback sheets, hold no story and must not be taken for students. */
function withoutProjectFolders({ stories, skipped, folders }: Listing): Listing {
  const parts = skipped.filter(
    ({ reason }) => reason.startsWith('it is part of') || reason === FEEDBACK,
  );
  const withParts = new Set(parts.flatMap(pathsTo));
  const withStories = new Set(stories.flatMap(pathsTo));
  const listed = new Set(folders.map((folder) => folder.path));
  const isKept = (file: FoundFile): boolean =>
    !pathsTo(file).some(
      (each) => listed.has(each) && withParts.has(each) && !withStories.has(each),
    );
  return { stories, skipped: skipped.filter(isKept), folders: folders.filter(isKept) };
}

/**
 * Finds each story file in the given paths once. A file that was named itself is never skipped. In a
 * class set, which a zip or a course system's download always is, students with no story are listed
 * too.
 */
export function findStories(
  paths: readonly string[],
  scratch: string | null,
  isClassSet = false,
): FoundStories {
  const search = new StoryFinder(scratch);
  for (const given of paths) search.addNamed(given);
  const { sharedFolders, missing, students } = findStudents(withoutProjectFolders(search));
  const failing = missing
    .filter(({ zip, given }) => isClassSet || zip !== undefined || courseIdOf(path.basename(given)))
    .map((entry) => {
      const { given, zip } = entry;
      const name = entry.name || path.basename(given);
      return { path: entry.path, name, given, zip, problem: faultOf(entry) };
    });
  const stories = [...search.stories, ...failing];
  const found = new Set(stories.map((story) => story.path));
  const skipped = search.skipped.filter((file) => !found.has(file.path));
  return { stories, skipped, sharedFolders, students };
}

/** The paths of the story files directly in a folder. */
export function storiesIn(folder: string): string[] {
  const search = new StoryFinder(null, false);
  search.addNamed(folder);
  return search.stories.flatMap((story) => (story.problem ? [] : story.path));
}
