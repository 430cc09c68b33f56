import type { Place } from '../vocabulary/words';

export type Noun = string;

/** A command name, then the arguments of its `Game` method. `null` is a part left out. */
export type GameCommand =
  | readonly ['choice', key: string]
  | readonly ['go', verb: string | null, noun: Noun | null]
  | readonly ['look']
  | readonly ['examine', noun: Noun | null]
  | readonly ['inventory']
  | readonly ['take', noun: Noun | null]
  | readonly ['drop', noun: Noun | null]
  | readonly ['sweep', place: Place | null, tool: Noun | null]
  | readonly ['fight', foe: Noun | null]
  | readonly ['run']
  | readonly ['drink', noun: Noun | null]
  | readonly ['stats']
  | readonly ['help']
  | readonly ['quit'];

/** One or more nouns, or everything but them. */
export interface Selection {
  readonly all: boolean;
  readonly nouns: readonly Noun[];
}

/** Commands that a `Session` deals with before the `Game` sees anything. */
export type SessionCommand =
  | readonly ['several', verb: 'take' | 'drop', selection: Selection]
  | readonly ['answer', selection: Selection]
  | readonly ['again']
  | readonly ['undo']
  | readonly ['hint']
  | readonly ['restart'];

export type Command = GameCommand | SessionCommand;
