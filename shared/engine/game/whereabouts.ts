import type { Story } from '../../story/story';
import { forEachChange, NO_SLOTS, withSlot } from '../../util/slots';
import { weaklyRemembered } from '../../util/weakly-remembered';
import { contentsInReach, contentsOf, itemsAt, withContents, type GameState } from './state';

// Moves things between the hand, floors and holders. Each `without…` gives `null` if the thing is not there.

export function withoutOne(items: readonly number[], item: number): number[] | null {
  const index = items.indexOf(item);
  if (index < 0) return null;
  return index === 0 ? items.slice(1) : items.slice(0, index).concat(items.slice(index + 1));
}

export function withFloor(state: GameState, items: readonly number[], at = state.at): GameState {
  return { ...state, floors: withSlot(state.floors, at, items) };
}

export function addCarried(story: Story, state: GameState, item: number): GameState {
  if (item === story.potion) return { ...state, potions: state.potions + 1 };
  return { ...state, carried: state.carried.concat([item]) };
}

export function addInside(story: Story, state: GameState, item: number, holder: number): GameState {
  const contents = [...contentsOf(story, state, holder), item];
  return { ...state, contents: withSlot(state.contents, holder, contents) };
}

export function withoutInHand(story: Story, state: GameState, item: number): GameState | null {
  if (item === story.potion)
    return state.potions > 0 ? { ...state, potions: state.potions - 1 } : null;
  const carried = withoutOne(state.carried, item);
  return carried && { ...state, carried };
}

export function withoutLoose(
  story: Story,
  state: GameState,
  item: number,
  at = state.at,
): GameState | null {
  const left = withoutOne(itemsAt(story, state, at), item);
  return left && withFloor(state, left, at);
}

/**
 * Takes one such item out of one of the holders, open or closed. If several have it, the first in the
 * story gives it up. The order in which they were picked up must not matter, as the explorer ignores it.
 */
export function withoutStowed(
  story: Story,
  state: GameState,
  item: number,
  holders: readonly number[],
): GameState | null {
  const hasIt = (each: number): boolean => contentsOf(story, state, each).includes(item);
  const [holder] = holders.filter(hasIt).sort((a, b) => a - b);
  if (holder === undefined) return null;
  const left = withoutOne(contentsOf(story, state, holder), item);
  return left && { ...state, contents: withSlot(state.contents, holder, left) };
}

/** Like `withoutStowed`, but leaves closed containers alone. */
export function withoutInReach(
  story: Story,
  state: GameState,
  item: number,
  holders: readonly number[],
): GameState | null {
  const open = holders.filter((holder) => contentsInReach(story, state, holder).length > 0);
  return withoutStowed(story, state, item, open);
}

/** Takes one such item from the hand, or else from inside something carried, at any depth. */
export function withoutCarried(story: Story, state: GameState, item: number): GameState | null {
  const lighter = withoutInHand(story, state, item);
  if (lighter || story.holders.length === 0) return lighter;
  return withoutStowed(story, state, item, withContents(story, state, state.carried, contentsOf));
}

/** For each item, the vertices where it lies at the start. */
const startingPlacesOf = weaklyRemembered((story: Story): number[][] => {
  const places = story.items.map((): number[] => []);
  for (const { id, items } of story.byId) for (const item of items) places[item]?.push(id);
  return places;
});

/** The vertices where the item lies now, in order. Only its first places and changed floors can hold it. */
function placesOf(story: Story, state: GameState, item: number): number[] {
  const places = [...(startingPlacesOf(story)[item] ?? [])];
  forEachChange(NO_SLOTS, state.floors, (at) => places.push(at));
  return places.filter((at) => itemsAt(story, state, at).includes(item)).sort((a, b) => a - b);
}

/** Takes one such item from the player, or else from anywhere but the vertex or holder that it is bound for. */
function withoutAny(
  story: Story,
  state: GameState,
  item: number,
  { at, holder }: { readonly at?: number; readonly holder?: number },
): GameState | null {
  const lighter = withoutCarried(story, state, item);
  if (lighter) return lighter;
  const from = placesOf(story, state, item).find((place) => place !== at);
  if (from !== undefined) return withoutLoose(story, state, item, from);
  return withoutStowed(
    story,
    state,
    item,
    story.holders.filter((each) => each !== holder),
  );
}

/** Moves one such item to a vertex, from wherever it is. If none exists, one appears. */
export function putAt(story: Story, before: GameState, item: number, at: number): GameState {
  const state = withoutAny(story, before, item, { at });
  if (!state && itemsAt(story, before, at).includes(item)) return before;
  return withFloor(state ?? before, [...itemsAt(story, state ?? before, at), item], at);
}

/** Whether `inner` is the item itself, or is in or on it at any depth. */
export function encloses(story: Story, state: GameState, item: number, inner: number): boolean {
  return withContents(story, state, [item], contentsOf).includes(inner);
}

/** Like `putAt`, for a holder. Nothing happens if the item would end up inside itself. */
export function putInside(
  story: Story,
  before: GameState,
  item: number,
  holder: number,
): GameState {
  if (encloses(story, before, item, holder)) return before;
  const state = withoutAny(story, before, item, { holder });
  if (!state && contentsOf(story, before, holder).includes(item)) return before;
  return addInside(story, state ?? before, item, holder);
}

/** Moves a unique item into the player's hand, from wherever it is. */
export function fetchItem(story: Story, state: GameState, item: number): GameState {
  return addCarried(story, withoutAny(story, state, item, {}) ?? state, item);
}
