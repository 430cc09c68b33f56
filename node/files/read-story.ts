import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { decodeFile, type SourceFile } from '../../shared/formats/decode';
import { FORMATS, isCompanion, publishedAs } from '../../shared/formats/formats';
import { loadStory, type LoadedStory, type StoryFiles } from '../../shared/formats/load-story';
import { fileAt, mapCompanions, partsOf, ROLES } from '../../shared/formats/texts';
import { splitArchiveName } from '../../shared/formats/format';
import { LIMITS } from '../../shared/util/limits';
import type { Save, SavedStory } from '../../shared/play/saves/journal';
import { holdsIn, isGameOf } from '../../shared/play/saves/same-story';
import { failure, isFailure, type Failure } from '../../shared/story/diagnostics';
import { cleanText } from '../../shared/util/text/clean';
import { pictureFault } from './find-picture';
import { fileOf } from './archives';
import { reasonFor } from './file-errors';
import { mainFileOf, withScanCache } from './projects';
import { partsBeside, projectPaths, storySize } from './story-paths';

export interface StoryOnDisk extends LoadedStory {
  /** The path of the story's main file, whichever of its files was opened. */
  readonly path: string;
  /** Changes whenever any of the story's files does. */
  readonly fingerprint: string;
  /** The fingerprint that the files would have without their positions, if they have any. */
  readonly contentFingerprint?: string;
  /** The bytes that were read, so that a worker can load exactly the same story. */
  readonly files: StoryFiles;
}

export function readSource(
  file: string,
  name = cleanText(path.basename(file)),
): SourceFile | Failure {
  const at = { file: name };
  try {
    const stats = statSync(file);
    if (stats.isDirectory()) return failure('unreadable-file', at, 'it is a folder, not a file');
    // A device or a pipe may never end.
    if (!stats.isFile()) return failure('unreadable-file', at, 'it is not an ordinary file');
    if (stats.size > LIMITS.fileBytes) return failure('file-too-large', at);
    return { name, bytes: readFileSync(file) };
  } catch (error) {
    return failure('unreadable-file', at, reasonFor(error));
  }
}

/** Lists an archive's stories, each with the `#…` that ends its path. Empty unless there are several. */
export function storiesInArchive(file: string): { title: string; suffix: string }[] {
  const { storiesIn } = publishedAs(file) ?? {};
  if (!storiesIn) return [];
  const source = readSource(file);
  const decoded = isFailure(source) ? source : decodeFile(source);
  const stories = isFailure(decoded) ? [] : storiesIn(decoded.text);
  if (stories.length < 2) return [];
  return stories.map(({ title, mark }) => ({ title, suffix: `#${mark}` }));
}

function fingerprintOf(name: string, files: StoryFiles, leftOut?: RegExp): string {
  const hash = createHash('sha256');
  const inProject = partsOf(files).flatMap(([part, source]) => (fileAt(part) ? source : []));
  for (const source of [...ROLES.map((part) => files[part]), ...inProject]) {
    const bytes = source && !isFailure(source) ? source.bytes : new Uint8Array();
    // Latin-1 has a character for each byte, so all the other bytes are hashed as they are.
    if (leftOut) hash.update(Buffer.from(bytes).toString('latin1').replace(leftOut, ''), 'latin1');
    else hash.update(bytes);
    hash.update('\0');
  }
  // The stories of one archive have the same bytes, so the `#title` is hashed too.
  return hash.update(splitArchiveName(name)[1] ?? '').digest('hex');
}

/** What a save's header says of the story. */
export function savedStoryOf({
  story,
  path: file,
  fingerprint,
  contentFingerprint,
}: StoryOnDisk): SavedStory {
  return { title: story.title, file: path.basename(file), fingerprint, contentFingerprint };
}

/** The story that a file would be if it held these bytes. */
export function loadAs(file: string, files: StoryFiles): StoryOnDisk | Failure {
  // A folder may give a story its title, which must never be the name of the user's account.
  const folders = path.dirname(file).split(path.sep).reverse();
  const home = folders.indexOf(path.basename(homedir()));
  const loaded = loadStory(files, home < 0 ? folders : folders.slice(0, home));
  if (isFailure(loaded)) return loaded;
  const positionText = loaded.draft.positions?.size
    ? FORMATS[loaded.format].positionText
    : undefined;
  return {
    ...loaded,
    path: file,
    files,
    fingerprint: fingerprintOf(loaded.file, files),
    contentFingerprint: positionText && fingerprintOf(loaded.file, files, positionText),
    pictureFault: (name) => pictureFault({ story: loaded.story, path: file }, name),
  };
}

function load(file: string, project = projectPaths(file)): StoryOnDisk | Failure {
  const main = readSource(fileOf(file), cleanText(path.basename(file)));
  if (isFailure(main)) return main;
  if (project.length > 0) {
    // This is asked before the files are read, since there may be thousands.
    if (storySize(file) > LIMITS.fileBytes) return failure('file-too-large', { file: main.name });
    const others = project.map(([part, each]) => [part, readSource(each, fileAt(part))] as const);
    return loadAs(file, { ...Object.fromEntries(others), main });
  }
  const names = isCompanion(path.basename(file)) ? {} : partsBeside(file);
  const companions = mapCompanions(names, (name) => readSource(path.join(file, '..', name)));
  return loadAs(file, { ...companions, main });
}

/** Reads one file of a project as a story by itself. */
export function readAlone(file: string): StoryOnDisk | Failure {
  return load(path.resolve(file), []);
}

/**
 * Chooses the story in which to resume the games saved for `file`: the whole project, or the file
 * alone. The file may have been played before it joined the project, from a start that the whole story
 * lacks.
 */
export function storyForGames(
  file: string,
  whole: StoryOnDisk,
  games: () => readonly Save[],
): StoryOnDisk {
  const stranded =
    whole.path === path.resolve(file) ? [] : games().filter((game) => !holdsIn(game, whole.story));
  const alone = stranded.length > 0 ? readAlone(file) : whole;
  return !isFailure(alone) && stranded.some((game) => isGameOf(game, alone)) ? alone : whole;
}

/** Opens a story file. Any file of a room adventure or of a project opens the whole story. */
export function readStory(file: string): StoryOnDisk | Failure {
  const asked = path.resolve(file);
  const itself = withScanCache(() => load(mainFileOf(asked)));
  const { main } = partsBeside(asked);
  if (main === undefined || main === path.basename(asked)) return itself;
  // A story in its own right may be called, say, LostItems.txt.
  const isMissing = isFailure(itself) && itself.problem.code === 'unreadable-file';
  if (isMissing || (!isFailure(itself) && itself.story.vertices.size > 1)) return itself;
  const world = load(path.join(path.dirname(asked), main));
  const isWorld = isFailure(world)
    ? isFailure(itself) && itself.problem.code === 'no-story'
    : FORMATS[world.format].companions !== undefined;
  return isWorld ? world : itself;
}
