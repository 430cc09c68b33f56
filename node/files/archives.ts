import { existsSync } from 'node:fs';
import { splitArchiveName } from '../../shared/formats/format';

// A story in a Twine archive has a path of its own: the archive's, then `#` and its title.

/** The file on disk for a story's path, which is the path without any `#title`. */
export function fileOf(story: string): string {
  const [file, mark] = splitArchiveName(story);
  return mark === undefined || existsSync(story) ? story : file;
}

export function storyExists(story: string): boolean {
  return existsSync(fileOf(story));
}
