// Rules out the goals that could not be reached even if nothing were ever lost or used up.
import { RelaxedReachability } from '../relaxation/relaxed-reachability';
import { DEATH } from '../search/goal-memory';
import type { Query, Strategy } from './strategy';

/** The relaxation knows nothing of dying, and a plain search is quicker in a story with no puzzles. */
export function suitsRelaxation(query: Query): boolean {
  return query.start.context.hasPuzzles && !query.goalOfEnding(DEATH);
}

export const relaxedReachability: Strategy = {
  suits: suitsRelaxation,
  run(query) {
    const { context, space, state } = query.start;
    const { endings } =
      state === null
        ? context.reachableAtStart
        : new RelaxedReachability(context.index, context.budget, space.stateOf(state));
    const possible = new Set([...endings.keys()].map((ending) => query.goalOfEnding(ending)));
    query.ruleOut((goal) => possible.has(goal));
    return { kind: 'finished' };
  },
};
