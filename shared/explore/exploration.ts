import type { Move } from '../game/moves';

export type Reachable = 'yes' | 'no' | 'unknown';

export interface EndingReport {
  readonly vertex: string;
  readonly reachable: Reachable;
  /** What to type from the start, when it is `yes`. */
  readonly commands: string[] | null;
  /** The seed to play the commands with; `null` where no dice are rolled. */
  readonly seed: number | null;
  /** From 0 to 1, for a player who aims here by `FIGHT_POLICY`; `null` without fights or budget. */
  readonly winShare: number | null;
}

/** `move` springs with nothing dropped. `left-item` needs an item to have been dropped. */
export type TrapKind = 'move' | 'left-item';

export interface Trap {
  readonly kind: TrapKind;
  /** Where the trapping move is made. */
  readonly vertex: string;
  readonly item: string | null;
  /** What to type from the start, ending with the trapping move. */
  readonly commands: string[];
  readonly seed: number | null;
  /** One plain sentence for the author. */
  readonly why: string;
}

export interface Exploration {
  readonly endings: EndingReport[];
  readonly goal: string[];
  readonly goalReachable: Reachable;
  readonly traps: Trap[];
  /** The kinds of trap that were looked for, in plain words. */
  readonly trapKinds: string[];
  /** Whether no ending is `unknown` and no trap of those kinds can have been missed. */
  readonly complete: boolean;
  readonly states: number;
}

export interface ExploreOptions {
  /** The number of an ending's vertex. */
  readonly goal?: number;
  readonly maxStates?: number;
  /** `states` is how much of the budget is spent. */
  readonly onProgress?: (states: number, maxStates: number) => void;
}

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
