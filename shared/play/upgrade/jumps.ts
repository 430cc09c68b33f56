import { rowOf, type Move } from '../../engine/game/commands';
import { fairDice } from '../../engine/game/dice';
import { isRefusal } from '../../engine/game/events';
import { enter } from '../../engine/game/movement';
import { runScript } from '../../engine/game/script';
import type { GameState } from '../../engine/game/state';
import { engineOf } from '../../languages/languages';
import type { Story } from '../../story/story';
import type { StoredMove } from '../session/turn';

/**
 * Stands in for a move that only an earlier release allowed, such as taking a link that a macro hides.
 * The player enters the vertex that the move led to. A move that went nowhere is skipped.
 */
export function jumpFor(
  story: Story,
  before: GameState,
  stored: StoredMove,
  move: Move | null,
): GameState | null {
  const to = story.vertices.get(stored.to)?.id;
  if (to === undefined || before.status === 'dead') return null;
  const [state, context] = [
    { ...before, status: 'playing' } as const,
    { story, dice: fairDice, events: [] },
  ];
  const { script } = state;
  // The first release ran only a move's own rule: no action replaced it, and no forced passage followed.
  const ruling = move && !script && rowOf(move).rule(context, state, move);
  if (ruling && !isRefusal(ruling) && ruling.at === to) return ruling;
  if (to === state.at && !('label' in stored && stored.target)) return before;
  if (!script) return enter(context, state, to);
  const engine = engineOf(story);
  const jump = engine.jump?.bind(engine);
  return jump ? runScript(context, state, (dice) => jump(script, to, dice)) : null;
}
