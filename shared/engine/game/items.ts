import { itemOf, type Story } from '../../story/story';
import { capitalise } from '../../util/text/prose';
import { weaklyRemembered } from '../../util/weakly-remembered';
import { lyingInReach } from './conditions';
import type { PlayRule, StepContext } from './events';
import { theItem, theMonster } from './narration/names';
import { forEachChange, NO_SLOTS, withSlot } from '../../util/slots';
import { isCarried, isDirty, itemsAt, monsterAt, type GameState } from './state';

function withoutOne(items: readonly number[], item: number): number[] {
  const index = items.indexOf(item);
  if (index < 0) return items.slice();
  return index === 0 ? items.slice(1) : items.slice(0, index).concat(items.slice(index + 1));
}

export function withFloor(state: GameState, items: readonly number[], at = state.at): GameState {
  return { ...state, floors: withSlot(state.floors, at, items) };
}

export function addCarried(story: Story, state: GameState, item: number): GameState {
  if (item === story.potion) return { ...state, potions: state.potions + 1 };
  return { ...state, carried: state.carried.concat([item]) };
}

export function removeCarried(story: Story, state: GameState, item: number): GameState {
  if (item === story.potion) return { ...state, potions: state.potions - 1 };
  return { ...state, carried: withoutOne(state.carried, item) };
}

export function removeFromFloor(
  story: Story,
  state: GameState,
  item: number,
  at = state.at,
): GameState {
  return withFloor(state, withoutOne(itemsAt(story, state, at), item), at);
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

/** Moves one such item to a vertex, from the inventory or from where it lies. If none exists, one appears. */
export function putAt(story: Story, before: GameState, item: number, at: number): GameState {
  let state = before;
  if (isCarried(story, state, item)) state = removeCarried(story, state, item);
  else {
    const places = placesOf(story, state, item);
    const from = places.find((place) => place !== at);
    if (from !== undefined) state = removeFromFloor(story, state, item, from);
    else if (places.length > 0) return state;
  }
  return withFloor(state, [...itemsAt(story, state, at), item], at);
}

export const take: PlayRule<{ readonly item: number }> = ({ story, events }, state, { item }) => {
  if (!lyingInReach(story, state).includes(item)) return { reason: 'That is not here.' };
  if (itemOf(story, item).isFixed) {
    return { reason: () => `You cannot take ${theItem(story, item)}.` };
  }
  const monster = item === story.potion ? monsterAt(story, state) : null;
  if (monster) return { reason: () => `${capitalise(theMonster(monster))} is guarding it.` };
  events.push({ type: 'taken', item });
  return addCarried(story, removeFromFloor(story, state, item), item);
};

export const drop: PlayRule<{ readonly item: number }> = ({ story, events }, state, { item }) => {
  if (!isCarried(story, state, item)) return { reason: 'You are not carrying that.' };
  if (item === story.potion) return { reason: 'Your potions are too precious to drop.' };
  if (!itemOf(story, item).isDroppable) {
    return { reason: () => `You had better hold on to ${theItem(story, item)}.` };
  }
  events.push({ type: 'dropped', item });
  return withFloor(removeCarried(story, state, item), itemsAt(story, state).concat([item]));
};

export function hasBroom(story: Story, state: GameState): boolean {
  return story.brooms.some((broom) => state.carried.includes(broom));
}

export const sweep: PlayRule = ({ story, events }, state) => {
  if (!hasBroom(story, state)) return { reason: 'You need to be carrying a broom to sweep.' };
  if (!isDirty(story, state)) return { reason: 'The floor is already clean.' };
  events.push({ type: 'swept' });
  return { ...state, swept: withSlot(state.swept, state.at, true) };
};

/** Picks up the potions that lie here. Call it only when no monster is left to guard them. */
export function collectPotions({ story, events }: StepContext, state: GameState): GameState {
  if (story.potion === null) return state;
  const lying = lyingInReach(story, state);
  if (!lying.includes(story.potion)) return state;
  const left = lying.filter((item) => item !== story.potion);
  const count = lying.length - left.length;
  events.push({ type: 'found-potions', count });
  return { ...withFloor(state, left), potions: state.potions + count };
}
