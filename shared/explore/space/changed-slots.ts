import type { Slots } from '../../game/slots';

const PER_LEVEL = 64;

/** Visits the slots whose values differ, skipping whatever the two tables share. */
export function forEachChange<T>(
  before: Slots<T>,
  after: Slots<T>,
  visit: (key: number, value: T) => void,
): void {
  if (before === after) return;
  after.forEach((branch, top) => {
    if (!branch || branch === before[top]) return;
    branch.forEach((leaf, middle) => {
      const old = before[top]?.[middle];
      if (!leaf || leaf === old) return;
      leaf.forEach((value, low) => {
        if (value === null || value === old?.[low]) return;
        visit((top * PER_LEVEL + middle) * PER_LEVEL + low, value);
      });
    });
  });
}
