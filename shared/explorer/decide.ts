// Every question of the form "can this goal be reached from here?" is answered in this file, whether
// it is asked about endings, traps or hints.
import { LIMIT, SHARE } from './effort';
import type { Goal, GoalMemory } from './search/goal-memory';
import type { SearchContext } from './search/search-context';
import { exactSearch, restrictedSearch } from './strategies/exact-search';
import { generousSearch } from './strategies/generous-search';
import { greedySearch } from './strategies/greedy-search';
import { knownPlan } from './strategies/known-plan';
import { relaxedReachability } from './strategies/relaxed-reachability';
import { Query, type Answer, type Goals, type Start, type Strategy } from './strategies/strategy';
import { idleSearch, thriftySearch } from './strategies/timed-searches';

/**
 * When a strategy runs.
 * - `first`: once, before any search. It must be cheap.
 * - `in turns`: with a growing limit, so that one which could go on for ever starves no other.
 * - `when stuck`: once, if the turns have gone on for long. Afterwards the turns start again.
 */
type Stage = 'first' | 'in turns' | 'when stuck';

/** The strategies, in the order in which they are tried. */
const STRATEGIES: readonly (readonly [Stage, Strategy])[] = [
  ['first', knownPlan],
  ['in turns', restrictedSearch('none')],
  ['in turns', idleSearch],
  ['in turns', thriftySearch],
  ['in turns', generousSearch],
  ['in turns', restrictedSearch('blocking')],
  ['in turns', restrictedSearch('tested')],
  ['in turns', exactSearch],
  ['when stuck', relaxedReachability],
  ['when stuck', greedySearch],
];

function strategiesFor(query: Query, stage: Stage): Strategy[] {
  if (query.isDone) return [];
  return STRATEGIES.filter(([at, each]) => at === stage && each.suits(query)).map((row) => row[1]);
}

function runOnce(query: Query, strategies: readonly Strategy[]): void {
  for (const strategy of strategies) if (!query.isDone) strategy.run(query, Infinity);
}

function takeTurns(query: Query): void {
  const active = new Set(strategiesFor(query, 'in turns'));
  const firstLimit = active.size > 1 ? LIMIT.firstTurn : Infinity;
  for (let limit = firstLimit; active.size > 0; limit *= LIMIT.turnGrowth) {
    for (const strategy of active) {
      if (strategy.run(query, limit).kind === 'finished') active.delete(strategy);
      if (query.isDone) return;
    }
  }
}

/** Answers yes or no for each goal. A goal is left out if the budget runs out before it is decided. */
export function decide(start: Start, goals: Goals): ReadonlyMap<Goal, Answer> {
  const { budget, isLarge } = start.context;
  const query = new Query(start, goals);
  budget.attempt(1, () => {
    runOnce(query, strategiesFor(query, 'first'));
    const whenStuck = strategiesFor(query, 'when stuck');
    if (whenStuck.length > 0) {
      const size = start.state !== null ? 'midGame' : isLarge ? 'largeStory' : 'smallStory';
      budget.attempt(SHARE.firstSearches, () => takeTurns(query), LIMIT.firstSearches[size]);
      budget.attempt(SHARE.whenStuck, () => runOnce(query, whenStuck));
    }
    // Starting the searches again costs little, since the space keeps the states that they met.
    takeTurns(query);
  });
  query.remember();
  return query.answers;
}

/** Whether a memory's goal can be reached from a state. If that is unknown, the current attempt is abandoned. */
export function canWin(context: SearchContext, memory: GoalMemory, state: number): boolean {
  if (memory.known(state) === null) decide({ context, space: memory.space, state }, memory.goal);
  return memory.known(state) ?? context.budget.giveUp();
}
