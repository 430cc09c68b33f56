import { diagnose } from '../../story/diagnostics';
import type { ItemDraft, VertexDraft } from '../../story/draft';
import type { NameTable } from '../../story/name-table';
import type { ProblemSink } from '../../story/problem-list';
import { cleanName } from '../../text/clean';
import { phraseOf } from '../../text/words';
import type { SourceText } from '../decode';
import { roomName } from './read-passage';
import { isCarried, splitObjects } from './split-objects';

/** Puts each object of a world's objects file into its room, and gives them all as items. */
export function placeObjects(
  { file, text }: SourceText,
  rooms: NameTable<VertexDraft>,
  diagnostics: ProblemSink,
): [string, ItemDraft][] {
  const isRoom = (name: string): boolean => rooms.find(name) !== undefined;
  const descriptions = new Map<string, string>();

  return splitObjects(text, isRoom).flatMap((lines): [string, ItemDraft][] => {
    const [name, line] = [cleanName(lines.name.text), lines.name.number];
    if (!lines.room || name === '') {
      diagnostics.push(diagnose('bad-object', { file, line }, lines.name.text));
      return [];
    }
    const description = lines.description.map((each) => each.text).join(' ');
    const room = lines.room.text;
    const earlier = descriptions.get(phraseOf(name));
    if (earlier === undefined) descriptions.set(phraseOf(name), description);
    else if (earlier !== description) {
      diagnostics.push(diagnose('duplicate-item', { file, line }, name));
    }
    const item = earlier === undefined ? { description } : {};
    if (isCarried(room, isRoom)) return [[name, { ...item, carried: true }]];

    const at = { file, line: lines.room.number };
    const found = rooms.find(roomName(room));
    if (!found) {
      diagnostics.push(diagnose('missing-vertex', at, room, rooms.suggest(room)));
      return [[name, item]];
    }
    (found.fields.items ??= []).push(name);
    if (found.name !== roomName(room))
      diagnostics.push(diagnose('name-case', at, room, found.name));
    return [[name, item]];
  });
}
