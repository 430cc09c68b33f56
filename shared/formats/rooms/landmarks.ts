import { DIRECTION_SPELLINGS, isDirection } from '../../story/directions';
import { ANY_VERB, FORCED } from '../../story/story';
import type { Line } from '../reader';
import { LONGEST_PASSAGE, readPassage, roomName } from './read-passage';

/** The lines of a rooms file whose meaning is clear wherever they stand. */
export interface Landmarks {
  readonly isPassage: (line: Line | undefined) => boolean;
  /** Whether some passage leads to a room of this name. */
  readonly isName: (line: Line | undefined) => boolean;
}

/** A signpost in a description: "NORTH: the weir". */
const PROSE = /^\p{Ll}\S* /u;

function fold(name: string): string {
  return roomName(name).toLowerCase();
}

function isMotion(verb: string): boolean {
  return isDirection(verb) || DIRECTION_SPELLINGS.has(verb) || verb === FORCED || verb === ANY_VERB;
}

/** Prose can have a passage's shape ("A cave"), so it takes two signs to be sure of one. */
function sureDestination(text: string, isLine: (name: string) => boolean): string | null {
  const passage = readPassage(text, isLine);
  if (!passage) return null;
  const { verb, to } = passage;
  const isNumbered = to === null || /^\d+$/.test(to);
  const isMarked = text.includes(':') || /^[A-Z]{2,}$/.test(verb);
  // A capitalised direction begins a title, such as "East wing", more often than a passage.
  const isTitle = !isMarked && !isNumbered && /^[A-Z][a-z]/.test(verb);
  const isVerb = !isTitle && isMotion(verb.toLowerCase());
  const isSure =
    isNumbered || isLine(to)
      ? isMarked || isVerb || (isNumbered && verb === verb.toLowerCase())
      : isMarked && isVerb && !PROSE.test(to);
  return isSure ? (to ?? '') : null;
}

export function findLandmarks(lines: readonly Line[]): Landmarks {
  const short = lines.filter(({ text }) => text.length <= LONGEST_PASSAGE);
  const written = new Set(short.map(({ text }) => fold(text)));
  const isLine = (name: string): boolean => written.has(fold(name));
  const passages = new Set<Line | undefined>();
  const names = new Set<string>();
  for (const line of short) {
    const destination = sureDestination(line.text, isLine);
    if (destination === null) continue;
    passages.add(line);
    names.add(destination.toLowerCase());
  }
  const isName: Landmarks['isName'] = (line) =>
    line !== undefined && line.text.length <= LONGEST_PASSAGE && names.has(fold(line.text));
  // A room may be called ROOM 2, or North Hall.
  return { isName, isPassage: (line) => passages.has(line) && !isName(line) };
}
