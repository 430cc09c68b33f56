import type { GameState } from '../../engine/game/state';
import { canWin } from '../decide';
import { SHARE } from '../effort';
import type { Goal } from '../search/goal-memory';
import type { SearchContext } from '../search/search-context';
import type { DiceMode, Plan } from '../space/model';
import { policyPlan } from './fight-policy';
import { TrialGame } from './trial-game';

const upTo = (most: number): number[] => Array.from({ length: most + 1 }, (_, count) => count);
const sumOf = (counts: readonly number[]): number => counts.reduce((a, b) => a + b);
/** How many times to strike and run at each of the first three fights, to shift unlucky dice. Fewest first. */
const FEINTS = upTo(7)
  .flatMap((first) => upTo(7).flatMap((second) => upTo(3).map((third) => [first, second, third])))
  .sort((a, b) => sumOf(a) - sumOf(b));

function directPlan(
  context: SearchContext,
  from: GameState,
  goal: Goal,
  dice: DiceMode,
): Plan | null {
  const memory = context.memoryOf(context.space(dice), goal);
  const root = memory.space.idOf(from);
  return canWin(context, memory, root) ? context.planOf(memory.stepsFrom(root)) : null;
}

/** Tries the shortest route and then the policy's, which is far cheaper than a search of the dice. */
export function winByFighting(
  context: SearchContext,
  from: GameState,
  goal: Goal,
  mayFeint = false,
): TrialGame | null {
  for (const planner of [directPlan, policyPlan]) {
    const won = context.budget.attempt(SHARE.fightPlan, () => {
      const plan = planner(context, from, goal, 'unharmed');
      if (!plan) return null;
      for (const feints of planner === policyPlan && mayFeint ? FEINTS : [[]]) {
        const trial = new TrialGame(context, from);
        if (trial.fightThrough(plan, feints) && trial.hasReached(goal)) return trial;
      }
      return null;
    });
    if (won) return won;
  }
  return null;
}

/** A way to win with the dice that this very game will roll, or `false` if there is none. */
export function winningGame(
  context: SearchContext,
  from: GameState,
  goal: Goal,
): TrialGame | false {
  if (context.relevance.hasFights) {
    const fought = winByFighting(context, from, goal, true);
    if (fought) return fought;
    // Each blow shifts a real game's dice, so a fight that never ends has endless states with those.
    const isHopeless = (): boolean => !directPlan(context, from, goal, context.exactDice);
    if (context.budget.attempt(SHARE.bestDice, isHopeless)) return false;
  }
  const plan = directPlan(context, from, goal, context.realDice);
  if (!plan) return false;
  const trial = new TrialGame(context, from);
  trial.follow(plan);
  return trial;
}
