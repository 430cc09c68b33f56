import { capitalise } from '../../text/prose';

export type WorldPart = 'rooms' | 'objects' | 'synonyms';

const WORLD_FILE = /^(.*)(rooms|objects|items|synonyms)(\.\w+)?$/i;

function describe(name: string): { world: string; part: WorldPart } | null {
  const [, prefix = '', word, extension = ''] = WORLD_FILE.exec(name.toLowerCase()) ?? [];
  if (!word) return null;
  const world = `${prefix.normalize('NFC')}/${extension}`;
  return { world, part: word === 'items' ? 'objects' : (word as WorldPart) };
}

export function worldPartOf(name: string): WorldPart | null {
  return describe(name)?.part ?? null;
}

/** The files of `name`'s world among the names in its folder, whatever their capitals. */
export function worldFiles(
  name: string,
  folder: readonly string[],
): Partial<Record<WorldPart, string>> {
  const opened = describe(name);
  const files: Partial<Record<WorldPart, string>> = {};
  const isObjects = (candidate: string): number => Number(/objects(\.\w+)?$/i.test(candidate));
  const sorted = [...folder].sort().sort((a, b) => isObjects(a) - isObjects(b));
  // Later names win: Objects over Items, and the file that was opened over its namesakes.
  for (const candidate of [...sorted, name]) {
    const found = describe(candidate);
    if (found && found.world === opened?.world) files[found.part] = candidate;
  }
  return files;
}

/** `OldMillRooms.txt` and `old_mill_rooms.txt` are titled `Old Mill` and `Old mill`. */
export function worldTitle(name: string): string {
  const prefix = WORLD_FILE.exec(name)?.[1] ?? '';
  return capitalise(prefix.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/[_.-]+/g, ' '));
}
