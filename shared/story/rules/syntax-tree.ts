import { mapVariables, type Expression } from './expression';

export type Comparison = '==' | '!=' | '<' | '<=' | '>' | '>=';

// `Ref` is a name as parsed, and a number once the story is loaded. A save tells two choices apart by
// a hash of these trees, so a node that exists keeps its fields, in their order.

/** A condition that has no parts. */
export type Test<Ref = number> =
  | { readonly type: 'has'; readonly item: Ref }
  | { readonly type: 'clean' | 'visited' | 'defeated' | 'at'; readonly vertex: Ref }
  | { readonly type: 'lies'; readonly item: Ref; readonly vertex: Ref }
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
  | { readonly type: 'give' | 'remove' | 'leave'; readonly item: Ref }
  | { readonly type: 'put'; readonly item: Ref; readonly vertex: Ref };

export type NameKind = 'item' | 'vertex' | 'variable';

/** What each field of a test or an effect holds. */
export const SLOTS = {
  item: 'item',
  vertex: 'vertex',
  variable: 'variable',
  operator: 'comparison',
  amount: 'number',
  value: 'expression',
  other: 'expression',
} as const satisfies Record<Exclude<KeysOf<Test | Effect>, 'type'>, SlotKind>;

export type SlotKind = NameKind | 'comparison' | 'number' | 'expression';
type KeysOf<Node> = Node extends unknown ? keyof Node : never;

/** Stands in for a condition that could not be read, so that a locked way stays locked. */
export const NEVER: Condition = { type: 'or', parts: [] };

export const ALWAYS: Condition = { type: 'and', parts: [] };

export function kindOfSlot(slot: string): SlotKind | undefined {
  return Object.hasOwn(SLOTS, slot) ? SLOTS[slot as keyof typeof SLOTS] : undefined;
}

export function isNameKind(kind: SlotKind | undefined): kind is NameKind {
  return kind === 'item' || kind === 'vertex' || kind === 'variable';
}

export function forEachTest<Ref>(
  condition: Condition<Ref> | null,
  visit: (test: Test<Ref>, isNegated: boolean) => void,
  isNegated = false,
): void {
  if (condition === null) return;
  if (condition.type === 'not') forEachTest(condition.part, visit, !isNegated);
  else if ('parts' in condition) {
    for (const part of condition.parts) forEachTest(part, visit, isNegated);
  } else visit(condition, isNegated);
}

/** The condition with each of its tests replaced. */
export function mapTests<From, To>(
  condition: Condition<From>,
  replace: (test: Test<From>) => Condition<To>,
): Condition<To> {
  if (condition.type === 'not') return { ...condition, part: mapTests(condition.part, replace) };
  if (!('parts' in condition)) return replace(condition);
  return { ...condition, parts: condition.parts.map((part) => mapTests(part, replace)) };
}

type Rename<From, To> = (name: From, kind: NameKind) => To;

/** The test or effect with each name that it refers to replaced. */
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
