// Replays the short plans that have already won from similar states. For example, the way to fetch a
// dropped item is much the same whatever else the player has done.
import type { Edge } from '../search/breadth-first-search';
import type { GoalMemory } from '../search/goal-memory';
import type { Strategy } from './strategy';

/** The moves of a plan as far as the first state that is known to win, or `null` if it meets none. */
function follow(memory: GoalMemory, start: number, plan: readonly number[]): Edge[] | null {
  const route: Edge[] = [];
  let state = start;
  for (const step of plan) {
    const to = memory.space.follow(state, step);
    route.push([state, step, to]);
    const isWon = to < 0 ? false : memory.known(to);
    if (isWon !== null) return isWon ? route : null;
    state = to;
  }
  return null;
}

export const knownPlan: Strategy = {
  suits: ({ memory }) => memory !== null,
  run(query) {
    const { memory, start } = query;
    if (!memory || start.state === null) return { kind: 'finished' };
    for (const plan of memory.plansNear(start.state)) {
      const route = follow(memory, start.state, plan);
      if (!route) continue;
      query.answer(memory.goal, { kind: 'yes', route: () => route });
      break;
    }
    return { kind: 'finished' };
  },
};
