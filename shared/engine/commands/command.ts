import type { GameCommand, SessionCommand } from '../game/commands';

export type { GameCommand };
export type Noun = string;

/** The things named after `take` or `drop`: the `nouns` or, with `all`, everything except them. */
export interface Selection {
  readonly all: boolean;
  readonly nouns: readonly Noun[];
  /** Narrows `all` to the things of one name, as in "take all shells". */
  readonly only?: Noun;
  /** The source, as in "take all from table". */
  readonly from?: Noun;
  /** Where the things go, as in "put all in chest". */
  readonly into?: readonly [preposition: string, holder: Noun];
}

/** A parsed line: a command of the command table, a take or drop of several things, or bare nouns. */
export type Command =
  | GameCommand
  | SessionCommand
  | readonly ['several', verb: 'take' | 'drop', selection: Selection]
  | readonly ['answer', selection: Selection];
