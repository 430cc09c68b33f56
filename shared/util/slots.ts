type Level<T> = readonly (T | null)[];

/**
 * An immutable array, stored as a tree of plain arrays three levels deep. Setting a slot copies three
 * short arrays and shares the rest, so a turn costs the same however large the state has grown.
 */
export type Slots<T> = Level<Level<Level<T>>>;

export const NO_SLOTS: Slots<never> = [];

const BITS = 6;
const MASK = 2 ** BITS - 1;

function replaced<T>(level: Level<T> | null | undefined, index: number, value: T): Level<T> {
  const copy = level ? level.slice() : [];
  while (copy.length < index) copy.push(null);
  copy[index] = value;
  return copy;
}

export function slot<T>(slots: Slots<T>, key: number): T | null {
  return slots[key >> (2 * BITS)]?.[(key >> BITS) & MASK]?.[key & MASK] ?? null;
}

export function withSlot<T>(slots: Slots<T>, key: number, value: T): Slots<T> {
  const top = key >> (2 * BITS);
  const middle = (key >> BITS) & MASK;
  const leaf = replaced(slots[top]?.[middle], key & MASK, value);
  return replaced(slots, top, replaced(slots[top], middle, leaf));
}

/** Sets a slot in place, with no copying. Use it only to fill a table that nothing else holds yet. */
export function putSlot<T>(slots: T[][][], key: number, value: T): void {
  const branch = (slots[key >> (2 * BITS)] ??= []);
  (branch[(key >> BITS) & MASK] ??= [])[key & MASK] = value;
}

/** A table with `value` in every slot except those listed, which are empty. */
export function filledSlots<T>(value: T, except: Iterable<number>): Slots<T> {
  const level = <Part>(part: Part): Level<Part> => new Array<Part>(MASK + 1).fill(part);
  let slots: Slots<T | null> = level(level(level(value)));
  for (const key of except) slots = withSlot(slots, key, null);
  return slots;
}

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
        visit((top << (2 * BITS)) | (middle << BITS) | low, value);
      });
    });
  });
}
