import { itemOf, type Story } from '../../story/story';
import { withSlot } from '../../util/slots';
import { capitalise } from '../../util/text/prose';
import { isDark, isTakeable, lyingInReach } from './conditions';
import type { PlayRule, Refusal, StepContext } from './events';
import { theItem, theMonster } from './narration/names';
import { heldItems, isCarried, isDirty, itemsAt, monsterAt, type GameState } from './state';
import { addCarried, withFloor, withoutInReach, withoutLoose } from './whereabouts';

export const NOT_HERE: Refusal = { reason: 'That is not here.' };

export const take: PlayRule<{ readonly item: number }> = ({ story, events }, state, { item }) => {
  if (!isTakeable(story, state, item)) return NOT_HERE;
  if (itemOf(story, item).isFixed) {
    return { reason: () => `You cannot take ${theItem(story, item)}.` };
  }
  const monster = item === story.potion ? monsterAt(story, state) : null;
  if (monster) return { reason: () => `${capitalise(theMonster(monster))} is guarding it.` };
  events.push({ type: 'taken', item });
  const left =
    (isDark(story, state) ? null : withoutLoose(story, state, item)) ??
    withoutInReach(story, state, item, [...lyingInReach(story, state), ...heldItems(story, state)]);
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
