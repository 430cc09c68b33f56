import type { Condition, Test } from './syntax-tree';

/** A test, and the value that it must have. `not has lamp` is the test `has lamp`, and `false`. */
export type Literal<Ref = number> = readonly [test: Test<Ref>, value: boolean];

/**
 * The one walker that every analysis of conditions uses. It pushes each `not` down to the tests, so
 * `not (a or b)` is a group that `needsAll` of "a is false" and "b is false". Other groups need any one.
 */
export function foldCondition<Result, Ref>(
  condition: Condition<Ref>,
  ofTest: (test: Test<Ref>, wanted: boolean) => Result,
  ofGroup: (parts: Result[], needsAll: boolean) => Result,
  wanted = true,
): Result {
  if (condition.type === 'not') return foldCondition(condition.part, ofTest, ofGroup, !wanted);
  if (!('parts' in condition)) return ofTest(condition, wanted);
  const parts = condition.parts.map((part) => foldCondition(part, ofTest, ofGroup, wanted));
  return ofGroup(parts, (condition.type === 'and') === wanted);
}

/** Every test in a condition, each with the value that helps the condition to hold. */
export function literalsIn<Ref>(condition: Condition<Ref> | null): Literal<Ref>[] {
  const literals: Literal<Ref>[] = [];
  const add = (test: Test<Ref>, value: boolean): unknown => literals.push([test, value]);
  if (condition) foldCondition(condition, add, () => null);
  return literals;
}

/** The literals that are true whenever the condition holds. For `a and (b or c)`, that is `a`. */
export function requiredLiterals(condition: Condition | null): Literal[] {
  if (!condition) return [];
  return foldCondition(
    condition,
    (test, value): Literal[] => [[test, value]],
    (parts, needsAll) => (needsAll ? parts.flat() : []),
  );
}

/** How many parts a condition has at its top level. */
export function countParts(condition: Condition | null): number {
  return condition && 'parts' in condition ? condition.parts.length : Number(condition !== null);
}

/** Copies a condition with each test replaced. The copy keeps its shape, since saves hash that. */
export function mapTests<From, To>(
  condition: Condition<From>,
  replace: (test: Test<From>) => Condition<To>,
): Condition<To> {
  if (condition.type === 'not') return { ...condition, part: mapTests(condition.part, replace) };
  if (!('parts' in condition)) return replace(condition);
  return { ...condition, parts: condition.parts.map((part) => mapTests(part, replace)) };
}
