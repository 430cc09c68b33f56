export type Operator = '==' | '!=' | '<' | '<=' | '>' | '>=';

/** `Ref` is a name as parsed, and a number once the story is loaded. */
export type Condition<Ref = number> =
  | { readonly type: 'and' | 'or'; readonly parts: readonly Condition<Ref>[] }
  | { readonly type: 'not'; readonly part: Condition<Ref> }
  | { readonly type: 'has'; readonly item: Ref }
  | { readonly type: 'clean' | 'visited' | 'defeated'; readonly vertex: Ref }
  | {
      readonly type: 'compare';
      readonly variable: Ref;
      readonly operator: Operator;
      readonly amount: number;
    };

/** A flag is a counter that is set to 1 or 0. */
export type Effect<Ref = number> =
  | { readonly type: 'assign' | 'add'; readonly variable: Ref; readonly amount: number }
  | { readonly type: 'give' | 'remove'; readonly item: Ref };

/** Stands in for a condition that could not be read, so that a locked way stays locked. */
export const NEVER: Condition = { type: 'or', parts: [] };

/** Variables that read the hero. */
export const HERO_LEVEL = -1;
export const HERO_HP = -2;

export const COMPARE: Record<Operator, (a: number, b: number) => boolean> = {
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

/** A condition that has no parts. */
export type Test = Exclude<Condition, { type: 'and' | 'or' | 'not' }>;

export function forEachTest(
  condition: Condition | null,
  visit: (test: Test, isNegated: boolean) => void,
  isNegated = false,
): void {
  if (condition === null) return;
  if (condition.type === 'not') forEachTest(condition.part, visit, !isNegated);
  else if ('parts' in condition) {
    for (const part of condition.parts) forEachTest(part, visit, isNegated);
  } else visit(condition, isNegated);
}
