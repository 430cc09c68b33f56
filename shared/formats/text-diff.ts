import { diffArrays } from 'diff';
import type { TextChange } from './texts';

export const LINES = /[^\n]*\n|[^\n]+/g;
/** A word or a sign, with any invisible characters in it, which the card does not show. */
export const WORDS = /(?:[\p{L}\p{M}\p{N}][\p{L}\p{M}\p{N}\p{Cf}]*|[^])\p{Cf}*/gu;
const LONGEST_DIFF_MS = 300;

/**
 * The changes that make `after` of `before`, and leave alone the lines or words that both have. Two
 * of those count as the same if `key` gives the same for both.
 */
export function changesBetween(
  before: string,
  after: string,
  unit: RegExp,
  key: (piece: string) => string = String,
): TextChange[] {
  const old: string[] = before.match(unit) ?? [];
  const runs = diffArrays(old, after.match(unit) ?? [], {
    comparator: (a, b) => a === b || key(a) === key(b),
    timeout: LONGEST_DIFF_MS,
  });
  if (!runs) return [{ from: 0, to: before.length, insert: after }];
  let [to, passed] = [0, 0];
  return runs.flatMap(({ value, added, removed }) => {
    const from = to;
    if (!added) to += old.slice(passed, (passed += value.length)).join('').length;
    return added || removed ? { from, to, insert: added ? value.join('') : '' } : [];
  });
}
