import type { TextChange } from '../../../shared/formats/texts';

const LINES_TRIED = 12;

/** A line from about the middle of `before` that each text has just once. */
function findLandmark(before: string, after: string): [before: number, after: number] | null {
  let start = before.lastIndexOf('\n', before.length >> 1);
  for (let tries = 0; tries < LINES_TRIED; tries++) {
    const end = before.indexOf('\n', start + 1);
    if (end < 0) break;
    const line = before.slice(Math.max(start, 0), end + 1);
    const [here, there] = [before.indexOf(line), after.indexOf(line)];
    const isUnique = !before.includes(line, here + 1) && !after.includes(line, there + 1);
    if (there >= 0 && isUnique) return [here + 1, there + 1];
    start = end;
  }
  return null;
}

/**
 * Changes that turn one text into another and leave alone most of what they share, so that a cursor
 * or a scroll position between two distant edits stays with its text.
 */
export function differences(before: string, after: string, offset = 0): TextChange[] {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const from = offset + head;
  const removed = before.slice(head, before.length - tail);
  const insert = after.slice(head, after.length - tail);
  if (removed === insert) return [];

  const [here, there] = findLandmark(removed, insert) ?? [0, 0];
  if (here === 0 || here === removed.length) return [{ from, to: from + removed.length, insert }];
  return [
    ...differences(removed.slice(0, here), insert.slice(0, there), from),
    ...differences(removed.slice(here), insert.slice(there), from + here),
  ];
}
