import type { GameState } from '../../engine/game/state';
import { begin } from '../../engine/game/step';
import type { Story } from '../../story/story';
import { replayMove } from './stored-moves';
import type { Playthrough, Turn } from './turn';

/** The state of a game after the turn with this index. */
export interface Moment {
  readonly index: number;
  readonly state: GameState;
}

/** A long scripted game keeps only its first 500 states, its last 10, and every hundredth. */
const [FIRST_KEPT, LAST_KEPT, TURNS_PER_STATE] = [500, 10, 100];

/** The turns so far, and the state after each. A resumed game's states are replayed on demand. */
export class History implements Playthrough {
  readonly seed: number;
  private readonly kept: Turn[];
  private readonly states: (GameState | undefined)[];

  constructor(
    private readonly story: Story,
    { seed, turns }: Playthrough,
    snapshots: readonly Moment[] = [],
  ) {
    this.seed = seed;
    this.kept = [...turns];
    this.states = turns.map(() => undefined);
    for (const { index, state } of snapshots) this.states[index] = state;
  }

  get turns(): readonly Turn[] {
    return this.kept;
  }

  /** Stores a turn at its index, and drops any turns after it. */
  put(turn: Turn, state: GameState): void {
    this.kept.length = this.states.length = turn.index;
    this.kept.push(turn);
    this.remember(turn.index, state);
  }

  /** The state after a turn, if that needs no replay. */
  knownState(index: number): GameState | undefined {
    return this.states[index];
  }

  /** The state after the wanted turn, or after the last one before it that the story still allows. */
  reach(wanted: number): Moment {
    let index = wanted;
    while (index > 0 && !this.states[index]) index--;
    let state = this.states[index] ?? begin(this.story, this.seed).state;
    for (const { moves } of this.kept.slice(index + 1, wanted + 1)) {
      const next = moves.reduce<GameState | null>(
        (before, move) => before && replayMove(this.story, before, move),
        state,
      );
      if (!next) break;
      this.remember(++index, (state = next));
    }
    return { index, state };
  }

  allStates(): GameState[] {
    return this.kept.map(({ index }) => this.reach(index).state);
  }

  /** The latest turn that changed the game. */
  lastMove(): Turn | undefined {
    let index = this.kept.length - 1;
    while (this.kept[index]?.moves.length === 0 && !this.kept[index]?.intervention) index--;
    return this.kept[index];
  }

  /** Each state of a scripted game may hold its own copy of a long list, so most old ones are dropped. */
  private remember(index: number, state: GameState): void {
    this.states[index] = state;
    const old = index - LAST_KEPT;
    // No move leads to the state after an author's intervention, so that one could not be replayed.
    if (
      state.script &&
      old > FIRST_KEPT &&
      old % TURNS_PER_STATE !== 0 &&
      !this.kept[old]?.intervention
    )
      this.states[old] = undefined;
  }
}
