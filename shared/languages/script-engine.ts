import type { CodePosition } from '../story/script';

export interface ScriptDice {
  /** Rolls for what can change where play goes. The explorer tries every result of these. */
  readonly roll: (low: number, high: number) => number;
  /** Rolls for what only varies the text. It takes `ScriptState.flavour` and gives the next one. */
  readonly flavour: (random: number, range: [number, number]) => { roll: number; random: number };
}

/** An error that the language would show, a limit of Wayfork's, or code that Wayfork does not run. */
export interface RuntimeError extends CodePosition {
  readonly kind: 'error' | 'limit' | 'unrun';
  readonly source: string;
  /** The reason as a clause, or the name of what is not run. */
  readonly why: string;
}

/** What one turn ran. The explorer and the checker read this. */
export interface ScriptTrace {
  /** The ids of the vertices that were entered or shown. */
  readonly passages: number[];
  /** The `StaticLinks.ways` that were shown or followed. */
  readonly ways: CodePosition[];
  readonly runtimeErrors: RuntimeError[];
  readonly unrun: RuntimeError[];
  /** About how many operations the turn took. The explorer charges them to its budget. */
  work: number;
  /** Why the same move could also turn out in ways that Wayfork does not try, as a clause. */
  doubt?: string;
}
