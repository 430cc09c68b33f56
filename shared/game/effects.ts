import type { Effect } from '../story/rules';
import { vertexOf, type Action, type Story } from '../story/story';
import { holds, valueOf } from './conditions';
import { addCarried, removeCarried, removeFromFloor } from './items';
import type { GameEvent, Ruling } from './moves';
import { slot, withSlot } from './slots';
import { copyOf, isAtHand, isCarried, itemsAt, type GameState } from './state';

/** `handled` is an action's own item, which `remove` reaches even on the floor. */
export function applyEffects(
  story: Story,
  before: GameState,
  effects: readonly Effect[],
  events: GameEvent[],
  handled: number | null = null,
): GameState {
  let state = before;
  for (const effect of effects) {
    if ('variable' in effect) {
      const value = (effect.type === 'add' ? valueOf(state, effect.variable) : 0) + effect.amount;
      if (slot(state.variables, effect.variable) === value) continue;
      const changed = copyOf(state);
      changed.variables = withSlot(state.variables, effect.variable, value);
      state = changed;
    } else if (effect.type === 'give') {
      events.push({ type: 'gained', item: effect.item });
      state = addCarried(story, state, effect.item);
    } else if (isCarried(story, state, effect.item)) {
      events.push({ type: 'lost', item: effect.item });
      state = removeCarried(story, state, effect.item);
    } else if (effect.item === handled && itemsAt(story, state).includes(handled)) {
      state = removeFromFloor(story, state, handled);
    }
  }
  return state;
}

/** The actions for a verb here, the vertex's own before those that work anywhere. */
export function actionsFor(story: Story, state: GameState, verb: string): Action[] {
  if (!story.uses.actionVerbs.has(verb)) return [];
  const all = [...vertexOf(story, state.at).actions, ...story.actions];
  return all.filter((action) => action.verb === verb);
}

export function isPossible(story: Story, state: GameState, action: Action): boolean {
  if (action.item !== null && !isAtHand(story, state, action.item)) return false;
  return holds(story, state, action.condition);
}

export function act(
  story: Story,
  state: GameState,
  { verb, item }: Pick<Action, 'verb' | 'item'>,
  events: GameEvent[],
): Ruling {
  const action = actionsFor(story, state, verb).find(
    (candidate) => candidate.item === item && isPossible(story, state, candidate),
  );
  if (!action) return { reason: 'no-effect' };
  events.push({ type: 'said', text: action.say });
  return applyEffects(story, state, action.effects, events, item);
}
