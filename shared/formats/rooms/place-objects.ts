import { diagnose } from '../../story/diagnostics';
import type { ItemDraft, VertexDraft } from '../../story/draft';
import type { NameTable } from '../../story/name-table';
import type { ProblemSink } from '../../story/problem-list';
import { phraseOf } from '../../text/words';
import type { SourceText } from '../decode';
import { readObjects } from './read-objects';
import { roomName } from './read-passage';
import { CARRIED } from './carried';

/** Puts each object of a world's objects file into its room, and gives them all as items. */
export function placeObjects(
  source: SourceText,
  rooms: NameTable<VertexDraft>,
  diagnostics: ProblemSink,
): [string, ItemDraft][] {
  const { file } = source;
  const isCarried = (place: string): boolean =>
    place === 'PLAYER' || (CARRIED.test(place) && !rooms.find(place));
  const isPlace = (name: string): boolean => isCarried(name) || !!rooms.find(roomName(name));
  const descriptions = new Map<string, string>();

  return readObjects(source, isPlace, diagnostics).map((object) => {
    const { name, line, description, room, roomLine } = object;
    const earlier = descriptions.get(phraseOf(name));
    if (earlier === undefined) descriptions.set(phraseOf(name), description);
    else if (earlier !== description) {
      diagnostics.push(diagnose('duplicate-item', { file, line }, name));
    }
    const item = earlier === undefined ? { description } : {};
    if (isCarried(room)) return [name, { ...item, carried: true }];

    const at = { file, line: roomLine };
    const found = rooms.find(roomName(room));
    if (!found) {
      diagnostics.push(diagnose('missing-vertex', at, room, rooms.suggest(room)));
      return [name, item];
    }
    (found.fields.items ??= []).push(name);
    if (found.name !== roomName(room))
      diagnostics.push(diagnose('name-case', at, room, found.name));
    return [name, item];
  });
}
