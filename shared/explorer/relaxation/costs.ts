import { contentsOf, itemsAt, type GameState } from '../../engine/game/state';
import { mayRise, subjectOf } from '../../story/rules/access';
import { countParts, requiredLiterals } from '../../story/rules/conditions';
import { assuming, evaluate, evaluateOver, readsOfTest } from '../../story/rules/meaning';
import type { Facts } from '../../story/rules/operators';
import type { Condition, Test } from '../../story/rules/syntax-tree';
import { NONE } from '../../story/story';
import { weaklyRemembered } from '../../util/weakly-remembered';
import type { IndexedRule, RuleIndex } from '../analysis/rule-index';
import { guardOf } from './guards';

// Relaxed reachability never spends money, so alone it would let 5 gold buy two things that cost 5
// each. This file adds up the prices of all that one condition needs, to prove that it cannot be met.

/** What one counter has to pay out before a condition can hold. */
export interface Cost {
  readonly counter: number;
  readonly total: number;
}

/** What a rule surely subtracts from a counter, provided that it cannot run with less than that. */
export function priceOf(index: RuleIndex, rule: IndexedRule): Cost | null {
  const { writes } = rule;
  const payment = writes.find(
    ({ part, key, by }) => part === 'variable' && key >= 0 && by && by[1] < 0,
  );
  const condition = payment && guardOf(index, rule);
  if (!payment?.by || !condition) return null;
  const [counter, total] = [payment.key, -payment.by[1]];
  const writers = index.writersOf(payment);
  const isPlain =
    writers.every(([, { by }]) => by) &&
    writes.filter((write) => subjectOf(write) === subjectOf(payment)).length === 1 &&
    (index.story.counters[counter]?.bounds[0] ?? 0) <= 0;
  const tooLittle = assuming(index.spans, payment, [-Infinity, total - 1]);
  return isPlain && evaluateOver(condition, tooLittle) === false ? { counter, total } : null;
}

/** A test that can get the value that a condition needs only through a rule that has a price. */
interface Purchase extends Cost {
  readonly test: Test;
  readonly value: boolean;
  readonly item: number | null;
}

/** No two of the purchases returned can be made by the same rule, so their prices add up. */
function purchasesIn(index: RuleIndex, condition: Condition): Purchase[] {
  const counted = new Set<IndexedRule>();
  return requiredLiterals(condition).flatMap(([test, value]) => {
    const [read, ...more] = readsOfTest(test);
    const isItem = read?.part === 'carried' && value && read.key !== index.story.potion;
    if (!read || more.length > 0 || !(isItem || (read.part === 'variable' && read.key >= 0)))
      return [];
    const sellers = index
      .writersOf(read)
      .flatMap(([rule, write]) => (!isItem || mayRise(write) ? rule : []));
    const prices = sellers.map((rule) => (counted.has(rule) ? null : priceOf(index, rule)));
    const [first] = prices;
    if (!first || prices.some((price) => price?.counter !== first.counter)) return [];
    for (const rule of sellers) counted.add(rule);
    const total = Math.min(...prices.map((price) => price?.total ?? 0));
    return { counter: first.counter, total, test, value, item: isItem ? read.key : null };
  });
}

/** The state that costs are counted from, and its facts. */
type Origin = Readonly<{ index: RuleIndex; state: GameState; now: Facts }>;

const purchases = new WeakMap<Condition, readonly Purchase[]>();
const lyingIn = weaklyRemembered(
  ({ index: { story }, state }: Origin) =>
    new Set([
      ...story.byId.flatMap(({ id }) => itemsAt(story, state, id)),
      ...story.holders.flatMap((holder) => contentsOf(story, state, holder)),
    ]),
);

/** What must still be paid to meet a condition. An item that lies somewhere need not be bought. */
export function costsOf(from: Origin, condition: Condition | null): readonly Cost[] {
  if (!condition || countParts(condition) < 2) return NONE;
  const list = purchases.get(condition) ?? purchasesIn(from.index, condition);
  purchases.set(condition, list);
  const totals = new Map<number, number>();
  for (const { counter, total, test, value, item } of list) {
    if (evaluate(test, from.now) === value || (item !== null && lyingIn(from).has(item))) continue;
    totals.set(counter, (totals.get(counter) ?? 0) + total);
  }
  return [...totals].map(([counter, total]) => ({ counter, total }));
}
