import { extended } from '../../util/extended';
import { DICE, HERE, type Fact, type Range, type Ranges, type Read, type Write } from './access';
import { COMPARE, compareRanges } from './comparison';
import { literalsIn } from './conditions';
import { calculate, hasRoll, isCounter, rangeOf, variablesIn, within } from './expression';
import type { Expression } from './expression';
import type { Conditional, Effect, ItemState, StateOfItem, Test } from './syntax-tree';

/** All that a condition can learn about a game. */
export interface Facts {
  /** `where` is a vertex for `lying`, and the item that holds the thing for `inside`. */
  get(fact: Fact, key: number, where?: number): number;
}

/** The least and the most that each fact may be. */
export type Spans = (fact: Fact, key: number, where?: number) => Range;

/** All that an effect can do to a game. */
export interface Changes extends Facts {
  set(variable: number, value: number): void;
  give(item: number): void;
  fetch(item: number): void;
  remove(item: number): void;
  put(item: number, vertex: number): void;
  stow(item: number, holder: number): void;
  runIf(conditional: Conditional): void;
  /** `variable` is the one that the roll goes into. */
  roll(range: Range, variable: number): number;
}

/**
 * One way to write an operator, such as `set <variable>`. `fill` supplies the slots that the words
 * leave out, here an `amount` of 1. It returns `null` to leave those words to a simpler operator.
 */
export type Form<Node> = readonly [pattern: string, fill?: (written: Node) => Partial<Node> | null];

interface OperatorRow<Node> {
  /** The slots of its node, in order. */
  readonly slots: readonly Exclude<keyof Node, 'type'>[];
  readonly forms: readonly Form<Node>[];
  /** `reads` and `writes` can be more precise when they are given the counters' `ranges`. */
  readonly reads: (node: Node, ranges?: Ranges) => readonly Read[];
}

interface TestOperator<Node> extends OperatorRow<Node> {
  readonly holds: (node: Node, game: Facts) => boolean;
  /** Evaluates the test over ranges. If this is left out, every fact read must be known exactly. */
  readonly holdsOver?: (node: Node, spans: Spans) => boolean | null;
}

interface EffectOperator<Node> extends OperatorRow<Node> {
  readonly writes: (node: Node, ranges?: Ranges) => readonly Write[];
  readonly run: (node: Node, game: Changes) => void;
}

function vertexTest(word: string, fact: Fact): TestOperator<{ readonly vertex: number }> {
  return {
    slots: ['vertex'],
    forms: [[`${word} <vertex>`]],
    reads: ({ vertex }) => [{ part: fact, key: vertex }],
    holds: ({ vertex }, game) => game.get(fact, vertex) === 1,
  };
}

/** Which item a `put` moves depends on whether one is carried, and on where the others lie. */
const PUTTING = {
  reads: ({ item }: { readonly item: number }): Read[] => [
    { part: 'carried', key: item },
    { part: 'lying', key: item },
  ],
  writes: ({ item }: { readonly item: number }): Write[] => [
    { part: 'carried', key: item, by: [-1, 0] },
    { part: 'lying', key: item },
  ],
};

const ASSIGNING: Omit<EffectOperator<Record<'variable' | 'amount', number>>, 'slots' | 'forms'> = {
  reads: () => [],
  writes: ({ variable, amount }) => [{ part: 'variable', key: variable, to: [amount, amount] }],
  run: ({ variable, amount }, game) => game.set(variable, amount),
};

/** A form that asks about a state or changes it. The linker then adds the `variable`. */
function stateForm(pattern: string, state: ItemState, amount: number): Form<StateOfItem> {
  return [pattern, () => ({ state, amount })];
}

/** What a condition reads. A thing that it tests under `not` does not only help. */
export function readsOfCondition(condition: Conditional['condition'], ranges?: Ranges): Read[] {
  return literalsIn(condition).flatMap(([test, value]) => {
    const reads = operatorOf(test).reads(test, ranges);
    if (value) return reads;
    return reads.map(({ wants, ...read }) => {
      const opposite = wants === undefined ? wants : 1 - wants;
      return extended(read, { onlyHelps: undefined, wants: opposite });
    });
  });
}

/** Turns a write into one that may not happen. */
function perhaps({ by, ...write }: Write): Write {
  const change = by && { by: [Math.min(0, by[0]), Math.max(0, by[1])] as const };
  return { ...write, ...change, isConditional: true };
}

function readsOf(expression: Expression): Read[] {
  return variablesIn(expression).map((key) => ({ part: 'variable', key }));
}

/** When a counter stands alone on one side, all that matters is how it compares with the other. */
function readsOfSide(side: Expression, other: Expression, ranges?: Ranges): Read[] {
  if (!isCounter(side)) return readsOf(side);
  return [{ part: 'variable', key: side.variable, thresholds: rangeOf(other, ranges) }];
}

