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

function directPlan(world: SearchContext, from: GameState, aim: Aim): Plan | null {
  const solver = world.solver(world.space('unharmed'), aim);
  const root = solver.space.idOf(from);
  return solver.canWin(root) ? world.planOf(solver.wayFrom(root)) : null;
}

/** Tries the shortest route and then the policy's, which is far cheaper than a search of the dice. */
export function winByFighting(
  world: SearchContext,
  from: GameState,
  aim: Aim,
  maySpar = false,
): Rehearsal | null {
  for (const planner of [directPlan, policyPlan]) {
    const won = world.budget.attempt(SHARE_PER_SHORT_CUT, () => {
      const plan = planner(world, from, aim);
      if (!plan) return null;
      for (const feints of planner === policyPlan && maySpar ? FEINTS : [[]]) {
        const rehearsal = new Rehearsal(world, from);
        if (rehearsal.fightThrough(plan, feints) && rehearsal.hasReached(aim)) return rehearsal;
      }
      return null;
    });
    if (won) return won;
  }
  return null;
}

/** A way to win with the dice that this very game will roll, or `false` if there is none. */
export function winningGame(world: SearchContext, from: GameState, aim: Aim): Rehearsal | false {
  const { hasFights } = world.relevance;
  const fought = hasFights ? winByFighting(world, from, aim, true) : null;
  if (fought) return fought;

  const solver = world.solver(world.space(world.real), aim);
  const root = solver.space.idOf(from);
  if (!solver.canWin(root)) return false;
  const rehearsal = new Rehearsal(world, from);
  rehearsal.follow(world.planOf(solver.wayFrom(root)));
  return rehearsal;
}
