import { ChoicePoint } from 'inkjs/engine/ChoicePoint';
import { Container } from 'inkjs/engine/Container';
import { ControlCommand } from 'inkjs/engine/ControlCommand';
import { Divert } from 'inkjs/engine/Divert';
import { NativeFunctionCall } from 'inkjs/engine/NativeFunctionCall';
import type { InkObject } from 'inkjs/engine/Object';
import { PushPopType } from 'inkjs/engine/PushPop';
import { VariablePointerValue } from 'inkjs/engine/Value';
import { VariableAssignment } from 'inkjs/engine/VariableAssignment';
import { VariableReference } from 'inkjs/engine/VariableReference';
import { Void } from 'inkjs/engine/Void';
import { addTo } from '../../../util/add-to';
import { Command, commandOf, pathOf, type InkCode } from '../code';
import { GLOBALS } from '../program';
import { CallContext, CodeNode, TooLarge, type FlowGraph, type InkVariable } from './flow-graph';

/** The branches that decide whether some code runs, innermost first. Each holds until its `join`. */
interface Guard {
  readonly node: CodeNode;
  readonly join?: InkObject | null;
  readonly outer?: Guard;
}

/** A place in the walk through the code, with what inkjs's own state would be like there. */
interface Cursor {
  object: InkObject | null;
  last: CodeNode;
  readonly context: CallContext;
  guard: Guard;
  stack: readonly CodeNode[];
  /** The strings that are being built. Text goes into the last. */
  strings: readonly CodeNode[];
  isEvaluating: boolean;
  /** Set in the words that a choice and its answer share, which the compiler makes a small subroutine. */
  returnTo: InkObject | null;
}

/** How many values each command that gives a value takes. */
const OPERANDS = new Map([
  ...[Command.ChoiceCount, Command.Turns, Command.VisitIndex].map((each) => [each, 0] as const),
  ...[Command.TurnsSince, Command.ReadCount].map((each) => [each, 1] as const),
  ...[Command.SeedRandom, Command.ListRandom].map((each) => [each, 1] as const),
  ...[Command.Random, Command.SequenceShuffleIndex].map((each) => [each, 2] as const),
  [Command.ListFromInt, 2],
  [Command.ListRange, 3],
]);
/** The compiler's names for a branch of a condition, an entry of a sequence, and a choice's words. */
const INNER_BLOCK = /^(b|s\d*)$/;
/** How many more nodes than the story has objects. A node takes about 1 kB. */
const MOST_NODES = 50_000;
const MOST_SEARCHED = 5_000_000;

function targetOf({ targetPointer }: Divert): InkObject | null {
  return targetPointer.index === 0 ? targetPointer.container : targetPointer.Resolve();
}

class GraphBuilder {
  readonly start = new CodeNode(null);
  readonly nodes = [this.start];
  readonly top: CallContext;
  private readonly pending: Cursor[] = [];
  private readonly seen = new Map<string, { node: CodeNode; stack: Cursor['stack'] }>();
  private readonly variables = new Map<string, InkVariable>();
  private readonly siblings = new Map<InkObject, InkObject | undefined>();
  private readonly shared = new Map<InkObject, CallContext>();
  /** For each tunnel, the calls of it, and the ways in which it goes on elsewhere with `->-> knot`. */
  private readonly callers = new Map<CallContext, Cursor[]>();
  private readonly onward = new Map<CallContext, [Cursor, InkObject][]>();
  /** Threads and choices: each goes on at `resume` after some stop that follows `from`. */
  private readonly threads: { from: CodeNode; resume: CodeNode }[] = [];
  private readonly choices: typeof this.threads = [];
  /** Where a variable may lead. */
  private readonly addresses = new Set<InkObject>();
  private contexts = 0;

