// Breadth-first search over real moves. Dropping items multiplies the states, so the restricted
// searches allow few drops and can only prove yes. The exact one allows every drop that could help.
import { LIMIT } from '../effort';
import { BreadthFirstSearch, type Verdict } from '../search/breadth-first-search';
import { byDominance, type Pruning } from '../search/dominance';
import type { Drops } from '../space/space';
import type { Query, Strategy, Unknown } from './strategy';

const mayNeedDrops = ({ start }: Query): boolean => start.context.relevance.hindering.size > 0;

/** Passes over the states that are proved to be no better, for the open goals, than one already met. */
function soundPruning(query: Query): Pruning | undefined {
  const { space, context } = query.start;
  const counters = context.spentCounters.filter(({ onlyLeadsTo }) =>
    onlyLeadsTo?.every((ending) => !query.wants(ending)),
  );
  return byDominance(space, counters);
}

/** Looks for all the open goals in one pass. If `isExact`, a goal that it does not find is ruled out. */
export function searchFor(
  query: Query,
  drops: Drops,
  limit: number,
  isExact: boolean,
  isPruned = soundPruning(query),
): Unknown {
  const { space } = query.start;
  const search = (query.latestSearch = new BreadthFirstSearch(space));
  const meet = (state: number): Verdict => {
    const goal = query.goalWonAt(state);
    if (!goal) return goal === false || isPruned?.(state) ? 'skip' : 'expand';
    const index = search.length;
    query.answer(goal, { kind: 'yes', route: () => search.routeTo(index), isShortest: true });
    return query.isDone ? 'stop' : 'expand';
  };
  const end = search.run(query.roots, { drops, limit, meet });
  if (end === 'exhausted' && isExact) {
    // A start that was already known to be lost needs no new proof.
    if (search.length > 0 || !query.memory) space.requireEveryRoll();
    query.ruleOut();
  }
  return { kind: end === 'cut' ? 'limit' : 'finished' };
}

/** A search that allows many drops meets many states, so it is kept one round behind the others. */
const limitFor = (drops: Drops, limit: number): number =>
  drops === 'none' || drops === 'blocking' ? limit : limit / LIMIT.turnGrowth;

/** Where no drop can help, the search without drops is exact, and is the only one needed. */
export const restrictedSearch = (drops: Drops): Strategy => ({
  suits: (query) => drops === 'none' || mayNeedDrops(query),
  run: (query, limit) => searchFor(query, drops, limitFor(drops, limit), !mayNeedDrops(query)),
});

export const exactSearch: Strategy = {
  suits: mayNeedDrops,
  run: (query, limit) => searchFor(query, 'anywhere', limitFor('anywhere', limit), true),
};
