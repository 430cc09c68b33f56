import { capitalise } from '../../text/prose';
import type { Companions } from '../format';
import type { ByPart, Part } from '../texts';

const WORLD_FILE = /^(.*)(rooms|objects|items|synonyms)(\.\w+)?$/i;
const ROOMS = /rooms(?=(\.\w+)?$)/i;

function describe(name: string): { world: string; part: Part } | null {
  const [, prefix = '', word, extension = ''] = WORLD_FILE.exec(name.toLowerCase()) ?? [];
  if (!word) return null;
  const world = `${prefix.normalize('NFC')}/${extension}`;
  if (word === 'rooms') return { world, part: 'main' };
  return { world, part: word === 'synonyms' ? word : 'objects' };
}

/** Whatever their capitals. */
function among(name: string, folder: readonly string[]): ByPart<string> {
  const opened = describe(name);
  const files: Partial<Record<Part, string>> = {};
  const isObjects = (candidate: string): number => Number(/objects(\.\w+)?$/i.test(candidate));
  const sorted = [...folder].sort().sort((a, b) => isObjects(a) - isObjects(b));
  // Later names win: Objects over Items, and the file that was opened over its namesakes.
  for (const candidate of [...sorted, name]) {
    const found = describe(candidate);
    if (found && found.world === opened?.world) files[found.part] = candidate;
  }
  return files;
}

export const WORLD_FILES: Companions = {
  parts: ['main', 'objects', 'synonyms'],
  partOf: (name) => describe(name)?.part ?? null,
  among,
  nameFor: (part, main) => {
    if (part !== 'main') return main.replace(ROOMS, capitalise(part));
    return ROOMS.test(main) ? main : main.replace(/(?<=.)(?=\.[^.]*$|$)/, 'Rooms');
  },
  hint: (part) =>
    `It looks like the ${part} of a room adventure: put the matching …Rooms.txt file beside it.`,
};

/** `OldMillRooms.txt` and `old_mill_rooms.txt` are titled `Old Mill` and `Old mill`. */
export function worldTitle(name: string): string {
  const prefix = WORLD_FILE.exec(name)?.[1] ?? '';
  return capitalise(prefix.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/[_.-]+/g, ' '));
}
