// Searches an over-approximation: a smaller space that allows every real game, and more besides.
// A goal that cannot be reached there cannot be reached at all. A route found there proves nothing.
import { LIMIT, SHARE } from '../effort';
import { DEATH } from '../search/goal-memory';
import type { Space } from '../space/space';
import { searchFor } from './exact-search';
import { Query, type Strategy, type Unknown } from './strategy';

function generousSpaceFor(query: Query): Space | null {
  const { context, space } = query.start;
  // A hero who is never harmed cannot show that there is no way to die.
  if (query.goalOfEnding(DEATH) && context.exactDice !== context.optimisticDice) return null;
  return context.overApproximationOf(space);
}

function refute(query: Query, limit: number): Unknown {
  const { context, space, state } = query.start;
  const generous = generousSpaceFor(query);
  if (!generous) return { kind: 'finished' };
  const twin = state === null ? null : generous.idOf(space.stateOf(state));
  const relaxed = new Query({ context, space: generous, state: twin }, query.goals);
  for (const goal of query.answers.keys()) relaxed.open.delete(goal);
  const unknown = searchFor(relaxed, 'none', limit, true);
  relaxed.remember();
  query.ruleOut((goal) => relaxed.answers.get(goal)?.kind !== 'no');
  return unknown;
}

export const generousSearch: Strategy = {
  suits: (query) => generousSpaceFor(query) !== null,
  run(query, limit) {
    const { budget } = query.start.context;
    const most = limit * LIMIT.workPerGenerousState;
    return (
      budget.attempt(SHARE.generousTurn, () => refute(query, limit), most) ?? { kind: 'limit' }
    );
  },
};
