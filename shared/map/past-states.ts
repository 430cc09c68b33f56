import type { GameState } from '../game/state';
import { begin } from '../game/step';
import { replayMove } from '../session/stored-moves';
import type { Turn } from '../session/turn';
import type { Story } from '../story/story';

/** The state after earlier turns, worked out only as far as it is asked for. */
export class PastStates {
  private readonly states: (GameState | null)[] = [];

  constructor(private readonly story: Story) {}

  /** `null` where that cannot be known: without its seed, the dice might fall another way. */
  after(turns: readonly Turn[], index: number, seed: number | undefined): GameState | null {
    const { story, states } = this;
    while (states.length <= index) {
      let state = states.length === 0 ? begin(story, seed ?? 0).state : (states.at(-1) ?? null);
      for (const move of turns[states.length]?.moves ?? []) {
        const next: GameState | null = state && replayMove(story, state, move);
        state = seed === undefined && next?.random !== state?.random ? null : next;
      }
      states.push(state);
    }
    return states[index] ?? null;
  }

  forgetFrom(turn: number): void {
    this.states.length = Math.min(this.states.length, turn);
  }
}
