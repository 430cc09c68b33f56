export type Range = readonly [low: number, high: number];

/** The least and the most that each variable can hold. */
export type Ranges = (variable: number) => Range;

/** Variables that stand for the hero. `HERO_DAMAGE` is the most that one blow takes. */
export const HERO_LEVEL = -1;
export const HERO_HP = -2;
export const HERO_DAMAGE = -3;
export const HERO_POTIONS = -4;
/** Stands in place of a vertex's number for the vertex where the player is. */
export const HERE = -1;

/**
 * The kinds of thing that a condition can ask about. A key says which variable, item or vertex. A
 * `variable` has a number as its value, and the others are 1 or 0: whether an item is `carried` or
 * `lying` at some vertex or `inside` some other item, whether the player is `at` a vertex, and whether a vertex is `visited`,
 * `swept` clean or has its monsters `beaten`.
 */
export type Fact =
  'variable' | 'carried' | 'lying' | 'inside' | 'at' | 'visited' | 'swept' | 'beaten';

/**
 * A part of a game's state: a fact, or one of these. `at-hand` is how many of an item are carried or
 * lying here. `potions` are the potions lying at a vertex. `dice` is the random generator. `health`
 * is the hero's points and potions and the monster's wounds, as a fight uses them.
 */
export type StatePart = Fact | 'at-hand' | 'potions' | 'dice' | 'health';

export interface Read<Ref = number> {
  readonly part: StatePart;
  readonly key: Ref;
  /** The rule treats all of a variable's values below this range alike, and all above it too. */
  readonly thresholds?: Range;
  /** Set if carrying the item never makes the rule fail. */
  readonly onlyHelps?: true;
  /** For a thing's state or place: 1 if only its being so can help the rule, and 0 if only the opposite can. */
  readonly wants?: number;
  /** The vertex that a `lying` read asks about, if it asks about only one. */
  readonly vertex?: Ref;
  /** The item that an `inside` read asks about being in or on. */
  readonly holder?: Ref;
}

/** A write with neither `to` nor `by` may leave any value. A counter always stops at its bounds. */
export interface Write<Ref = number> {
  readonly part: StatePart;
  readonly key: Ref;
  /** The part is set to a number in this range. */
  readonly to?: Range;
  /** The part changes by a number in this range. That alone does not count as reading it. */
  readonly by?: Range;
  /** The position in its rule of the effect that makes the write, if one does. */
  readonly effect?: number;
  /** Set if a conditional effect makes the write, so that the rule may run without it. */
  readonly isConditional?: true;
  /** The item that an `inside` write puts the thing in or on. */
  readonly holder?: Ref;
}

/** All that something may depend on, and all that it may change. */
export interface Access {
  readonly reads: readonly Read[];
  readonly writes: readonly Write[];
}

export const DICE = { part: 'dice', key: 0 } as const;
export const HEALTH = { part: 'health', key: 0 } as const;

/** Whether the key of a read or a write is an item. */
export const isOfItem = ({ part }: Read | Write): boolean =>
  part === 'carried' || part === 'at-hand' || part === 'lying' || part === 'inside';

/** A key that all reads and writes of one thing share. An item has one key, carried or lying. */
export const subjectOf = (each: Read | Write): string =>
  `${isOfItem(each) ? 'item' : each.part} ${each.key}`;

export const mayRise = ({ to, by }: Write<unknown>): boolean => !to && (by?.[1] ?? 1) > 0;
export const mayFall = ({ to, by }: Write<unknown>): boolean => !to && (by?.[0] ?? -1) < 0;
