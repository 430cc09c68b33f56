import type { GameCommand, SessionCommand } from '../game/commands';

export type { GameCommand };
export type Noun = string;

/** One or more nouns, or everything but them. */
export interface Selection {
  readonly all: boolean;
  readonly nouns: readonly Noun[];
  /** Narrows `all` to the things of one name. */
  readonly only?: Noun;
  /** What they are taken from. */
  readonly from?: Noun;
}

/** What the grammar gives: a command of the table, or nouns for the `Session` to hand to one. */
export type Command =
  | GameCommand
  | SessionCommand
  | readonly ['several', verb: 'take' | 'drop', selection: Selection]
  | readonly ['answer', selection: Selection];
