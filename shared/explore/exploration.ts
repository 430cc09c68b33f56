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
  /** Present where the trapping move takes a link or an action that is marked `intended`. */
  readonly intended?: true;
}

export interface Exploration {
  readonly endings: EndingReport[];
  /** The endings that traps are judged against. */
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
