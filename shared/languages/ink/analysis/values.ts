import { Divert } from 'inkjs/engine/Divert';
import { NativeFunctionCall } from 'inkjs/engine/NativeFunctionCall';
import { BoolValue, FloatValue, IntValue, ListValue } from 'inkjs/engine/Value';
import { VariableAssignment } from 'inkjs/engine/VariableAssignment';
import { VariableReference } from 'inkjs/engine/VariableReference';
import { addTo } from '../../../util/add-to';
import { Command, commandOf, pathOf, type InkCode } from '../code';
import { predecessorsIn, type FlowGraph, type CodeNode, type InkVariable } from './flow-graph';

/** The types that a value may have, as bits. `OTHER` is a divert target, or no value at all. */
const [NUMBER, STRING, LIST, OTHER] = [1, 2, 4, 8];
/** inkjs lets 1 / 0 pass, and fails only when the result is used as in `x * 0` or `x % 2`. */
const INFINITE = 16;

const operators = (names: string): Set<string> => new Set(names.split(' '));
const GIVES_NUMBER = operators('== != < > <= >= ! && || ? !? LIST_COUNT LIST_VALUE');
/** The operators that cannot fail, by the types that all their operands are among. */
const SAFE_OPERATORS = new Map([
  [NUMBER, operators('- * _ < > <= >= MIN MAX FLOOR CEILING INT FLOAT')],
  [NUMBER | STRING, operators('+ == !=')],
  [STRING, operators('? !?')],
  [NUMBER | LIST, operators('! && ||')],
  [
    LIST,
    operators(
      '+ - == != < > <= >= ? !? ^ LIST_MIN LIST_MAX LIST_ALL LIST_COUNT LIST_VALUE LIST_INVERT',
    ),
  ],
]);

export const operatorOf = ({ object }: CodeNode): string =>
  object instanceof NativeFunctionCall ? object.name : '';

const isDeclaration = ({ object }: CodeNode): boolean =>
  object instanceof VariableAssignment && object.isNewDeclaration;

/**
 * What is known of the values in a story without running it: their types, and which are constant. It
 * completes the graph, by resolving `ref` parameters and making visible each node that may fail.
 */
export class ValueFacts {
  readonly before: Map<CodeNode, CodeNode[]>;
  /** The reads and assignments that name the same variable as one another, before `ref` is resolved. */
  readonly names = new Map<CodeNode, InkVariable>();
  private readonly assignments = new Map<InkVariable, CodeNode[]>();
  private readonly types = new Map<CodeNode | InkVariable, number>();
  private readonly constants = new Map<InkVariable, number | string | null>();
  private readonly readsOrigins: boolean;

  constructor(
    private readonly code: InkCode,
    private readonly graph: FlowGraph,
  ) {
    const { nodes } = graph;
    this.before = predecessorsIn(nodes);
    this.readsOrigins = nodes.some((node) => /^LIST_(ALL|INVERT)$/.test(operatorOf(node)));
    this.findUndeclared();
    this.resolveReferences();
    for (const node of nodes) this.addHiddenState(node);
    while (nodes.filter((node) => this.inferType(node)).length > 0);
    for (const node of nodes) node.isVisible ||= this.mayFail(node);
  }

  /** A whole number, or the path of a divert target. */
  constantOf(node: CodeNode | undefined): number | string | null {
    const { object, reads: [variable, other] = [] } = node ?? {};
    if (object instanceof IntValue || object instanceof BoolValue) return Number(object.value);
    const address = this.code.addressIn(object);
    if (address) return pathOf(address);
    if (!variable || other || !(object instanceof VariableReference)) return null;
    if (!this.constants.has(variable)) {
      this.constants.set(variable, null);
      const writes = this.assignments.get(variable) ?? [];
      const [first = null, ...rest] = writes.map(({ inputs }) => this.constantOf(inputs[0]));
      if (rest.every((each) => each === first)) this.constants.set(variable, first);
    }
    return this.constants.get(variable) ?? null;
  }

  /** An empty list takes its origins from the value that it replaces, and `LIST_ALL` can tell them. */
  mayKeepOrigins({ inputs: [value] }: CodeNode): boolean {
    if (!this.readsOrigins || !value || (this.typeOf(value) & LIST) === 0) return false;
    const { object, reads } = value;
    if (object instanceof ListValue) return !object.value?.size;
    return !(object instanceof VariableReference) || reads.length > 0;
  }

  /** A temporary that is used where its `temp` line may not have run gives a warning, or an error. */
  private findUndeclared(): void {
    const uses = new Map<InkVariable, CodeNode[]>();
    for (const node of this.graph.nodes) {
      const variable = node.reads[0] ?? node.writes[0] ?? node.pointsTo;
      if (variable?.context && !isDeclaration(node)) addTo(uses, variable, node);
    }
    for (const [variable, nodes] of uses) {
      const behind = new Set(nodes);
      for (const node of behind) {
        if (isDeclaration(node) && node.writes[0] === variable) continue;
        for (const each of this.before.get(node) ?? []) behind.add(each);
        if (node !== this.graph.start) continue;
        for (const use of nodes) [use.isVisible, use.reads] = [true, [variable]];
        this.constants.set(variable, null);
        this.types.set(variable, NUMBER);
        break;
      }
    }
  }

