import { withSlot } from '../../util/slots';
import type { Story } from '../../story/story';
import { quoted } from '../../util/text/prose';
import type { SpentCounter } from '../analysis/spent-counters';
import { nameOfCounter } from '../explain/phrases';
import type { Space } from '../space/space';

// Where a lamp burns down, any move at all may be the one that loses the game. The author has made one
// mistake there, not one for each move, so those traps are blamed on the counter and reported once.

export const counterGroup = ({ key }: SpentCounter): string => `counter ${key}`;

/** Where a step would lead if none of the counter had been spent, or -1 if it could not then be made. */
export function withNoneSpent(space: Space, from: number, step: number, key: number): number {
  const state = space.stateOf(from);
  const start = space.model.story.counters[key]?.start ?? 0;
  const refilled = space.idOf({ ...state, variables: withSlot(state.variables, key, start) });
  return space.follow(refilled, step);
}

/** The states that waiting leads to. Dropping an item passes a turn too, which may be all that is wrong. */
export function afterWaiting(space: Space, from: number): number[] {
  const { relevance, steps } = space.model;
  const waited: number[] = [];
  if (!relevance.isTimed) return waited;
  space.forEachEdge(from, (step, to) => steps.get(step).move.type === 'wait' && waited.push(to));
  return waited;
}

/** Stands in for the move in a trap's sentence, as in "using up too much oil". */
export function describeSpending(story: Story, { key, direction }: SpentCounter): string {
  const name = nameOfCounter(story, key);
  return direction < 0 ? `using up too much ${name}` : `letting ${quoted(name)} rise too far`;
}
