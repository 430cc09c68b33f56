import type { Move } from '../../game/moves';

/** The next thing worth doing, and the name of the vertex to do it at. */
export type Milestone = { readonly vertex: string } & (
  | { readonly kind: 'take' | 'drop' | 'use'; readonly item: string }
  | { readonly kind: 'fight'; readonly monster: string }
  /** `act` is an action that needs no item. `reach` is a place to head for. */
  | { readonly kind: 'sweep' | 'act' | 'reach' }
);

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
  | { readonly kind: 'out-of-reach'; readonly rewindTo: number | null }
  /** The budget ran out, or the game has already ended at the goal. */
  | { readonly kind: 'unknown' };