  /** Calls that are more than `depth` deep share one copy of the code. */
  constructor(
    private readonly code: InkCode,
    private readonly depth: number,
  ) {
    for (const each of code.objects) {
      if (each instanceof Container)
        each.content.forEach((child, at, all) => this.siblings.set(child, all[at + 1]));
      const target = code.addressIn(each);
      const user = commandOf(this.siblings.get(each));
      const isOnlyCounted = user === Command.TurnsSince || user === Command.ReadCount;
      if (target && !isOnlyCounted && !target.name?.startsWith('$r')) this.addresses.add(target);
    }
    const root = code.story.mainContentContainer;
    this.top = this.newContext(null, null, false);
    for (const start of [root, root.namedContent.get(GLOBALS)])
      if (start instanceof Container) this.jump(this.start, this.top, start, []);
    for (let cursor; (cursor = this.pending.pop());) while (this.visit(cursor));
    this.resumeAtStops(this.threads);
    this.resumeAtStops(this.choices);
    // Globals are as the turn leaves them, but temporaries as they were when the choice was made.
    for (const { from, resume } of this.choices) from.next.push(resume);
  }

  readonly variable = (
    kind: InkVariable['kind'],
    name = '',
    context?: CallContext,
  ): InkVariable => {
    const [known, key] = context ? [context.temporaries, name] : [this.variables, kind + name];
    const variable = known.get(key) ?? { kind, name, context: context ?? null, aliases: new Set() };
    known.set(key, variable);
    return variable;
  };

  private named(name: string | null, { context }: Cursor): InkVariable {
    const isGlobal = this.code.globals.has(name ?? '');
    return this.variable(
      isGlobal ? 'global' : 'temporary',
      name ?? '',
      isGlobal ? undefined : context,
    );
  }

  private newContext(
    caller: CallContext | null,
    target: InkObject | null,
    isCall: boolean,
  ): CallContext {
    const context = new CallContext(this.contexts++, caller, target, this.add(null), isCall);
    this.nodes.push(context.result);
    return context;
  }

  private add(
    from: CodeNode | null,
    object: InkObject | null = null,
    role?: CodeNode['role'],
  ): CodeNode {
    const node = new CodeNode(object, role);
    if (this.nodes.push(node) > MOST_NODES + this.code.objects.length) throw new TooLarge();
    from?.next.push(node);
    return node;
  }

  private append(cursor: Cursor, object: InkObject | null, role?: CodeNode['role']): CodeNode {
    cursor.last = this.add(cursor.last, object, role);
    cursor.last.needs.push(cursor.guard.node);
    return cursor.last;
  }

  /** A value that no code here has pushed comes from `InkState.stack`, which is always in the key. */
  private pop(cursor: Cursor, count: number): CodeNode[] {
    const values = count > 0 ? cursor.stack.slice(-count) : [];
    cursor.stack = cursor.stack.slice(0, cursor.stack.length - values.length);
    while (values.length < count) values.unshift(this.add(null));
    return values;
  }

  private after(object: InkObject | null): InkObject | null {
    if (!object || !this.siblings.has(object)) return null;
    return this.siblings.get(object) ?? this.after(object.parent);
  }

  /** Walks on from `target`, which first takes its parameters. Gives what is left on the stack. */
  private jump(
    last: CodeNode,
    context: CallContext,
    target: InkObject,
    stack: Cursor['stack'],
  ): Cursor['stack'] {
    const strings = context.isFunction ? [context.output] : [];
    const fixed = { context, strings, guard: { node: context.entry }, returnTo: null };
    const cursor: Cursor = { ...fixed, object: target, last, stack, isEvaluating: false };
    if (target instanceof Container && target.content[0] instanceof VariableAssignment) {
      do this.run(cursor, this.append(cursor, cursor.object));
      while (cursor.object instanceof VariableAssignment);
    }
    this.pending.push({ ...cursor, stack: [] });
    return cursor.stack;
  }

  /** A jump after which the walk no longer knows the stack, so that all on it must be kept. */
  private leave({ last, context, stack }: Cursor, target: InkObject): void {
    for (const value of [last, ...this.jump(last, context, target, stack)]) value.isVisible = true;
  }

