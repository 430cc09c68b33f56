// Rules out the goals that could not be reached even if nothing were ever lost or used up.
import type { GameState } from '../../engine/game/state';
import { addTo } from '../../util/add-to';
import type { IndexedRule } from '../analysis/rule-index';
import { SHARE } from '../effort';
import { priceOf } from '../relaxation/costs';
import { RelaxedReachability } from '../relaxation/relaxed-reachability';
import { DEATH, type Goal } from '../search/goal-memory';
import type { SearchContext } from '../search/search-context';
import type { Query, Strategy } from './strategy';

/** The relaxation knows nothing of a hero's dying, and a plain search is quicker in a story with no puzzles. */
export function suitsRelaxation(query: Query): boolean {
  const { hasPuzzles, story } = query.start.context;
  return hasPuzzles && !(story.hero && query.goalOfEnding(DEATH));
}

/**
 * Gives a test of whether the purchases that a goal needs cost more than can ever be earned. If the
 * goal is out of reach without a rule, every winning game runs it and pays, so these prices add up.
 */
function tooDearIn(reachable: RelaxedReachability): (goal: Goal) => boolean {
  const byCounter = new Map<number, (readonly [IndexedRule, number])[]>();
  for (const rule of reachable.open.keys()) {
    const price = priceOf(reachable.index, rule);
    if (price) addTo(byCounter, price.counter, [rule, price.total] as const);
  }
  const debts = [...byCounter].flatMap(([counter, purchases]) => {
    const funds = Math.max(0, reachable.fundsIn(counter));
    const debt = purchases.reduce((sum, [, price]) => sum + price, -funds);
    return debt > 0 ? { debt, purchases } : [];
  });
  // Begin with every purchase, and strike off the needless ones until the rest can be paid for.
  return (goal) =>
    debts.some(({ debt, purchases }) => {
      for (const [rule, price] of purchases)
        if (debt > 0 && reachable.without(rule).mayReach(goal)) debt -= price;
      return debt > 0;
    });
}

/** Whether a goal is proved to be out of reach from a state. */
export function isRuledOut(context: SearchContext, state: GameState, goal: Goal): boolean {
  const reachable = new RelaxedReachability(context.index, context.budget, state);
  return !reachable.mayReach(goal) || tooDearIn(reachable)(goal);
}

export const relaxedReachability: Strategy = {
  suits: suitsRelaxation,
  run(query) {
    const { context, space, state } = query.start;
    const reachable =
      state === null
        ? context.reachableAtStart
        : new RelaxedReachability(context.index, context.budget, space.stateOf(state));
    const possible = new Set([...reachable.endings.keys()].map((end) => query.goalOfEnding(end)));
    query.ruleOut((goal) => possible.has(goal));
    const isTooDear = tooDearIn(reachable);
    context.budget.attempt(SHARE.neededPurchases, () => query.ruleOut((goal) => !isTooDear(goal)));
    return { kind: 'finished' };
  },
};
