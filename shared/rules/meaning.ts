import { mayFall, type Access, type Fact, type Ranges, type Read, type Write } from './access';
import { operatorOf, type Facts } from './operators';
import { forEachTest, type Condition, type Effect } from './syntax-tree';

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

/** What a condition comes to when only some facts are known. `null` if it hangs on the others. */
export function evaluateInPart(
  condition: Condition,
  known: (fact: Fact, key: number) => number | null,
): boolean | null {
  if (condition.type === 'not') {
    const value = evaluateInPart(condition.part, known);
    return value === null ? null : !value;
  }
  if ('parts' in condition) {
    const decisive = condition.type === 'or';
    const values = condition.parts.map((part) => evaluateInPart(part, known));
    if (values.includes(decisive)) return decisive;
    return values.includes(null) ? null : !decisive;
  }
  const asked: (number | null)[] = [];
  const get = (fact: Fact, key: number): number => {
    asked.push(known(fact, key));
    return asked.at(-1) ?? 0;
  };
  const value = evaluate(condition, { get });
  return asked.includes(null) ? null : value;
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
  for (const key of things.filter(isTaken)) writes.push({ part: 'at-hand', key });
  return { reads, writes };
}
