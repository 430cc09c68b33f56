import { mayStandIn } from '../../engine/game/actions';
import type { Move } from '../../engine/game/commands';
import { familyOf } from '../../engine/vocabulary/stock-verbs';
import type { Action, Story } from '../../story/story';
import { isQuiz } from '../../story/traits';

export const WAIT: Move = { type: 'wait' };

interface WaysToWait {
  /** The story's actions that a search must try, because they may be the only way to pass a turn. */
  readonly actions: readonly Action[];
  /** Whether the player can always pass a turn and do nothing else. */
  readonly isSure: boolean;
}

/**
 * Where time matters, even a move that changes nothing passes a turn. The searches leave such moves
 * out, because `wait` does the same. That is sound only if the story never takes `wait` over, or does
 * so only with actions that are not `effective`, and so change nothing that matters.
 */
export function waysToWait(story: Story, effective: ReadonlySet<Action>): WaysToWait {
  const all = [...story.byId.flatMap(({ actions }) => actions), ...story.actions];
  const standIns = all.filter((action) => mayStandIn(action, WAIT.type, null));
  const ownWords = [...story.uses.passageVerbs, ...story.synonyms.keys()];
  const isSure =
    !isQuiz(story) &&
    !ownWords.some((word) => familyOf(word) === familyOf(WAIT.type)) &&
    !standIns.some((action) => effective.has(action));
  return { actions: isSure ? standIns : all, isSure };
}
