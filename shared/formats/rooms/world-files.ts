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
  // Later names win: Objects over Items, and the file that was opened over both.
  for (const candidate of [...[...folder].sort(), name]) {
    const found = describe(candidate);
    if (found && found.world === opened?.world) files[found.part] = candidate;
  }
  return files;
}

/** `CrowtherRooms.txt` holds the world `Crowther`. */
export function worldName(name: string): string {
  return WORLD_FILE.exec(name)?.[1] ?? '';
}
