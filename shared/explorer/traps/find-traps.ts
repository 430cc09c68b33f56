import { SHARE } from '../effort';
import type { Explainer } from '../explain/explainer';
import type { Reason } from '../reasons';
import type { Trap } from '../exploration';
import type { Goal } from '../search/goal-memory';
import type { SearchContext } from '../search/search-context';
import type { Space } from '../space/space';
import { mergeByCause, type ProvenTrap } from './describe-traps';
import { RiskyMoves } from './risky-moves';
import { TrapCandidates } from './trap-candidates';
import { TrapProver } from './trap-prover';

export const TRAP_KINDS = {
  move: 'moves after which the story can no longer be won',
  leftItem: 'dropping an item that you need and losing it for good, at once or on your next move',
  leftEarlier: 'dropping an item that you need and losing it for good some moves later',
  weakness: 'becoming too weak to win the fights that are left, however lucky you are',
} as const;

interface TrapSearch {
  readonly traps: Trap[];
  readonly kinds: string[];
  /** Why a trap may have been missed, if one may. */
  readonly doubt: Reason | null;
}

class TrapFinder {
  found: readonly ProvenTrap[] = [];
  /** Why a trap may have been missed, should the budget run out. */
  doubtIfCut: Reason = { kind: 'budget' };
  readonly kinds: string[] = [TRAP_KINDS.move];
  private readonly hasItems: boolean;

  constructor(
    private readonly context: SearchContext,
    private readonly goal: Goal,
    private readonly explainer: Explainer,
  ) {
    this.hasItems = context.story.items.length > 0;
    if (this.hasItems) this.kinds.push(TRAP_KINDS.leftItem);
  }

  run(): Pick<TrapSearch, 'doubt'> {
    const { context, goal } = this;
    const { relevance, isLarge } = context;
    const risks = new RiskyMoves(context);
    if (risks.areNone) return this.finish(true, null);

    // Health multiplies the states many times over. Where it will not fit, the hero wins every fight.
    let space = context.space(relevance.hasFights ? 'any' : context.optimisticDice);
    const listStates = (share: number): TrapCandidates => {
      const listed = new TrapCandidates(context, space, goal, risks);
      listed.listStates(share);
      return listed;
    };
    const hasFallback = space.model.fights !== context.optimisticDice;
    const firstShare = isLarge ? SHARE.trapStatesTrial : SHARE.trapStates;
    let candidates = listStates(hasFallback ? SHARE.trapStatesTrial : firstShare);
    if (candidates.hasGaps && hasFallback) {
      space = context.space(context.optimisticDice);
      candidates = listStates(firstShare);
    } else if (relevance.hasFights) this.kinds.push(TRAP_KINDS.weakness);
    // If some rolls were only sampled, no state can be proved lost.
    const isSampled = (): boolean => space.model.hasUntriedRolls;
    if (isSampled()) return { doubt: { kind: 'dice' } };

    const prover = new TrapProver(context, space, goal, this.explainer);
    this.found = prover.found;
    if (candidates.hasGaps) {
      for (const batch of risks.inBatches()) this.trySample(space, batch, prover);
      const riskyMove = risks.firstUnshown((...group) => prover.hasProven(...group));
      if (riskyMove === null) return this.finish(true, null);
      if (isLarge) {
        this.doubtIfCut = { kind: 'size', riskyMove };
        candidates = listStates(SHARE.trapStates);
      }
    }
    candidates.offerTo(prover);
    if (candidates.hasGaps) return { doubt: this.doubtIfCut };
    if (prover.doubt !== null) return { doubt: prover.doubt };
    const isFollowed = this.hasItems && candidates.offerLateTo(prover, SHARE.lateTraps);
    return this.finish(isFollowed && !prover.doubt, isSampled() ? { kind: 'dice' } : null);
  }

  private finish(isFollowed: boolean, doubt: Reason | null): Pick<TrapSearch, 'doubt'> {
    if (isFollowed && this.hasItems) this.kinds.push(TRAP_KINDS.leftEarlier);
    return { doubt };
  }

  /** Looks for traps along a few games only, which go to the risky moves. */
  private trySample(space: Space, risks: RiskyMoves, prover: TrapProver): void {
    const { context, goal } = this;
    const { budget } = context;
    budget.attempt(SHARE.trapSample, () => {
      const sample = new Set<number>();
      budget.attempt(SHARE.trapSampleStep, () => risks.gatherSample(space, goal, sample));
      const candidates = new TrapCandidates(context, space, goal, risks);
      candidates.listStates(SHARE.trapSampleStep, sample);
      candidates.offerTo(prover);
    });
  }
}

export function findTraps(context: SearchContext, goal: Goal, explainer: Explainer): TrapSearch {
  const finder = new TrapFinder(context, goal, explainer);
  const { doubt } = context.budget.attempt(1, () => finder.run()) ?? {
    doubt: finder.doubtIfCut,
  };
  return { traps: mergeByCause(finder.found), kinds: finder.kinds, doubt };
}
