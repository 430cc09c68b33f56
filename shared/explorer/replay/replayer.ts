import { keyOfMove, rowOf, type Move } from '../../engine/game/commands';
import { fairDice, type Dice } from '../../engine/game/dice';
import type { GameState } from '../../engine/game/state';
import { begin, step } from '../../engine/game/step';
import { vertexOf } from '../../story/story';
import { COST } from '../budget';
import type { SearchContext } from '../search/search-context';
import { RouteTypist } from './route-typist';
import type { TypedLine } from './typing';

export interface Replay {
  readonly commands: string[];
  readonly labels: string[] | null;
  /** `null` where no dice were rolled. */
  readonly seed: number | null;
  readonly last: GameState;
  /** The last command, or its label. */
  readonly lastWords: string;
}

interface ReplayedTurn extends TypedLine {
  readonly key: string | number;
  /** Whether dice have been rolled, by now. */
  readonly hasRolled: boolean;
  /** Its index in the typist's transcript. */
  readonly index: number;
  state: GameState | null;
}

/**
 * To bound the memory that a long game takes, the transcript is cleared after this many turns. Of
 * the turns before that, only the last keeps its state.
 */
const LONGEST_TRANSCRIPT = 1000;
const MOST_LABELLED = 100;

/** Sends whole games to a real `Session`. A game that begins like the previous one reuses those turns. */
export class Replayer {
  private seed = 0;
  private typist: RouteTypist | undefined;
  /** The start of the game with that seed. */
  private opening: Pick<ReplayedTurn, 'hasRolled' | 'state'> | undefined;
  private readonly turns: ReplayedTurn[] = [];

  constructor(private readonly context: SearchContext) {}

  /** `null` if some move cannot be typed, or if a deadline ends the game before it. */
  replay(seed: number, moves: readonly Move[]): Replay | null {
    const { budget, relevance, observations, timeLimit } = this.context;
    const { story } = timeLimit ?? this.context;
    const { turns } = this;
    turns.length = seed === this.seed ? this.sharedWith(moves) : 0;
    if (seed !== this.seed) this.opening = this.typist = undefined;
    this.seed = seed;
    const latest = turns.at(-1) ?? this.opening;
    const typist = (this.typist ??= new RouteTypist(story, seed));
    typist.goBackTo(turns.at(-1)?.index ?? 0);

    // The state cannot tell, since a broken chain of forced passages takes its rolls back.
    let hasRolled = latest?.hasRolled ?? false;
    const dice: Dice = (...roll) => {
      hasRolled = true;
      return fairDice(...roll);
    };
    let last = latest?.state ?? begin(story, seed, dice).state;
    this.opening ??= { hasRolled, state: last };
    for (const move of moves.slice(turns.length)) {
      if (last.status !== 'playing') return null;
      const searched = 'link' in move ? 0 : vertexOf(story, last.at).adjacent.length;
      budget.spend(COST.command + COST.glance * searched);
      if (turns.length % LONGEST_TRANSCRIPT === 0) {
        typist.goBackTo(0);
        for (const old of turns.slice(-LONGEST_TRANSCRIPT, -1)) old.state = null;
      }
      const typed = typist.make(last, move);
      if (!typed) {
        if (rowOf(move).sort !== 'action' && 'item' in move && move.item !== null)
          observations.unnamedItems.add(move.item);
        return null;
      }
      if (relevance.hasDice && !hasRolled) step(story, last, move, dice);
      last = typed.state;
      turns.push({ ...typed, key: keyOfMove(move), hasRolled, index: typist.turn });
    }
    const commands = turns.map(({ command }) => command);
    const wordsOf = (turn?: ReplayedTurn): string => turn?.label ?? turn?.command ?? '';
    const isLabelled = turns.length <= MOST_LABELLED && turns.some(({ label }) => label);
    const labels = isLabelled ? turns.map(wordsOf) : null;
    const lastWords = wordsOf(turns.at(-1));
    return { commands, labels, lastWords, seed: hasRolled ? seed : null, last };
  }

  private sharedWith(moves: readonly Move[]): number {
    const { turns } = this;
    const parting = moves.findIndex((move, index) => turns[index]?.key !== keyOfMove(move));
    let shared = parting < 0 ? moves.length : parting;
    while (turns[shared - 1]?.state === null) shared--;
    return shared;
  }
}
