import type { Trap } from '../exploration';
import type { Aim } from '../search/solver';
import type { World } from '../search/world';
import { TrapCandidates } from './trap-candidates';
import { TrapProver } from './trap-prover';

export const TRAP_KINDS = {
  move: 'a move that spoils a game in which nothing has been dropped',
  leftItem: 'dropping one item, or walking on straight after, so that the game is spoilt',
  leftEarlier: 'dropping one item, and going on at any later point to where the game is spoilt',
  weakness: 'ending up too weak to win the fights that are left, even with the best dice',
} as const;

/** Of what is left of the budget: for charting with all dice and without, and for the widest kind. */
const SHARES = { dice: 0.05, chart: 0.6, leftEarlier: 0.3 };

export interface TrapSearch {
  readonly traps: Trap[];
  readonly kinds: string[];
  readonly isComplete: boolean;
}

export function findTraps(world: World, aim: Aim): TrapSearch {
  const { relevance, budget } = world;
  const kinds: string[] = [TRAP_KINDS.move];
  const hasItems = world.story.items.length > 0;
  if (hasItems) kinds.push(TRAP_KINDS.leftItem);
  let traps: Trap[] = [];

  const isComplete = budget.attempt(1, () => {
    // Health multiplies the states many times over. Where it will not fit, the hero never tires.
    let space = world.space(relevance.hasFights ? 'any' : world.hopeful);
    let candidates = new TrapCandidates(world, space, aim);
    const hasFallback = space.model.fights !== world.hopeful;
    if (!candidates.chart(hasFallback ? SHARES.dice : SHARES.chart) && hasFallback) {
      space = world.space(world.hopeful);
      candidates = new TrapCandidates(world, space, aim);
      candidates.chart(SHARES.chart);
    } else if (relevance.hasFights) kinds.push(TRAP_KINDS.weakness);
    // Nothing can be shown to be out of reach.
    if (space.model.hasUntriedRolls) return false;

    const prover = new TrapProver(world, space, aim);
    ({ traps } = prover);
    candidates.offerTo(prover);
    if (candidates.hasGaps || prover.hasDoubts()) return false;
    const isFollowed = hasItems && candidates.offerLateTo(prover, SHARES.leftEarlier);
    if (isFollowed && !prover.hasDoubts()) kinds.push(TRAP_KINDS.leftEarlier);
    return !space.model.hasUntriedRolls;
  });
  return { traps, kinds, isComplete: isComplete === true };
}
