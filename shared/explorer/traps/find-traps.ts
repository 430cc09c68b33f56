import { LIMIT, SHARE } from '../effort';
import type { Explainer } from '../explain/explainer';
import type { Reason } from '../reasons';
import type { Trap } from '../exploration';
import type { Goal } from '../search/goal-memory';
import type { SearchContext } from '../search/search-context';
import { mergeByCause, type ProvenTrap } from './describe-traps';
import { isProvenTrap, RiskyMoves } from './risky-moves';
import { isTimer } from './time-traps';
import { TrapCandidates } from './trap-candidates';
import { TrapProver } from './trap-prover';
import { WastefulGames } from './wasteful-games';

export const TRAP_KINDS = {
  move: 'moves after which the story can no longer be won',
  leftItem: 'dropping an item that you need and losing it for good, at once or by walking on',
  leftEarlier: 'dropping an item that you need and losing it for good by walking on later',
  weakness: 'becoming too weak to win the fights that are left, however lucky you are',
} as const;

/** Follows the first kind where the searches leave out moves that undo something. It limits the other kinds too. */
const NO_UNDOING =
  ' (no trap is looked for once something has been closed, locked, taken off or switched off without need)';

/** Follows the first kind where a timer that the player can affect, such as hunger, may end every lost game. */
const NO_DOOMED =
  ' (a move is not counted if a turn rule is then sure to end the game, however much later)';

interface TrapSearch {
  readonly traps: Trap[];
  readonly kinds: string[];
  /** Why a trap may have been missed, if one may. */
  readonly doubt: Reason | null;
}

export function findTraps(context: SearchContext, goal: Goal, explainer: Explainer): TrapSearch {
  const { story, relevance, budget, isLarge, optimisticDice } = context;
  const hasItems = story.items.length > 0;
  const hasTimer = [...relevance.turnRules].some((rule) => isTimer(story, rule));
  const moveKind =
    TRAP_KINDS.move + (relevance.skipsUndoing ? NO_UNDOING : '') + (hasTimer ? NO_DOOMED : '');
  const kinds = hasItems ? [moveKind, TRAP_KINDS.leftItem] : [moveKind];
  let found: readonly ProvenTrap[] = [];
  let doubtIfCut: Reason = { kind: 'budget' };

  function search(): Pick<TrapSearch, 'doubt'> & { readonly coversLateTraps?: boolean } {
    const risks = new RiskyMoves(context, goal);
    if (risks.areNone) return { doubt: null, coversLateTraps: true };

    // Health multiplies the states many times over. Where it will not fit, the hero wins every fight.
    let space = context.space(relevance.hasFights ? 'any' : optimisticDice);
    const list = (share: number, moves = risks, sample?: Set<number>): TrapCandidates => {
      const listed = new TrapCandidates(context, space, goal, moves);
      listed.listStates(share, sample);
      return listed;
    };
    const hasFallback = space.model.diceMode !== optimisticDice;
    const isCrowded = isLarge || risks.spending().length > LIMIT.listedPurchases;
    const firstShare = isCrowded ? SHARE.trapStatesTrial : SHARE.trapStates;
    let candidates = list(hasFallback ? SHARE.trapStatesTrial : firstShare);
    if (candidates.hasGaps && hasFallback) {
      space = context.space(optimisticDice);
      candidates = list(firstShare);
    } else if (relevance.hasFights) kinds.push(TRAP_KINDS.weakness);
    // If some rolls were only sampled, no state can be proved lost.
    const diceDoubt = (): Reason | null => (space.model.hasUntriedRolls ? { kind: 'dice' } : null);
    if (diceDoubt()) return { doubt: diceDoubt() };

    const prover = new TrapProver(context, space, goal, explainer);
    found = prover.found;
    if (candidates.hasGaps) {
      // The states do not fit, so look first along a few games that go to the risky moves.
      const isShown = prover.hasProven.bind(prover);
      const wasteful = new WastefulGames(context, context.memoryOf(space, goal), (route, move) =>
        candidates.offerAfter(route, move, prover),
      );
      budget.attempt(SHARE.wastefulGames, () => {
        wasteful.burn();
        wasteful.spend(risks, (move) => isProvenTrap(story, move, isShown));
      });
      for (const batch of risks.inBatches()) {
        if (batch.firstUnshown(isShown) === null) continue;
        budget.attempt(SHARE.trapSample, () => {
          const sample = new Set<number>();
          budget.attempt(SHARE.trapSampleStep, () => batch.gatherSample(space, sample));
          list(SHARE.trapSampleStep, batch, sample).offerTo(prover);
        });
      }
      const riskyMove = risks.firstUnshown(isShown);
      if (riskyMove === null) return { doubt: null, coversLateTraps: true };
      if (isLarge) doubtIfCut = { kind: 'size', riskyMove };
      if (isCrowded) candidates = list(SHARE.trapStates);
    }
    candidates.offerTo(prover);
    const doubt = candidates.hasGaps ? doubtIfCut : prover.doubt;
    if (doubt) return { doubt };
    const isFollowed = hasItems && candidates.offerLateTo(prover);
    return { doubt: diceDoubt(), coversLateTraps: isFollowed && !prover.doubt };
  }

  const result = budget.attempt(1, search);
  if (hasItems && result?.coversLateTraps) kinds.push(TRAP_KINDS.leftEarlier);
  return { traps: mergeByCause(found), kinds, doubt: result ? result.doubt : doubtIfCut };
}
