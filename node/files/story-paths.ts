import { statSync, type Stats } from 'node:fs';
import path from 'node:path';
import { attempt } from '../../shared/util/attempt';
import { partNamed, partsAmong } from '../../shared/formats/formats';
import { partAt, type ByPart, type Part } from '../../shared/formats/texts';
import { cleanText } from '../../shared/util/text/clean';
import { fileOf } from './archives';
import { namesIn } from './disk';
import { cachedInScan, mainFileOf, pathFrom, projectFiles } from './projects';

const namesInScan = cachedInScan('names', namesIn);

/** The names of the files of a story that has several, given any of them. */
export const partsBeside = cachedInScan('parts', (file): ByPart<string> =>
  partsAmong(path.basename(file), () => namesInScan(path.dirname(file))),
);

/** Where each file of a project is, other than the main one. */
export function projectPaths(main: string, files = projectFiles(main)): [Part, string][] {
  const folder = path.dirname(main);
  return files.map((file) => [partAt(cleanText(pathFrom(folder, file))), file]);
}

/** The path of each of a story's files. A missing companion gets the path that it would have. */
export function storyPaths(main: string, withCompanions: boolean): [Part, string][] {
  const { dir, base } = path.parse(main);
  const named = partNamed(base);
  const others = withCompanions ? projectPaths(main) : [];
  if (!withCompanions || others.length > 0 || named?.part !== 'main')
    return [['main', main], ...others];
  const found = partsBeside(main);
  return named.companions.parts.map((part) => [
    part,
    path.join(dir, found[part] ?? named.companions.nameFor(part, base)),
  ]);
}

/** The stats of every file that opening this one may read, including its companions or its project. */
function statsOf(file: string): (Stats | undefined)[] {
  const { dir, base } = path.parse(fileOf(file));
  const beside = [base, ...Object.values(partsBeside(file))].map((name) =>
    path.resolve(dir, name ?? ''),
  );
  const main = mainFileOf(path.resolve(dir, base));
  return [...new Set([...beside, main, ...projectFiles(main)])].map((each) =>
    attempt(() => statSync(each)),
  );
}

export function storySize(file: string): number {
  return statsOf(file).reduce((sum, stats) => sum + (stats?.size ?? 0), 0);
}

/** Changes when any of a story's files is written, replaced or removed. */
export function stampOf(file: string): string {
  return statsOf(file)
    .map((stats) => [stats?.size, stats?.mtimeMs, stats?.ctimeMs].join())
    .join(' ');
}
