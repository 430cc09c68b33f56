import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { attempt } from '../../shared/util/attempt';
import { isFontName, OUTSIDE, stepsTo, type PictureFault } from '../../shared/story/pictures';
import type { Story } from '../../shared/story/story';
import { entryIn } from './disk';
import { reasonFor } from './file-errors';
import { measureFont } from './measure-font';
import { measure, type Measures } from './measure-picture';

const MOST_BYTES = 10 * 1024 * 1024;

export interface PictureFile extends Measures {
  /** The real path, with symbolic links resolved. */
  readonly file: string;
  /** Changes whenever the file does. */
  readonly stamp: string;
}

const measured = new Map<string, { stamp: string; measures: Measures | PictureFault }>();

const MOST_SUBFOLDERS = 50;
let subfolders: { stamp: string; paths: string[] } | undefined;

/** Inky and Tweego publish into a subfolder, and authors keep their pictures there, beside the page. */
function locate(root: string, steps: readonly string[]): string {
  const usual = attempt(() => steps.reduce(entryIn, root)) ?? path.join(root, ...steps);
  if (fs.existsSync(usual)) return usual;
  const stamp = [root, fs.statSync(root).mtimeMs].join();
  if (subfolders?.stamp !== stamp) {
    const entries = fs
      .readdirSync(root, { withFileTypes: true })
      .filter((each) => each.isDirectory());
    subfolders = {
      stamp,
      paths: entries.slice(0, MOST_SUBFOLDERS).map(({ name }) => path.join(root, name)),
    };
  }
  const published = subfolders.paths.filter((each) => fs.existsSync(path.join(each, 'index.html')));
  return published.map((each) => path.join(each, ...steps)).find(fs.existsSync) ?? usual;
}

function inspect(folder: string, steps: readonly string[]): PictureFile | PictureFault {
  const root = fs.realpathSync(folder);
  const file = fs.realpathSync(locate(root, steps));
  if (!file.startsWith(path.join(root, path.sep))) return OUTSIDE;
  const stats = fs.statSync(file);
  // A device or a pipe may never end.
  if (!stats.isFile()) return { fault: 'it is not an ordinary file' };
  if (stats.size > MOST_BYTES) return { fault: 'it is larger than 10 MB' };
  const isFont = isFontName(steps.at(-1) ?? '');
  const stamp = [file, stats.size, stats.mtimeMs, stats.mode, isFont].join();
  let known = measured.get(file);
  if (known?.stamp !== stamp) {
    const measures = (isFont ? measureFont : measure)(fs.readFileSync(file));
    measured.set(file, (known = { stamp, measures }));
  }
  return 'fault' in known.measures ? known.measures : { ...known.measures, file, stamp };
}

/** Finds a picture or a font in or below the story's folder. Every lookup by name must come through here. */
export function findPicture(storyPath: string, name: string): PictureFile | PictureFault {
  const steps = stepsTo(name);
  if ('fault' in steps) return steps;
  try {
    return inspect(path.dirname(storyPath), steps);
  } catch (error) {
    return { fault: reasonFor(error) };
  }
}

export function readPicture(
  storyPath: string,
  name: string,
): (PictureFile & { readonly bytes: Buffer }) | PictureFault {
  const found = findPicture(storyPath, name);
  try {
    return 'fault' in found ? found : { ...found, bytes: fs.readFileSync(found.file) };
  } catch (error) {
    return { fault: reasonFor(error) };
  }
}

export interface EmbeddedPicture extends Measures {
  readonly bytes: Buffer;
  readonly stamp: string;
}

/** Decodes a picture that a story embeds as a `data:` URL. `null` if the name is a file's. */
export function embeddedPicture(
  { pictures }: Story,
  name: string,
): EmbeddedPicture | PictureFault | null {
  const address = pictures.get(name);
  if (address === undefined || address === name) return null;
  const comma = address.indexOf(',');
  const data = address.slice(comma + 1);
  const isBase64 = /;base64$/i.test(address.slice(0, comma));
  const bytes = isBase64
    ? Buffer.from(data, 'base64')
    : Buffer.from(attempt(() => decodeURIComponent(data)) ?? data);
  const measures = measure(bytes);
  return 'fault' in measures
    ? measures
    : { ...measures, bytes, stamp: createHash('sha256').update(bytes).digest('hex') };
}

export function pictureFault(source: { story: Story; path: string }, name: string): string | null {
  const found = embeddedPicture(source.story, name) ?? findPicture(source.path, name);
  return 'fault' in found ? found.fault : null;
}
