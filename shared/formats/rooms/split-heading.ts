import { nearest } from '../../text/nearest';
import type { Line } from '../reader';
import type { Landmarks } from './landmarks';
import { isDashes, isOneWord } from './split-rooms';

const LONGEST_HEADING = 40;

/** How many lines stand above the first room. They are the world's title and introduction. */
export function headingLength(lines: readonly Line[], marks: Landmarks): number {
  const opening = lines.slice(0, LONGEST_HEADING);
  const [first] = opening;
  if (!first || marks.isName(first) || /^\d+$/.test(first.text)) return 0;

  // A title may be underlined, so only dashes with a passage under them belong to a room.
  const passage = opening.findIndex(marks.isPassage);
  const above = passage < 0 ? opening : opening.slice(0, passage);
  const underlines = (at: number): boolean =>
    at < 3 && above.slice(at + 1).some(({ text }) => isDashes(text));
  const dashes = above.findIndex(({ text }, at) => isDashes(text) && !underlines(at));
  const head = dashes < 0 ? above : above.slice(0, dashes);

  const isName = (line: Line, at: number): boolean => {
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
