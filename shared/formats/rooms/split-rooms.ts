import { nearest } from '../../util/text/nearest';
import type { SourceLine } from '../reader';
import { findLandmarks, type Landmarks, type sureDestination } from './landmarks';
import { hasColonShape, hasPassageShape, LONGEST_PASSAGE, type IsRoom } from './read-passage';

export interface RoomLines {
  /** The name, the short description, then the long one. */
  readonly head: readonly SourceLine[];
  readonly passages: readonly SourceLine[];
  readonly hasDashes: boolean;
}

/** Word processors turn a run of hyphens into a dash or two. */
const DASHES = /^(?:[-–—]{2,}|(?:- ){2,}-|_{3,}|={3,})$/;
const COMMENT = /^(#+ |\/\/)/;

/** Splits the lines above a room's dashes. A dash as the short description means there is none. */
export function splitHead(
  { head }: RoomLines,
  hasShort: boolean,
): { comments: SourceLine[]; name?: SourceLine; short?: SourceLine; long: SourceLine[] } {
  const start = head.findIndex(({ text }) => !COMMENT.test(text));
  const comments = head.slice(0, start < 0 ? head.length : start);
  const [name, ...long] = head.slice(comments.length);
  const short = hasShort ? long.shift() : undefined;
  return { comments, name, short: short && isNoShort(short.text) ? undefined : short, long };
}

export const isNoShort = (text: string): boolean => /^[-–—]+$/.test(text);

export function isDashes(text: string): boolean {
  return text.length <= LONGEST_PASSAGE && DASHES.test(text);
}

function isOneWord(line: SourceLine | undefined): boolean {
  return !!line && line.text.length <= LONGEST_PASSAGE && /^[\p{L}\p{N}_]+$/u.test(line.text);
}

/** Where the next room's name is, among the lines between one row of dashes and the next. */
function endOfPassages(lines: readonly SourceLine[], isLast: boolean, marks: Landmarks): number {
  const isLikely = (line: SourceLine | undefined): boolean =>
    marks.isPassage(line) || (!!line && hasColonShape(line.text) && !marks.isName(line));
  let end = 0;
  for (const [at, line] of lines.entries()) {
    const next = lines[at + 1];
    const runsOn = next?.followsBlank === false && !isLikely(next);
    if (marks.isName(line) && (line.followsBlank || runsOn)) return at;
    if (line.followsBlank && (runsOn || !isLikely(line))) {
      // Several lines of prose are a room with no blank line above it, not mistyped passages.
      const unsure = lines.slice(end, at);
      return unsure.length < 2 || unsure.every(({ text }) => hasPassageShape(text)) ? at : end;
    }
    if (isLikely(line)) end = at + 1;
  }
  return isLast ? lines.length : end;
}

/** Tells the name of a room from a new paragraph of the description above it. */
function startsRoom(lines: readonly SourceLine[], at: number, marks: Landmarks): boolean {
  const [line, next] = [lines[at], lines[at + 1]];
  if (!line || !next || marks.isPassage(line)) return false;
  const followsPassage = marks.isPassage(lines[at - 1]);
  if (marks.isName(line)) return line.followsBlank || followsPassage;
  if (isOneWord(line)) return line.followsBlank ? !next.followsBlank : followsPassage;
  return line.followsBlank && followsPassage && /^[^.,!?]{1,40}$/.test(line.text);
}

function roomWithoutDashes(lines: readonly SourceLine[], marks: Landmarks): RoomLines {
  const isPassage = (line: SourceLine | undefined): boolean =>
    marks.isPassage(line) || /^[A-Z]+: ?\w+$/.test(line?.text ?? '');
  let split = lines.length;
  while (split > 1 && isPassage(lines[split - 1])) split--;
  return { head: lines.slice(0, split), passages: lines.slice(split), hasDashes: false };
}

/** Splits off the rooms at the front of `lines` that lack dashes, and returns the rest. */
function takeRoomsWithoutDashes(
  lines: SourceLine[],
  rooms: RoomLines[],
  marks: Landmarks,
): SourceLine[] {
  let start = 0;
  for (let end = 2; end < lines.length; end++) {
    if (end - start < 2 || !startsRoom(lines, end, marks)) continue;
    rooms.push(roomWithoutDashes(lines.slice(start, end), marks));
    start = end;
  }
  return lines.slice(start);
}

/** Groups a file's lines into rooms. It relies on the dashes, because authors often omit blank lines. */
function splitRooms(lines: readonly SourceLine[], marks: Landmarks): RoomLines[] {
  const rooms: RoomLines[] = [];
  let head: readonly SourceLine[] | null = null;
  let pending: SourceLine[] = [];

  const closeRoom = (isLast: boolean): readonly SourceLine[] => {
    const end = head ? endOfPassages(pending, isLast, marks) : 0;
    if (head) rooms.push({ head, passages: pending.slice(0, end), hasDashes: true });
    return takeRoomsWithoutDashes(pending.slice(end), rooms, marks);
  };

  for (const [at, line] of lines.entries()) {
    // Straight after a name, two dashes are a short description of "none".
    const isShort = line.text.length < 3 && (at === 1 || pending.at(-1)?.followsBlank === true);
    if (!isDashes(line.text) || isShort) {
      pending.push(line);
    } else if (!head || !isDashes(lines[at - 1]?.text ?? '') || pending.length > 0) {
      head = closeRoom(false);
      pending = [];
    }
  }
  const rest = closeRoom(true);
  if (rest.length > 0) rooms.push(roomWithoutDashes(rest, marks));
  return rooms;
}

const LONGEST_HEADING = 40;

/** The number of lines above the first room, which hold the story's title and introduction. */
function headingLength(lines: readonly SourceLine[], marks: Landmarks): number {
  const opening = lines.slice(0, LONGEST_HEADING);
  const [first] = opening;
  if (!first || marks.isName(first) || /^\d+$/.test(first.text)) return 0;

  const isNumbered = (line?: SourceLine): boolean => /^\d+$/.test(line?.text ?? '');
  if (isNumbered(opening[1]) && lines.some((line) => marks.isName(line) && isNumbered(line)))
    return 1;

  // A title may be underlined, so only dashes with a passage under them belong to a room.
  const passage = opening.findIndex(marks.isPassage);
  const above = passage < 0 ? opening : opening.slice(0, passage);
  const underlines = (at: number): boolean =>
    at < 3 && above.slice(at + 1).some(({ text }) => isDashes(text));
  const dashes = above.findIndex(({ text }, at) => isDashes(text) && !underlines(at));
  const head = dashes < 0 ? above : above.slice(0, dashes);

  const isName = (line: SourceLine, at: number): boolean => {
    const next = head[at + 1];
    if (at === 0 || !next || isDashes(line.text)) return false;
    if (!line.followsBlank) {
      const isKnown = marks.isName(line) && !lines.some((l) => l !== line && l.text === line.text);
      // Under a misspelt name, the right one is the short description.
      return isKnown && nearest(first.text, [line.text]) === null;
    }
    // In a double-spaced file, the second line is the short description.
    if (next.followsBlank) return marks.isName(line) && !isOneWord(first);
    return at === 1 || marks.isName(line) || isOneWord(line);
  };
  const known = head.findIndex((line, at) => marks.isName(line) && isName(line, at));
  const guessed = head.findIndex(isName);
  return Math.max(known >= 0 && !isOneWord(head[guessed]) ? known : guessed, 0);
}

/** Splits a file into its heading and its rooms. The heading's lines are removed from `lines`. */
export function splitRoomsFile(
  lines: SourceLine[],
  destinationIn: typeof sureDestination,
  isElsewhere: IsRoom = () => false,
): { heading: SourceLine[]; rooms: RoomLines[] } {
  const marks = findLandmarks(lines, destinationIn, isElsewhere);
  const heading = lines.splice(0, headingLength(lines, marks));
  return { heading, rooms: splitRooms(lines, marks) };
}
