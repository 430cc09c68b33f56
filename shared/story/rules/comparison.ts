import type { Range } from './access';
import type { Comparison } from './syntax-tree';

export const COMPARE: Record<Comparison, (a: number, b: number) => boolean> = {
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

/** What a comparison gives for every pair of numbers from two ranges, or `null` if that varies. */
export function compareRanges(operator: Comparison, a: Range, b: Range): boolean | null {
  const compare = COMPARE[operator];
  if (a[1] < b[0] || a[0] > b[1] || (a[0] === a[1] && b[0] === b[1])) return compare(a[0], b[0]);
  // The ranges meet, so the two may be equal.
  const ifEqual = compare(0, 0);
  const varies =
    (a[0] < b[1] && compare(0, 1) !== ifEqual) || (a[1] > b[0] && compare(1, 0) !== ifEqual);
  return varies ? null : ifEqual;
}
