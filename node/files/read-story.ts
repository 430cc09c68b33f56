import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import type { SourceFile } from '../../shared/formats/decode';
import { FORMATS, isCompanion } from '../../shared/formats/formats';
import { loadStory, type LoadedStory, type StoryFiles } from '../../shared/formats/load-story';
import { mapCompanions, PARTS } from '../../shared/formats/texts';
import { splitArchiveName } from '../../shared/formats/format';
import { LIMITS } from '../../shared/limits';
import { failure, isFailure, type Failure } from '../../shared/story/diagnostics';
import { cleanText } from '../../shared/text/clean';
import { pictureFault } from './find-picture';
import { fileOf } from './archives';
import { reasonFor } from './file-errors';
import { partsBeside } from './story-paths';

export interface StoryOnDisk extends LoadedStory {
  /** For a room adventure, its rooms file, whichever of its files was asked for. */
  readonly path: string;
  /** Changes whenever any of the story's files does. */
  readonly fingerprint: string;
  /** As they were read, so that a worker can load the very same story. */
  readonly files: StoryFiles;
}

function readSource(file: string): SourceFile | Failure {
  const name = cleanText(path.basename(file));
  const at = { file: name };
  try {
    const stats = statSync(fileOf(file));
    if (stats.isDirectory()) return failure('unreadable-file', at, 'it is a folder, not a file');
    // A device or a pipe may never end.
    if (!stats.isFile()) return failure('unreadable-file', at, 'it is not an ordinary file');
    if (stats.size > LIMITS.fileBytes) return failure('file-too-large', at);
    return { name, bytes: readFileSync(fileOf(file)) };
  } catch (error) {
    return failure('unreadable-file', at, reasonFor(error));
  }
}

/** The story that a file would be if it held these bytes. */
export function loadAs(file: string, files: StoryFiles): StoryOnDisk | Failure {
  const loaded = loadStory(files);
  if (isFailure(loaded)) return loaded;
  const hash = createHash('sha256');
  for (const source of PARTS.map((part) => files[part])) {
    hash.update(source && !isFailure(source) ? source.bytes : '').update('\0');
  }
  // The stories of one archive have the same bytes.
  hash.update(splitArchiveName(loaded.file)[1] ?? '');
  return {
    ...loaded,
    path: file,
    files,
    fingerprint: hash.digest('hex'),
    pictureFault: (name) => pictureFault({ story: loaded.story, path: file }, name),
  };
}

function load(file: string): StoryOnDisk | Failure {
  const main = readSource(file);
  if (isFailure(main)) return main;
  const names = isCompanion(path.basename(file)) ? {} : partsBeside(file);
  const companions = mapCompanions(names, (name) => readSource(path.join(file, '..', name)));
  return loadAs(file, { ...companions, main });
}

/** Opens a story file. Any file of a room adventure opens the whole world. */
export function readStory(file: string): StoryOnDisk | Failure {
  const asked = path.resolve(file);
  const itself = load(asked);
  const { main } = partsBeside(asked);
  if (main === undefined || main === path.basename(asked)) return itself;
  // A story in its own right may be called, say, LostItems.txt.
  const isMissing = isFailure(itself) && itself.problem.code === 'unreadable-file';
  if (isMissing || (!isFailure(itself) && itself.story.vertices.size > 1)) return itself;
  const world = load(path.join(path.dirname(asked), main));
  const isWorld = isFailure(world)
    ? isFailure(itself) && itself.problem.code === 'no-story'
    : FORMATS[world.format].companions !== null;
  return isWorld ? world : itself;
}
