import type { HookNode, LinkNode, Node, Shown } from '../../twine/syntax';
import { macroNamed } from '../macros/macros';
import { isComparison } from '../syntax/parse-code';
import {
  callIn,
  macroNameOf,
  nextAfter,
  type MacroCode,
  type HarloweExpression,
  type Script,
} from '../syntax/tree';
import type { Flows } from './flows';

/** A macro, a link or a hook, with all that decides whether it is run. */
export interface Statement {
  readonly node: MacroCode | LinkNode<MacroCode> | HookNode<MacroCode>;
  readonly passage: number;
  readonly hook: Statement | null;
  /** The changers that may be attached to it or, for an `else`, that stand before it. */
  readonly changers: readonly Statement[];
  /** The nearest of those that can keep it from being run, here or further out. */
  readonly guard: MacroCode | null;
  /** Whether it may be run after the player has seen the page. */
  readonly isDeferred: boolean;
}

// A story may have a million spots, so they share these, and their lists are made with no room to spare.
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
  if (part.type === 'binary') return isComparison(part.operator);
  return part.type === 'not' || (part.type === 'call' && GIVES_BOOLEAN.has(part.name));
}

function isOnlyStyle(code: MacroCode): boolean {
  const name = macroNameOf(code);
  return ALWAYS_SHOWS.has(name) || Boolean(macroNamed(name)?.isCosmetic);
}

/** Lists the spots of a story's passages, in reading order. */
export class StatementLister {
  readonly statements: Statement[] = [];
  private readonly mayChange: (expression: HarloweExpression | string) => boolean;
  private readonly mayDecide: (expression: HarloweExpression | string) => boolean;

  constructor(flows: Flows) {
    this.mayChange = flows.tracer(isChanger);
    this.mayDecide = flows.tracer(isBoolean);
  }

  /** Gives the text that the passage always shows. */
  read(script: Script, passage: number, hook: Statement | null = null): Shown[] {
    const shown: Shown[] = [];
    let attached = NONE;
    /** What an `else` here would go by. */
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
      // One that shows nothing may leave the last word to the hook before it.
      const [changer] = attached;
      const isLoneIf = callIn(changer?.node)?.name === 'if' && changer?.changers.length === 0;
      if (at > lastElse) chain = NONE;
      else if (isLoneIf && node.type === 'hook') chain = attached;
      else if (changer) chain = [this.joined(statement, attached, chain)];
      else if (node.type === 'code' && this.mayBreakElse(node, nextAfter(script, at)[0]))
        chain = [this.joined(statement, [statement], chain)];
      attached = NONE;
      if (node.type === 'code') continue;
      const children = this.read(node.children, passage, statement);
      if (statement.guard === null)
        shown.push(node.type === 'link' ? { type: 'link', children } : { ...node, children });
    }
    return shown;
  }

  /** Stands for several spots at once, which keeps a long chain of `else-if` from being quadratic. */
  private joined(
    statement: Statement,
    attached: readonly Statement[],
    chain: readonly Statement[],
  ): Statement {
    return { ...statement, node: NO_HOOK, changers: attached.concat(chain) };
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
    const hidden =
      node.type === 'hook' && node.isHidden
        ? ({
            type: 'code',
            source: `(show: ?${node.name ?? ''})`,
            from: node.from,
            expression: '',
          } as const)
        : null;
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
