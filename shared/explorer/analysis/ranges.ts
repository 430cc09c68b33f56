import { mayFall, mayRise, type Range, type Ranges } from '../../story/rules/access';
import { ANY_NUMBER, within } from '../../story/rules/expression';
import { operatorOf } from '../../story/rules/operators';
import type { Effect } from '../../story/rules/syntax-tree';
import type { Story } from '../../story/story';

/** Each pass narrows the ranges by one more step of `a = b`. It is sound to stop after any pass. */
const PASSES = 4;

/** Bounds each counter by letting the effects run in any order. `effects` must be all of the story's. */
export function rangesOf({ counters }: Story, effects: ReadonlySet<Effect>): Ranges {
  const declared: Ranges = (key) => counters[key]?.bounds ?? ANY_NUMBER;
  const atFirst: Ranges = (key) => {
    const start = counters[key]?.start ?? 0;
    // The player changes a thing's state without any effect.
    return key < 0 || counters[key]?.keeps ? declared(key) : [start, start];
  };
  let ranges = declared;
  for (let pass = 0; pass < PASSES; pass++) {
    const found = new Map<number, Range>();
    const narrowed: Ranges = (key) => found.get(key) ?? atFirst(key);
    for (const effect of effects) {
      for (const write of operatorOf(effect).writes(effect, ranges)) {
        const { part, key, to = [] } = write;
        if (part !== 'variable') continue;
        const ends = [...narrowed(key), ...to];
        const low = mayFall(write) ? -Infinity : Math.min(...ends);
        const high = mayRise(write) ? Infinity : Math.max(...ends);
        found.set(key, [within(low, declared(key)), within(high, declared(key))]);
      }
    }
    ranges = narrowed;
  }
  return ranges;
}
