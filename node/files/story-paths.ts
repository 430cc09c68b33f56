import { statSync } from 'node:fs';
import path from 'node:path';
import { worldFiles, worldPartOf } from '../../shared/formats/rooms/world-files';
import type { Part } from '../../shared/formats/texts';
import { namesIn } from './peek';

const ROOMS = /rooms(?=(\.\w+)?$)/i;

/** Where each of a story's files is or, for a world that lacks one, would be. */
export function storyPaths(main: string, isWorld: boolean): [Part, string][] {
  const { dir, base } = path.parse(main);
  if (!isWorld || !ROOMS.test(base)) return [['main', main]];
  const found = worldFiles(base, namesIn(dir));
  return [
    ['main', main],
    ['objects', path.join(dir, found.objects ?? base.replace(ROOMS, 'Objects'))],
    ['synonyms', path.join(dir, found.synonyms ?? base.replace(ROOMS, 'Synonyms'))],
  ];
}

/** The bytes that opening a file may read: its own, or those of its whole world. */
export function worldSize(file: string): number {
  const { dir, base } = path.parse(file);
  const names = worldPartOf(base) ? Object.values(worldFiles(base, namesIn(dir))) : [base];
  try {
    return names.reduce((sum, name) => sum + statSync(path.join(dir, name)).size, 0);
  } catch {
    return 0;
  }
}

/** The other files of a world are found by this ending, so its name must have it. */
export function asRoomsPath(chosen: string): string {
  const { dir, base, name, ext } = path.parse(chosen);
  return ROOMS.test(base) ? chosen : path.join(dir, `${name}Rooms${ext || '.txt'}`);
}
