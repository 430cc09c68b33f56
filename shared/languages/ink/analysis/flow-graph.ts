import type { InkObject } from 'inkjs/engine/Object';

// A story's code as a control-flow graph, whose nodes also say which others they depend on.

/** Anything that a game remembers. A count is named by the path of its container. */
export interface Variable {
  readonly kind: 'global' | 'temporary' | 'visits' | 'turns since' | 'dealt' | 'turns' | 'dice';
  readonly name: string;
  readonly context: Context | null;
  /** The variables that it may stand for, if it is a `ref` parameter. */
  readonly aliases: Set<Variable>;
}

export class FlowNode {
  readonly next: FlowNode[] = [];
  /** The values that it takes from the stack. */
  inputs: FlowNode[] = [];
  /** What else it depends on, such as the branch that decides whether it runs. */
  readonly needs: FlowNode[] = [];
  reads: Variable[] = [];
  writes: Variable[] = [];
  /** For a `ref` argument, the variable that is passed. */
  pointsTo: Variable | null = null;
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
export class Context {
  readonly temporaries = new Map<string, Variable>();
  /** By the id of the call. */
  readonly calls = new Map<number, { readonly callee: Context; readonly skip: FlowNode }>();
  /** Where each choice leads, by the id of the choice. */
  readonly choices = new Map<number, FlowNode>();
  /** Stands for the decision to run this code at all. */
  readonly entry = new FlowNode(null);
  /** Stands for the text that a function prints, which may be part of a string. */
  readonly output = new FlowNode(null);
  readonly result = new FlowNode(null, 'result');
  /** Whether it may be on the call stack twice, so that one name stands for several temporaries. */
  isReentrant = false;

  constructor(
    readonly id: number,
    readonly caller: Context | null,
    readonly target: InkObject | null,
    readonly exit: FlowNode,
    readonly isFunction: boolean,
  ) {}
}

export interface FlowGraph {
  readonly nodes: readonly FlowNode[];
  readonly start: FlowNode;
  readonly top: Context;
  readonly variable: (kind: Variable['kind'], name?: string) => Variable;
}

/** Thrown when the analysis would keep somebody waiting. The story is then searched without it. */
export class TooLarge extends Error {}

export function predecessorsIn(nodes: readonly FlowNode[]): Map<FlowNode, FlowNode[]> {
  const before = new Map(nodes.map((node) => [node, [] as FlowNode[]]));
  for (const node of nodes) for (const each of node.next) before.get(each)?.push(node);
  return before;
}
