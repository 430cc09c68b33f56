import type { Explainer } from '../explain/explainer';
import { REASONS } from '../reasons';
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

/** Of what is left of the budget. A `trial` is a chart that is not expected to fit. */
const SHARES = { trial: 0.05, chart: 0.6, sample: 0.7, gathering: 0.5, leftEarlier: 0.3 };

export interface TrapSearch {
  readonly traps: Trap[];
  readonly kinds: string[];
  /** Why a trap may have been missed, if one may. */
  readonly shortfall: string | null;
}

class TrapFinder {
  found: readonly ProvenTrap[] = [];
  /** Why a trap may have been missed, should the budget run out. */
  ifCut: string = REASONS.budget;
  readonly kinds: string[] = [TRAP_KINDS.move];
  private readonly hasItems: boolean;

  constructor(
    private readonly context: SearchContext,
    private readonly aim: Goal,
    private readonly explainer: Explainer,
  ) {
    this.hasItems = context.story.items.length > 0;
    if (this.hasItems) this.kinds.push(TRAP_KINDS.leftItem);
  }

  run(): Pick<TrapSearch, 'shortfall'> {
    const { context, aim } = this;
    const { relevance, isLarge } = context;
    const risks = new RiskyMoves(context);
    if (risks.areNone) return this.finish(true, null);

    // Health multiplies the states many times over. Where it will not fit, the hero never tires.
    let space = context.space(relevance.hasFights ? 'any' : context.optimisticDice);
    const chart = (share: number): TrapCandidates => {
      const charted = new TrapCandidates(context, space, aim, risks);
      charted.chart(share);
      return charted;
    };
    const hasFallback = space.model.fights !== context.optimisticDice;
    const firstShare = isLarge ? SHARES.trial : SHARES.chart;
    let candidates = chart(hasFallback ? SHARES.trial : firstShare);
    if (candidates.hasGaps && hasFallback) {
      space = context.space(context.optimisticDice);
      candidates = chart(firstShare);
    } else if (relevance.hasFights) this.kinds.push(TRAP_KINDS.weakness);
    // Nothing can be shown to be out of reach.
    const isSampled = (): boolean => space.model.hasUntriedRolls;
    if (isSampled()) return { shortfall: REASONS.dice };

    const prover = new TrapProver(context, space, aim, this.explainer);
    this.found = prover.found;
    if (candidates.hasGaps) {
      for (const batch of risks.inBatches()) this.trySample(space, batch, prover);
      const unshown = risks.firstUnshown((...group) => prover.hasProven(...group));
      if (unshown === null) return this.finish(true, null);
      if (isLarge) {
        this.ifCut = REASONS.size(unshown);
        candidates = chart(SHARES.chart);
      }
    }
    candidates.offerTo(prover);
    if (candidates.hasGaps) return { shortfall: this.ifCut };
    if (prover.doubt !== null) return { shortfall: prover.doubt };
    const isFollowed = this.hasItems && candidates.offerLateTo(prover, SHARES.leftEarlier);
    return this.finish(isFollowed && !prover.doubt, isSampled() ? REASONS.dice : null);
  }

  private finish(isFollowed: boolean, shortfall: string | null): Pick<TrapSearch, 'shortfall'> {
    if (isFollowed && this.hasItems) this.kinds.push(TRAP_KINDS.leftEarlier);
    return { shortfall };
  }

  /** Looks for traps along a few games only, which go where the risks are. */
  private trySample(space: Space, risks: RiskyMoves, prover: TrapProver): void {
    const { context, aim } = this;
    const { budget } = context;
    budget.attempt(SHARES.sample, () => {
      const sample = new Set<number>();
      budget.attempt(SHARES.gathering, () => risks.gatherSample(space, aim, sample));
      const candidates = new TrapCandidates(context, space, aim, risks);
      candidates.chart(SHARES.gathering, sample);
      candidates.offerTo(prover);
    });
  }
}

export function findTraps(context: SearchContext, aim: Goal, explainer: Explainer): TrapSearch {
  const finder = new TrapFinder(context, aim, explainer);
  const { shortfall } = context.budget.attempt(1, () => finder.run()) ?? {
    shortfall: finder.ifCut,
  };
  return { traps: mergeByCause(finder.found), kinds: finder.kinds, shortfall };
}