  private resolveReferences(): void {
    const { nodes } = this.graph;
    const plain = nodes.filter((node) => isDeclaration(node) && !node.inputs[0]?.pointsTo);
    const ownsValue = new Set(plain.flatMap(({ writes }) => writes));
    const resolve = (variable: InkVariable): InkVariable[] => {
      const all = new Set([variable]);
      for (const each of all) for (const alias of each.aliases) all.add(alias);
      return [...all].filter((each) => each.aliases.size === 0 || ownsValue.has(each));
    };
    for (const node of nodes) {
      const name = node.reads[0] ?? node.writes[0];
      if (name) this.names.set(node, name);
      // A temporary that is passed to a knot's `ref` parameter of the same name refers to itself.
      if (name?.aliases.has(name) && ownsValue.has(name)) node.isVisible = true;
      node.reads = node.reads.flatMap(resolve);
      if (!isDeclaration(node)) node.writes = node.writes.flatMap(resolve);
      else if (node.inputs[0]?.pointsTo) node.writes = [];
      if (node.object instanceof VariableAssignment)
        for (const variable of node.writes) addTo(this.assignments, variable, node);
    }
  }

  /** Notes what the commands read and write that has no name in the story. */
  private addHiddenState(node: CodeNode): void {
    const { variable } = this.graph;
    const command = commandOf(node.object);
    if (command === null) return;
    const here = pathOf(node.object?.parent ?? this.code.story);
    // After `SEED_RANDOM`, each roll decides the next.
    const dice = this.code.uses(Command.SeedRandom) ? [variable('dice')] : [];
    if (command === Command.Turns) node.reads = [variable('turns')];
    else if (command === Command.VisitIndex) node.reads = [variable('visits', here)];
    else if (command === Command.SeedRandom) node.writes = dice;
    else if (command === Command.Random || command === Command.ListRandom)
      node.reads = node.writes = dice;
    else if (command === Command.SequenceShuffleIndex) {
      node.writes = [variable('dealt', here)];
      node.reads = [...node.writes, ...dice];
      if (dice.length === 0) node.inputs = [];
    } else if (command === Command.TurnsSince || command === Command.ReadCount) {
      const path = this.constantOf(node.inputs[0]);
      const paths =
        typeof path === 'string'
          ? [path]
          : this.code.objects.flatMap((each) => this.constantPath(each));
      const kind = command === Command.ReadCount ? 'visits' : 'turns since';
      node.reads = [...new Set(paths)].map((each) => variable(kind, each));
    }
  }

  private constantPath(object: unknown): string[] {
    const address = this.code.addressIn(object);
    return address?.countFlags ? [pathOf(address)] : [];
  }

  private typeOf(...holders: readonly (CodeNode | InkVariable)[]): number {
    return holders.reduce((type, each) => type | (this.types.get(each) ?? 0), 0);
  }

  private typeGiven(node: CodeNode): number {
    const { object, inputs, reads, role } = node;
    const command = commandOf(object);
    if (role === 'chance' && inputs.length === 0) return NUMBER;
    if (role || object instanceof VariableAssignment) return this.typeOf(...inputs);
    if (object instanceof VariableReference)
      return object.name === null ? NUMBER : reads[0] ? this.typeOf(...reads) : LIST;
    if (object instanceof NativeFunctionCall) {
      if (GIVES_NUMBER.has(object.name)) return NUMBER;
      const mayOverflow =
        object.name === 'POW' || (object.name === '/' && !this.constantOf(inputs[1]));
      const spreading = this.typeOf(...inputs) & (STRING | INFINITE);
      return this.typeOf(...inputs.slice(0, 1)) | spreading | (mayOverflow ? INFINITE : 0);
    }
    if ([IntValue, FloatValue, BoolValue].some((type) => object instanceof type)) return NUMBER;
    if (command === Command.BeginString) return STRING;
    const givesList = [Command.ListFromInt, Command.ListRange, Command.ListRandom];
    if (object instanceof ListValue || givesList.some((each) => each === command)) return LIST;
    return command === null || command === Command.SeedRandom
      ? NUMBER | STRING | LIST | OTHER
      : NUMBER;
  }

  /** Says whether anything new was learnt. */
  private inferType(node: CodeNode): boolean {
    const type = this.typeGiven(node);
    if ((type & ~this.typeOf(node)) === 0) return false;
    for (const each of [node, ...node.writes]) this.types.set(each, this.typeOf(each) | type);
    return true;
  }

  private mayFail(node: CodeNode): boolean {
    const { object, inputs } = node;
    const [operator, type] = [operatorOf(node), this.typeOf(...inputs)];
    const [left, right] = inputs.map((each) => this.constantOf(each));
    const isStep = /^[+-]$/.test(operator) && typeof right === 'number';
    if (isStep && this.typeOf(...inputs.slice(0, 1)) === LIST)
      return inputs[1]?.object instanceof BoolValue;
    if (operator === '/' || operator === '%') return type !== NUMBER || !right;
    if (operator !== '')
      return ![...SAFE_OPERATORS].some(
        ([types, safe]) => (type & ~types) === 0 && safe.has(operator),
      );
    if (object instanceof Divert) return object.isConditional && (type & OTHER) !== 0;
    switch (commandOf(object)) {
      case Command.Random:
        return typeof left !== 'number' || typeof right !== 'number' || left > right;
      case Command.TurnsSince:
      case Command.ReadCount:
        return typeof left !== 'string';
      case Command.SeedRandom:
        return typeof left !== 'number';
      case Command.ListRandom:
        return type !== LIST;
      case Command.ListFromInt:
      case Command.ListRange:
        return true;
      default:
        return false;
    }
  }
}
