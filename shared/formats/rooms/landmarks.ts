import { DIRECTION_SPELLINGS, isDirection } from '../../story/directions';
import { ANY_VERB, FORCED } from '../../story/story';
import { cleanName } from '../../util/text/clean';
import type { SourceLine } from '../reader';
import { LONGEST_PASSAGE, readPassage, roomName, type IsRoom } from './read-passage';

/** The lines of a rooms file that are surely passages or room names, wherever they stand. */
export interface Landmarks {
  readonly isPassage: (line: SourceLine | undefined) => boolean;
  /** Whether some passage leads to a room of this name. */
  readonly isName: (line: SourceLine | undefined) => boolean;
}

const [PASSAGE, NAME] = [1, 2];

/** Matches a destination that is really prose, as in the description "NORTH: the weir". */
const PROSE = /^\p{Ll}\S* /u;

function fold(name: string): string {
  return roomName(name).toLowerCase();
}

function isMotion(verb: string): boolean {
  return isDirection(verb) || DIRECTION_SPELLINGS.has(verb) || verb === FORCED || verb === ANY_VERB;
}

/** A quick test that rules out most prose by its first two words, before the slower `readPassage`. */
function maybePassage(text: string): boolean {
  if (/[:：]/.test(text)) return true;
  const [, verb, next] = /^(\S+) (\S+)/.exec(cleanName(text)) ?? [];
  if (verb === undefined || next === undefined) return false;
  return /^[A-Z]{2,}$/.test(verb) || isMotion(verb.toLowerCase()) || /^(\d|exit)/i.test(next);
}

/** A line's destination ('' for the end) if two clues show it is a passage, as "A cave" is not. */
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

/** When `lines` is only an excerpt, `isRoom` recognises the rooms that are defined outside it. */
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
  // A name such as ROOM 2 or North Hall also looks like a passage, so being a name takes priority.
  short.forEach(({ text, number }, at) => {
    if (names.has(folded[at]) || isRoom(text)) kinds[number] = NAME;
  });
  return landmarksOf(kinds);
}

/** A separate function, so that its closures do not keep the large tables of `findLandmarks` alive. */
function landmarksOf(kindByLine: Uint8Array): Landmarks {
  return {
    isName: (line) => line !== undefined && kindByLine[line.number] === NAME,
    isPassage: (line) => line !== undefined && kindByLine[line.number] === PASSAGE,
  };
}
