export type Range = readonly [low: number, high: number];

/** The least and the most that each variable can hold. */
export type Ranges = (variable: number) => Range;

/** Variables that stand for the hero. `HERO_DAMAGE` is the most that one blow takes. */
export const HERO_LEVEL = -1;
export const HERO_HP = -2;
export const HERO_DAMAGE = -3;
export const HERO_POTIONS = -4;
/** In place of a vertex: the one where the player stands. */
export const HERE = -1;

/**
 * What a rule can ask about, each by a number. A `variable` has its value. The others are 1 or 0:
 * whether an item is `carried`, or the player is `at` a vertex, or it is `visited`, `swept` clean or
 * has its monsters `beaten`. `lying` is by item, and covers what lies of it at every vertex.
 */
export type Fact = 'variable' | 'carried' | 'lying' | 'at' | 'visited' | 'swept' | 'beaten';

/**
 * A part of a game's state. Beside the facts there are: how many of an item are `at-hand`, carried
 * or lying here; the `potions` lying at a vertex; the `dice`; and `health`, which is the hero's
 * points and potions and the monster's wounds, used as a fight uses them, where more never hurts.
 */
export type StatePart = Fact | 'at-hand' | 'potions' | 'dice' | 'health';

export interface Read<Ref = number> {
  readonly part: StatePart;
  readonly key: Ref;
  /** Of a variable: all values below this range are alike to the rule, and so are all above it. */
  readonly thresholds?: Range;
  /** Of an item: having it never makes the rule fail. */
  readonly onlyHelps?: true;
  /** Of what is `lying`: the one vertex that is asked about. */
  readonly vertex?: Ref;
}

/** With neither `to` nor `by`, the part may come to hold anything. A counter then stops at its bounds. */
export interface Write<Ref = number> {
  readonly part: StatePart;
  readonly key: Ref;
  /** It is set to a number in this range. */
  readonly to?: Range;
  /** It changes by a number in this range. That alone does not count as reading it. */
  readonly by?: Range;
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
  part === 'carried' || part === 'at-hand' || part === 'lying';

/** The same for every read and write of one thing. An item is one thing, wherever it is. */
export const subjectOf = (each: Read | Write): string =>
  `${isOfItem(each) ? 'item' : each.part} ${each.key}`;

export const mayRise = ({ to, by }: Write<unknown>): boolean => !to && (by?.[1] ?? 1) > 0;
export const mayFall = ({ to, by }: Write<unknown>): boolean => !to && (by?.[0] ?? -1) < 0;