  /** Takes one object into the graph, and says whether the walk goes on. */
  private visit(cursor: Cursor): boolean {
    const { object, context, stack, returnTo } = cursor;
    if (!object) return this.runOut(cursor);
    if (this.pass(cursor, object)) return true;
    while (cursor.guard.join === object && cursor.guard.outer) cursor.guard = cursor.guard.outer;
    const key = `${context.id} ${this.code.idOf(object)} ${this.code.idOf(returnTo)}`;
    const known = this.seen.get(key);
    if (!known) {
      const node = this.append(cursor, object);
      this.seen.set(key, { node, stack });
      return this.run(cursor, node);
    }
    cursor.last.next.push(known.node);
    known.node.needs.push(cursor.guard.node);
    known.stack.forEach(
      (value, at) => stack[at] && stack[at] !== value && value.needs.push(stack[at]),
    );
    return false;
  }

  /** Moves past an object that needs no node of its own, such as text. */
  private pass(cursor: Cursor, object: InkObject): boolean {
    const command = commandOf(object);
    const print = (...values: CodeNode[]): unknown =>
      cursor.strings.at(-1)?.needs.push(cursor.guard.node, ...values);
    if (command === Command.EvalStart || command === Command.EvalEnd)
      cursor.isEvaluating = command === Command.EvalStart;
    else if (command === Command.EvalOutput) print(...this.pop(cursor, 1));
    else if (command === Command.PopEvaluatedValue) this.pop(cursor, 1);
    else if (command === Command.Duplicate)
      cursor.stack = [...cursor.stack, ...cursor.stack.slice(-1)];
    else if (command === Command.EndString) {
      cursor.stack = [...cursor.stack, ...cursor.strings.slice(-1)];
      [cursor.strings, cursor.isEvaluating] = [cursor.strings.slice(0, -1), true];
    } else {
      const kinds = [Container, ControlCommand, Divert, ChoicePoint, VariableAssignment];
      if (cursor.isEvaluating || kinds.some((kind) => object instanceof kind)) return false;
      print();
    }
    cursor.object = this.after(object);
    return true;
  }

  private runOut(cursor: Cursor): false {
    const { context } = cursor;
    if (!context.isFunction) this.append(cursor, null, 'stop').isVisible = true;
    else {
      context.result.inputs.push(this.append(cursor, new Void()));
      cursor.last.next.push(context.exit);
    }
    return false;
  }

  private run(cursor: Cursor, node: CodeNode): boolean {
    const { object } = node;
    cursor.object = this.after(object);
    if (object instanceof Divert) return this.divert(cursor, node, object);
    if (object instanceof ControlCommand) return this.command(cursor, node, object.commandType);
    if (object instanceof ChoicePoint) this.offer(cursor, node, object);
    else if (object instanceof VariableAssignment) this.assign(cursor, node, object);
    else if (object instanceof Container) {
      cursor.object = object.content[0] ?? cursor.object;
      const kinds = object.countFlags ? (['visits', 'turns since'] as const) : [];
      node.writes = kinds.map((kind) => this.variable(kind, pathOf(object)));
      // A label may also be reached from elsewhere, under guards that are not known yet.
      if (object.hasValidName)
        cursor.guard = { node, join: cursor.guard.join, outer: cursor.guard };
    } else {
      if (object instanceof NativeFunctionCall)
        node.inputs = this.pop(cursor, object.numberOfParameters);
      if (object instanceof VariablePointerValue)
        node.pointsTo = this.named(object.variableName, cursor);
      if (object instanceof VariableReference) {
        const counted = object.containerForCount;
        if (counted) node.reads = [this.variable('visits', pathOf(counted))];
        else if (!this.code.isListItem(object.name)) node.reads = [this.named(object.name, cursor)];
      }
      cursor.stack = [...cursor.stack, node];
    }
    return true;
  }

  private assign(cursor: Cursor, node: CodeNode, { variableName }: VariableAssignment): void {
    const [value] = (node.inputs = this.pop(cursor, 1));
    const variable = this.named(variableName, cursor);
    if (variableName === '$r') cursor.returnTo = this.code.addressIn(value?.object);
    else if (value?.pointsTo) variable.aliases.add(value.pointsTo);
    node.writes = [variable];
  }

