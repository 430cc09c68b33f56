import type { ScriptState } from '../../languages/script-engine';
import type { ItemState } from '../../story/rules/syntax-tree';
import {
  itemOf,
  NONE,
  vertexOf,
  type Hero,
  type Monster,
  type Range,
  type Story,
} from '../../story/story';
import { NO_SLOTS, slot, withSlot, type Slots } from '../../util/slots';

export type Status = 'playing' | 'ended' | 'dead' | 'quit';

/** A game's state, as plain data. `Slots` hold only what differs from the `Story`, by vertex or variable. */
export interface GameState {
  readonly status: Status;
  readonly at: number;
  /** Where the player last stood, not counting places that forced them on. */
  readonly previous: number | null;
  /** Whether the player had never been here before this visit. No rule depends on it. */
  readonly isFirstVisit: boolean;
  readonly carried: readonly number[];
  /** What lies in the places where something was taken or dropped. */
  readonly floors: Slots<readonly number[]>;
  /** What is in or on the holders whose contents have changed, by item. */
  readonly contents: Slots<readonly number[]>;
  readonly visited: Slots<true>;
  readonly swept: Slots<true>;
  /** How many of each place's monsters are beaten. */
  readonly beaten: Slots<number>;
  readonly variables: Slots<number>;
  /** Damage dealt so far to the monster here. */
  readonly wounds: number;
  readonly level: number;
  readonly hp: number;
  readonly potions: number;
  /** What effects have added to the hero's damage. */
  readonly boost: number;
  readonly random: number;
  /** In a scripted story, the state of its script. */
  readonly script: ScriptState | null;
}

/** The state just before the first vertex is entered. */
export function freshState(story: Story, seed: number): GameState {
  const carried = story.carried.filter((item) => item !== story.potion);
  return {
    status: 'playing',
    at: story.start,
    previous: null,
    isFirstVisit: true,
    carried,
    floors: NO_SLOTS,
    contents: NO_SLOTS,
    visited: NO_SLOTS,
    swept: NO_SLOTS,
    beaten: NO_SLOTS,
    variables: story.counters.reduce<Slots<number>>(
      (all, { start }, variable) => (start === 0 ? all : withSlot(all, variable, start)),
      NO_SLOTS,
    ),
    wounds: 0,
    level: 1,
    hp: story.hero?.hp ?? 0,
    potions: (story.hero?.potions ?? 0) + story.carried.length - carried.length,
    boost: 0,
    random: seed >>> 0,
    script: null,
  };
}

/** A mutable copy, to be changed before it is shared. This is several times faster than a spread. */
export function copyOf(state: GameState): { -readonly [Part in keyof GameState]: GameState[Part] } {
  return {
    status: state.status,
    at: state.at,
    previous: state.previous,
    isFirstVisit: state.isFirstVisit,
    carried: state.carried,
    floors: state.floors,
    contents: state.contents,
    visited: state.visited,
    swept: state.swept,
    beaten: state.beaten,
    variables: state.variables,
    wounds: state.wounds,
    level: state.level,
    hp: state.hp,
    potions: state.potions,
    boost: state.boost,
    random: state.random,
    script: state.script,
  };
}

/** What lies loose at a vertex, apart from doors, walkers and whatever is in or on things. */
export function itemsAt(story: Story, state: GameState, vertex = state.at): readonly number[] {
  return slot(state.floors, vertex) ?? vertexOf(story, vertex).items;
}

/** What is directly in or on a thing. */
export function contentsOf(story: Story, state: GameState, holder: number): readonly number[] {
  return slot(state.contents, holder) ?? itemOf(story, holder).contents;
}

/** Whether a thing is open, locked, on or worn. It is not, if it cannot be. */
export function isInState(story: Story, state: GameState, item: number, how: ItemState): boolean {
  const variable = itemOf(story, item).flags[how];
  return variable !== undefined && slot(state.variables, variable) === 1;
}

export function isClosed(story: Story, state: GameState, item: number): boolean {
  return itemOf(story, item).flags.open !== undefined && !isInState(story, state, item, 'open');
}

/** What is directly in or on a thing and in reach. A closed container hides it all. */
export function contentsInReach(story: Story, state: GameState, item: number): readonly number[] {
  const isHidden = itemOf(story, item).holds === 'in' && isClosed(story, state, item);
  return isHidden ? NONE : contentsOf(story, state, item);
}

/** Lists some things, each followed by what is in or on it, to any depth. */
export function withContents(
  story: Story,
  state: GameState,
  items: readonly number[],
  inside = contentsInReach,
): readonly number[] {
  if (story.holders.length === 0) return items;
  const [all, pending]: [number[], number[]] = [[], items.toReversed()];
  for (let item = pending.pop(); item !== undefined; item = pending.pop()) {
    all.push(item);
    for (const inner of inside(story, state, item).toReversed()) pending.push(inner);
  }
  return all;
}

/** What the player has: in hand, worn, or in reach inside something carried. */
export function heldItems(story: Story, state: GameState): readonly number[] {
  return withContents(story, state, state.carried);
}

/** Whether `has` holds for the item. */
export function isCarried(story: Story, state: GameState, item: number): boolean {
  return item === story.potion ? state.potions > 0 : heldItems(story, state).includes(item);
}

/** The vertex that a walker has come to, unless an effect has taken them off their route. */
export function placeOfWalker(story: Story, state: GameState, item: number): number | undefined {
  const { walk } = itemOf(story, item);
  return walk?.route[slot(state.variables, walk.variable) ?? 0];
}

/** Everything at a vertex that no lid hides: what lies there, doors, walkers, and their contents. */
export function itemsInView(story: Story, state: GameState, at = state.at): readonly number[] {
  const lying = itemsAt(story, state, at);
  const { doors = NONE } = vertexOf(story, at);
  if (doors.length + story.walkers.length === 0) return withContents(story, state, lying);
  const walkers = story.walkers.filter((item) => placeOfWalker(story, state, item) === at);
  return withContents(story, state, [...lying, ...doors, ...walkers]);
}

export function isDirty(story: Story, state: GameState, vertex = state.at): boolean {
  return vertexOf(story, vertex).dirty && !slot(state.swept, vertex);
}

/** The first monster at a vertex that is still alive. */
export function monsterAt(story: Story, state: GameState, vertex = state.at): Monster | null {
  const { monsters } = vertexOf(story, vertex);
  return monsters.length === 0 ? null : (monsters[slot(state.beaten, vertex) ?? 0] ?? null);
}

export function maxHpOf(hero: Hero, { level }: GameState): number {
  return hero.hp + (level - 1) * hero.levelUp.hp;
}

export function damageOf({ damage, levelUp }: Hero, { level, boost }: GameState): Range {
  const bonus = (level - 1) * levelUp.damage + boost;
  return [Math.max(0, damage[0] + bonus), damage[1] + bonus];
}
