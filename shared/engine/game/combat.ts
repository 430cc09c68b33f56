import { isUnique, itemOf, type Monster } from '../../story/story';
import { applyEffects } from './effects';
import type { PlayRule, StepContext } from './events';
import { withFloor } from './whereabouts';
import { slot, withSlot } from '../../util/slots';
import { damageOf, itemsAt, maxHpOf, monsterAt, type GameState } from './state';

function win(context: StepContext, before: GameState, monster: Monster): GameState {
  const { story, events } = context;
  const beaten = withSlot(before.beaten, before.at, (slot(before.beaten, before.at) ?? 0) + 1);
  let state = { ...before, beaten, wounds: 0, level: before.level + 1 };
  events.push({ type: 'won', monster, state });
  if (monster.drops.length > 0) {
    // The monster's effects bring any unique thing here, from wherever it is.
    const fresh = monster.drops.filter((item) => !isUnique(itemOf(story, item)));
    state = withFloor(state, [...itemsAt(story, state), ...fresh]);
    events.push({ type: 'looted', monster });
  }
  state = applyEffects(context, state, monster.effects);
  const next = monsterAt(story, state);
  if (next && state.status === 'playing') events.push({ type: 'met', monster: next, state });
  return state;
}

/** One round: the hero hits, and a monster that survives hits back. */
export const fight: PlayRule = (context, before) => {
  const { story, dice, events } = context;
  const monster = monsterAt(story, before);
  if (!monster || !story.hero) return { reason: 'There is nothing here to fight.' };

  const blow = dice(before.random, damageOf(story.hero, before), 'high');
  const wounds = Math.min(monster.hp, before.wounds + blow.roll);
  const reply = wounds < monster.hp ? dice(blow.random, monster.damage, 'low') : null;
  const hp = Math.max(0, before.hp - (reply?.roll ?? 0));
  const state = { ...before, wounds, hp, random: (reply ?? blow).random };
  events.push({ type: 'fought', monster, dealt: blow.roll, suffered: reply?.roll ?? null, state });

  if (!reply) return win(context, state, monster);
  if (hp > 0) return state;
  events.push({ type: 'died' });
  return { ...state, status: 'dead' };
};

export const drink: PlayRule = ({ story: { hero }, events }, before) => {
  if (!hero || before.potions === 0) return { reason: 'You have no potions.' };
  const missing = maxHpOf(hero, before) - before.hp;
  if (missing === 0) return { reason: 'You are already at full health.' };
  const healed = Math.min(hero.heal, missing);
  const state = { ...before, hp: before.hp + healed, potions: before.potions - 1 };
  events.push({ type: 'drank', healed, state });
  return state;
};
