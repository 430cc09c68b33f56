import { extended } from '../../util/extended';
import { mayFall } from './access';
import type { Access, Fact, Range, Ranges, Read, Write } from './access';
import { foldCondition } from './conditions';
import { operatorOf, readsOfCondition, type Facts, type Spans } from './operators';
import type { Condition, Effect, Test } from './syntax-tree';

/** The condition and effects of a link, an action, a detail, a vertex or a monster. */
export interface Rule {
  readonly condition?: Condition | null;
  readonly effects?: readonly Effect[];
  /** The items that an action names, which must be carried or lying here. */
  readonly item?: number | null;
  readonly target?: number | string | null;
}

export function evaluate(condition: Condition, game: Facts): boolean {
  if (condition.type === 'not') return !evaluate(condition.part, game);
  if (!('parts' in condition)) return operatorOf(condition).holds(condition, game);
  const holds = (part: Condition): boolean => evaluate(part, game);
  return condition.type === 'and' ? condition.parts.every(holds) : condition.parts.some(holds);
}

/** The span of a fact of which nothing is known. */
export const UNKNOWN: Range = [-Infinity, Infinity];

function combine(parts: (boolean | null)[], needsAll: boolean): boolean | null {
  if (parts.includes(!needsAll)) return !needsAll;
  return parts.includes(null) ? null : needsAll;
}

/** Evaluates a condition when only some tests are known. Gives `null` if the others would decide. */
export function evaluateBy(
  condition: Condition,
  known: (test: Test) => boolean | null,
): boolean | null {
  const isAsWanted = (test: Test, wanted: boolean): boolean | null => {
    const value = known(test);
    return value === null ? null : value === wanted;
  };
  return foldCondition(condition, isAsWanted, combine);
}

/** Evaluates a condition when each fact is only known to lie in a range. Gives `null` if in doubt. */
export function evaluateOver(condition: Condition, spans: Spans): boolean | null {
  return evaluateBy(condition, (test) => {
    const operator = operatorOf(test);
    if (operator.holdsOver) return operator.holdsOver(test, spans);
    const asked: Range[] = [];
    const get = (fact: Fact, key: number, vertex?: number): number => {
      asked.push(spans(fact, key, vertex));
      return asked.at(-1)?.[0] ?? 0;
    };
    const value = operator.holds(test, { get });
    return asked.every(([low, high]) => low === high) ? value : null;
  });
}

/** The same spans, except that one fact is taken to lie in `range`. */
export function assuming(spans: Spans, { part, key }: Read, range: Range): Spans {
  return (fact, each, vertex) =>
    fact === part && each === key ? range : spans(fact, each, vertex);
}

/** Whether a condition surely fails while one fact has the given value, whatever the others are. */
export function failsWhen(condition: Condition | null, fact: Read, value: number): boolean {
  const spans = assuming(() => UNKNOWN, fact, [value, value]);
  return condition !== null && evaluateOver(condition, spans) === false;
}

export const readsOfTest = (test: Test, ranges?: Ranges): readonly Read[] =>
  operatorOf(test).reads(test, ranges);

export function accessOf(rule: Rule, ranges?: Ranges): Access {
  const { condition = null, effects = [], item = null, target } = rule;
  // A link has a `target` too, but that is the name of a vertex.
  const things = [item, target].filter((thing) => typeof thing === 'number');
  const reads = things.map((key): Read => ({ part: 'at-hand', key }));
  const writes: Write[] = [];
  reads.push(...readsOfCondition(condition, ranges));
  for (const [effect, node] of effects.entries()) {
    const operator = operatorOf(node);
    reads.push(...operator.reads(node, ranges));
    for (const write of operator.writes(node, ranges)) writes.push(extended(write, { effect }));
  }
  // An action can remove an item that it names even while that item lies on the floor.
  const isTaken = (thing: number): boolean =>
    writes.some((each) => each.part === 'carried' && each.key === thing && mayFall(each));
  for (const key of things.filter(isTaken)) writes.push({ part: 'at-hand', key, by: [-1, 0] });
  return { reads, writes };
}
