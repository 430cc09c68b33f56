type Level<T> = readonly (T | null)[];

/**
 * An unchanging table from small numbers to values, as plain data. Setting a slot copies three
 * short arrays and shares the rest, so a turn costs the same however long the game has run.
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
  const [top, middle] = [key >> (2 * BITS), (key >> BITS) & MASK];
  const leaf = replaced(slots[top]?.[middle], key & MASK, value);
  return replaced(slots, top, replaced(slots[top], middle, leaf));
}