  private offer(cursor: Cursor, node: CodeNode, point: ChoicePoint): void {
    const { choiceTarget: target, hasCondition, hasStartContent, hasChoiceOnlyContent } = point;
    node.isVisible = true;
    node.inputs = this.pop(cursor, Number(hasCondition));
    this.pop(cursor, Number(hasStartContent) + Number(hasChoiceOnlyContent));
    if (!target) return;
    if (point.onceOnly) {
      const count = this.append(cursor, new VariableReference());
      count.reads = [this.variable('visits', pathOf(target))];
      node.inputs.push(count);
    }
    const resume = this.add(null);
    this.choices.push({ from: node, resume });
    cursor.context.choices.set(this.code.idOf(point), resume);
    this.jump(resume, cursor.context, target, []);
  }

  private command(cursor: Cursor, node: CodeNode, command: ControlCommand.CommandType): boolean {
    const { context } = cursor;
    const operands = OPERANDS.get(command);
    if (operands !== undefined) {
      node.inputs = this.pop(cursor, operands);
      cursor.stack = [...cursor.stack, node];
    } else if (command === Command.BeginString)
      [cursor.strings, cursor.isEvaluating] = [[...cursor.strings, node], false];
    else if (command === Command.PopFunction && context.isFunction) {
      context.result.inputs.push(...this.pop(cursor, 1));
      context.entry.needs.push(node);
      node.next.push(context.exit);
      return false;
    } else if (command === Command.PopTunnel) return this.leaveTunnel(cursor, node);
    else if ([Command.Done, Command.End, Command.PopFunction].includes(command)) {
      this.append(cursor, null, command === Command.Done ? 'stop' : undefined).isVisible = true;
      return false;
    }
    return true;
  }

  private divert(cursor: Cursor, node: CodeNode, divert: Divert): boolean {
    const { variableDivertName: name, isConditional, isExternal } = divert;
    if (name === '$r' && cursor.returnTo) {
      [cursor.object, cursor.returnTo] = [cursor.returnTo, null];
      return true;
    }
    if (isExternal) return this.callExternal(cursor, divert);
    if (name !== null) [node.reads, node.isVisible] = [[this.named(name, cursor)], true];
    const target = name === null ? targetOf(divert) : null;
    if (divert.pushesToStack) return this.call(cursor, divert, target);
    if (isConditional) {
      node.inputs = this.pop(cursor, 1);
      const end = target instanceof Container && target.content.at(-1);
      const join = end instanceof Divert && !end.hasVariableTarget ? targetOf(end) : target;
      cursor.guard = {
        node,
        outer: cursor.guard,
        join: commandOf(join) === Command.NoOp ? join : null,
      };
    }
    const isNear = target?.parent === divert.parent || cursor.returnTo !== null;
    const block = target instanceof Container && isNear && target.name;
    const isThread =
      commandOf(this.code.objects[this.code.idOf(divert) - 1]) === Command.StartThread;
    if (isThread) {
      const [from, resume] = [this.add(node), this.add(node)];
      this.threads.push({ from, resume });
      this.pending.push({ ...cursor, last: resume, stack: [] });
      cursor.last = from;
    }
    const hasParameters = block && target.content[0] instanceof VariableAssignment;
    const isInner =
      (block && INNER_BLOCK.test(block) && !hasParameters) || commandOf(target) === Command.NoOp;
    if (isInner && !isThread) this.pending.push({ ...cursor, object: target });
    else for (const each of target ? [target] : this.addresses) this.leave(cursor, each);
    if (isThread) node.isVisible = true;
    // A sequence always takes one of its entries.
    return (
      isConditional && !(block && /^s\d/.test(block) && commandOf(cursor.object) === Command.NoOp)
    );
  }

  private calleeOf(caller: CallContext, target: InkObject, isFunction: boolean): CallContext {
    const chain: CallContext[] = [];
    for (let each: CallContext | null = caller; each; each = each.caller) chain.push(each);
    const again = chain.findIndex((each) => each.target === target);
    for (const each of chain.slice(0, again + 1)) each.isReentrant = true;
    if (chain[again]) return chain[again];
    if (chain.length <= this.depth && chain.at(-1) === this.top)
      return this.newContext(caller, target, isFunction);
    const shared = this.shared.get(target) ?? this.newContext(null, target, isFunction);
    this.shared.set(target, shared);
    shared.isReentrant = true;
    return shared;
  }

