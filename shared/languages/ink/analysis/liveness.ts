import { ChoicePoint } from 'inkjs/engine/ChoicePoint';
import { Divert } from 'inkjs/engine/Divert';
import type { InkObject } from 'inkjs/engine/Object';
import { VariableAssignment } from 'inkjs/engine/VariableAssignment';
import { VariableReference } from 'inkjs/engine/VariableReference';
import { addTo } from '../../../util/add-to';
import { Command, commandOf, type InkCode } from '../code';
import { buildGraph } from './build-graph';
import { TooLarge, type CallContext, type CodeNode, type InkVariable } from './flow-graph';
import { operatorOf, ValueFacts } from './values';

/**
 * One thing that the story may yet do with a variable: need its `exact` value, ask if it is `above` a
 * number, take it `modulo` one, or move it `up` or `down` by a constant.
 */
export type VariableUse = readonly [
  how: 'exact' | 'above' | 'modulo' | 'up' | 'down',
  number: number,
];

const EXACT: VariableUse[] = [['exact', 0]];
/** `x >= 3` asks if x is above 2, and `x == 3` if it is above 2 and if it is above 3. */
const CUTS = new Map(
  Object.entries({ '>': [0], '<=': [0], '<': [-1], '>=': [-1], '==': [-1, 0], '!=': [-1, 0] }),
);
const READS_COUNT = [Command.VisitIndex, Command.Turns, Command.TurnsSince, Command.ReadCount];
/** The bit that is live where the tunnel in progress may still return. */
const RETURNS = 1n;
const MOST_WORK = 40_000_000;

const isPlainRead = ({ object }: CodeNode): boolean =>
  object instanceof VariableReference || READS_COUNT.some((each) => each === commandOf(object));

/**
 * A backward slice of the story from all that the explorer can see. A node is *needed* if it is visible,
 * if a needed node depends on it, or if it writes a variable that is live after it. A use of a variable
 * is *live* where play can go on to a needed node that makes it. Each use has a bit.
 */
export class Liveness {
  readonly top: CallContext;
  /** Every use that is live anywhere, with the place of its bit. */
  readonly uses = new Map<InkVariable, (readonly [place: number, use: VariableUse])[]>();
  private bitCount = 1;
  private readonly values: ValueFacts;
  private readonly bits = new Map<InkVariable, { all: bigint; byUse: Map<string, bigint> }>();
  private readonly needed = new Set<CodeNode>();
  private readonly made = new Map<CodeNode, bigint>();
  private readonly live = new Map<CodeNode, bigint>();
  private readonly stale: Set<CodeNode>;
  private readonly idle: Set<InkObject | null>;

  constructor(code: InkCode) {
    const graph = buildGraph(code);
    const nodes = graph.nodes.toReversed();
    this.top = graph.top;
    this.values = new ValueFacts(code, graph);
    this.stale = new Set(nodes);
    for (const node of nodes) if (node.isVisible) this.need(node, EXACT);
    for (let work = 0; this.stale.size > 0; work += nodes.length) {
      for (const node of nodes) if (this.stale.delete(node)) work += this.update(node);
      if (work > MOST_WORK) throw new TooLarge();
    }
    const chances = nodes.filter(({ object, role }) => !(object instanceof Divert) || role);
    this.idle = new Set(chances.map(({ object }) => object));
    for (const node of chances) if (this.needed.has(node)) this.idle.delete(node.object);
  }

  /** Whether the result of a roll or of an `EXTERNAL` can change where play goes. */
  steers(object: InkObject | null): boolean {
    return !this.idle.has(object);
  }

  mayReturn(node: CodeNode): boolean {
    return (this.liveAt([node]) & RETURNS) !== 0n;
  }

  /** The uses that are live at any of some nodes, as binary digits. */
  bitsAt(nodes: readonly CodeNode[]): string {
    return this.liveAt(nodes).toString(2);
  }

  private liveAt(nodes: readonly CodeNode[]): bigint {
    let live = 0n;
    for (const node of nodes) {
      const more = this.live.get(node) ?? 0n;
      live = live === 0n ? more : live | more;
    }
    return live;
  }

