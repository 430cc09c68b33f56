import { addTo } from './add-to';

/** Does the work of `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, Key>(list: readonly T[], keyOf: (entry: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const entry of list) addTo(groups, keyOf(entry), entry);
  return groups;
}
