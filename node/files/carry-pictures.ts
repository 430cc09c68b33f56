import { existsSync, lstatSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { filesUsedBy, isFontName, stepsTo } from '../../shared/story/pictures';
import type { Picture, Pictures } from '../../shared/story/pictures';
import { countOf, listOf, quoted, someOf } from '../../shared/util/text/prose';
import { writeWhole } from './disk';
import type { StoryOnDisk } from './read-story';
import { embeddedPicture, findPicture, readPicture } from './find-picture';

// Handles a story's pictures, and its font, when the story is exported, converted or copied elsewhere.

const MOST_BYTES_IN_A_PAGE = 50 * 1024 * 1024;
const PAGE_IS_FULL = { fault: 'a page holds at most 50 MB of pictures' };
const MOST_NAMED = 5;

type StoryWithPath = Pick<StoryOnDisk, 'story' | 'path'>;

const nounFor = (name: string): string => (isFontName(name) ? 'font' : 'picture');

/** Turns the pictures into `data:` URLs for a web page, with notes on any that are left out. */
export function embedPictures(source: StoryWithPath): { pictures: Pictures; notes: string[] } {
  const pictures: [string, Picture][] = [];
  const notes: string[] = [];
  let room = MOST_BYTES_IN_A_PAGE;
  for (const name of filesUsedBy(source.story)) {
    const read = embeddedPicture(source.story, name) ?? readPicture(source.path, name);
    const picture = 'bytes' in read && read.bytes.length > room ? PAGE_IS_FULL : read;
    if ('fault' in picture) {
      notes.push(`The ${nounFor(name)} ${quoted(name)} is left out, because ${picture.fault}.`);
      continue;
    }
    const { bytes, mimeType, width, height } = picture;
    room -= bytes.length;
    pictures.push([
      name,
      { url: `data:${mimeType};base64,${bytes.toString('base64')}`, width, height },
    ]);
  }
  const rest = (count: number): string => `And ${countOf(count, 'more picture')}.`;
  return { pictures, notes: someOf(notes, MOST_NAMED, rest) };
}

function listed(names: readonly string[]): string {
  return listOf(someOf(names.map(quoted), MOST_NAMED), 'and');
}

/** Returns a note on the pictures that a copy of the story at the path `copy` would not find. */
export function notesOnPicturesLeft(source: StoryWithPath, copy: string): string[] {
  const left = filesUsedBy(source.story).filter(
    (name) => 'file' in findPicture(source.path, name) && 'fault' in findPicture(copy, name),
  );
  const advice = "Copy them to the new file's folder, under the same names";
  const what = left.some(isFontName) ? 'Files that the story uses' : 'The pictures';
  return left.length === 0 ? [] : [`${what} stay behind. ${advice}: ${listed(left)}.`];
}

/** Copies the pictures beside `copy`, overwriting nothing. Returns a note on any name that was taken. */
export function copyPictures(source: StoryWithPath, copy: string): string[] {
  const taken = filesUsedBy(source.story).filter((name) => {
    const [steps, picture] = [stepsTo(name), readPicture(source.path, name)];
    if ('fault' in steps || 'fault' in picture) return false;
    const file = path.join(path.dirname(copy), ...steps);
    if (!existsSync(file)) writeWhole(file, picture.bytes);
    const there = readPicture(copy, name);
    return 'fault' in there || !there.bytes.equals(picture.bytes);
  });
  return taken.length === 0 ? [] : [`Other files already have these names: ${listed(taken)}.`];
}

/** Gives a picture's name in the story. One from elsewhere is copied beside it, under a free name. */
export function bringPicture(storyPath: string, chosen: string): string {
  const [folder, file] = [realpathSync(path.dirname(storyPath)), realpathSync(chosen)];
  const inside = path.relative(folder, file).replaceAll(path.sep, '/');
  if ('file' in findPicture(storyPath, inside)) return inside;
  const picture = readPicture(file, path.basename(file));
  if ('fault' in picture)
    throw new Error(`the ${nounFor(file)} cannot be used, because ${picture.fault}`);
  const { name: stem, ext } = path.parse(file);
  for (let number = 1; ; number++) {
    const name = number === 1 ? stem + ext : `${stem} ${number}${ext}`;
    const copy = path.join(folder, name);
    // Unlike `existsSync`, this also finds a symbolic link that leads nowhere.
    const isFree = !lstatSync(copy, { throwIfNoEntry: false });
    if (isFree) writeWhole(copy, picture.bytes);
    const there = readPicture(storyPath, name);
    if (isFree || ('bytes' in there && there.bytes.equals(picture.bytes))) return name;
  }
}
