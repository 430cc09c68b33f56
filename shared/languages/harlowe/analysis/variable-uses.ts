import { hasOwnLabel, macroNamed } from '../macros/macros';
import {
  isComparison,
  literalIn,
  partsOf,
  subjectOf,
  type Binary,
  type Call,
  type HarloweExpression,
} from '../syntax/tree';

// Works out how much an expression can learn about each variable that it reads. `$gold > 5` learns
// only which side of 5 the value is on, so the state key need not tell 6 from 600. Any read that is
// not recognised here counts as reading the value `exactly`.

/**
 * One read of a variable. Besides the story's own variables, the names are `turns`, `visits`, the
 * whole `history`, its `last` entry, and `#Hall` for the number of visits to Hall. A value is read
 * `as prose` if it is only printed, and `against` a value if it is only compared with a constant.
 */
export interface Use {
  readonly name: string;
  readonly how: 'exactly' | 'as prose' | 'against' | 'what it contains' | UseToUpdate;
  /** The constant that the value is read `against`, if that is a number. */
  readonly value?: number;
}

type UseToUpdate = 'to raise it' | 'to lower it' | 'to change it';

export const exactly = (name: string): Use => ({ name, how: 'exactly' });

function nameOf(expression: HarloweExpression): string | null {
  const subject = subjectOf(expression);
  return subject.type === 'variable' ? subject.name : null;
}

function isHistory(expression: HarloweExpression | undefined): boolean {
  const subject = expression && subjectOf(expression);
  return subject?.type === 'call' && subject.name === 'history' && subject.args.length === 0;
}

/** The passage whose visits an expression counts, as in `(count: (history:), "Hall")`. */
function passageCounted(expression: HarloweExpression): string | undefined {
  const args = expression.type === 'call' && expression.name === 'count' ? expression.args : [];
  const name = literalIn(args[1]);
  return args.length === 2 && isHistory(args[0]) && typeof name === 'string' ? name : undefined;
}

const against = (name: string, value?: number): Use => ({ name, how: 'against', value });

function usesInComparison({ operator, left, right }: Binary): Use[] | null {
  if (/contain|in$/.test(operator)) {
    const [whole, part] = operator.endsWith(' in') ? [right, left] : [left, right];
    const [name, passage] = [nameOf(whole), literalIn(part)];
    if (isHistory(whole) && typeof passage === 'string') return [against(`#${passage}`, 1)];
    return name === null ? null : [{ name, how: 'what it contains' }, ...usesIn(part)];
  }
  const [subject, value] = left.type === 'literal' ? [right, left.value] : [left, literalIn(right)];
  if (value === undefined) return null;
  const [name, counted] = [nameOf(subject), passageCounted(subjectOf(subject))];
  if (counted !== undefined && typeof value === 'number')
    return [against(`#${counted}`, value + 1)];
  return name === null ? null : [against(name, typeof value === 'number' ? value : undefined)];
}

function usesInAssignment(target: HarloweExpression, value: HarloweExpression): Use[] {
  if (target.type !== 'variable') return [...usesIn(target), ...usesIn(value)];
  const { name } = target;
  if (value.type !== 'binary' || nameOf(value.left) !== name || !/^[+-]$/.test(value.operator))
    return usesIn(value);
  const { operator, right } = value;
  const step = literalIn(right);
  if (typeof step === 'number')
    return [{ name, how: step > 0 === (operator === '+') ? 'to raise it' : 'to lower it' }];
  const isList = right.type === 'call' && (right.name === 'a' || right.name === 'array');
  return [{ name, how: isList ? 'what it contains' : 'to change it' }, ...usesIn(right)];
}

function usesInCall(call: Call): Use[] {
  const { name, args } = call;
  const first = literalIn(args[0]);
  if (macroNamed(name)?.isCosmetic) return [];
  if (name === 'visited' && typeof first === 'string') return [against(`#${first}`, 1)];
  const past: Use[] = name === 'history' || name === 'visited' ? [exactly('history')] : [];
  // A link's label and a question's wording do not affect where play goes.
  const skipped = hasOwnLabel(call) || (name === 'prompt' && args.length > 0) ? 1 : 0;
  return [...past, ...args.slice(skipped).flatMap(usesIn)];
}

export function usesIn(expression: HarloweExpression): Use[] {
  switch (expression.type) {
    case 'variable':
      return [exactly(expression.name)];
    case 'it':
      return expression.of ? usesIn(expression.of) : [exactly('it')];
    case 'assign':
      return usesInAssignment(expression.target, expression.value);
    case 'bind':
      return expression.operand.type === 'variable' && !expression.isTwoWay
        ? []
        : usesIn(expression.operand);
    case 'call':
      return usesInCall(expression);
    case 'property':
      if (isHistory(expression.owner) && literalIn(expression.key) === 'last')
        return [exactly('last')];
      break;
    case 'binary':
      if (!isComparison(expression)) break;
      return usesInComparison(expression) ?? partsOf(expression).flatMap(usesIn);
  }
  return partsOf(expression).flatMap(usesIn);
}
