import path from 'node:path';
import { decodeBytes } from '../../shared/formats/decode';
import { isCompiled, isCompiledFrom, SOURCE_NAME } from '../../shared/formats/projects';
import { namesIn, readPart } from '../files/disk';
import { mainFileOf, projectFiles } from '../files/projects';

// A student who writes in ink may hand in its source, what Inky exports from it, or both.

const OPENING_BYTES = 65_536;
const MOST_SOURCES_TRIED = 5;

const stemOf = (file: string): string => path.basename(file).replace(/(\.ink)?\.\w+$/i, '');
const openingOf = (file: string): string => decodeBytes(readPart(file, OPENING_BYTES)).text;

export const isCompiledStory = (file: string): boolean =>
  /\.js(on)?$/i.test(file) && isCompiled(decodeBytes(readPart(file, 256)).text);

/** The source of a compiled story, if that is in its folder or the one above. */
export function sourceOf(file: string): string | undefined {
  const sources = [path.dirname(file), path.join(file, '../..')].flatMap((folder) =>
    namesIn(folder).flatMap((name) => (SOURCE_NAME.test(name) ? path.join(folder, name) : [])),
  );
  const twin = sources.find(
    (each) => path.dirname(each) === path.dirname(file) && stemOf(each) === stemOf(file),
  );
  if (twin !== undefined || /\.json$/i.test(file)) return twin;
  // A web export has a folder and a name of its own, so only its words show whose it is.
  const textOf = (each: string): string => decodeBytes(readPart(each, 16 * OPENING_BYTES)).text;
  return [...new Set(sources.map(mainFileOf))]
    .slice(0, MOST_SOURCES_TRIED)
    .find((main) =>
      isCompiledFrom(openingOf(file), [main, ...projectFiles(main)].map(textOf).join()),
    );
}
