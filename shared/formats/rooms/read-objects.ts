import { diagnose, type Diagnostic } from '../../story/diagnostics';
import { cleanName } from '../../text/clean';
import type { SourceText } from '../decode';
import { linesOf, type Line } from '../reader';

export interface WorldObject {
  readonly name: string;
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

/** Blank lines between objects are optional, so a paragraph may hold several. */
function objectsIn(paragraph: Line[], isRoom: (name: string) => boolean): Line[][] {
  const objects: Line[][] = [];
  for (let start = 0; start < paragraph.length;) {
    // A description that wraps puts the room a line or two further down.
    const wrapped = paragraph.slice(start + 2, start + 5).findIndex(({ text }) => isRoom(text));
    const length =
      (paragraph.length - start) % 3 === 0 && wrapped !== 1 ? 3 : 3 + Math.max(wrapped, 0);
    objects.push(paragraph.slice(start, start + length));
    start += length;
  }
  return objects;
}

/** Three lines each: a name, a description, and a room or `PLAYER`. */
export function readObjects(
  { file, text }: SourceText,
  isRoom: (name: string) => boolean,
  diagnostics: Diagnostic[],
): WorldObject[] {
  const groups = paragraphsOf(text).flatMap((paragraph) => objectsIn(paragraph, isRoom));
  return groups.flatMap(([name, ...rest]) => {
    const room = rest.pop();
    if (!name) return [];
    if (!room || rest.length === 0) {
      diagnostics.push(diagnose('bad-object', { file, line: name.number }, name.text));
      return [];
    }
    const description = rest.map((line) => line.text).join(' ');
    return { name: cleanName(name.text), description, room: room.text, roomLine: room.number };
  });
}
