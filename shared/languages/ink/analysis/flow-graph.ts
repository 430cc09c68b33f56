import type { InkObject } from 'inkjs/engine/Object';

// A story's code as a control-flow graph, whose nodes also say which others they depend on.

/** Anything that a game remembers. A count is named by the path of its container. */
export interface InkVariable {
  readonly kind: 'global' | 'temporary' | 'visits' | 'turns since' | 'dealt' | 'turns' | 'dice';
  readonly name: string;
  readonly context: CallContext | null;
  /** The variables that it may stand for, if it is a `ref` parameter. */
  readonly aliases: Set<InkVariable>;
}

export class CodeNode {
  readonly next: CodeNode[] = [];
  /** The values that it takes from the stack. */
  inputs: CodeNode[] = [];
  /** What else it depends on, such as the branch that decides whether it runs. */
  readonly needs: CodeNode[] = [];
  reads: InkVariable[] = [];
  writes: InkVariable[] = [];
  /** For a `ref` argument, the variable that is passed. */
  pointsTo: InkVariable | null = null;
  /** Whether the explorer can see it happen, as it can a choice, a divert or an error. */
  isVisible = false;

  /**
   * A `stop` ends a thread or a turn, and a `result` is one of its inputs. A tunnel is entered at `enter`
   * and left at `leave`, while `skip` goes round it. `chance` is a value from outside the story.
   */
  constructor(
    readonly object: InkObject | null,
    readonly role?: 'stop' | 'result' | 'enter' | 'leave' | 'skip' | 'chance',
  ) {}
}

/**
 * A function or a tunnel as one chain of calls sees it. Each call has its own copy of the code, so that
 * a parameter is its argument, and a tunnel returns only to where it came from.
 */
export class CallContext {
  readonly temporaries = new Map<string, InkVariable>();
  /** By the id of the call. */
  readonly calls = new Map<number, { readonly callee: CallContext; readonly skip: CodeNode }>();
  /** Where each choice leads, by the id of the choice. */
  readonly choices = new Map<number, CodeNode>();
  /** Stands for the decision to run this code at all. */
  readonly entry = new CodeNode(null);
  /** Stands for the text that a function prints, which may be part of a string. */
  readonly output = new CodeNode(null);
  readonly result = new CodeNode(null, 'result');
  /** Whether it may be on the call stack twice, so that one name stands for several temporaries. */
  isReentrant = false;

  constructor(
    readonly id: number,
    readonly caller: CallContext | null,
    readonly target: InkObject | null,
    readonly exit: CodeNode,
    readonly isFunction: boolean,
  ) {}
}

export interface FlowGraph {
  readonly nodes: readonly CodeNode[];
  readonly start: CodeNode;
  readonly top: CallContext;
  readonly variable: (kind: InkVariable['kind'], name?: string) => InkVariable;
}

/** Thrown when the analysis would keep somebody waiting. The story is then searched without it. */
export class TooLarge extends Error {}

export function predecessorsIn(nodes: readonly CodeNode[]): Map<CodeNode, CodeNode[]> {
  const before = new Map(nodes.map((node) => [node, [] as CodeNode[]]));
  for (const node of nodes) for (const each of node.next) before.get(each)?.push(node);
  return before;
}
