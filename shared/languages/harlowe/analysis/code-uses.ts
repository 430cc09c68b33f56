import type { HookNode, LinkNode, Node, Shown } from '../../twine/syntax';
import { macroNamed } from '../macros/macros';
import { isComparison } from '../syntax/parse-code';
import {
  callIn,
  nextAfter,
  type MacroCode,
  type HarloweExpression,
  type Script,
} from '../syntax/tree';
import type { Flows } from './flows';

/** A macro, a link or a hook, with all that decides whether it is run. */
export interface CodeUse {
  readonly node: MacroCode | LinkNode<MacroCode> | HookNode<MacroCode>;
  readonly passage: number;
  readonly hook: CodeUse | null;
  /** The changers that may be attached to it or, for an `else`, that stand before it. */
  readonly changers: readonly CodeUse[];
  /** The nearest of those that can keep it from being run, here or further out. */
  readonly guard: MacroCode | null;
  /** Whether it may be run after the player has seen the page. */
  readonly isDeferred: boolean;
}

// A story may have a million spots, so they share these, and their lists are made with no room to spare.
const NONE: readonly CodeUse[] = [];
const NO_HOOK = { type: 'hook', name: null, isHidden: false, children: [], from: 0 } as const;

const ALWAYS_SHOWS = new Set(['textstyle', 'collapse', 'hook']);
const ACTS_AT_ONCE = new Set(['if', 'unless', 'elseif', 'else', 'for', 'loop']);
const GIVES_BOOLEAN = new Set(['visited', 'allpass', 'somepass', 'nonepass', 'checkbox']);

export const codeAt = ({ node }: CodeUse): MacroCode | null => (node.type === 'code' ? node : null);

const isElse = (node: Node<MacroCode>): boolean => /^else(if)?$/.test(callIn(node)?.name ?? '');

function isChanger(part: HarloweExpression): boolean {
  return part.type === 'call' && macroNamed(part.name)?.kind === 'changer';
}

function isBoolean(part: HarloweExpression): boolean {
  if (part.type === 'literal') return typeof part.value === 'boolean';
  if (part.type === 'binary') return isComparison(part.operator);
  return part.type === 'not' || (part.type === 'call' && GIVES_BOOLEAN.has(part.name));
}

function isOnlyStyle(code: MacroCode): boolean {
  const { name = '' } = callIn(code) ?? {};
  return ALWAYS_SHOWS.has(name) || Boolean(macroNamed(name)?.isCosmetic);
}

/** Lists the spots of a story's passages, in reading order. */
export class SpotFinder {
  readonly spots: CodeUse[] = [];
  private readonly mayChange: (expression: HarloweExpression | string) => boolean;
  private readonly mayDecide: (expression: HarloweExpression | string) => boolean;

  constructor(flows: Flows) {
    this.mayChange = flows.tracer(isChanger);
    this.mayDecide = flows.tracer(isBoolean);
  }

  /** Gives the text that the passage always shows. */
  read(script: Script, passage: number, hook: CodeUse | null = null): Shown[] {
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
      const spot = this.add(node, passage, hook, changers, attached);
      if (node.type === 'code' && this.isAttached(node, nextAfter(script, at)[0])) {
        attached = [spot];
        continue;
      }
      // One that shows nothing may leave the last word to the hook before it.
      const [changer] = attached;
      const isLoneIf = callIn(changer?.node)?.name === 'if' && changer?.changers.length === 0;
      if (at > lastElse) chain = NONE;
      else if (isLoneIf && node.type === 'hook') chain = attached;
      else if (changer) chain = [this.joined(spot, attached, chain)];
      else if (node.type === 'code' && this.mayUnsettleElse(node, nextAfter(script, at)[0]))
        chain = [this.joined(spot, [spot], chain)];
      attached = NONE;
      if (node.type === 'code') continue;
      const children = this.read(node.children, passage, spot);
      if (spot.guard === null)
        shown.push(node.type === 'link' ? { type: 'link', children } : { ...node, children });
    }
    return shown;
  }

  /** Stands for several spots at once, which keeps a long chain of `else-if` from being quadratic. */
  private joined(spot: CodeUse, attached: readonly CodeUse[], chain: readonly CodeUse[]): CodeUse {
    return {
      ...spot,
      node: NO_HOOK,
      changers: attached.concat(chain),
    };
  }

  private add(
    node: CodeUse['node'],
    passage: number,
    hook: CodeUse | null,
    changers: readonly CodeUse[],
    attached: readonly CodeUse[],
  ): CodeUse {
    const [last] = attached;
    const changer = last && codeAt(last);
    const own = changer && !isOnlyStyle(changer) ? changer : null;
    const isNamed = node.type === 'hook' && node.name !== null;
    const waits =
      (own !== null && !ACTS_AT_ONCE.has(callIn(own)?.name ?? '')) ||
      callIn(changer ?? undefined)?.name === 'hook';
    const hidden =
      node.type === 'hook' && node.isHidden
        ? ({
            type: 'code',
            source: `(show: ?${node.name ?? ''})`,
            from: node.from,
            expression: '',
          } as const)
        : null;
    const spot: CodeUse = {
      node,
      passage,
      hook,
      changers,
      guard: own ?? hidden ?? (last ?? hook)?.guard ?? null,
      isDeferred: isNamed || waits || Boolean((last ?? hook)?.isDeferred),
    };
    this.spots.push(spot);
    return spot;
  }

  /** An `else` fails after a changer that has no hook, and after an error that stands before a hook. */
  private mayUnsettleElse(code: MacroCode, next: Node<MacroCode> | undefined): boolean {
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
