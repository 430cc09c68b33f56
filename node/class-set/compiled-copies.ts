import path from 'node:path';
import { courseIdOf } from '../../shared/check/report/owners';
import { decodeBytes } from '../../shared/formats/decode';
import { SCRIPT_EXTENSIONS } from '../../shared/formats/formats';
import { isCompiled, isCompiledFrom, SOURCE_NAME } from '../../shared/formats/projects';
import { groupBy } from '../../shared/util/group-by';
import { namesIn, readPart } from '../files/disk';
import { cachedInScan, mainFileOf, projectFiles } from '../files/projects';

// A student who writes in ink may hand in its source, what Inky exports from it, or both.

const OPENING_BYTES = 65_536;
const MOST_SOURCES_TRIED = 5;

const stemOf = (file: string): string => path.basename(file).replace(/(\.ink)?\.\w+$/i, '');
const studentOf = (file: string): string | undefined => courseIdOf(path.basename(file));
const isScript = (file: string): boolean =>
  SCRIPT_EXTENSIONS.includes(path.extname(file).slice(1).toLowerCase());

export const isCompiledStory = (file: string): boolean =>
  (/\.json$/i.test(file) || isScript(file)) && isCompiled(decodeBytes(readPart(file, 256)).text);

/** A folder's sources, by the id that a course system put before their names, if any. */
const sourcesIn = cachedInScan('sources', (folder) => {
  const names = namesIn(folder).filter((name) => SOURCE_NAME.test(name));
  const files = names.map((name) => path.join(folder, name));
  return groupBy(files, studentOf);
});

/** For each student in a folder, the story that has more files than all their others, if one has. */
const largestIn = cachedInScan('largest', (folder) => {
  const sizeOf = (main: string): number => projectFiles(main).length + 1;
  const largest = [...sourcesIn(folder)].map(([student, own]) => {
    const mains = [...new Set(own.map(mainFileOf))];
    const all = mains.reduce((sum, each) => sum + sizeOf(each), 0);
    return [student, mains.find((each) => 2 * sizeOf(each) > all)] as const;
  });
  return new Map(largest);
});

/**
 * The story beside which a source is only a spare: a draft, a cut scene or a test. That story must have
 * more files than all the others in the folder, which could otherwise be several students'.
 */
export function storyBesideSpare(file: string): string | undefined {
  if (!SOURCE_NAME.test(file)) return undefined;
  const main = largestIn(path.dirname(file)).get(studentOf(file));
  return main === file ? undefined : main;
}

/** The source of a compiled story, if that is in its folder or the one above. */
export function sourceOf(file: string): string | undefined {
  const [beside = [], above = []] = [path.dirname(file), path.join(file, '../..')].map((folder) =>
    sourcesIn(folder).get(studentOf(file)),
  );
  const twin = beside.find((each) => stemOf(each) === stemOf(file));
  if (twin !== undefined || !isScript(file)) return twin;
  // A web export has a folder and a name of its own, so only its words show whose it is.
  const opening = decodeBytes(readPart(file, OPENING_BYTES)).text;
  const textOf = (each: string): string => decodeBytes(readPart(each, 16 * OPENING_BYTES)).text;
  return [...new Set([...beside, ...above].map(mainFileOf))]
    .slice(0, MOST_SOURCES_TRIED)
    .find((main) => isCompiledFrom(opening, [main, ...projectFiles(main)].map(textOf).join()));
}
