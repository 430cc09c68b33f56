import { areEqual, inOrder, measureSplice, type Value } from './values';

// A story may add to one list on every turn. A value never changes, so the longer list is a copy, but
// it takes over what is known of the shorter one, and its entries are not looked at again.

/** A list that is shorter than this is simply searched. */
const LONG = 32;
const tallies = new WeakMap<object, Map<unknown, number>>();

function addTo(tally: Map<unknown, number>, items: readonly unknown[], step: number): void {
  for (const item of items) tally.set(item, (tally.get(item) ?? 0) + step);
}

/** A copy of a list in which `added` takes the place of `count` entries, from `at` on. */
export function spliced<Item>(
  list: readonly Item[],
  at: number,
  count: number,
  added: readonly Item[],
): readonly Item[] {
  const removed = list.slice(at, at + count);
  const result = (at === list.length ? list : list.slice(0, at)).concat(
    added,
    list.slice(at + count),
  );
  measureSplice(result, list, removed, added);
  const tally = tallies.get(list);
  if (!tally) return result;
  tallies.delete(list);
  addTo(tally, removed, -1);
  addTo(tally, added, 1);
  tallies.set(result, tally);
  return result;
}

/** How often a list holds each entry. It is good only until the list is next spliced. */
export function tallyOf<Item>(list: readonly Item[]): ReadonlyMap<Item, number> {
  const tally = tallies.get(list) ?? new Map<unknown, number>();
  if (tally.size === 0) addTo(tally, list, 1);
  tallies.set(list, tally);
  return tally as Map<Item, number>;
}

export function countIn(list: readonly Value[], wanted: Value): number {
  return list.length < LONG || typeof wanted === 'object'
    ? list.filter((item) => areEqual(item, wanted)).length
    : (tallyOf(list).get(wanted) ?? 0);
}

/** A binary search of a datamap's entries or a dataset's items: where a key is, or else belongs. */
export function placeOf<Item>(
  sorted: readonly Item[],
  key: Value,
  keyOf: (item: Item) => Value,
): [at: number, found: 0 | 1] {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const other = keyOf(sorted[middle] as Item);
    if (areEqual(other, key)) return [middle, 1];
    if (inOrder(other, key) < 0) low = middle + 1;
    else high = middle;
  }
  return [low, 0];
}

/** A sorted list with a few more items, each of which replaces any that has the same key. */
export function merged<Item>(
  sorted: readonly Item[],
  added: readonly Item[],
  keyOf: (item: Item) => Value,
): readonly Item[] {
  return added.reduce(
    (all, item) => spliced(all, ...placeOf(all, keyOf(item), keyOf), [item]),
    sorted,
  );
}
