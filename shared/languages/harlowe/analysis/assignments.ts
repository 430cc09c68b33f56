import type { Node } from '../../twine/syntax';
import {
  callIn,
  everyPartOf,
  literalIn,
  variableUnder,
  type Assign,
  type HarloweExpression,
  type MacroCode,
} from '../syntax/tree';

// Recognises a `set` that overwrites whole variables with no regard to what they held. Liveness needs
// one that cannot fail, and timers one that reads nothing: `(set: $a to 1 / 0)` is only the second.

/** The variables of a `set` in which every assignment is to a whole variable and passes a test. */
export function variablesSetIf(node: Node<MacroCode>, test: (assign: Assign) => boolean): string[] {
  const call = callIn(node);
  if (call?.name !== 'set') return [];
  const names = call.args.flatMap((arg) =>
    arg.type === 'assign' && arg.target.type === 'variable' && test(arg) ? arg.target.name : [],
  );
  return names.length === call.args.length ? names : [];
}

function isSafe(value: HarloweExpression): boolean {
  if (value.type !== 'call') return value.type === 'literal';
  const { name, args } = value;
  const areTwo = (type: string): boolean =>
    args.length === 2 && args.every((arg) => typeof literalIn(arg) === type);
  if (name === 'random') return areTwo('number');
  if (name === 'prompt') return areTwo('string');
  const isList = name === 'a' || name === 'array' || (name === 'either' && args.length > 0);
  return isList && args.every(isSafe);
}

/** Whether an assignment can never be an error, which would leave its variable as it was. */
export const cannotFail = ({ word, target, value }: Assign): boolean =>
  word === 'to' && /^[$_]/.test(variableUnder(target) ?? '') && isSafe(value);

/** Finds the names of variables and hooks in source text, inside strings too. */
export const NAMES = /[$_][\p{L}\p{N}_]+|\?[\w-]+/gu;

/** Whether a macro is like `(set: $left to 10)`. A string such as "$gold" counts as a read. */
export function isConstantSet(code: MacroCode): boolean {
  const { length } = variablesSetIf(code, ({ value }) =>
    everyPartOf(value).every(({ type }) => type !== 'variable' && type !== 'it'),
  );
  return length > 0 && length === code.source.match(NAMES)?.length;
}
