import { linesOf, type Line } from '../reader';
import { roomName, type IsRoom } from './read-passage';

interface ObjectLines {
  readonly name: Line;
  readonly description: readonly Line[];
  /** `null` for an object that is cut short. */
  readonly room: Line | null;
}

/** What an objects file writes in place of a room, for a thing carried from the start. */
export function isCarried(place: string, isRoom: IsRoom): boolean {
  return place === 'PLAYER' || (/^(player|0)$/i.test(place) && !isRoom(place));
}

function paragraphsOf(text: string): Line[][] {
  const paragraphs: Line[][] = [];
  for (const line of linesOf(text)) {
    const open = paragraphs.at(-1);
    if (open && !line.followsBlank) open.push(line);
    else paragraphs.push([line]);
  }
  const isDoubleSpaced = paragraphs.every(({ length }) => length === 1);
  return isDoubleSpaced ? [paragraphs.flat()] : paragraphs;
}

/** How many of the lines are the first object's: three, unless its room is out of place. */
function lengthOfObject(lines: readonly Line[], isRoom: IsRoom): number {
  const isRoomAt = (at: number): boolean => isRoom(lines[at]?.text ?? '');
  const isNameAt = (at: number): boolean => /^[\p{Lu}\d_]{2,40}$/u.test(lines[at]?.text ?? '');
  if (isRoomAt(2)) return 3;
  if (isRoomAt(1) || (isRoomAt(4) && isNameAt(2))) return 2;
  if (isRoomAt(5) && (isNameAt(3) || !isRoomAt(3))) return 3;
  // A description that wraps puts the room a line or two further down.
  return [4, 5].find((length) => isRoomAt(length - 1)) ?? (lines.length === 4 ? 4 : 3);
}

/** Blank lines between objects are optional, so a paragraph may hold several. */
function objectsIn(paragraph: Line[], isRoom: IsRoom): Line[][] {
  const objects: Line[][] = [];
  for (let start = 0; start < paragraph.length;) {
    const length = lengthOfObject(paragraph.slice(start, start + 6), isRoom);
    objects.push(paragraph.slice(start, start + length));
    start += length;
  }
  return objects;
}

/** Three lines each: a name, a description, and a room or `PLAYER`. */
export function splitObjects(text: string, isRoom: IsRoom): ObjectLines[] {
  const isPlace = (name: string): boolean => isCarried(name, isRoom) || isRoom(roomName(name));
  const groups = paragraphsOf(text).flatMap((paragraph) => objectsIn(paragraph, isPlace));
  return groups.flatMap(([name, ...description]) => {
    const room = description.pop() ?? null;
    return name ? { name, description, room: description.length > 0 ? room : null } : [];
  });
}
