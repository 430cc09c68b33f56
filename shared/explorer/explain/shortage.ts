import { valueOf } from '../../engine/game/conditions';
import { rulesSetOff } from '../../engine/game/move-access';
import { withSlot } from '../../util/slots';
import type { GameState } from '../../engine/game/state';
import { within } from '../../story/rules/expression';
import { canWin } from '../decide';
import { SHARE } from '../effort';
import type { IndexedRule } from '../analysis/rule-index';
import type { GoalMemory } from '../search/goal-memory';
import type { SearchContext } from '../search/search-context';

/** A counter of which more, or less, would save a lost game, and the choice that asks for it. */
export interface Shortage {
  readonly counter: number;
  readonly isTooLow: boolean;
  readonly way: IndexedRule;
}

const CHANGES = Array.from({ length: 12 }, (_, power) => 2 ** power);

/** The first choice on the way that wins from `mended` which is shut in the game as it is. */
function firstShut(
  context: SearchContext,
  solver: GoalMemory,
  lost: number,
  mended: number,
): IndexedRule | undefined {
  const { space } = solver;
  let state = lost;
  for (const step of solver.stepsFrom(mended)) {
    const next = space.follow(state, step);
    if (next < 0) {
      const { move } = context.steps.get(step);
      const rules = rulesSetOff(context.story, space.placeOf(state), move);
      const rule = 'link' in move && space.isPlaying(state) ? rules[move.link] : undefined;
      return rule && context.index.bySource.get(rule);
    }
    state = next;
  }
  return undefined;
}

/** For a game in which no way is always shut, as when a price keeps rising. It tries each counter. */
export function shortageIn(
  context: SearchContext,
  solver: GoalMemory,
  lost: GameState,
): Shortage | null {
  const { story, relevance, budget } = context;
  const { space } = solver;
  for (const sign of [1, -1]) {
    for (const counter of relevance.variables) {
      for (const change of CHANGES) {
        const wanted = valueOf(story, lost, counter) + sign * change;
        const value = within(wanted, story.counters[counter]?.bounds);
        const mended = space.idOf({ ...lost, variables: withSlot(lost.variables, counter, value) });
        if (!budget.attempt(SHARE.shortageTrial, () => canWin(context, solver, mended))) continue;
        const way = firstShut(context, solver, space.idOf(lost), mended);
        if (way) return { counter, isTooLow: sign > 0, way };
        break;
      }
    }
  }
  return null;
}
