import { macroNamed } from '../macros/macros';
import {
  partsOf,
  typeKeyOf,
  variableUnder,
  type MacroCode,
  type HarloweExpression,
} from '../syntax/tree';

// A data-flow analysis of the whole story: which assignments may give each variable its value. It
// ignores order and conditions, so it finds every real flow, and some that never happen.

/** A place where a variable may get a value. */
export interface Assignment {
  readonly code: MacroCode;
  readonly variable: string;
  readonly value: HarloweExpression;
}

/** The unknown value that is assigned by a macro inside a string. */
export const ANY_VALUE: HarloweExpression = { type: 'unknown', name: 'a printed macro' };

export function pushTo<Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = map.get(key);
  // An array that has grown keeps room for 17 entries, and most of these lists stay far shorter.
  if (list && list.length > 8) list.push(value);
  else map.set(key, list ? list.concat([value]) : [value]);
}

/** The seeds, and all that can be reached from them along the edges. */
export function closure<Key>(seeds: Iterable<Key>, edges: ReadonlyMap<Key, Key[]>): Set<Key> {
  const all = new Set(seeds);
  for (const from of all) for (const to of edges.get(from) ?? []) all.add(to);
  return all;
}

/**
 * An expression and the parts of it that are evaluated: not a variable that is only assigned to,
 * nor the values of a cosmetic macro.
 */
export function partsRun(
  expression: HarloweExpression | string,
  all: HarloweExpression[] = [],
): HarloweExpression[] {
  if (typeof expression === 'string') return all;
  all.push(expression);
  if (expression.type === 'call' && macroNamed(expression.name)?.isCosmetic) return all;
  if (expression.type === 'it' && expression.of) all.push(expression.of);
  const written =
    expression.type === 'assign'
      ? expression.target
      : expression.type === 'bind' && expression.operand;
  for (const part of partsOf(expression)) {
    if (part !== written || part.type !== 'variable') partsRun(part, all);
  }
  return all;
}

export function variablesIn(expression: HarloweExpression | string): string[] {
  return partsRun(expression).flatMap((part) => (part.type === 'variable' ? part.name : []));
}

export function textsIn(expression: HarloweExpression | string): string[] {
  return partsRun(expression).flatMap((part) =>
    part.type === 'literal' && typeof part.value === 'string' ? part.value : [],
  );
}

function writesIn(code: MacroCode): Assignment[] {
  const write = (variable: string | null, value: HarloweExpression): Assignment[] =>
    variable ? [{ code, variable, value }] : [];
  return partsRun(code.expression).flatMap((call) => {
    if (call.type !== 'call') return [];
    return call.args.flatMap((arg): Assignment[] => {
      if (arg.type === 'bind') return write(variableUnder(arg.operand), call);
      if (arg.type === 'lambda') return [...write(arg.name, call), ...write(arg.total, call)];
      if (arg.type !== 'assign') return [];
      const emptied = call.name === 'move' ? write(variableUnder(arg.value), arg.value) : [];
      const variable = variableUnder(arg.target);
      const typed = variable && arg.datatype ? write(typeKeyOf(variable), arg.datatype) : [];
      return [...write(variable, arg.value), ...typed, ...emptied];
    });
  });
}

/** Whether an expression may be computed from a source, directly or through variables. */
export type TaintTest = (expression: HarloweExpression | string) => boolean;

export class Flows {
  readonly writes = new Map<string, Assignment[]>();
  private readonly byCode = new Map<MacroCode, Assignment[]>();
  private readonly readers = new Map<string, string[]>();

  /** `implied` lists the assignments that no macro spells out, such as those to `it`. */
  constructor(codes: readonly MacroCode[], implied: readonly Assignment[]) {
    for (const write of [...codes.flatMap(writesIn), ...implied]) {
      pushTo(this.writes, write.variable, write);
      pushTo(this.byCode, write.code, write);
      for (const read of variablesIn(write.value)) pushTo(this.readers, read, write.variable);
    }
  }

  writesBy(code: MacroCode): readonly Assignment[] {
    return this.byCode.get(code) ?? [];
  }

  /** Some variables, and every variable whose value may be computed from them. */
  downstreamOf(variables: Iterable<string>): Set<string> {
    return closure(variables, this.readers);
  }

  /** Taint analysis: follows the values of some sources through the story's variables. */
  tracer(isSource: (part: HarloweExpression) => boolean): TaintTest {
    const hasSource = ([, writes]: [string, Assignment[]]): boolean =>
      writes.some(({ value }) => value === ANY_VALUE || partsRun(value).some(isSource));
    const variables = this.downstreamOf(
      [...this.writes].filter(hasSource).map(([variable]) => variable),
    );
    return (expression) =>
      partsRun(expression).some(
        (part) => isSource(part) || (part.type === 'variable' && variables.has(part.name)),
      );
  }

  /** An expression and those whose values may flow into it, nearest first, up to `most` in all. */
  upstreamOf(expression: HarloweExpression, most: number): HarloweExpression[] {
    const all = [expression];
    const met = new Set<string>();
    for (const each of all) {
      for (const variable of variablesIn(each)) {
        const writes = met.has(variable) ? [] : (this.writes.get(variable) ?? []);
        met.add(variable);
        all.push(...writes.slice(0, most - all.length).map(({ value }) => value));
      }
    }
    return all;
  }
}
