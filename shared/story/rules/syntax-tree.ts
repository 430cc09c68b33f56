import { mapVariables, type Expression } from './expression';

export type Comparison = '==' | '!=' | '<' | '<=' | '>' | '>=';

// `Ref` is how a rule refers to an item, a vertex or a variable: by name when it is parsed, and by
// number once the story is loaded. Saves tell two choices apart by a hash of these trees, so never
// rename or reorder the fields of an existing node.

/** The ways in which a thing can be or not be, as in `chest is open`. */
export const ITEM_STATES = ['open', 'locked', 'on', 'worn'] as const;
export type ItemState = (typeof ITEM_STATES)[number];

/** Says that a thing is (1) or is not (0) in a state. A hidden counter, `variable`, keeps that state. */
export interface StateOfItem<Ref = number> {
  readonly item: Ref;
  readonly state: ItemState;
  readonly variable: Ref;
  readonly amount: number;
}

/** The smallest kind of condition, with no `and`, `or` or `not` in it, such as `has lamp`. */
export type Test<Ref = number> =
  | { readonly type: 'has'; readonly item: Ref }
  | { readonly type: 'clean' | 'visited' | 'defeated' | 'at'; readonly vertex: Ref }
  | { readonly type: 'lies'; readonly item: Ref; readonly vertex: Ref }
  | { readonly type: 'inside'; readonly item: Ref; readonly holder: Ref }
  | ({ readonly type: 'is' } & StateOfItem<Ref>)
  | {
      readonly type: 'compare';
      readonly variable: Ref;
      readonly operator: Comparison;
      readonly amount: number;
    }
  | {
      readonly type: 'relate';
      readonly value: Expression<Ref>;
      readonly operator: Comparison;
      readonly other: Expression<Ref>;
    };

export type Condition<Ref = number> =
  | { readonly type: 'and' | 'or'; readonly parts: readonly Condition<Ref>[] }
  | { readonly type: 'not'; readonly part: Condition<Ref> }
  | Test<Ref>;

/** A flag is a counter that is set to 1 or 0. */
export type Effect<Ref = number> =
  | { readonly type: 'assign' | 'add'; readonly variable: Ref; readonly amount: number }
  | {
      readonly type: 'compute' | 'increase';
      readonly variable: Ref;
      readonly value: Expression<Ref>;
    }
  | { readonly type: 'give' | 'fetch' | 'remove' | 'leave'; readonly item: Ref }
  | { readonly type: 'put'; readonly item: Ref; readonly vertex: Ref }
  | { readonly type: 'stow'; readonly item: Ref; readonly holder: Ref }
  | ({ readonly type: 'make' } & StateOfItem<Ref>)
  | ({ readonly type: 'when' } & Conditional<Ref>);

/** Words and effects that take place only if a condition holds. */
export interface Conditional<Ref = number> {
  /** The index in the list that the author wrote. A rule that Wayfork adds has none. */
  readonly entry?: number;
  readonly condition: Condition<Ref> | null;
  readonly say?: string;
  readonly effects: readonly Effect<Ref>[];
}

export type NameKind = 'item' | 'vertex' | 'variable';

/** A slot is a field of a test or an effect. This table says what kind of value each holds. */
export const SLOTS = {
  item: 'item',
  holder: 'item',
  vertex: 'vertex',
  variable: 'variable',
  operator: 'comparison',
  amount: 'number',
  value: 'expression',
  other: 'expression',
} as const satisfies Record<
  Exclude<KeysOf<Test | Effect>, 'type' | 'state' | keyof Conditional>,
  SlotKind
>;

export type SlotKind = NameKind | 'comparison' | 'number' | 'expression';
type KeysOf<Node> = Node extends unknown ? keyof Node : never;

/** Stands in for a condition that could not be read, so that its link stays locked. */
export const NEVER: Condition = { type: 'or', parts: [] };

export const ALWAYS: Condition = { type: 'and', parts: [] };

export function kindOfSlot(slot: string): SlotKind | undefined {
  return Object.hasOwn(SLOTS, slot) ? SLOTS[slot as keyof typeof SLOTS] : undefined;
}

export function isNameKind(kind: SlotKind | undefined): kind is NameKind {
  return kind === 'item' || kind === 'vertex' || kind === 'variable';
}

type Rename<From, To> = (name: From, kind: NameKind) => To;

/** Copies a test or an effect, replacing each item, vertex and variable that it refers to. */
export function mapNames<From, To>(node: Test<From>, replace: Rename<From, To>): Test<To>;
export function mapNames<From, To>(node: Effect<From>, replace: Rename<From, To>): Effect<To>;
export function mapNames(node: object, replace: Rename<never, unknown>): object {
  const mapped: Record<string, unknown> = { ...node };
  for (const slot in mapped) {
    const kind = kindOfSlot(slot);
    if (isNameKind(kind)) mapped[slot] = replace(mapped[slot] as never, kind);
    if (kind !== 'expression') continue;
    const expression = mapped[slot] as Expression<never>;
    mapped[slot] = mapVariables(expression, (name) => replace(name, 'variable'));
  }
  return mapped;
}

export function expressionsOf<Ref>(node: Test<Ref> | Effect<Ref>): Expression<Ref>[] {
  return Object.entries(node).flatMap(([slot, value]) =>
    kindOfSlot(slot) === 'expression' ? [value as Expression<Ref>] : [],
  );
}
