import { diagnose, failure, type Failure } from '../../story/diagnostics';
import type { Companions, Format } from '../format';
import { continued, linesOf, readHeading } from '../reader';
import type { SourceLine, ReadResult, Sources } from '../reader';
import { readPassage, roomName } from '../rooms/read-passage';
import { isNoShort } from '../rooms/split-rooms';
import { RoomsBuilder } from '../rooms/rooms-builder';
import { objectOf, WORLD_FILES, worldTitle } from '../rooms/world-files';
import type { ObjectLines, WordsOnLine } from '../rooms/world-files';
import { pairsIn, rowOf } from './rows';

// Reads a table of rooms, then passages, then objects. Each is one line, with tabs between its fields.

const NO_TABLE =
  'A room is a line with its number, a short and a long description, parted by tabs.';
const FORM = 'a verb, a tab, and a room’s number or number/KEY';
const SYNONYMS = 'Synonyms.dat';

interface TableRoom {
  readonly name: WordsOnLine;
  readonly short: string;
  text: string;
  readonly passages: WordsOnLine[];
}

/** A spreadsheet puts quotation marks round a cell that has some, and doubles those. */
function unquoted(field: string): string {
  return field.startsWith('"') && field.endsWith('"') && field.includes('""')
    ? field.slice(1, -1).replaceAll('""', '"')
    : field;
}

function readTable({ main: { file, text }, synonyms }: Sources): ReadResult | Failure {
  const builder = new RoomsBuilder(file, 'words');
  const heading: SourceLine[] = [];
  const rooms: TableRoom[] = [];
  const objects: ObjectLines[] = [];
  const byName = new Map<string, TableRoom>();
  let isPastRooms = false;
  for (const line of linesOf(text)) {
    const { number } = line;
    const row = rowOf(line.text, isPastRooms);
    const [name = '', ...rest] = row.fields.map((field) => unquoted(field.text));
    const last = rooms.at(-1);
    isPastRooms ||= row.kind === 'passages';
    if (row.kind === 'room') {
      const [short = '', ...long] = rest;
      const room = { name: { number, text: name }, short, text: long.join(' '), passages: [] };
      rooms.push(room);
      byName.set(roomName(name), room);
    } else if (row.kind === 'passages') {
      const passages = byName.get(roomName(name))?.passages;
      const at = { file, line: number };
      if (!passages) builder.problems.push(diagnose('missing-vertex', at, 'place', name, null));
      for (const [verb, to] of pairsIn(row))
        passages?.push({ number, text: to ? `${verb.text}: ${to.text}` : verb.text });
    } else if (row.kind === 'object') {
      objects.push(...objectOf([name, ...rest].map((each) => ({ number, text: each }))));
    } else if (last) last.text = continued(last.text, line);
    else if (row.fields.length === 1) heading.push(line);
  }
  for (const { name, short, text: long, passages } of rooms) {
    builder.addRoom(name, isNoShort(short) ? undefined : short, long, passages);
    if (builder.excess) return builder.excess;
  }
  if (rooms.length === 0) return failure('no-story', { file }, NO_TABLE);
  builder.addPassages((passage) => readPassage(passage.text, builder.isRoom), FORM);
  const { title = worldTitle(file.replace(/(?<=.)(?:adv)?\.\w+$/i, 'Rooms')), description } =
    readHeading(heading);
  return builder.finish(
    { title, description },
    [file, objects],
    synonyms && [synonyms.file, linesOf(synonyms.text)],
  );
}

/** Many tables have numbers in their first column, so this also asks for rooms followed by passages. */
function evidence(opening: string): number {
  const rows = (opening.match(/^[ \t]*\d+(?: ?\t| {2}).*/gm) ?? []).map(
    (line) => rowOf(line, false).kind,
  );
  return rows[0] === 'room' && rows.includes('passages') ? rows.length : 0;
}

/** All the tables in a folder share one file of synonyms. */
const TABLE_FILES: Companions = {
  parts: ['main', 'synonyms'],
  partOf: (name) => (/\.dat$/i.test(name) ? 'main' : null),
  among: (main, folder) => ({
    main,
    synonyms: folder.find((name) => name.toLowerCase() === SYNONYMS.toLowerCase()),
  }),
  nameFor: (part, main) => (part === 'main' ? main : SYNONYMS),
  hint: WORLD_FILES.hint,
};

export const TABLE_FORMAT: Format = {
  extensions: ['dat'],
  evidence,
  read: readTable,
  companions: TABLE_FILES,
};
