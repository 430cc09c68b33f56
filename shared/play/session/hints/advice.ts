import type { Achievement } from '../../../engine/game/command-row';
import type { Move } from '../../../engine/game/commands';

/** The next thing worth doing, and the name of the vertex to do it at. */
export type Milestone = Achievement & { readonly vertex: string };

export type Advice =
  | {
      readonly kind: 'next';
      readonly command: string;
      readonly move: Move;
      /** How many commands the plan has left, this one included. */
      readonly remaining: number;
      readonly milestone: Milestone;
    }
  /** `rewindTo` is the index of the last state from which the goal was shown to be reachable. */
  | {
      readonly kind: 'out-of-reach';
      readonly rewindTo: number | null;
      /** Set if the goal could still be reached, but for the story's deadline. */
      readonly isOutOfTime?: true;
    }
  /** The budget ran out, a move of the plan cannot be typed, or the game has already ended at the goal. */
  | { readonly kind: 'unknown' };
