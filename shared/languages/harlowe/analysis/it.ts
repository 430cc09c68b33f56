import { macroNamed } from '../macros/macros';
import {
  callIn,
  codesIn,
  everyPartOf,
  isComparison,
  macroNameOf,
  type Binary,
  type MacroCode,
  type HarloweExpression,
  type Script,
  type Variable,
} from '../syntax/tree';
import type { Assignment } from './flows';

// Harlowe's `it` is whatever was last compared or set, and it outlasts the macro that did so. Where
// a macro uses an `it` from an earlier macro, this pass turns it into a variable that those macros
// assign, so the other analyses need no special case. That variable is the passage's own only if the
// passage has surely set `it` by then.

/** The variable for an `it` that any macro of the story may have set. */
export const ANY_IT = 'it';

export const isIt = (name: string): boolean => /^it\b/.test(name);

/** An `it` is loose if nothing in its own macro says what it stands for. */
const isLoose = (part: HarloweExpression): boolean => part.type === 'it' && !part.of;

/** A copy of an expression in which each loose `it` stands for `of`. Unchanged parts are shared. */
function withSubject<Part>(part: Part, of: Variable): Part {
  if (typeof part !== 'object' || part === null) return part;
  if (Array.isArray(part)) return part.map((each: unknown) => withSubject(each, of)) as Part;
  if (isLoose(part as Part & HarloweExpression)) return { type: 'it', of } as Part;
  if (!everyPartOf(part as Part & HarloweExpression).some(isLoose)) return part;
  const copy = { ...part };
  for (const key in copy) copy[key] = withSubject(copy[key], of);
  return copy;
}

/** Assigns to a variable everything that `it` may stand for after a macro has run. */
function writesTo(variable: string, code: MacroCode): Assignment[] {
  const subjects = everyPartOf(code.expression).flatMap((part) => {
    if (isComparison(part)) return part.left;
    if (part.type === 'assign') return part.target;
    return part.type === 'call' && part.args.some(({ type }) => type === 'lambda') ? part : [];
  });
  return subjects.map((value) => ({ code, variable, value }));
}

/** The comparison that a condition starts with. */
function openingTestOf(code: MacroCode): Binary | null {
  const { name = '', args = [] } = callIn(code) ?? {};
  let [first] = args;
  while (first?.type === 'binary' && /^(and|or)$/.test(first.operator)) first = first.left;
  return /^(if|unless|elseif)$/.test(name) && isComparison(first) ? first : null;
}

/** Whether a macro gives `it` a new value before anything in the macro can fail. */
function surelySetsIt(code: MacroCode): boolean {
  const { name = '', args: [first] = [] } = callIn(code) ?? {};
  if (name === 'set') return first?.type === 'assign' && first.word === 'to';
  const cannotFail = (part: HarloweExpression): boolean =>
    part.type === 'literal' || (part.type === 'variable' && !part.name.startsWith('_'));
  const test = openingTestOf(code);
  return test !== null && [test.left, test.right].every(cannotFail);
}

function runsOtherText(code: MacroCode): boolean {
  const macro = macroNamed(macroNameOf(code));
  return macro?.leads === 'part' || Boolean(macro?.targets);
}

/**
 * Tells `visit` of each macro in a script, and whether the passage itself surely set `it` last at that
 * point. `isOwn` says so for the start of the script, and the result for its end.
 */
function followIt(
  script: Script,
  isOwn: boolean,
  visit: (code: MacroCode, isOwn: boolean) => void,
): boolean {
  /** Whether the next hook is run where it stands, if at all, and not after a click. */
  let isInPlace = true;
  let isAfterTest = false;
  for (const node of script) {
    if (typeof node === 'string' || !('from' in node)) continue;
    if (node.type === 'code') {
      // An `else-if` counts only if the test before it was worked out and its hook was not run.
      visit(node, isOwn || (isAfterTest && macroNameOf(node) === 'elseif'));
      isAfterTest = openingTestOf(node) !== null;
      isOwn = !runsOtherText(node) && (isOwn || surelySetsIt(node));
      isInPlace &&= /^(if|unless|else|elseif|set|put)$/.test(macroNameOf(node));
      continue;
    }
    const inherits: boolean = isOwn && isInPlace && (node.type === 'link' || node.name === null);
    // The hook may not be run, so it cannot make `it` the passage's own.
    isOwn = followIt(node.children, inherits, visit) && isOwn;
    isInPlace = true;
  }
  return isOwn;
}

/**
 * Makes each loose `it` stand for a variable, and returns the assignments to those variables.
 * `isReadInText` says whether a macro inside a string may read `it` too.
 */
export function resolveIt(scripts: readonly Script[], isReadInText: boolean): Assignment[] {
  const resolved = new Map<string, MacroCode['expression']>();
  const namesRead = new Set(isReadInText ? [ANY_IT] : []);
  const ownItOf = (passage: number): string => `${ANY_IT} in ${passage}`;
  for (const [passage, script] of scripts.entries()) {
    followIt(script, false, (code, isOwn) => {
      if (!everyPartOf(code.expression).some(isLoose)) return;
      const of: Variable = { type: 'variable', name: isOwn ? ownItOf(passage) : ANY_IT };
      // Macros that are written alike share one expression.
      const key = `${of.name} ${code.source}`;
      const expression = resolved.get(key) ?? withSubject(code.expression, of);
      resolved.set(key, expression);
      Object.assign(code, { expression });
      namesRead.add(of.name);
    });
  }
  return scripts.flatMap((script, passage) => {
    const variables = [ANY_IT, ownItOf(passage)].filter((name) => namesRead.has(name));
    return variables.flatMap((variable) =>
      codesIn(script).flatMap((code) => writesTo(variable, code)),
    );
  });
}
