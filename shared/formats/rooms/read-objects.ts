import { diagnose } from '../../story/diagnostics';
import type { ProblemSink } from '../../story/problem-list';
import { cleanName } from '../../text/clean';
import type { SourceText } from '../decode';
import { linesOf, type Line } from '../reader';
import type { IsRoom } from './read-passage';

export interface WorldObject {
  readonly name: string;
  readonly line: number;
  readonly description: string;
  readonly room: string;
  readonly roomLine: number;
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
export function readObjects(
  { file, text }: SourceText,
  isRoom: IsRoom,
  diagnostics: ProblemSink,
): WorldObject[] {
  const groups = paragraphsOf(text).flatMap((paragraph) => objectsIn(paragraph, isRoom));
  return groups.flatMap(([name, ...rest]) => {
    const room = rest.pop();
    if (!name) return [];
    if (!room || rest.length === 0 || cleanName(name.text) === '') {
      diagnostics.push(diagnose('bad-object', { file, line: name.number }, name.text));
      return [];
    }
    const description = rest.map((line) => line.text).join(' ');
    return {
      name: cleanName(name.text),
      line: name.number,
      description,
      room: room.text,
      roomLine: room.number,
    };
  });
}
