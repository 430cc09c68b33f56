import path from 'node:path';
import { courseIdOf } from '../../shared/check/report/owners';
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

const sourcesIn = (folder: string): string[] =>
  namesIn(folder).flatMap((name) => (SOURCE_NAME.test(name) ? path.join(folder, name) : []));

/**
 * The story beside which a source is only a spare: a draft, a cut scene or a test. That story must have
 * more files than all the others in the folder, which could otherwise be several students'.
 */
export function storyBesideSpare(file: string): string | undefined {
  if (!SOURCE_NAME.test(file)) return undefined;
  const sizeOf = (main: string): number => projectFiles(main).length + 1;
  const student = (each: string): string | undefined => courseIdOf(path.basename(each));
  const own = sourcesIn(path.dirname(file)).filter((each) => student(each) === student(file));
  const [main, ...others] = [...new Set(own.map(mainFileOf))].sort((a, b) => sizeOf(b) - sizeOf(a));
  const rest = others.reduce((sum, each) => sum + sizeOf(each), 0);
  return main && main !== file && sizeOf(main) > rest ? main : undefined;
}

/** The source of a compiled story, if that is in its folder or the one above. */
export function sourceOf(file: string): string | undefined {
  const sources = [path.dirname(file), path.join(file, '../..')].flatMap(sourcesIn);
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
