import { LIMITS } from '../../util/limits';
import { diagnose, failure, type Failure } from '../../story/diagnostics';
import { isDirection } from '../../story/directions';
import { WEAK_EVIDENCE, type Format } from '../format';
import { linesOf, readHeading, reflow } from '../reader';
import type { SourceLine, ReadResult, Sources } from '../reader';
import { lacksShorts } from './first-lines';
import { sureDestination } from './landmarks';
import { hasPassageShape, readPassage, type IsRoom, type WrittenPassage } from './read-passage';
import { isDashes, splitHead, splitRoomsFile, type RoomLines } from './split-rooms';
import { RoomsBuilder } from './rooms-builder';
import { splitObjects, WORLD_FILES, worldTitle } from './world-files';

/** What differs between rooms files and quizzes, which share a layout. */
export interface RoomsDialect {
  readonly controls: 'words' | 'answers';
  readonly destinationIn: typeof sureDestination;
  readonly readPassage: typeof readPassage;
  /** Whether the line under each name is a short description, and whether that is a guess. */
  readonly shortsIn: (
    rooms: readonly RoomLines[],
    file: string,
  ) => { has: boolean; isSure: boolean };
}

export const ROOMS_DIALECT: RoomsDialect = {
  controls: 'words',
  destinationIn: sureDestination,
  readPassage,
  shortsIn(rooms, file) {
    const has = !lacksShorts(rooms, WORLD_FILES.partOf(file) !== null);
    return { has, isSure: has };
  },
};

const MOST_MISTYPED = 5;
const NO_ROOMS = 'A room is its name, a short and a long description, -----, then its passages.';

/** The file's lines, or `null` as soon as there are more rows of dashes than a story may have rooms. */
function linesWithinLimit(text: string): SourceLine[] | null {
  const lines: SourceLine[] = [];
  let rooms = 0;
  for (const line of linesOf(text)) {
    // One more row may underline the title.
    if (line.text.length > 2 && isDashes(line.text) && ++rooms > LIMITS.vertices + 1) return null;
    lines.push(line);
  }
  return lines;
}

/** Rejects prose and other programs' files, which would load as rooms with mistyped passages. */
function looksLikeRooms(
  rooms: readonly RoomLines[],
  { readPassage }: RoomsDialect,
  isRoom: IsRoom,
): boolean {
  const lines = rooms.flatMap(({ passages }) => passages);
  const some = (test: (passage: WrittenPassage) => boolean): boolean =>
    lines.some(({ text }) => {
      const passage = /[\p{L}*:：]/u.test(text) && readPassage(text, isRoom);
      return passage && test(passage);
    });
  if (some(({ to }) => to === null || isRoom(to))) return true;
  // A first line such as `Name: Hall` belongs to another program's format.
  if (/^\p{L}+ ?[:=]/u.test(rooms[0]?.head[0]?.text ?? '')) return false;
  const isBarelyBegun = rooms.some(({ hasDashes }) => hasDashes) && lines.length <= MOST_MISTYPED;
  return isBarelyBegun || some(({ verb }) => isDirection(verb.toLowerCase()));
}

export function readDialect(
  { main: { file, text }, objects, synonyms }: Sources,
  dialect: RoomsDialect,
  join: (lines: readonly SourceLine[]) => string = reflow,
): ReadResult | Failure {
  const lines = linesWithinLimit(text);
  if (!lines) return failure('too-many-vertices', { file });
  const { heading, rooms } = splitRoomsFile(lines, dialect.destinationIn);
  const shorts = dialect.shortsIn(rooms, file);
  const builder = new RoomsBuilder(file, dialect.controls);
  const { problems, isRoom } = builder;
  for (const source of rooms) {
    const { passages, hasDashes } = source;
    const { comments, name, short, long } = splitHead(source, shorts.has);
    for (const { text, number } of comments)
      problems.push(diagnose('stray-line', { file, line: number }, text));
    const written = name ?? (passages[0] && { ...passages[0], text: '' });
    const room = written && builder.addRoom(written, short?.text, join(long), passages);
    if (builder.excess) return builder.excess;
    if (room && !hasDashes) problems.push(diagnose('missing-dashes', builder.at(room), room.name));
  }
  builder.addPassages(({ text }) => dialect.readPassage(text, isRoom));
  const [first] = builder.rooms;
  if (!first || !looksLikeRooms(rooms, dialect, isRoom))
    return failure('no-story', { file }, NO_ROOMS);
  if (!shorts.isSure) problems.push(diagnose('no-short-descriptions', builder.at(first)));
  const { title = worldTitle(file), description } = readHeading(heading);
  return builder.finish(
    { title, description },
    objects && [objects.file, splitObjects(objects.text, isRoom)],
    synonyms && [synonyms.file, linesOf(synonyms.text)],
  );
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
  // A pipe story with an underlined title and a line such as `By: Ann` must still win.
  return /^START *\|/m.test(opening) ? Math.min(passages, WEAK_EVIDENCE) : passages;
}

export const ROOMS_FORMAT: Format = {
  extensions: ['txt'],
  evidence,
  read: (sources) => readDialect(sources, ROOMS_DIALECT),
  companions: WORLD_FILES,
};
