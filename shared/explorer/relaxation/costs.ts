import { mayRise, subjectOf } from '../../story/rules/access';
import { evaluate, evaluateOver } from '../../story/rules/meaning';
import { operatorOf, type Facts } from '../../story/rules/operators';
import type { Condition, Test } from '../../story/rules/syntax-tree';
import { NONE } from '../../story/story';
import { demandsOf, type IndexedRule, type RuleIndex } from '../analysis/rule-index';

/** What one counter has to pay out before a condition can hold. */
export interface Cost {
  readonly counter: number;
  readonly total: number;
}

/** What a way surely takes from a counter, which must hold that much beforehand. */
function priceOf(ways: RuleIndex, { condition, writes }: IndexedRule): Cost | null {
  const payment = writes.find(
    ({ part, key, by }) => part === 'variable' && key >= 0 && by && by[1] < 0,
  );
  if (!payment?.by || !condition) return null;
  const [counter, total] = [payment.key, -payment.by[1]];
  const writers = ways.writersOf(subjectOf(payment));
  const isPlain =
    writers.every(([, { by }]) => by) &&
    writes.filter((write) => subjectOf(write) === subjectOf(payment)).length === 1 &&
    (ways.story.counters[counter]?.bounds[0] ?? 0) <= 0;
  const mayBeShort = evaluateOver(condition, (fact, key) => {
    if (fact !== 'variable') return [0, 1];
    return key === counter ? [-Infinity, total - 1] : ways.ranges(key);
  });
  return isPlain && mayBeShort === false ? { counter, total } : null;
}

/** A test that comes out as a condition demands only by paying for it. */
interface Purchase extends Cost {
  readonly test: Test;
  readonly value: boolean;
  readonly item: number | null;
}

/** No two share a way to buy them, so that their prices add up. */
function purchasesIn(ways: RuleIndex, condition: Condition): Purchase[] {
  const counted = new Set<IndexedRule>();
  return demandsOf(condition).flatMap(([test, value]) => {
    const [read, ...more] = operatorOf(test).reads(test);
    const isWare = read?.part === 'carried' && value && read.key !== ways.story.potion;
    if (!read || more.length > 0 || !(isWare || (read.part === 'variable' && read.key >= 0)))
      return [];
    const sellers = ways
      .writersOf(subjectOf(read))
      .flatMap(([way, write]) => (!isWare || mayRise(write) ? way : []));
    const prices = sellers.map((way) => (counted.has(way) ? null : priceOf(ways, way)));
    const [first] = prices;
    if (!first || prices.some((price) => price?.counter !== first.counter)) return [];
    for (const way of sellers) counted.add(way);
    const total = Math.min(...prices.map((price) => price?.total ?? 0));
    return { counter: first.counter, total, test, value, item: isWare ? read.key : null };
  });
}

const purchases = new WeakMap<Condition, readonly Purchase[]>();

/** What a condition comes to, counting only what must be bought. An item that `isLying` need not be. */
export function costsOf(
  ways: RuleIndex,
  condition: Condition,
  now: Facts,
  isLying: (item: number) => boolean,
): readonly Cost[] {
  if (!('parts' in condition) || condition.parts.length < 2) return NONE;
  const list = purchases.get(condition) ?? purchasesIn(ways, condition);
  purchases.set(condition, list);
  if (list.length === 0) return NONE;
  const totals = new Map<number, number>();
  for (const { counter, total, test, value, item } of list) {
    if (evaluate(test, now) === value || (item !== null && isLying(item))) continue;
    totals.set(counter, (totals.get(counter) ?? 0) + total);
  }
  return [...totals].map(([counter, total]) => ({ counter, total }));
}
