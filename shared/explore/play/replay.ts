import type { Move } from '../../game/moves';
import type { GameState } from '../../game/state';
import { begin } from '../../game/step';
import { COST } from '../budget';
import type { World } from '../search/world';
import { keyOfMove } from '../space/steps';
import { typeMove, type Typed } from './typing';

export interface Replay {
  readonly commands: string[];
  /** `null` where no dice were rolled. */
  readonly seed: number | null;
  readonly last: GameState;
}

/** Types whole games into the real `Game`. One that begins as the last did goes on from there. */
export class Replayer {
  private seed = 0;
  private readonly turns: (Typed & { readonly key: string | number })[] = [];

  constructor(private readonly world: World) {}

  /** `null` if some move cannot be typed. */
  replay(seed: number, moves: readonly Move[]): Replay | null {
    const { story, budget } = this.world;
    const { turns } = this;
    if (seed !== this.seed) turns.length = 0;
    this.seed = seed;

    let last = begin(story, seed).state;
    const commands: string[] = [];
    for (const [index, move] of moves.entries()) {
      const key = keyOfMove(move);
      let turn = turns[index];
      if (turn?.key !== key) {
        turns.length = index;
        budget.spend(COST.command);
        const typed = typeMove(story, last, move);
        if (!typed) return null;
        turns.push((turn = { ...typed, key }));
      }
      commands.push(turn.command);
      last = turn.state;
    }
    return { commands, seed: moves.some(({ type }) => type === 'fight') ? seed : null, last };
  }
}
