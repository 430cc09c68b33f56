import type { Line } from '../reader';

/** A room's lines, sorted but not yet read. */
export interface RoomLines {
  /** The name, the short description, then the long one. */
  readonly head: readonly Line[];
  readonly passages: readonly Line[];
  readonly hasDashes: boolean;
}

/** Word processors turn a run of hyphens into a dash or two. */
const DASHES = /^(?:-{2,}|(?:- ){2,}-|-*[–—][-–—]+|_{3,}|={3,})$/;
const WITH_COLON = /^[\p{L}\p{N}*][\p{L}\p{N} _'-]{0,30}:\s*[^\s:][^:]*$/u;
const WITH_SPACES = /^[\p{L}\p{N}*][\p{L}\p{N}_-]*\s+[^\s/]+(?:\s*\/\s*\S.*|\s+\S+)?$/u;
/** Strict enough to tell a passage from prose where no dashes do. */
const SURELY_PASSAGE =
  /^(?:[\p{Lu}*][\p{Lu}\d_-]*|[a-z]+(?=:|\s+\d))(?::\s*|\s+)[^\s.,]+(?:\s+[\p{Lu}\d_/]+)*$/u;

export function isDashes(text: string): boolean {
  return DASHES.test(text);
}

export function looksLikePassage(text: string): boolean {
  return text.length < 200 && (WITH_COLON.test(text) || WITH_SPACES.test(text));
}

function isSurelyPassage({ text }: Line): boolean {
  return text.length < 200 && SURELY_PASSAGE.test(text);
}

/** A name such as `ROOM 2` looks like a passage, but a description follows it. */
function continuesPassages(line: Line, next: Line | undefined): boolean {
  return isSurelyPassage(line) && (!next || next.followsBlank || isSurelyPassage(next));
}

/** Where the next room's name is, among the lines between one row of dashes and the next. */
function endOfPassages(lines: readonly Line[], isLast: boolean): number {
  const afterBlank = lines.findIndex(
    (line, at) => line.followsBlank && !continuesPassages(line, lines[at + 1]),
  );
  const strays = lines.findIndex(({ text }) => !looksLikePassage(text));
  if (isLast) return afterBlank < 0 ? lines.length : afterBlank;
  if (strays < 0 || (afterBlank >= 0 && afterBlank <= strays)) return Math.max(afterBlank, 0);
  // With no blank line before it, a name is told from a mistyped passage by what follows.
  const isMistyped =
    afterBlank >= 0 &&
    lines.slice(strays + 2, afterBlank).every(({ text }) => looksLikePassage(text)) &&
    (strays + 1 === afterBlank || looksLikePassage(lines[strays + 1]?.text ?? ''));
  return isMistyped ? afterBlank : strays;
}

/** Splits off the rooms at the front of `lines` that lack dashes, and returns the rest. */
function takeRoomsWithoutDashes(lines: readonly Line[], rooms: RoomLines[]): readonly Line[] {
  let start = 0;
  for (let end = 1; end < lines.length; end++) {
    if (lines[end]?.followsBlank === false) continue;
    const last = lines[end - 1];
    if (!startsRoom(lines, end) && !(last && isSurelyPassage(last))) continue;
    rooms.push(roomWithoutDashes(lines.slice(start, end)));
    start = end;
  }
  return lines.slice(start);
}

/** A lone word after a blank line is a name; a new paragraph would have more. */
function startsRoom(lines: readonly Line[], at: number): boolean {
  return /^[\p{L}\p{N}_]+$/u.test(lines[at]?.text ?? '') && lines[at + 1]?.followsBlank === false;
}

function roomWithoutDashes(lines: readonly Line[]): RoomLines {
  const split = lines.reduce((end, line, at) => (isSurelyPassage(line) ? end : at + 1), 1);
  return { head: lines.slice(0, split), passages: lines.slice(split), hasDashes: false };
}

/** Sorts a file's lines into rooms, leaning on the dashes since blank lines come and go. */
export function splitRooms(lines: Iterable<Line>, most: number): RoomLines[] {
  const rooms: RoomLines[] = [];
  let head: readonly Line[] | null = null;
  let pending: Line[] = [];

  const closeRoom = (isLast: boolean): readonly Line[] => {
    const end = head ? endOfPassages(pending, isLast) : 0;
    if (head) rooms.push({ head, passages: pending.slice(0, end), hasDashes: true });
    return takeRoomsWithoutDashes(pending.slice(end), rooms);
  };

  for (const line of lines) {
    // Straight after a name, dashes are a short description of "none".
    const isShort = line.text.length < 3 && pending.at(-1)?.followsBlank === true;
    if (!isDashes(line.text) || isShort) {
      pending.push(line);
      continue;
    }
    head = closeRoom(false);
    pending = [];
    if (rooms.length > most) return rooms;
  }
  const rest = closeRoom(true);
  if (rest.length > 0) rooms.push(roomWithoutDashes(rest));
  return rooms;
}
