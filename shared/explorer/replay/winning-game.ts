import type { GameState } from '../../engine/game/state';
import type { Aim } from '../search/solver';
import type { SearchContext } from '../search/search-context';
import type { Plan } from '../space/model';
import { policyPlan } from './fight-policy';
import { Rehearsal } from './rehearse';

const SHARE_PER_SHORT_CUT = 1 / 3;
const upTo = (most: number): number[] => Array.from({ length: most + 1 }, (_, count) => count);
const sumOf = (counts: readonly number[]): number => counts.reduce((a, b) => a + b);
/** Where the dice are against the policy: how often to feint at each of the first fights, the least first. */
const FEINTS = upTo(7)
  .flatMap((first) => upTo(7).flatMap((second) => upTo(3).map((third) => [first, second, third])))
  .sort((a, b) => sumOf(a) - sumOf(b));

function directPlan(context: SearchContext, from: GameState, aim: Aim): Plan | null {
  const solver = context.solver(context.space('unharmed'), aim);
  const root = solver.space.idOf(from);
  return solver.canWin(root) ? context.planOf(solver.wayFrom(root)) : null;
}

/** Tries the shortest route and then the policy's, which is far cheaper than a search of the dice. */
export function winByFighting(
  context: SearchContext,
  from: GameState,
  aim: Aim,
  maySpar = false,
): Rehearsal | null {
  for (const planner of [directPlan, policyPlan]) {
    const won = context.budget.attempt(SHARE_PER_SHORT_CUT, () => {
      const plan = planner(context, from, aim);
      if (!plan) return null;
      for (const feints of planner === policyPlan && maySpar ? FEINTS : [[]]) {
        const rehearsal = new Rehearsal(context, from);
        if (rehearsal.fightThrough(plan, feints) && rehearsal.hasReached(aim)) return rehearsal;
      }
      return null;
    });
    if (won) return won;
  }
  return null;
}

/** A way to win with the dice that this very game will roll, or `false` if there is none. */
export function winningGame(context: SearchContext, from: GameState, aim: Aim): Rehearsal | false {
  const { hasFights } = context.relevance;
  const fought = hasFights ? winByFighting(context, from, aim, true) : null;
  if (fought) return fought;

  const solver = context.solver(context.space(context.real), aim);
  const root = solver.space.idOf(from);
  if (!solver.canWin(root)) return false;
  const rehearsal = new Rehearsal(context, from);
  rehearsal.follow(context.planOf(solver.wayFrom(root)));
  return rehearsal;
}
