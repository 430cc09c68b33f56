import type { RuntimeError } from '../languages/script-engine';

export type Reachable = 'yes' | 'no' | 'unknown';

export interface EndingReport {
  readonly vertex: string;
  readonly reachable: Reachable;
  /** What to type from the start, when it is `yes`. */
  readonly commands: string[] | null;
  /** The commands again, with each choice by its label. `null` if there is no choice, or over 100 commands. */
  readonly labels: string[] | null;
  /** The seed to play the commands with; `null` where no dice are rolled. */
  readonly seed: number | null;
  /** From 0 to 1, for a player who aims here by `FIGHT_POLICY`; `null` without fights or budget. */
  readonly winShare: number | null;
  /** What blocks an ending that is `no`, if that is plain, or why the ending is `unknown`. */
  readonly why: string | null;
}

export type Way = Pick<EndingReport, 'commands' | 'labels' | 'seed'>;

/** `way` is there if the error was replayed. */
export type FoundError = RuntimeError & { readonly way?: Way };

/** A `move` trap needs nothing dropped. A `left-item` trap needs an item to have been dropped. */
export type TrapKind = 'move' | 'left-item';

export interface Trap {
  readonly kind: TrapKind;
  /** Where the trapping move is made. */
  readonly vertex: string;
  readonly item: string | null;
  /** What to type from the start, ending with the trapping move. */
  readonly commands: string[];
  readonly labels: string[] | null;
  readonly seed: number | null;
  /** One plain sentence for the author. */
  readonly why: string;
  /** Present where the trapping move takes a link or an action that is marked `intended`. */
  readonly intended?: true;
  /** Present where the game is lost because the turns have spent too much of this counter. */
  readonly counter?: string;
  /** Present where other moves spoil the game for the same cause. */
  readonly others?: Trap[];
}

/** How a story's time limit compares with the way to its goal. */
export interface DeadlineReport {
  /** The ending at which time runs out. */
  readonly ending: string;
  /** The last turn that a game can have, or `null` if that is not known to be the same in every game. */
  readonly turns: number | null;
  /** The turns taken by the shortest of the reported ways to the goal, if there is one. */
  readonly winTurns: number | null;
  /** Whether it is proved that no win takes fewer. */
  readonly isFewest: boolean;
}

export interface Exploration {
  readonly endings: EndingReport[];
  /** The endings that traps are judged against. */
  readonly goal: string[];
  readonly goalReachable: Reachable;
  readonly deadline: DeadlineReport | null;
  readonly traps: Trap[];
  /** The kinds of trap that were looked for, in plain words. */
  readonly trapKinds: string[];
  /** Whether no trap of those kinds can have been missed. */
  readonly trapsComplete: boolean;
  /** Whether the traps are complete and no ending is `unknown`. */
  readonly complete: boolean;
  readonly whyIncomplete: string | null;
  /** Whether something was left open for lack of budget, and not for a reason that would remain. */
  readonly budgetMayHelp: boolean;
  readonly states: number;
}

export interface NeverOffered {
  /** `null` for an action that works anywhere. */
  readonly vertex: string | null;
  readonly list: 'adjacent' | 'actions';
  readonly index: number;
  readonly label: string;
  readonly why: string | null;
}

export interface Unused {
  readonly unreached: number[];
  readonly neverOffered: NeverOffered[];
}

/** An exploration, with the findings that a report turns into diagnostics. */
export interface Findings extends Exploration, Unused {
  /** The links and actions whose needs are named in the `why` of an ending or a trap. */
  readonly blamed: Pick<NeverOffered, 'vertex' | 'label'>[];
  /** The errors and limits that games of a scripted story meet. */
  readonly runtimeErrors: FoundError[];
  /** The vertices from which a move meets the cap on forced returns. */
  readonly cutShortAt: number[];
  /** Items that a way needs taken or dropped, and that no command was found to name. */
  readonly unnamedItems: number[];
}

export interface ExploreOptions {
  /** The number of an ending's vertex. */
  readonly goal?: number;
  readonly maxStates?: number;
  /** `states` is how much of the budget is spent. */
  readonly onProgress?: (states: number, maxStates: number) => void;
}