type Sum = { readonly variable: number; readonly value: Expression };

const unlessNumber = ({ value }: Sum): Partial<Sum> | null =>
  typeof value === 'number' ? null : {};

/** Leaves `gold >= 3` to the simpler `compare`. */
const unlessSimple = ({ value, other }: Record<'value' | 'other', Expression>): object | null =>
  isCounter(value) && typeof other === 'number' ? null : {};

/** What `gold = gold + 1` adds, or `null` for a sum of another shape. */
function changeIn({ variable, value }: Sum): Expression | null {
  if (typeof value === 'number' || !('sign' in value)) return null;
  const [first, rest] = value.of;
  if (!isCounter(first) || first.variable !== variable) return null;
  return value.sign === '+' || value.sign === '-' ? { sign: value.sign, of: [0, rest] } : null;
}

/** An effect that works out a number, and sets a counter `to` it or changes one `by` it. */
function calculation(how: 'to' | 'by', forms: Form<Sum>[]): EffectOperator<Sum> {
  const plainest = (sum: Sum): readonly ['to' | 'by', Expression] => {
    const change = how === 'to' ? changeIn(sum) : null;
    return change === null ? [how, sum.value] : ['by', change];
  };
  return {
    slots: ['variable', 'value'],
    forms,
    reads: (sum) => readsOf(plainest(sum)[1]),
    writes(sum, ranges): Write[] {
      const [field, value] = plainest(sum);
      const write: Write = { part: 'variable', key: sum.variable, [field]: rangeOf(value, ranges) };
      return hasRoll(value) ? [write, DICE] : [write];
    },
    run({ variable, value }, game): void {
      const valueOf = (key: number): number => game.get('variable', key);
      const result = calculate(value, valueOf, (range) => game.roll(range, variable));
      game.set(variable, how === 'to' ? result : valueOf(variable) + result);
    },
  };
}

/** What each test and effect means. Nothing else in Wayfork looks at a rule's type. */
export const TESTS: { readonly [Node in Test as Node['type']]: TestOperator<Omit<Node, 'type'>> } =
  {
    has: {
      slots: ['item'],
      forms: [['has <item>']],
      reads: ({ item }) => [{ part: 'carried', key: item, onlyHelps: true }],
      holds: ({ item }, game) => game.get('carried', item) === 1,
    },
    clean: vertexTest('clean', 'swept'),
    visited: vertexTest('visited', 'visited'),
    defeated: vertexTest('defeated', 'beaten'),
    at: vertexTest('at', 'at'),
    lies: {
      slots: ['item', 'vertex'],
      forms: [['<item> at <vertex>']],
      reads: ({ item, vertex }) => [{ part: 'lying', key: item, vertex, wants: 1 }],
      holds: ({ item, vertex }, game) => game.get('lying', item, vertex) === 1,
    },
    inside: {
      slots: ['item', 'holder'],
      forms: [['<item> in <holder>'], ['<item> on <holder>']],
      reads: ({ item, holder }) => [{ part: 'inside', key: item, holder }],
      holds: ({ item, holder }, game) => game.get('inside', item, holder) === 1,
    },
    is: {
      slots: ['item', 'state', 'amount'],
      forms: [
        stateForm('<item> is open', 'open', 1),
        stateForm('<item> is closed', 'open', 0),
        stateForm('<item> is locked', 'locked', 1),
        stateForm('<item> is unlocked', 'locked', 0),
        stateForm('<item> is on', 'on', 1),
        stateForm('<item> is off', 'on', 0),
        stateForm('<item> is worn', 'worn', 1),
      ],
      reads: ({ variable: key, amount }) => [
        { part: 'variable', key, thresholds: [0, 0], wants: amount },
      ],
      holds: ({ variable, amount }, game) => game.get('variable', variable) > 0 === amount > 0,
      holdsOver: ({ variable, amount }, spans) =>
        compareRanges(amount > 0 ? '>' : '<=', spans('variable', variable), [0, 0]),
    },
    compare: {
      slots: ['variable', 'operator', 'amount'],
      forms: [
        ['<variable>', () => ({ operator: '!=', amount: 0 })],
        ['<variable> <operator> <amount>'],
      ],
      reads: ({ variable, amount }) => [
        { part: 'variable', key: variable, thresholds: [amount, amount] },
      ],
      holds: ({ variable, operator, amount }, game) =>
        COMPARE[operator](game.get('variable', variable), amount),
      holdsOver: ({ variable, operator, amount }, spans) =>
        compareRanges(operator, spans('variable', variable), [amount, amount]),
    },
    relate: {
      slots: ['value', 'operator', 'other'],
      forms: [['<value> <operator> <other>', unlessSimple]],
      reads: ({ value, other }, ranges) => [
        ...readsOfSide(value, other, ranges),
        ...readsOfSide(other, value, ranges),
      ],
      holds({ value, operator, other }, game) {
        const valueOf = (key: number): number => game.get('variable', key);
        return COMPARE[operator](calculate(value, valueOf), calculate(other, valueOf));
      },
      holdsOver({ value, operator, other }, spans) {
        const ranges: Ranges = (key) => [
          within(spans('variable', key)[0]),
          within(spans('variable', key)[1]),
        ];
        return compareRanges(operator, rangeOf(value, ranges), rangeOf(other, ranges));
      },
    },
  };

