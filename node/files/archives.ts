import { existsSync, readFileSync, statSync } from 'node:fs';
import { attempt } from '../../shared/util/attempt';
import { decodeFile } from '../../shared/formats/decode';
import { splitArchiveName } from '../../shared/formats/format';
import { publishedAs } from '../../shared/formats/formats';
import { LIMITS } from '../../shared/util/limits';
import { isFailure } from '../../shared/story/diagnostics';

// A story in a Twine archive has a path of its own: the archive's, then `#` and its title.

/** The file on disk for a story's path, which is the path without any `#title`. */
export function fileOf(story: string): string {
  const [file, mark] = splitArchiveName(story);
  return mark === undefined || existsSync(story) ? story : file;
}

export function storyExists(story: string): boolean {
  return existsSync(fileOf(story));
}

/** Lists an archive's stories, each with the `#…` that ends its path. Empty unless there are several. */
export function storiesInArchive(file: string): { title: string; suffix: string }[] {
  const { storiesIn } = publishedAs(file) ?? {};
  if (!storiesIn) return [];
  const stats = attempt(() => statSync(file));
  const bytes =
    stats?.isFile() && stats.size <= LIMITS.fileBytes && attempt(() => readFileSync(file));
  const source = bytes && decodeFile({ name: file, bytes });
  const stories = source && !isFailure(source) ? storiesIn(source.text) : [];
  return stories.length > 1
    ? stories.map(({ title, mark }) => ({ title, suffix: `#${mark}` }))
    : [];
}
