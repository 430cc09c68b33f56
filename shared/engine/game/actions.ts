import {
  ANY_VERB,
  MISSING,
  NONE,
  STAY,
  vertexOf,
  type Action,
  type Story,
} from '../../story/story';
import { familyOf } from '../vocabulary/stock-verbs';
import { holds, isAtHand, isTakeable } from './conditions';
import { sayAndApply } from './effects';
import type { PlayRule } from './events';
import { arrive, enter } from './movement';
import { isCarried, type GameState } from './state';

/** A move that runs an action of the story's: the first possible action that matches all these fields. */
export interface ActionMove extends Pick<Action, 'verb' | 'item' | 'target'> {
  /** One of the action's topics, or `null` if it has none. */
  readonly topic: string | null;
}

/** The actions for a verb here, the vertex's own before those that work anywhere. */
export function actionsFor(story: Story, state: GameState, verb: string): readonly Action[] {
  if (!story.uses.actionVerbs.has(verb)) return NONE;
  const all = [...vertexOf(story, state.at).actions, ...story.actions];
  return all.filter((action) => action.verb === verb);
}

/** Whether the action's item is in reach. For `take` it must not be in hand, and for `drop` be carried. */
function hasItem(story: Story, state: GameState, { verb, item }: Action): boolean {
  if (item === null) return true;
  if (verb === 'take') return isTakeable(story, state, item);
  return (verb === 'drop' ? isCarried : isAtHand)(story, state, item);
}

export function isPossible(story: Story, state: GameState, action: Action): boolean {
  const { target, condition } = action;
  return (
    hasItem(story, state, action) &&
    (target === null || isAtHand(story, state, target)) &&
    holds(story, state, condition)
  );
}

/** A story's action replaces these moves only if it has the very same verb. For others, a synonym will do. */
const BY_OWN_WORD = new Set(['take', 'drop', 'sweep', 'fight', 'run', 'drink', ANY_VERB]);

function isVerbFor(type: string, verb: string): boolean {
  return BY_OWN_WORD.has(type) ? verb === type : familyOf(verb) === familyOf(type);
}

/**
 * Whether the action could replace a built-in move of this type, such as `take lamp`. The move's
 * `second` thing is the holder in `put`, and the key in `lock` and `unlock`.
 */
export function mayStandIn(
  action: Action,
  type: string,
  item: number | null,
  second: number | null = null,
): boolean {
  const { verb, target } = action;
  if (action.topics.length > 0) return false;
  const fitsItem = action.item === null || action.item === item;
  if (verb === ANY_VERB) return target === null && fitsItem;
  if (!isVerbFor(type, verb)) return false;
  if (action.item === null && target === null) return type === 'wait';
  if (second !== null && target === second && fitsItem) return true;
  // `unlock` may be written with the key as its item and the door as its target.
  const isSwapped = type !== 'put' && second !== null && action.item === second && target === item;
  return isSwapped || (target === null && action.item === item);
}

/** The "stand-in" for a built-in move: the story's action, if any, that now runs in its place. */
export function standInFor(
  story: Story,
  state: GameState,
  type: string,
  item: number | null,
  second: number | null = null,
): Action | undefined {
  const standsIn = (action: Action): boolean =>
    mayStandIn(action, type, item, second) && isPossible(story, state, action);
  const own = BY_OWN_WORD.has(type)
    ? actionsFor(story, state, type)
    : [...vertexOf(story, state.at).actions, ...story.actions].filter(
        ({ verb }) => verb !== ANY_VERB,
      );
  return own.find(standsIn) ?? actionsFor(story, state, ANY_VERB).find(standsIn);
}

export const act: PlayRule<ActionMove> = (context, before, move) => {
  const { story } = context;
  const action = actionsFor(story, before, move.verb).find(
    (each) =>
      each.item === move.item &&
      each.target === move.target &&
      (move.topic === null ? each.topics.length === 0 : each.topics.includes(move.topic)) &&
      isPossible(story, before, each),
  );
  if (!action) return { reason: 'Nothing happens.' };
  const { say, effects, to } = action;
  if (to === MISSING) return { reason: 'That leads to a place which is missing from the story.' };
  if (action.isIntended) context.isIntended = true;
  const words = say !== '' || to === STAY ? say : undefined;
  const state = sayAndApply(context, before, words, effects, [move.item, move.target]);
  if (to === STAY || state.status === 'dead') return state;
  return arrive(context, before, enter(context, state, to));
};
