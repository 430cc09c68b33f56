import type { GameState } from '../../engine/game/state';
import type { StateCodec } from './codec';
import type { Footprint } from './footprint';
import type { Model } from './model';
import { playerMoves } from './player-moves';
import { forEachResult } from './outcomes';
import { keyOfMove } from '../../engine/game/commands';

/** With more hindering items than this, trying every subset of them costs more than it saves. */
const MOST_SUSPECTS = 8;

function movesThatWork(model: Model, codec: StateCodec, state: GameState): Set<string | number> {
  const working = new Set<string | number>();
  const before = codec.pack(state);
  for (const move of playerMoves(model, state)) {
    forEachResult(model, state, move, (_step, after) => {
      const words = codec.repack(before.slice(), state, after);
      if (words.some((word, index) => word !== before[index])) working.add(keyOfMove(move));
    });
  }
  return working;
}

/**
 * The carried items that block a move here, such as a ladder at a narrow gap. The move changes nothing
 * now, and works once the item is put down, perhaps with others. This is found by trying it.
 */
export function blockers(
  model: Model,
  codec: StateCodec,
  state: GameState,
  at: Footprint,
): number[] {
  const suspects = [...at.hindering].filter((item) => state.carried.includes(item));
  if (suspects.length === 0 || suspects.length > MOST_SUSPECTS) return suspects;

  const bitOf = (item: number): number =>
    suspects.includes(item) ? 1 << suspects.indexOf(item) : 0;
  const without = Array.from({ length: 1 << suspects.length }, (_, dropped) => {
    const carried = state.carried.filter((item) => (dropped & bitOf(item)) === 0);
    return movesThatWork(model, codec, { ...state, carried });
  });
  return suspects.filter((item) =>
    without.some((working, dropped) =>
      [...working].some(
        (move) => !without[0]?.has(move) && !without[dropped & ~bitOf(item)]?.has(move),
      ),
    ),
  );
}