export const EFFECTS: {
  readonly [Node in Effect as Node['type']]: EffectOperator<Omit<Node, 'type'>>;
} = {
  give: {
    slots: ['item'],
    forms: [['give <item>']],
    reads: () => [],
    writes: ({ item }) => [{ part: 'carried', key: item, by: [1, 1] }],
    run: ({ item }, game) => game.give(item),
  },
  // The linker turns `give` into this for a thing of which there can be only one.
  fetch: {
    slots: ['item'],
    forms: [],
    reads: PUTTING.reads,
    writes: ({ item }) => [
      { part: 'carried', key: item, by: [0, 1] },
      { part: 'lying', key: item },
    ],
    run: ({ item }, game) => game.fetch(item),
  },
  remove: {
    slots: ['item'],
    forms: [['remove <item>']],
    reads: () => [],
    writes: ({ item }) => [{ part: 'carried', key: item, by: [-1, -1] }],
    run: ({ item }, game) => game.remove(item),
  },
  leave: {
    slots: ['item'],
    forms: [['put <item> here']],
    ...PUTTING,
    run: ({ item }, game) => game.put(item, HERE),
  },
  put: {
    slots: ['item', 'vertex'],
    forms: [['put <item> at <vertex>']],
    ...PUTTING,
    run: ({ item, vertex }, game) => game.put(item, vertex),
  },
  stow: {
    slots: ['item', 'holder'],
    forms: [['put <item> in <holder>'], ['put <item> on <holder>']],
    reads: PUTTING.reads,
    writes: (node) => [
      ...PUTTING.writes(node),
      { part: 'inside', key: node.item, holder: node.holder },
    ],
    run: ({ item, holder }, game) => game.stow(item, holder),
  },
  make: {
    slots: ['item', 'state', 'amount'],
    forms: [
      stateForm('open <item>', 'open', 1),
      stateForm('close <item>', 'open', 0),
      stateForm('lock <item>', 'locked', 1),
      stateForm('unlock <item>', 'locked', 0),
      stateForm('switch <item> on', 'on', 1),
      stateForm('switch <item> off', 'on', 0),
    ],
    ...ASSIGNING,
  },
  // A conditional is written as an object, and not in words.
  when: {
    slots: [],
    forms: [],
    reads: ({ condition, effects }, ranges) => [
      // The effects may do good or harm, so nothing that decides them only helps.
      ...readsOfCondition(condition, ranges).map((read) => ({
        ...read,
        onlyHelps: undefined,
        wants: undefined,
      })),
      ...effects.flatMap((effect) => operatorOf(effect).reads(effect, ranges)),
    ],
    writes: ({ effects }, ranges) =>
      effects.flatMap((effect) => operatorOf(effect).writes(effect, ranges)).map(perhaps),
    run: (conditional, game) => game.runIf(conditional),
  },
  assign: {
    slots: ['variable', 'amount'],
    forms: [
      ['set <variable>', () => ({ amount: 1 })],
      ['clear <variable>', () => ({ amount: 0 })],
      ['<variable> = <amount>'],
    ],
    ...ASSIGNING,
  },
  add: {
    slots: ['variable', 'amount'],
    forms: [
      ['<variable> += <amount>'],
      ['<variable> -= <amount>', ({ amount }) => ({ amount: 0 - amount })],
    ],
    reads: () => [],
    writes: ({ variable, amount }) => [{ part: 'variable', key: variable, by: [amount, amount] }],
    run: ({ variable, amount }, game) =>
      game.set(variable, game.get('variable', variable) + amount),
  },
  compute: calculation('to', [['<variable> = <value>', unlessNumber]]),
  increase: calculation('by', [
    ['<variable> += <value>', unlessNumber],
    [
      '<variable> -= <value>',
      (sum) => unlessNumber(sum) && { value: { sign: '-', of: [0, sum.value] } },
    ],
  ]),
};

export function operatorOf(test: Test): TestOperator<Test>;
export function operatorOf(effect: Effect): EffectOperator<Effect>;
export function operatorOf({ type }: Test | Effect): unknown {
  return OPERATORS[type];
}

const OPERATORS = { ...TESTS, ...EFFECTS };