  /** Works out what is live before a node, and gives the work that it took. */
  private update(node: CodeNode): number {
    const { writes, object, role } = node;
    let live = this.liveAt(node.next);
    const written = writes.reduce((all, each) => all | (this.bits.get(each)?.all ?? 0n), 0n);
    if (written !== 0n && (live & written) !== 0n) {
      this.need(node, EXACT);
      const isSure = object instanceof VariableAssignment && writes.length === 1;
      const keepsSome = this.stepOf(node) ?? this.values.mayKeepOrigins(node);
      if (isSure && !writes[0]?.context?.isReentrant && !keepsSome) live &= ~written;
    }
    if (role === 'enter') live &= ~RETURNS;
    else if (role === 'skip') live &= RETURNS;
    const made = role === 'leave' ? RETURNS : this.made.get(node);
    if (made) live |= made;
    const old = this.live.get(node) ?? 0n;
    if (live !== old) {
      this.live.set(node, live);
      for (const each of this.values.before.get(node) ?? []) this.stale.add(each);
    }
    return made || written || node.next.length > 1 ? this.bitCount / 64 : 1;
  }

  /** For an assignment such as `x = x + 1`: the read of `x`, and which way it moves. */
  private stepOf(node: CodeNode): [CodeNode, VariableUse[]] | null {
    const { names } = this.values;
    const [sum] = node.inputs;
    const [read, amount] = [sum?.inputs[0], this.values.constantOf(sum?.inputs[1])];
    const operator = sum ? operatorOf(sum) : '';
    const isStep = node.object instanceof VariableAssignment && !node.object.isNewDeclaration;
    if (!isStep || !read || !/^[+-]$/.test(operator) || typeof amount !== 'number') return null;
    if (!isPlainRead(read) || names.get(read) !== names.get(node)) return null;
    return [read, [[(operator === '+') === amount >= 0 ? 'up' : 'down', 0]]];
  }

  /** What a needed node asks of its input at `index`, if that is a variable or a count. */
  private usesOf(user: CodeNode, input: CodeNode, index: number): VariableUse[] {
    const operator = operatorOf(user);
    const isTest =
      user.object instanceof ChoicePoint ||
      (user.object instanceof Divert && user.object.isConditional) ||
      ['!', '&&', '||'].includes(operator);
    const other = isTest ? 0 : this.values.constantOf(user.inputs[1 - index]);
    if (typeof other !== 'number') return EXACT;
    // A sequence reads its own visits less one.
    const number = other + Number(commandOf(input.object) === Command.VisitIndex);
    const isCount = input.reads.every(({ kind }) => kind === 'visits' || kind === 'turns');
    if (isCount && operator === 'MIN') return [['above', number - 1]];
    if (isCount && operator === '%' && index === 0 && other > 0) return [['modulo', other]];
    const cuts = CUTS.get(isTest ? '!=' : operator);
    return cuts?.map((cut) => ['above', number + (index === 0 ? cut : -1 - cut)]) ?? EXACT;
  }

  private need(first: CodeNode, firstUses: VariableUse[]): void {
    const pending: [CodeNode, VariableUse[]][] = [[first, firstUses]];
    for (const [node, uses] of pending) {
      for (const variable of node.reads) {
        for (const use of isPlainRead(node) ? uses : EXACT) {
          const made = this.made.get(node) ?? 0n;
          const more = made | this.bitOf(variable, use);
          if (more !== made) this.stale.add(node);
          this.made.set(node, more);
        }
      }
      if (this.needed.has(node)) continue;
      this.needed.add(node);
      for (const each of node.needs) pending.push([each, EXACT]);
      const step = this.stepOf(node);
      if (step) pending.push(step);
      else node.inputs.forEach((each, at) => pending.push([each, this.usesOf(node, each, at)]));
    }
  }

  private bitOf(variable: InkVariable, use: VariableUse): bigint {
    const bits = this.bits.get(variable) ?? { all: 0n, byUse: new Map<string, bigint>() };
    const known = bits.byUse.get(use.join());
    if (known) return known;
    const bit = 1n << BigInt(this.bitCount);
    addTo(this.uses, variable, [this.bitCount++, use]);
    bits.byUse.set(use.join(), bit);
    bits.all |= bit;
    this.bits.set(variable, bits);
    return bit;
  }
}
