import { diagnose, type ProblemList } from '../../story/diagnostics';
import type { ItemDraft, VertexDraft } from '../../story/draft';
import type { NameTable } from '../../story/name-table';
import type { VertexNoun } from '../../story/traits';
import { cleanName } from '../../util/text/clean';
import { capitalise } from '../../util/text/prose';
import { phraseOf, wordsOf } from '../../util/text/words';
import type { Companions } from '../format';
import { linesOf, type SourceLine } from '../reader';
import type { ByPart, Part } from '../texts';
import { roomName, type IsRoom } from './read-passage';

// A room adventure, or "world", may be three files: MillRooms.txt, MillObjects.txt, MillSynonyms.txt.

const WORLD_FILE = /^(.*)(rooms|objects|items|synonyms)(\.\w+)?$/i;
const ROOMS = /rooms(?=(\.\w+)?$)/i;

function describe(name: string): { world: string; part: Part } | null {
  const [, prefix = '', word, extension = ''] = WORLD_FILE.exec(name.toLowerCase()) ?? [];
  if (!word) return null;
  // The Canvas course system adds a student's number and a file's number to each name. The second is
  // dropped.
  const world = `${prefix.normalize('NFC').replace(/(?<=_\d{3,20})_\d{3,20}_/, '_')}/${extension}`;
  if (word === 'rooms') return { world, part: 'main' };
  return { world, part: word === 'synonyms' ? word : 'objects' };
}

/** Finds the files of `name`'s world among the names in its folder, ignoring case. */
function among(name: string, folder: readonly string[]): ByPart<string> {
  const opened = describe(name);
  const files: Partial<Record<Part, string>> = {};
  const isObjects = (candidate: string): number => Number(/objects(\.\w+)?$/i.test(candidate));
  const sorted = [...folder].sort().sort((a, b) => isObjects(a) - isObjects(b));
  // Later names win: Objects over Items, and the file that was opened over its namesakes.
  for (const candidate of [...sorted, name]) {
    const found = describe(candidate);
    if (found && found.world === opened?.world) files[found.part] = candidate;
  }
  return files;
}

export const WORLD_FILES: Companions = {
  parts: ['main', 'objects', 'synonyms'],
  partOf: (name) => describe(name)?.part ?? null,
  among,
  nameFor: (part, main) => {
    if (part !== 'main') return main.replace(ROOMS, capitalise(part));
    return ROOMS.test(main) ? main : main.replace(/(?<=.)(?=\.[^.]*$|$)/, 'Rooms');
  },
  hint: (part) =>
    `It looks like the ${part} of a room adventure: put the matching …Rooms.txt file beside it, or open the …Adv.dat file that it is for.`,
};

/** `OldMillRooms.txt` and `old_mill_rooms.txt` are titled `Old Mill` and `Old mill`. */
export function worldTitle(name: string): string {
  const prefix = WORLD_FILE.exec(name)?.[1] ?? '';
  return capitalise(prefix.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/[_.-]+/g, ' '));
}

export type WordsOnLine = Pick<SourceLine, 'number' | 'text'>;

export interface ObjectLines {
  readonly name: WordsOnLine;
  readonly description: readonly WordsOnLine[];
  /** `null` if the object's lines end before its room is given. */
  readonly room: WordsOnLine | null;
}

/** Whether an object's place, such as `PLAYER`, means that it is carried from the start. */
export function isCarried(place: string, isRoom: IsRoom): boolean {
  return place === 'PLAYER' || (/^(player|0)$/i.test(place) && !isRoom(place));
}

function paragraphsOf(text: string): SourceLine[][] {
  const paragraphs: SourceLine[][] = [];
  for (const line of linesOf(text)) {
    const open = paragraphs.at(-1);
    if (open && !line.followsBlank) open.push(line);
    else paragraphs.push([line]);
  }
  const isDoubleSpaced = paragraphs.every(({ length }) => length === 1);
  return isDoubleSpaced ? [paragraphs.flat()] : paragraphs;
}

