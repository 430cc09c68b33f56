import { macroNamed } from '../macros/macros';
import { isComparison } from '../syntax/parse-code';
import {
  callIn,
  everyPartOf,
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

const CONDITIONS = new Set(['if', 'unless', 'elseif']);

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

/** Everything that `it` may stand for after a macro has run. */
function subjectsIn({ expression }: MacroCode): HarloweExpression[] {
  return everyPartOf(expression).flatMap((part) => {
    if (part.type === 'binary' && isComparison(part.operator)) return part.left;
    if (part.type === 'assign') return part.target;
    return part.type === 'call' && part.args.some(({ type }) => type === 'lambda') ? part : [];
  });
}

/** The comparison that a condition starts with. */
function openingTestOf(code: MacroCode): Binary | null {
  const { name = '', args = [] } = callIn(code) ?? {};
  let [first] = args;
  while (first?.type === 'binary' && /^(and|or)$/.test(first.operator)) first = first.left;
  return CONDITIONS.has(name) && first?.type === 'binary' && isComparison(first.operator)
    ? first
    : null;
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
  return macro?.leads?.[0] === 'part' || Boolean(macro?.targets);
}

/** Follows `it` through one passage. */
class ItFollower {
  readonly codes: MacroCode[] = [];
  readonly namesRead = new Set<string>();

  constructor(
    readonly ownName: string,
    private readonly resolved: Map<string, MacroCode['expression']>,
  ) {}

  /** `isOwn` says whether this passage surely set `it` last. Returns the same for after the script. */
  follow(script: Script, isOwn: boolean): boolean {
    /** Whether the next hook is run where it stands, if at all, and not after a click. */
    let isInPlace = true;
    let isAfterTest = false;
    for (const node of script) {
      if (typeof node === 'string' || !('from' in node)) continue;
      if (node.type === 'code') {
        // An `else-if` counts only if the test before it was worked out and its hook was not run.
        const isChained = isAfterTest && callIn(node)?.name === 'elseif';
        this.resolve(node, isOwn || isChained ? this.ownName : ANY_IT);
        isAfterTest = openingTestOf(node) !== null;
        isOwn = !runsOtherText(node) && (isOwn || surelySetsIt(node));
        isInPlace &&= /^(if|unless|else|elseif|set|put)$/.test(macroNameOf(node));
        continue;
      }
      const inherits: boolean = isOwn && isInPlace && (node.type === 'link' || node.name === null);
      // The hook may not be run, so it cannot make `it` the passage's own.
      isOwn = this.follow(node.children, inherits) && isOwn;
      isInPlace = true;
    }
    return isOwn;
  }

  private resolve(code: MacroCode, name: string): void {
    this.codes.push(code);
    if (!everyPartOf(code.expression).some(isLoose)) return;
    const of: Variable = { type: 'variable', name };
    // Macros that are written alike share one expression.
    const key = `${name} ${code.source}`;
    const expression = this.resolved.get(key) ?? withSubject(code.expression, of);
    this.resolved.set(key, expression);
    Object.assign(code, { expression });
    this.namesRead.add(name);
  }
}

/**
 * Makes each loose `it` stand for a variable, and returns the assignments to those variables.
 * `isReadInText` says whether a macro inside a string may read `it` too.
 */
export function resolveIt(scripts: readonly Script[], isReadInText: boolean): Assignment[] {
  const resolved = new Map<string, MacroCode['expression']>();
  const followers = scripts.map((script, passage) => {
    const follower = new ItFollower(`${ANY_IT} in ${passage}`, resolved);
    follower.follow(script, false);
    return follower;
  });
  const isAnyRead = isReadInText || followers.some(({ namesRead }) => namesRead.has(ANY_IT));
  return followers.flatMap(({ codes, namesRead, ownName }) =>
    [...(isAnyRead ? [ANY_IT] : []), ...(namesRead.has(ownName) ? [ownName] : [])].flatMap(
      (variable) =>
        codes.flatMap((code) => subjectsIn(code).map((value) => ({ code, variable, value }))),
    ),
  );
}
