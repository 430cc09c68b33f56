import { keyOfMove, rowOf, type Move } from '../../game/commands';
import { fairDice, type Dice } from '../../game/dice';
import type { GameState } from '../../game/state';
import { begin, step } from '../../game/step';
import { vertexOf } from '../../story/story';
import { COST } from '../budget';
import type { World } from '../search/world';
import { typeMove } from './typing';

export interface Replay {
  readonly commands: string[];
  readonly labels: string[] | null;
  /** `null` where no dice were rolled. */
  readonly seed: number | null;
  readonly last: GameState;
  /** The last command, or its label. */
  readonly lastWords: string;
}

interface Turn {
  readonly key: string | number;
  readonly command: string;
  readonly label?: string;
  /** Whether dice have been rolled, by now. */
  readonly hasRolled: boolean;
  state: GameState | null;
}

/** The states of this many last turns are kept, and one in this many of those before them. */
const KEPT_STATES = 64;
const MOST_LABELLED = 100;

/** Types whole games into the real `Game`. One that begins as the last did goes on from there. */
export class Replayer {
  private seed = 0;
  /** The start of the game with that seed. */
  private opening: Pick<Turn, 'hasRolled' | 'state'> | undefined;
  private readonly turns: Turn[] = [];

  constructor(private readonly world: World) {}

  /** `null` if some move cannot be typed. */
  replay(seed: number, moves: readonly Move[]): Replay | null {
    const { story, budget, relevance, signs } = this.world;
    const { turns } = this;
    turns.length = seed === this.seed ? this.sharedWith(moves) : 0;
    if (seed !== this.seed) this.opening = undefined;
    this.seed = seed;
    const latest = turns.at(-1) ?? this.opening;

    // The state cannot tell, since a broken chain of forced passages takes its rolls back.
    let hasRolled = latest?.hasRolled ?? false;
    const dice: Dice = (...roll) => {
      hasRolled = true;
      return fairDice(...roll);
    };
    let last = latest?.state ?? begin(story, seed, dice).state;
    this.opening ??= { hasRolled, state: last };
    for (const move of moves.slice(turns.length)) {
      const searched = 'link' in move ? 0 : vertexOf(story, last.at).adjacent.length;
      budget.spend(COST.command + COST.glance * searched);
      const typed = typeMove(story, last, move);
      if (!typed) {
        if (rowOf(move).sort !== 'action' && 'item' in move && move.item !== null)
          signs.unnamedItems.add(move.item);
        return null;
      }
      if (relevance.hasDice && !hasRolled) step(story, last, move, dice);
      last = typed.state;
      turns.push({
        key: keyOfMove(move),
        command: typed.command,
        label: typed.label,
        hasRolled,
        state: last,
      });
      const old = turns.at(-KEPT_STATES);
      if (old && turns.length % KEPT_STATES !== 0) old.state = null;
    }
    const commands = turns.map(({ command }) => command);
    const wordsOf = (turn?: Turn): string => turn?.label ?? turn?.command ?? '';
    const isLabelled = turns.length <= MOST_LABELLED && turns.some(({ label }) => label);
    const labels = isLabelled ? turns.map(wordsOf) : null;
    return {
      commands,
      labels,
      lastWords: wordsOf(turns.at(-1)),
      seed: hasRolled ? seed : null,
      last,
    };
  }

  private sharedWith(moves: readonly Move[]): number {
    const { turns } = this;
    const parting = moves.findIndex((move, index) => turns[index]?.key !== keyOfMove(move));
    let shared = parting < 0 ? moves.length : parting;
    while (turns[shared - 1]?.state === null) shared--;
    return shared;
  }
}
