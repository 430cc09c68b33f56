import { keyOfMove, type Move } from '../../game/commands';
import { fairDice, type Dice } from '../../game/dice';
import type { GameState } from '../../game/state';
import { begin, step } from '../../game/step';
import { vertexOf } from '../../story/story';
import { COST } from '../budget';
import type { World } from '../search/world';
import { typeMove } from './typing';

export interface Replay {
  readonly commands: string[];
  /** `null` where no dice were rolled. */
  readonly seed: number | null;
  readonly last: GameState;
}

interface Turn {
  readonly key: string | number;
  readonly command: string;
  /** Whether dice have been rolled, by now. */
  readonly hasRolled: boolean;
  state: GameState | null;
}

/** The states of this many last turns are kept, and one in this many of those before them. */
const KEPT_STATES = 64;

/** Types whole games into the real `Game`. One that begins as the last did goes on from there. */
export class Replayer {
  private seed = 0;
  private readonly turns: Turn[] = [];

  constructor(private readonly world: World) {}

  /** `null` if some move cannot be typed. */
  replay(seed: number, moves: readonly Move[]): Replay | null {
    const { story, budget, relevance } = this.world;
    const { turns } = this;
    turns.length = seed === this.seed ? this.sharedWith(moves) : 0;
    this.seed = seed;

    // The state cannot tell, since a broken chain of forced passages takes its rolls back.
    let hasRolled = turns.at(-1)?.hasRolled ?? false;
    const dice: Dice = (...roll) => {
      hasRolled = true;
      return fairDice(...roll);
    };
    let last = turns.at(-1)?.state ?? begin(story, seed, dice).state;
    for (const move of moves.slice(turns.length)) {
      const searched = 'link' in move ? 0 : vertexOf(story, last.at).adjacent.length;
      budget.spend(COST.command + COST.glance * searched);
      const typed = typeMove(story, last, move);
      if (!typed) return null;
      if (relevance.hasDice && !hasRolled) step(story, last, move, dice);
      last = typed.state;
      turns.push({ key: keyOfMove(move), command: typed.command, hasRolled, state: last });
      const old = turns.at(-KEPT_STATES);
      if (old && turns.length % KEPT_STATES !== 0) old.state = null;
    }
    const commands = turns.map(({ command }) => command);
    return { commands, seed: hasRolled ? seed : null, last };
  }

  private sharedWith(moves: readonly Move[]): number {
    const { turns } = this;
    const parting = moves.findIndex((move, index) => turns[index]?.key !== keyOfMove(move));
    let shared = parting < 0 ? moves.length : parting;
    while (turns[shared - 1]?.state === null) shared--;
    return shared;
  }
}
