import { DIRECTION_SPELLINGS, isDirection } from '../../story/directions';
import { ANY_VERB, FORCED } from '../../story/story';
import { cleanName } from '../../util/text/clean';
import type { SourceLine } from '../reader';
import { LONGEST_PASSAGE, readPassage, roomName, type IsRoom } from './read-passage';

/** The lines of a rooms file whose meaning is clear wherever they stand. */
export interface Landmarks {
  readonly isPassage: (line: SourceLine | undefined) => boolean;
  /** Whether some passage leads to a room of this name. */
  readonly isName: (line: SourceLine | undefined) => boolean;
}

const [PASSAGE, NAME] = [1, 2];

/** A signpost in a description: "NORTH: the weir". */
const PROSE = /^\p{Ll}\S* /u;

function fold(name: string): string {
  return roomName(name).toLowerCase();
}

function isMotion(verb: string): boolean {
  return isDirection(verb) || DIRECTION_SPELLINGS.has(verb) || verb === FORCED || verb === ANY_VERB;
}

/** Rules most prose out by its first two words, before it is tried as a passage at every space. */
function maybePassage(text: string): boolean {
  if (/[:：]/.test(text)) return true;
  const [, verb, next] = /^(\S+) (\S+)/.exec(cleanName(text)) ?? [];
  if (verb === undefined || next === undefined) return false;
  return /^[A-Z]{2,}$/.test(verb) || isMotion(verb.toLowerCase()) || /^(\d|exit)/i.test(next);
}

/** Prose can have a passage's shape ("A cave"), so it takes two signs to be sure of one. */
export function sureDestination(text: string, isLine: (name: string) => boolean): string | null {
  const passage = maybePassage(text) && readPassage(text, isLine);
  if (!passage) return null;
  const { verb, to } = passage;
  const isNumbered = to === null || /^\d+$/.test(to);
  const isMarked = /[:：]/.test(text) || /^[A-Z]{2,}$/.test(verb);
  // A capitalised direction begins a title, such as "East wing", more often than a passage.
  const isTitle = !isMarked && !isNumbered && /^[A-Z][a-z]/.test(verb);
  const isVerb = !isTitle && isMotion(verb.toLowerCase());
  const isSure =
    isNumbered || isLine(to)
      ? isMarked || isVerb || (isNumbered && verb === verb.toLowerCase())
      : isMarked && isVerb && !PROSE.test(to);
  return isSure ? (to ?? '') : null;
}

/** In an excerpt of a file, `isRoom` stands in for the lines that are out of sight. */
export function findLandmarks(
  lines: readonly SourceLine[],
  destinationIn: typeof sureDestination,
  isRoom: IsRoom,
): Landmarks {
  const short = lines.filter(({ text }) => text.length <= LONGEST_PASSAGE);
  const folded = short.map(({ text }) => fold(text));
  const written = new Set(folded);
  const isLine = (name: string): boolean => written.has(fold(name)) || isRoom(name);
  const kinds = new Uint8Array((lines.at(-1)?.number ?? 0) + 1);
  const names = new Set<string | undefined>();
  for (const { text, number } of short) {
    const destination = destinationIn(text, isLine);
    if (destination === null) continue;
    kinds[number] = PASSAGE;
    names.add(destination.toLowerCase());
  }
  // A room may be called ROOM 2, or North Hall, so being a name comes first.
  short.forEach(({ text, number }, at) => {
    if (names.has(folded[at]) || isRoom(text)) kinds[number] = NAME;
  });
  return landmarksOf(kinds);
}

/** Apart from the search, so that its large tables can be freed. */
function landmarksOf(kindByLine: Uint8Array): Landmarks {
  return {
    isName: (line) => line !== undefined && kindByLine[line.number] === NAME,
    isPassage: (line) => line !== undefined && kindByLine[line.number] === PASSAGE,
  };
}
