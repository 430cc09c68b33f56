import { itemOf, type Story } from '../../story/story';
import { withSlot } from '../../util/slots';
import { capitalise } from '../../util/text/prose';
import { isDark, isTakeable, lyingInReach } from './conditions';
import type { PlayRule, Refusal, StepContext } from './events';
import { theItem, theMonster } from './narration/names';
import { contentsInReach, heldItems, isCarried, isDirty, itemsAt, monsterAt } from './state';
import type { GameState } from './state';
import { addCarried, withFloor, withoutLoose, withoutStowed } from './whereabouts';

export const NOT_HERE: Refusal = { reason: 'That is not here.' };

/** Where such an item can be taken from: the floor (`null`) first, then holders here, then carried ones. */
export function sourcesOf(story: Story, state: GameState, item: number): (number | null)[] {
  const isLoose = itemsAt(story, state).includes(item) && !isDark(story, state);
  const near =
    story.holders.length > 0 ? [lyingInReach(story, state), heldItems(story, state)] : [];
  const holders = near.flat().filter((each) => contentsInReach(story, state, each).includes(item));
  return isLoose ? [null, ...holders] : holders;
}

/**
 * Takes an item from the first of its sources. A move names a `source` only where there are several,
 * so that a save does not depend on which holder a single thing was in.
 */
export const take: PlayRule<{ item: number; source?: number }> = (
  { story, events },
  state,
  { item, source },
) => {
  if (!isTakeable(story, state, item)) return NOT_HERE;
  const sources = sourcesOf(story, state, item);
  if (source !== undefined && (sources.length < 2 || !sources.includes(source))) return NOT_HERE;
  if (itemOf(story, item).isFixed) {
    return { reason: () => `You cannot take ${theItem(story, item)}.` };
  }
  const monster = item === story.potion ? monsterAt(story, state) : null;
  if (monster) return { reason: () => `${capitalise(theMonster(monster))} is guarding it.` };
  events.push({ type: 'taken', item });
  const from = source ?? sources[0] ?? null;
  const left =
    from === null ? withoutLoose(story, state, item) : withoutStowed(story, state, item, [from]);
  return addCarried(story, left ?? state, item);
};

export function hasBroom(story: Story, state: GameState): boolean {
  return story.brooms.some((broom) => isCarried(story, state, broom));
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
  const lying = itemsAt(story, state);
  if (!lying.includes(story.potion) || isDark(story, state)) return state;
  const left = lying.filter((item) => item !== story.potion);
  const count = lying.length - left.length;
  events.push({ type: 'found-potions', count });
  return { ...withFloor(state, left), potions: state.potions + count };
}
