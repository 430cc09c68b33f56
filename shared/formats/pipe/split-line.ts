import { cleanName } from '../../text/clean';
import { CAPACITY } from '../capacity';

const PIECES_TRIED = [4, 3, 2];
const ENOUGH_TO_REFUSE = CAPACITY['links from one vertex'] + 1;

export interface PipeLine {
  /** `null` if the line lacks its name or its second bar, and so is left out of the story. */
  readonly name: string | null;
  /** Where the bars are. A second that is missing is put at the line's end. */
  readonly first: number;
  readonly second: number;
  /** What stands between them, cut at each comma. */
  readonly pieces: string[];
}

/** `NAME| NEXT, NEXT| text`. A line with no bar gives `null`: it goes on from the line above. */
export function splitLine(line: string): PipeLine | null {
  const first = line.indexOf('|');
  if (first < 0) return null;
  const found = line.indexOf('|', first + 1);
  const second = found < 0 ? line.length : found;
  const name = (found >= 0 && cleanName(line.slice(0, first))) || null;
  return {
    name,
    first,
    second,
    pieces: line.slice(first + 1, second).split(',', ENOUGH_TO_REFUSE),
  };
}

/**
 * A name may hold a comma, so pieces that mean nothing apart are tried together. `nameFor` gives
 * the vertex that a run of pieces spells, if any.
 */
export function linksOf(
  pieces: readonly string[],
  nameFor: (run: readonly string[]) => string | undefined,
): { name: string; written: string }[] {
  const isLink = (run: readonly string[]): boolean =>
    nameFor(run) !== undefined && run.some((one) => nameFor([one]) === undefined);
  const links = [];
  for (let at = 0; at < pieces.length;) {
    const runs = PIECES_TRIED.map((length) => pieces.slice(at, at + length));
    const run = runs.find(isLink) ?? pieces.slice(at, at + 1);
    links.push({ name: nameFor(run) ?? run.join(), written: run.join() });
    at += run.length;
  }
  return links;
}
