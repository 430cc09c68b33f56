import { areEqual, measureSplice, type Datamap, type Value } from './values';

// A story may add to one list on every turn. Values never change, so the longer list is a copy, but
// it takes over the shorter one's cached size, counts and index, to save computing them again.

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
  const head = at === list.length ? list : list.slice(0, at);
  const result = head.concat(added, list.slice(at + count));
  measureSplice(result, list, removed, added);
  const tally = tallies.get(list);
  if (!tally) return result;
  tallies.delete(list);
  addTo(tally, removed, -1);
  addTo(tally, added, 1);
  tallies.set(result, tally);
  return result;
}

/** How often a list holds each entry. The result is valid only until the list is next spliced. */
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

type Entries = Datamap['entries'];
const indexes = new WeakMap<Entries, Map<Value, number>>();

/** Where a name is among a datamap's entries, or else where it would be added. */
export function placeOf(entries: Entries, name: Value): number {
  if (entries.length >= LONG && !indexes.has(entries))
    indexes.set(entries, new Map(entries.map(([each], at) => [each, at])));
  const index = indexes.get(entries);
  const at = index ? (index.get(name) ?? -1) : entries.findIndex(([each]) => each === name);
  return at < 0 ? entries.length : at;
}

/** A copy in which an entry takes the place of any with the same name. */
export function withEntry(entries: Entries, entry: Entries[number]): Entries {
  const at = placeOf(entries, entry[0]);
  const [result, index] = [spliced(entries, at, 1, [entry]), indexes.get(entries)];
  indexes.delete(entries);
  if (index) indexes.set(result, index.set(entry[0], at));
  return result;
}
