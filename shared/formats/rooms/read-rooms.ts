import { LIMITS } from '../../limits';
import { diagnose, failure, type Diagnostic, type Failure } from '../../story/diagnostics';
import type { ItemDraft, LinkDraft, StoryDraft, VertexDraft } from '../../story/draft';
import { NameTable } from '../../story/name-table';
import { capitalise } from '../../text/prose';
import type { SourceText } from '../decode';
import { linesOf, reflow, type Line, type Reading, type Sources } from '../reader';
import { readObjects } from './read-objects';
import { readPassage, roomName, type IsRoom } from './read-passage';
import { readSynonyms } from './read-synonyms';
import { splitRooms, type RoomLines } from './split-rooms';
import { worldName } from './world-files';

interface Room extends VertexDraft {
  readonly source: RoomLines;
  readonly passageLines: number[];
}

/** Lines above the first room, set off by a blank line, are the world's title. */
function splitHeading(head: readonly Line[]): [heading: Line[], room: Line[]] {
  const room = head.findIndex((line, at) => at > 0 && line.followsBlank);
  const isHeading =
    room === 1 ? head[2]?.followsBlank === false : /^\w+$/.test(head[room]?.text ?? '');
  const cut = room > 0 && isHeading && head.length - room >= 2 ? room : 0;
  return [head.slice(0, cut), head.slice(cut)];
}

function describeRoom(source: RoomLines, [name, short, ...long]: readonly Line[]): Room[] {
  if (!name) return [];
  const title = short && !/^[-–—]+$/.test(short.text) ? short.text : undefined;
  const fields = { short: title, text: long.reduce(reflow, '') || (title ?? '') };
  return [{ name: roomName(name.text), line: name.number, fields, source, passageLines: [] }];
}

function addPassages(room: Room, file: string, isRoom: IsRoom, diagnostics: Diagnostic[]): void {
  const at = { file, line: room.line, vertex: room.name };
  if (!room.source.hasDashes) diagnostics.push(diagnose('missing-dashes', at, room.name));
  const adjacent: LinkDraft[] = [];
  for (const { text, number } of room.source.passages) {
    const passage = readPassage(text, isRoom);
    if (passage) {
      adjacent.push(passage);
      room.passageLines.push(number);
    } else {
      diagnostics.push(diagnose('bad-passage', { ...at, line: number }, text));
    }
  }
  room.fields.adjacent = adjacent;
}

function placeObjects(
  source: SourceText,
  rooms: NameTable<Room>,
  diagnostics: Diagnostic[],
): [string, ItemDraft][] {
  const isCarried = (place: string): boolean =>
    place === 'PLAYER' || (/^(player|0)$/i.test(place) && !rooms.find(place));
  const isPlace = (name: string): boolean => isCarried(name) || !!rooms.find(roomName(name));

  return readObjects(source, isPlace, diagnostics).map(({ name, description, room, roomLine }) => {
    if (isCarried(room)) return [name, { description, carried: true }];
    const at = { file: source.file, line: roomLine };
    const found = rooms.find(roomName(room));
    if (found) (found.fields.items ??= []).push(name);
    if (!found) diagnostics.push(diagnose('missing-vertex', at, room, rooms.suggest(room)));
    else if (found.name !== roomName(room))
      diagnostics.push(diagnose('name-case', at, room, found.name));
    return [name, { description }];
  });
}

export function readRooms({ main, objects, synonyms }: Sources): Reading | Failure {
  const { file } = main;
  const sources = splitRooms(linesOf(main.text), LIMITS.vertices);
  if (sources.length > LIMITS.vertices) return failure('too-many-vertices', { file });

  const [heading, firstHead] = splitHeading(sources[0]?.head ?? []);
  const rooms = sources.flatMap((source, at) => describeRoom(source, at ? source.head : firstHead));
  const [first] = rooms;
  if (!first)
    return failure('no-story', { file }, 'A room starts with its name, above the dashes.');

  const table = new NameTable(new Map(rooms.map((room) => [room.name, room])));
  const isRoom: IsRoom = (name) => table.find(roomName(name)) !== undefined;
  const diagnostics = sources.flatMap(({ head, passages: [passage] }) =>
    head.length === 0 ? diagnose('unnamed-vertex', { file, line: passage?.number }) : [],
  );
  for (const room of rooms) addPassages(room, file, isRoom, diagnostics);

  const locate: StoryDraft['locate'] = ([name, , index]) => {
    const room = table.find(String(name));
    return { file, line: room?.passageLines[Number(index)] ?? room?.line, vertex: room?.name };
  };
  const settings: StoryDraft['settings'] = {
    title:
      heading[0]?.text ??
      capitalise(
        worldName(file)
          .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
          .replace(/[_-]+/g, ' '),
      ),
    description: heading.slice(1).reduce(reflow, ''),
    start: first.name,
    controls: 'words',
    synonyms: synonyms && readSynonyms(synonyms, diagnostics),
  };
  const items = objects ? placeObjects(objects, table, diagnostics) : [];
  return { draft: { settings, items, map: null, vertices: rooms, locate }, diagnostics };
}
