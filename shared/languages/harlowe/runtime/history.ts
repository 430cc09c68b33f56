import { forEachChange, slot, type Slots } from '../../../util/slots';
import { spliced } from '../values/lists';
import type { Program } from '../program';

interface HistoryListing {
  readonly history: Slots<number>;
  readonly count: number;
  readonly names: readonly string[];
}

const MOST_LISTINGS = 100;
/** The last list that was made for each story and filter. The next one mostly just adds to it. */
const listings = new WeakMap<Program, Map<string, HistoryListing>>();

/** The names of the passages of a game's first `count` turns, or those among them that are `wanted`. */
export function namesIn(
  program: Program,
  history: Slots<number>,
  count: number,
  wanted?: readonly string[],
): readonly string[] {
  const known = listings.get(program) ?? new Map<string, HistoryListing>();
  const key = JSON.stringify(wanted ?? null);
  const last = known.get(key);
  let isEarlier = last !== undefined && last.count <= count;
  if (last) forEachChange(last.history, history, (turn) => (isEarlier &&= turn >= last.count));
  const { count: from, names: earlier } = last && isEarlier ? last : { count: 0, names: [] };
  const filter = wanted && new Set(wanted);
  const added = Array.from(
    { length: count - from },
    (_, at) => program.passages[slot(history, from + at) ?? 0]?.name ?? '',
  ).filter((name) => filter?.has(name) ?? true);
  const names = added.length > 0 ? spliced(earlier, earlier.length, 0, added) : earlier;
  if (known.size > MOST_LISTINGS) known.clear();
  listings.set(program, known.set(key, { history, count, names }));
  return names;
}
