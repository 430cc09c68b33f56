import { readdirSync } from 'node:fs';
import path from 'node:path';
import { worldFiles } from '../../shared/formats/rooms/world-files';
import type { Part } from '../../shared/write/texts';

const ROOMS = /rooms(?=(\.\w+)?$)/i;

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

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

/** The other files of a world are found by this ending, so its name must have it. */
export function asRoomsPath(chosen: string): string {
  const { dir, base, name, ext } = path.parse(chosen);
  return ROOMS.test(base) ? chosen : path.join(dir, `${name}Rooms${ext || '.txt'}`);
}
