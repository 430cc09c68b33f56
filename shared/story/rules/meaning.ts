import { mayFall } from './access';
import type { Access, Fact, Range, Ranges, Read, Write } from './access';
import { operatorOf, type Facts, type Spans } from './operators';
import { forEachTest, type Condition, type Effect, type Test } from './syntax-tree';

/** A link, an action, a detail, a vertex or a monster, as far as its rules go. */
export interface Rule {
  readonly condition?: Condition | null;
  readonly effects?: readonly Effect[];
  /** An action's own things, which must be at hand. */
  readonly item?: number | null;
  readonly target?: number | string | null;
}

export function evaluate(condition: Condition, game: Facts): boolean {
  if (condition.type === 'not') return !evaluate(condition.part, game);
  if (!('parts' in condition)) return operatorOf(condition).holds(condition, game);
  const holds = (part: Condition): boolean => evaluate(part, game);
  return condition.type === 'and' ? condition.parts.every(holds) : condition.parts.some(holds);
}

/** What a condition comes to when only some of its tests are known. `null` if it hangs on the others. */
export function evaluateBy(
  condition: Condition,
  known: (test: Test) => boolean | null,
): boolean | null {
  if (condition.type === 'not') {
    const value = evaluateBy(condition.part, known);
    return value === null ? null : !value;
  }
  if (!('parts' in condition)) return known(condition);
  const decisive = condition.type === 'or';
  const values = condition.parts.map((part) => evaluateBy(part, known));
  if (values.includes(decisive)) return decisive;
  return values.includes(null) ? null : !decisive;
}

/** What a condition comes to wherever in its range each fact lies. `null` if that may make a difference. */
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

/** The same, where a fact is either known exactly or not at all. */
export function evaluateInPart(
  condition: Condition,
  known: (fact: Fact, key: number) => number | null,
): boolean | null {
  return evaluateOver(condition, (fact, key) => {
    const value = known(fact, key);
    return value === null ? [-Infinity, Infinity] : [value, value];
  });
}

export function accessOf(rule: Rule, ranges?: Ranges): Access {
  const { condition = null, effects = [], item = null, target } = rule;
  // A link's target is the name of a vertex.
  const things = [item, target].filter((thing) => typeof thing === 'number');
  const reads = things.map((key): Read => ({ part: 'at-hand', key }));
  const writes: Write[] = [];
  forEachTest(condition, (test, isNegated) => {
    for (const read of operatorOf(test).reads(test, ranges)) {
      reads.push(isNegated ? { ...read, onlyHelps: undefined } : read);
    }
  });
  for (const effect of effects) {
    reads.push(...operatorOf(effect).reads(effect, ranges));
    writes.push(...operatorOf(effect).writes(effect, ranges));
  }
  // An action's own things are removed even from the floor.
  const isTaken = (thing: number): boolean =>
    writes.some((each) => each.part === 'carried' && each.key === thing && mayFall(each));
  for (const key of things.filter(isTaken)) writes.push({ part: 'at-hand', key, by: [-1, 0] });
  return { reads, writes };
}
