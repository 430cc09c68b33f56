import { STAY } from '../../story/story';
import { holds } from './conditions';
import { sayAndApply } from './effects';
import type { StepContext } from './events';
import { enter, settleInPlace } from './movement';
import { placeOfWalker, type GameState } from './state';

/** Lets time pass after a move. A forced passage that this opens is followed at once. */
export function passTurn(context: StepContext, moved: GameState): GameState {
  if (context.story.everyTurn.length === 0 || moved.status !== 'playing') return moved;
  context.events.push({ type: 'turn-over', state: moved });
  return runTurnRules(context, moved, (state) => settleInPlace(context, state));
}

/**
 * The walkers take a step, and then the story's `everyTurn` rules run. If they change the game and
 * leave the player in place, `onChange` has the last word.
 */
export function runTurnRules(
  context: StepContext,
  moved: GameState,
  onChange = (state: GameState): GameState => state,
): GameState {
  const { story, events } = context;
  let state = moved;
  for (const { condition, say, effects, to, walker: item } of story.everyTurn) {
    if (!holds(story, state, condition)) continue;
    const before = state;
    state = sayAndApply(context, before, say, effects);
    if (state.status !== 'playing') return state;
    if (item !== undefined) {
      const [from, next] = [before, state].map((each) => placeOfWalker(story, each, item));
      if (from !== undefined && next !== undefined && from !== next)
        events.push({ type: 'walked', item, from, to: next });
    }
    if (to === STAY) continue;
    const arrived = settleInPlace(context, enter(context, state, to));
    return { ...arrived, previous: arrived.at === state.at ? state.previous : state.at };
  }
  return state === moved ? state : onChange(state);
}