  /** A call by way of a variable has no `target`. */
  private call(cursor: Cursor, divert: Divert, target: InkObject | null): true {
    const { context, last: node, stack } = cursor;
    const isFunction = divert.stackPushType === PushPopType.Function;
    const callee = this.calleeOf(context, target ?? divert, isFunction);
    const enter = this.add(node, null, isFunction ? undefined : 'enter');
    callee.entry.needs.push(node);
    // A recursion may never end.
    node.isVisible ||= callee.isReentrant;
    cursor.strings.at(-1)?.needs.push(callee.output);
    cursor.stack = [];
    if (isFunction && target) cursor.stack = this.jump(enter, callee, target, stack);
    else {
      const entering = { ...cursor, last: enter, context: callee, stack };
      for (const each of target ? [target] : this.addresses) this.leave(entering, each);
      node.isVisible = true;
    }
    cursor.last = this.add(callee.exit);
    // What an inner call declares, the outer one still lacks.
    if (isFunction && callee.isReentrant) node.next.push(cursor.last);
    if (isFunction) cursor.stack = [...cursor.stack, callee.result];
    else {
      const skip = this.add(node, null, 'skip');
      skip.next.push(cursor.last);
      context.calls.set(this.code.idOf(divert), { callee, skip });
      const caller = { ...cursor, last: skip };
      addTo(this.callers, callee, caller);
      for (const way of this.onward.get(callee) ?? []) this.goOnward(caller, ...way);
    }
    return true;
  }

  private callExternal(cursor: Cursor, divert: Divert): true {
    const { last: call } = cursor;
    const fallback = this.code.story.KnotContainerWithName(divert.targetPathString ?? '');
    if (fallback) this.call(cursor, divert, fallback);
    else call.isVisible = true;
    const values = this.pop(cursor, fallback ? 1 : divert.externalArgs);
    const answer = this.append(cursor, divert, 'chance');
    if (fallback) answer.inputs = values;
    // What a fallback does to the story's variables, the real function may not do.
    if (fallback) call.needs.push(answer);
    cursor.stack = [...cursor.stack, answer];
    return true;
  }

  private leaveTunnel(cursor: Cursor, node: CodeNode): false {
    const { context } = cursor;
    const [value] = (node.inputs = this.pop(cursor, 1));
    node.isVisible = true;
    this.append(cursor, null, 'leave');
    const known = this.code.addressIn(value?.object);
    if (!known) cursor.last.next.push(context.exit);
    for (const target of known ? [known] : value?.object instanceof Void ? [] : this.addresses) {
      addTo(this.onward, context, [cursor, target]);
      for (const caller of this.callers.get(context) ?? []) this.goOnward(caller, cursor, target);
    }
    return false;
  }

  private goOnward({ last: skip, context }: Cursor, leaving: Cursor, target: InkObject): void {
    const last = this.add(leaving.last);
    skip.next.push(last);
    this.leave({ ...leaving, last, context }, target);
  }

  private resumeAtStops(waiting: typeof this.threads): void {
    let searched = 0;
    const edges = waiting.flatMap(({ from, resume }) => {
      const ahead = new Set([from]);
      for (const node of ahead) for (const each of node.next) ahead.add(each);
      if ((searched += ahead.size) > MOST_SEARCHED) throw new TooLarge();
      return [...ahead].flatMap((stop) => (stop.role === 'stop' ? { stop, resume } : []));
    });
    for (const { stop, resume } of edges) stop.next.push(resume);
  }
}

/** Follows every way through a story's code. Where a copy for each call is too much, calls share. */
export function buildGraph(code: InkCode, depths = [Infinity, 1, 0]): FlowGraph {
  // A story this long has little room for copies, and each failed try costs a second and 100 MB.
  const [depth = 0, ...lesser] = code.objects.length > MOST_NODES ? [] : depths;
  try {
    return new GraphBuilder(code, depth);
  } catch (error) {
    if (!(error instanceof TooLarge) || lesser.length === 0) throw error;
  }
  // Inside the `catch`, the error's stack trace would keep the abandoned graph in memory.
  return buildGraph(code, lesser);
}
