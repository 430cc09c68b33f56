import type { HookNode, LinkNode, Node, Shown } from '../../twine/syntax';
import { macroNamed } from '../macros/macros';
import {
  callIn,
  isComparison,
  macroNameOf,
  nextAfter,
  type MacroCode,
  type HarloweExpression,
  type Script,
} from '../syntax/tree';
import type { Flows, TaintTest } from './flows';

// Lists a story's statements (its macros, links and hooks) and their control dependences: the code
// that decides whether each one runs. In `(if: $a)[(goto: "B")]`, the `goto` depends on its hook,
// and the hook on the changer `if`. A variable that might hold a changer is taken to be one, so no
// dependence is missed.

export interface Statement {
  readonly node: MacroCode | LinkNode<MacroCode> | HookNode<MacroCode>;
  readonly passage: number;
  /** The hook that the statement is directly inside. */
  readonly hook: Statement | null;
  /** The changers that may be attached to the statement. An `else` also lists the earlier branches. */
  readonly changers: readonly Statement[];
  /** The nearest changer, here or further out, that can keep the statement from running. */
  readonly guard: MacroCode | null;
  /** Whether the statement may run later, after a click or a timer. */
  readonly isDeferred: boolean;
}

// A story may have a million statements, so they share these, and `concat` builds their lists
// without spare capacity.
const NONE: readonly Statement[] = [];
const NO_HOOK = { type: 'hook', name: null, isHidden: false, children: [], from: 0 } as const;

const ALWAYS_SHOWS = new Set(['textstyle', 'collapse', 'hook']);
const ACTS_AT_ONCE = new Set(['if', 'unless', 'elseif', 'else', 'for', 'loop']);
const GIVES_BOOLEAN = new Set(['visited', 'allpass', 'somepass', 'nonepass', 'checkbox']);

export const codeAt = ({ node }: Statement): MacroCode | null =>
  node.type === 'code' ? node : null;

const isElse = (node: Node<MacroCode>): boolean => /^else(if)?$/.test(macroNameOf(node));

function isChanger(part: HarloweExpression): boolean {
  return part.type === 'call' && macroNamed(part.name)?.kind === 'changer';
}

function isBoolean(part: HarloweExpression): boolean {
  if (part.type === 'literal') return typeof part.value === 'boolean';
  if (part.type === 'call') return GIVES_BOOLEAN.has(part.name);
  return part.type === 'not' || isComparison(part);
}

function isOnlyStyle(code: MacroCode): boolean {
  const name = macroNameOf(code);
  return ALWAYS_SHOWS.has(name) || Boolean(macroNamed(name)?.isCosmetic);
}

/** A stand-in for the macro that a hidden hook waits for. */
function showMacroFor({ name, from }: HookNode<MacroCode>): MacroCode {
  return { type: 'code', source: `(show: ?${name ?? ''})`, from, expression: '' };
}

/** A dummy statement that depends on several, so that a long `else-if` chain is not quadratic. */
function joined(statement: Statement, changers: readonly Statement[]): Statement[] {
  return [{ ...statement, node: NO_HOOK, changers }];
}

/** Lists the statements of a story's passages, in reading order. */
export class StatementLister {
  readonly statements: Statement[] = [];
  private readonly mayChange: TaintTest;
  private readonly mayDecide: TaintTest;

  constructor(flows: Flows) {
    this.mayChange = flows.tracer(isChanger);
    this.mayDecide = flows.tracer(isBoolean);
  }

  /** Adds a script's statements to the list, and returns the text that it always shows. */
  read(script: Script, passage: number, hook: Statement | null = null): Shown[] {
    const shown: Shown[] = [];
    let attached = NONE;
    /** The statements that decide whether an `else` at this point would run. */
    let chain = NONE;
    const lastElse = script.map(isElse).lastIndexOf(true);
    for (const [at, node] of script.entries()) {
      if (typeof node === 'string' || !('from' in node)) {
        // Between a changer and its hook there are only spaces and plus signs.
        if (attached.length === 0) shown.push(node);
        continue;
      }
      const changers = isElse(node) ? attached.concat(chain) : attached;
      const statement = this.add(node, passage, hook, changers, attached);
      if (node.type === 'code' && this.isAttached(node, nextAfter(script, at)[0])) {
        attached = [statement];
        continue;
      }
      // Only a plain `(if:)[...]` starts a new chain. After any other hook, `else` may still depend
      // on an earlier one.
      const [changer] = attached;
      const isLoneIf = callIn(changer?.node)?.name === 'if' && changer?.changers.length === 0;
      if (at > lastElse) chain = NONE;
      else if (isLoneIf && node.type === 'hook') chain = attached;
      else if (changer) chain = joined(statement, attached.concat(chain));
      else if (node.type === 'code' && this.mayBreakElse(node, nextAfter(script, at)[0]))
        chain = joined(statement, [statement].concat(chain));
      attached = NONE;
      if (node.type === 'code') continue;
      const children = this.read(node.children, passage, statement);
      if (statement.guard === null)
        shown.push(node.type === 'link' ? { type: 'link', children } : { ...node, children });
    }
    return shown;
  }

  private add(
    node: Statement['node'],
    passage: number,
    hook: Statement | null,
    changers: readonly Statement[],
    attached: readonly Statement[],
  ): Statement {
    const [last] = attached;
    const changer = last && codeAt(last);
    const own = changer && !isOnlyStyle(changer) ? changer : null;
    const isNamed = node.type === 'hook' && node.name !== null;
    const waits =
      (own !== null && !ACTS_AT_ONCE.has(macroNameOf(own))) || macroNameOf(changer) === 'hook';
    const hidden = node.type === 'hook' && node.isHidden ? showMacroFor(node) : null;
    const statement: Statement = {
      node,
      passage,
      hook,
      changers,
      guard: own ?? hidden ?? (last ?? hook)?.guard ?? null,
      isDeferred: isNamed || waits || Boolean((last ?? hook)?.isDeferred),
    };
    this.statements.push(statement);
    return statement;
  }

  /** An `else` fails after a changer that has no hook, and after an error that stands before a hook. */
  private mayBreakElse(code: MacroCode, next: Node<MacroCode> | undefined): boolean {
    return this.mayChange(code.expression) || (typeof next === 'object' && next.type === 'hook');
  }

  private isAttached(code: MacroCode, next: Node<MacroCode> | undefined): boolean {
    if (typeof next !== 'object' || !('from' in next)) return false;
    const call = callIn(code);
    const kind = call && macroNamed(call.name)?.kind;
    if (kind === 'changer') return true;
    if (kind === 'command' || kind === 'assignment') return false;
    return (
      this.mayChange(code.expression) || (next.type === 'hook' && this.mayDecide(code.expression))
    );
  }
}
