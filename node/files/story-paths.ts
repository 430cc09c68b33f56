import { statSync, type Stats } from 'node:fs';
import path from 'node:path';
import { attempt } from '../../shared/attempt';
import { partNamed, partsAmong } from '../../shared/formats/formats';
import type { ByPart, Part } from '../../shared/formats/texts';
import { fileOf } from './archives';
import { namesIn } from './disk';

/** The names of the files of a story that has several, given any of them. */
export function partsBeside(file: string): ByPart<string> {
  return partsAmong(path.basename(file), () => namesIn(path.dirname(file)));
}

/** Where each of a story's files is or, for a companion that it lacks, would be. */
export function storyPaths(main: string, withCompanions: boolean): [Part, string][] {
  const { dir, base } = path.parse(main);
  const named = partNamed(base);
  if (!withCompanions || named?.part !== 'main') return [['main', main]];
  const found = partsBeside(main);
  return named.companions.parts.map((part) => [
    part,
    path.join(dir, found[part] ?? named.companions.nameFor(part, base)),
  ]);
}

/** Of each file that opening this one may read: itself, or its whole world. */
function statsOf(file: string): (Stats | undefined)[] {
  const { dir, base } = path.parse(fileOf(file));
  const names = new Set([base, ...Object.values(partsBeside(file))]);
  return [...names].map((name) => attempt(() => statSync(path.join(dir, name))));
}

export function worldSize(file: string): number {
  return statsOf(file).reduce((sum, stats) => sum + (stats?.size ?? 0), 0);
}

/** Changes when any of a story's files is written, replaced or removed. */
export function stampOf(file: string): string {
  return statsOf(file)
    .map((stats) => [stats?.size, stats?.mtimeMs, stats?.ctimeMs].join())
    .join(' ');
}