/** How many lines the first object takes. It is three unless a room's name turns up on another line. */
function lengthOfObject(lines: readonly SourceLine[], isRoom: IsRoom): number {
  const isRoomAt = (at: number): boolean => isRoom(lines[at]?.text ?? '');
  const isNameAt = (at: number): boolean => /^[\p{Lu}\d_]{2,40}$/u.test(lines[at]?.text ?? '');
  if (isRoomAt(2)) return 3;
  if (isRoomAt(1) || (isRoomAt(4) && isNameAt(2))) return 2;
  if (isRoomAt(5) && (isNameAt(3) || !isRoomAt(3))) return 3;
  // A description that wraps puts the room a line or two further down.
  return [4, 5].find((length) => isRoomAt(length - 1)) ?? (lines.length === 4 ? 4 : 3);
}

/** Takes the last line as the object's room, unless that would leave it no description. */
export function objectOf([name, ...description]: readonly WordsOnLine[]): ObjectLines[] {
  const room = description.length > 1 ? description.pop() : undefined;
  return name ? [{ name, description, room: room ?? null }] : [];
}

/** Splits an objects file. Each object is three lines: a name, a description, and a room or `PLAYER`. */
export function splitObjects(text: string, isRoom: IsRoom): ObjectLines[] {
  const isPlace = (name: string): boolean => isCarried(name, isRoom) || isRoom(roomName(name));
  const objects: ObjectLines[] = [];
  // Blank lines between objects are optional, so a paragraph may hold several.
  for (const lines of paragraphsOf(text)) {
    for (let start = 0, end; start < lines.length; start = end) {
      end = start + lengthOfObject(lines.slice(start, start + 6), isPlace);
      objects.push(...objectOf(lines.slice(start, end)));
    }
  }
  return objects;
}

/** Puts each object into its room, and gives them all as items. */
export function placeObjects(
  file: string,
  objects: readonly ObjectLines[],
  rooms: NameTable<VertexDraft>,
  diagnostics: ProblemList,
  noun: VertexNoun,
): [string, ItemDraft][] {
  const isRoom = (name: string): boolean => rooms.find(name) !== undefined;
  const descriptions = new Map<string, string>();

  return objects.flatMap((lines): [string, ItemDraft][] => {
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
      diagnostics.push(diagnose('missing-vertex', at, noun, room, rooms.suggest(room)));
      return [[name, item]];
    }
    (found.fields.items ??= []).push(name);
    if (found.name !== roomName(room))
      diagnostics.push(diagnose('name-case', at, room, found.name));
    return [[name, item]];
  });
}

/** The line `?=HELP` is skipped: `?` is not a word, and it already means "help" in every story. */
const BUILT_IN = /^\?[\s=]+help$/i;

/** The separator in a line of synonyms, which is written as `N=NORTH` or `N NORTH`. */
export function dividerIn(line: string): RegExp {
  return /[=＝]/.test(line) ? /[=＝]/ : /(?<=\S)\s+/;
}

export function readSynonyms(
  file: string,
  lines: Iterable<WordsOnLine>,
  diagnostics: ProblemList,
): Record<string, string> {
  const synonyms = new Map<string, string>();
  for (const line of lines) {
    const at = { file, line: line.number };
    if (BUILT_IN.test(line.text)) continue;
    const [[word, ...more] = [], meaning = [], ...extra] = line.text
      .split(dividerIn(line.text), 3)
      .map(wordsOf);
    const phrase = meaning.join(' ');
    // The builder splits these into words again, and a run of quotes would then leave no word at all.
    const isUsable = wordsOf(word ?? '').length === 1 && wordsOf(phrase).length > 0;
    if (word === undefined || !isUsable || more.length + extra.length > 0) {
      diagnostics.push(diagnose('bad-synonym', at, line.text));
      continue;
    }
    const earlier = synonyms.get(word) ?? phrase;
    if (earlier !== phrase) diagnostics.push(diagnose('duplicate-field', at, word));
    synonyms.set(word, phrase);
  }
  return Object.fromEntries(synonyms);
}
