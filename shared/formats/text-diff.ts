import { diffArrays } from 'diff';
import type { TextChange } from './texts';

export const LINES = /[^\n]*\n|[^\n]+/g;
export const WORDS = /\s+|[\p{L}\p{M}\p{N}]+|[^]/gu;
const LONGEST_DIFF_MS = 300;

/** The changes that make `after` of `before`, and leave alone the lines or words that both have. */
export function changesBetween(before: string, after: string, unit: RegExp): TextChange[] {
  const runs = diffArrays(before.match(unit) ?? [], after.match(unit) ?? [], {
    timeout: LONGEST_DIFF_MS,
  });
  if (!runs) return [{ from: 0, to: before.length, insert: after }];
  let to = 0;
  return runs.flatMap(({ value, added, removed }) => {
    const [from, text] = [to, value.join('')];
    if (!added) to += text.length;
    return added || removed ? { from, to, insert: added ? text : '' } : [];
  });
}
