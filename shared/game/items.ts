import type { Story } from '../story/story';
import { capitalise } from '../text/prose';
import type { Ruling, StepContext } from './events';
import { theMonster } from './narration/names';
import { withSlot } from './slots';
import { isCarried, isDirty, itemsAt, monsterAt, type GameState } from './state';

interface ItemMove {
  readonly item: number;
}

function withoutOne(items: readonly number[], item: number): number[] {
  const index = items.indexOf(item);
  return items.filter((_, at) => at !== index);
}

function withFloor(state: GameState, items: readonly number[]): GameState {
  return { ...state, floors: withSlot(state.floors, state.at, items) };
}

export function addCarried(story: Story, state: GameState, item: number): GameState {
  if (item === story.potion) return { ...state, potions: state.potions + 1 };
  return { ...state, carried: [...state.carried, item] };
}

export function removeCarried(story: Story, state: GameState, item: number): GameState {
  if (item === story.potion) return { ...state, potions: state.potions - 1 };
  return { ...state, carried: withoutOne(state.carried, item) };
}

export function removeFromFloor(story: Story, state: GameState, item: number): GameState {
  return withFloor(state, withoutOne(itemsAt(story, state), item));
}

export function take({ story, events }: StepContext, state: GameState, { item }: ItemMove): Ruling {
  if (!itemsAt(story, state).includes(item)) return { reason: 'That is not here.' };
  const monster = item === story.potion ? monsterAt(story, state) : null;
  if (monster) return { reason: () => `${capitalise(theMonster(monster))} is guarding it.` };
  events.push({ type: 'taken', item });
  return addCarried(story, removeFromFloor(story, state, item), item);
}

export function drop({ story, events }: StepContext, state: GameState, { item }: ItemMove): Ruling {
  if (!isCarried(story, state, item)) return { reason: 'You are not carrying that.' };
  if (item === story.potion) return { reason: 'Your potions are too precious to drop.' };
  events.push({ type: 'dropped', item });
  return withFloor(removeCarried(story, state, item), [...itemsAt(story, state), item]);
}

export function hasBroom(story: Story, state: GameState): boolean {
  return story.brooms.some((broom) => state.carried.includes(broom));
}

export function sweep({ story, events }: StepContext, state: GameState): Ruling {
  if (!hasBroom(story, state)) return { reason: 'You need to be carrying a broom to sweep.' };
  if (!isDirty(story, state)) return { reason: 'The floor is already clean.' };
  events.push({ type: 'swept' });
  return { ...state, swept: withSlot(state.swept, state.at, true) };
}

/** Call only where no monster is left to guard them. */
export function collectPotions({ story, events }: StepContext, state: GameState): GameState {
  const lying = itemsAt(story, state);
  if (story.potion === null || !lying.includes(story.potion)) return state;
  const left = lying.filter((item) => item !== story.potion);
  const count = lying.length - left.length;
  events.push({ type: 'found-potions', count });
  return { ...withFloor(state, left), potions: state.potions + count };
}
