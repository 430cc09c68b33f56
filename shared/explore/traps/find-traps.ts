import type { Trap } from '../exploration';
import type { Aim } from '../search/solver';
import type { World } from '../search/world';
import { Suspects } from './suspects';
import { TrapJury } from './trap-jury';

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
    let suspects = new Suspects(world, space, aim);
    const hasFallback = space.model.fights !== world.hopeful;
    if (!suspects.chart(hasFallback ? SHARES.dice : SHARES.chart) && hasFallback) {
      space = world.space(world.hopeful);
      suspects = new Suspects(world, space, aim);
      suspects.chart(SHARES.chart);
    } else if (relevance.hasFights) kinds.push(TRAP_KINDS.weakness);

    const jury = new TrapJury(world, space, aim);
    ({ traps } = jury);
    suspects.bringBefore(jury);
    if (suspects.hasGaps || jury.hasDoubts()) return false;
    const isFollowed = hasItems && suspects.bringLateBefore(jury, SHARES.leftEarlier);
    if (isFollowed && !jury.hasDoubts()) kinds.push(TRAP_KINDS.leftEarlier);
    return true;
  });
  return { traps, kinds, isComplete: isComplete === true };
}
