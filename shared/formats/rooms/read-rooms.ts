import { LIMITS } from '../../limits';
import { diagnose, failure, ProblemList, type Failure } from '../../story/diagnostics';
import type { LinkDraft, StoryDraft } from '../../story/draft';
import { NameTable } from '../../story/name-table';
import { Tally } from '../capacity';
import { HINT, type Format } from '../format';
import { linesOf, locatorOf, readHeading, reflow } from '../reader';
import type { Line, LinedVertex, Reading, Sources } from '../reader';
import { findLandmarks, headingLength, isDashes, splitHead, splitRooms } from './split-rooms';
import type { RoomLines } from './split-rooms';
import { placeObjects, readSynonyms, WORLD_FILES, worldTitle } from './world-files';
import { hasPassageShape, readPassage, roomName, type IsRoom } from './read-passage';

/** A room, with the lines that it is still to be read from. */
type RoomInHand = readonly [room: LinedVertex, source: RoomLines];

const NO_ROOMS = 'A room is its name, a short and a long description, -----, then its passages.';

/** `null` as soon as there are more rows of dashes than a story may have rooms. */
function linesWithinLimit(text: string): Line[] | null {
  const lines: Line[] = [];
  let rooms = 0;
  for (const line of linesOf(text)) {
    // One more row may underline the title.
    if (line.text.length > 2 && isDashes(line.text) && ++rooms > LIMITS.vertices + 1) return null;
    lines.push(line);
  }
  return lines;
}

function describeRoom(source: RoomLines, file: string, diagnostics: ProblemList): RoomInHand[] {
  const { comments, name, short, long } = splitHead(source);
  for (const { text, number } of comments) {
    diagnostics.push(diagnose('stray-line', { file, line: number }, text));
  }
  // A line of nothing but invisible marks is no name.
  if (!name || roomName(name.text) === '') {
    const line = (name ?? source.passages[0])?.number;
    if (line !== undefined) diagnostics.push(diagnose('unnamed-vertex', { file, line }));
    return [];
  }
  const title = short?.text;
  const fields = { short: title, text: reflow(long) || (title ?? ''), adjacent: undefined };
  return [[{ name: roomName(name.text), line: name.number, fields, linkLines: undefined }, source]];
}

function addPassages(
  [room, source]: RoomInHand,
  file: string,
  isRoom: IsRoom,
  diagnostics: ProblemList,
): void {
  const at = { file, line: room.line, vertex: room.name };
  if (!source.hasDashes) diagnostics.push(diagnose('missing-dashes', at, room.name));
  const adjacent: LinkDraft[] = [];
  const linkLines: number[] = [];
  for (const { text, number } of source.passages) {
    const passage = readPassage(text, isRoom);
    if (passage) {
      adjacent.push(passage);
      linkLines.push(number);
    } else {
      diagnostics.push(diagnose('bad-passage', { ...at, line: number }, text));
    }
  }
  // An array that has grown keeps room for 17 entries, and a copy does not.
  room.fields.adjacent = adjacent.slice();
  room.linkLines = linkLines.slice();
}

function readRooms({ main, objects, synonyms }: Sources): Reading | Failure {
  const { file } = main;
  const lines = linesWithinLimit(main.text);
  if (!lines) return failure('too-many-vertices', { file });
  const marks = findLandmarks(lines);
  const heading = lines.splice(0, headingLength(lines, marks));
  const sources = splitRooms(lines, marks);

  const diagnostics = new ProblemList();
  const inHand = sources.flatMap((source) => describeRoom(source, file, diagnostics));
  const tally = new Tally(file);
  for (const [{ line }, { passages }] of inHand) {
    const excess = tally.addVertex(line, passages.length);
    if (excess) return excess;
  }
  const rooms = inHand.map(([room]) => room);
  const [first] = rooms;
  // Any prose would pass for a room that lacks both its dashes and its passages.
  if (!first || !sources.some(({ hasDashes, passages }) => hasDashes || passages.length > 0)) {
    return failure('no-story', { file }, NO_ROOMS);
  }

  const table = new NameTable(new Map(rooms.map((room) => [room.name, room])));
  const isRoom: IsRoom = (name) => table.find(roomName(name)) !== undefined;
  for (const room of inHand) addPassages(room, file, isRoom, diagnostics);

  const locate = locatorOf(file, rooms);
  const { title = worldTitle(file), description } = readHeading(heading);
  const settings: StoryDraft['settings'] = {
    title,
    description,
    start: first.name,
    controls: 'words',
    synonyms: synonyms && readSynonyms(synonyms, diagnostics),
  };
  const items = objects ? placeObjects(objects, table, diagnostics) : [];
  return {
    draft: { settings, items, map: null, vertices: rooms, locate, reportsUnplacedItems: true },
    diagnostics: diagnostics.all(),
  };
}

/** Counts the passages that stand under dashes. */
function evidence(opening: string): number {
  let passages = 0;
  let isUnderDashes = false;
  for (const { text } of linesOf(opening)) {
    const isPassage: boolean = isUnderDashes && !text.includes('|') && hasPassageShape(text);
    if (isPassage) passages++;
    isUnderDashes = isPassage || isDashes(text);
  }
  // A pipe story may have a byline under its underlined title.
  return /^START *\|/m.test(opening) ? Math.min(passages, HINT) : passages;
}

export const ROOMS_FORMAT: Format = {
  extensions: ['txt'],
  evidence,
  read: readRooms,
  companions: WORLD_FILES,
  isUnmistakable: false,
};
