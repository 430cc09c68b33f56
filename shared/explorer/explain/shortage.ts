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
  readonly rule: IndexedRule;
}

const CHANGES = Array.from({ length: 12 }, (_, power) => 2 ** power);

/**
 * Explains a lost game in which no rule is always shut, as when a price keeps rising. It changes one
 * counter at a time, by more and more, until the game can be won.
 */
export function shortageIn(
  context: SearchContext,
  memory: GoalMemory,
  lost: GameState,
): Shortage | null {
  const { story, layout, budget } = context;
  const { space } = memory;

  /** Follows the route that wins from `mended` in the lost game, and gives its first shut choice. */
  function firstShut(mended: number): IndexedRule | undefined {
    let state = space.idOf(lost);
    for (const step of memory.stepsFrom(mended)) {
      const next = space.follow(state, step);
      if (next < 0) {
        const { move } = context.steps.get(step);
        const rules = rulesSetOff(story, space.placeOf(state), move);
        const rule = 'link' in move && space.isPlaying(state) ? rules[move.link] : undefined;
        return rule && context.index.bySource.get(rule);
      }
      state = next;
    }
    return undefined;
  }

  for (const sign of [1, -1]) {
    for (const [counter, { most }] of layout.variables) {
      if (story.counters[counter]?.keeps) continue;
      for (const change of CHANGES) {
        const wanted = valueOf(story, lost, counter) + sign * change;
        const value = within(wanted, most === null ? story.counters[counter]?.bounds : [0, most]);
        const mended = space.idOf({ ...lost, variables: withSlot(lost.variables, counter, value) });
        if (!budget.attempt(SHARE.shortageTrial, () => canWin(context, memory, mended))) continue;
        const rule = firstShut(mended);
        if (rule) return { counter, isTooLow: sign > 0, rule };
        break;
      }
    }
  }
  return null;
}
