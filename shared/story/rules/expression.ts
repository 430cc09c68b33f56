import type { Range } from './access';

export type Sign = '+' | '-' | '*' | '/';

/** A whole number, a counter, arithmetic on two expressions, or a roll from one to the other. */
export type Expression<Ref = number> =
  | number
  | { readonly variable: Ref }
  | { readonly sign: Sign | 'roll'; readonly of: readonly [Expression<Ref>, Expression<Ref>] };

/** Past this a number is no longer exact, so every value stops here. */
export const LARGEST = Number.MAX_SAFE_INTEGER;

export const ANY_NUMBER: Range = [-LARGEST, LARGEST];

export const isCounter = <Ref>(part: Expression<Ref>): part is { readonly variable: Ref } =>
  typeof part === 'object' && 'variable' in part;

export function within(value: number, [low, high]: Range = ANY_NUMBER): number {
  // Adding 0 turns -0 into 0.
  return Math.max(low, Math.min(high, value)) + 0;
}

const ARITHMETIC: Record<Sign, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (b === 0 ? 0 : Math.floor(a / b)),
};

export function calculate(
  expression: Expression,
  valueOf: (variable: number) => number,
  roll?: (range: Range) => number,
): number {
  if (typeof expression === 'number') return expression;
  if ('variable' in expression) return valueOf(expression.variable);
  const a = calculate(expression.of[0], valueOf, roll);
  const b = calculate(expression.of[1], valueOf, roll);
  if (expression.sign !== 'roll') return within(ARITHMETIC[expression.sign](a, b));
  if (!roll) throw new Error('Only an effect can roll.');
  return roll([Math.min(a, b), Math.max(a, b)]);
}

/** The least and the most that an expression can be, given the range of each of its counters. */
export function rangeOf<Ref>(
  expression: Expression<Ref>,
  rangeOfVariable: (variable: Ref) => Range = (): Range => ANY_NUMBER,
): Range {
  if (typeof expression === 'number') return [expression, expression];
  if ('variable' in expression) return rangeOfVariable(expression.variable);
  const { sign, of } = expression;
  const [a, b] = [rangeOf(of[0], rangeOfVariable), rangeOf(of[1], rangeOfVariable)];
  // A quotient is furthest from zero where the divisor is nearest to it.
  const rights = [...b, ...(sign === '/' ? [-1, 0, 1].filter((n) => within(n, b) === n) : [])];
  const ends =
    sign === 'roll' ? [...a, ...b] : a.flatMap((x) => rights.map((y) => ARITHMETIC[sign](x, y)));
  return [within(Math.min(...ends)), within(Math.max(...ends))];
}

/** The expression and every one inside it. */
export function partsOf<Ref>(expression: Expression<Ref>): Expression<Ref>[] {
  const isWhole = typeof expression === 'number' || 'variable' in expression;
  return isWhole ? [expression] : [expression, ...expression.of.flatMap(partsOf)];
}

export function variablesIn<Ref>(expression: Expression<Ref>): Ref[] {
  return partsOf(expression).flatMap((part) => (isCounter(part) ? [part.variable] : []));
}

export function hasRoll(expression: Expression<unknown>): boolean {
  return partsOf(expression).some(
    (part) => typeof part === 'object' && 'sign' in part && part.sign === 'roll',
  );
}

export function mapVariables<From, To>(
  expression: Expression<From>,
  replace: (variable: From) => To,
): Expression<To> {
  if (typeof expression === 'number') return expression;
  if ('variable' in expression) return { variable: replace(expression.variable) };
  const { sign, of } = expression;
  return { sign, of: [mapVariables(of[0], replace), mapVariables(of[1], replace)] };
}
