import type { CodePosition } from '../../story/script';
import type { Slots } from '../../util/slots';
import type { ScriptState } from '../script-engine';
import type { PassageNames } from '../twine/names';
import type { StyleMark, PackedText } from '../twine/syntax';
import type { TrialAnswers, HarloweExpression, Script } from './syntax/tree';
import type { Changer, Value } from './values/values';

// A compiled Harlowe story, and a game of one. Both are plain data.

export interface CompiledPassage {
  readonly name: string;
  readonly tags: readonly string[];
  /** Its text, which is kept only in a story that may ask for it. */
  source?: string;
  readonly script: Script;
}

/** All that the story can tell of a value. Numbers beyond these bounds are alike. */
export interface ValueBounds {
  readonly name: string;
  /** Its place in the sets of `Essentials.live`. */
  readonly bit: bigint;
  readonly low: number;
  readonly high: number;
  /** Whether it is only asked what it contains. */
  readonly isSet: boolean;
  /** Whether it is only printed among words that may be clicked. */
  readonly isProse: boolean;
}

/** What can bear on where the player goes. The explorer tells games apart by nothing else. */
export interface Essentials {
  readonly outlines: readonly ValueBounds[];
  /** By passage: those that may yet be read, on coming in and while standing there. */
  readonly liveIn: readonly bigint[];
  readonly live: readonly bigint[];
  /** The passages where a macro may look for words on the page. */
  readonly textSearched: ReadonlySet<number>;
  /** The names of the hooks that a macro may look for, or `null` if any. */
  readonly hooks: ReadonlySet<string> | null;
  /** Whether the words that are looked for may be found in a printed number. */
  readonly canMatchNumbers: boolean;
  /** Whether some printed value may hold a link or a macro. */
  readonly hasPrinters: boolean;
  /** Whether some variable may hold one. */
  readonly hasActiveValues: boolean;
}

export interface Program {
  /** One for each vertex. */
  readonly passages: readonly CompiledPassage[];
  readonly names: PassageNames;
  readonly startup: readonly number[];
  readonly headers: readonly number[];
  readonly footers: readonly number[];
  readonly essentials: Essentials;
  /** Which of `visits`, `turns` and `history` are so much as named. It owes nothing to the analysis. */
  readonly pastNamed: readonly string[];
  /** The passages from which a macro may go back a turn. */
  readonly undoers: ReadonlySet<number>;
  /** What to call each macro that is used in a way that is not run, by its text. */
  readonly unrun: ReadonlyMap<string, string>;
  /** Whether a roll of the dice can bear on where the player goes. */
  readonly hasRolls: boolean;
  /** Whether it states a Harlowe before 3.3, whose macros were not all as strict. */
  readonly isOlder: boolean;
  /** Why no game may go as it would in Harlowe, if that is so. */
  readonly doubt: string | null;
}

/** With no passage to lead to, it sets off the box that it is in. */
export interface PageLink {
  readonly type: 'link';
  children: Piece[];
  isHidden?: boolean;
  readonly fallback?: string;
  readonly to?: string;
}

export interface Cycle {
  readonly target: HarloweExpression | null;
  readonly isTwoWay?: boolean;
  readonly options: readonly (readonly [label: string, value: Value])[];
  readonly wraps: boolean;
  readonly at: number;
}

/** What a hook needs to be run later. */
export interface Deferred {
  readonly body: Script;
  readonly changer: Changer;
  readonly site: CodePosition;
  /** Whether its body was made by printing, and so stands nowhere in the file. */
  readonly isPrinted: boolean;
}

/** A hook on the page. Only the turn that makes or copies one may change it. */
export interface PageHook {
  readonly type: 'hook';
  children: Piece[];
  isHidden: boolean;
  /** Whether it keeps the text of the hidden hook that it is in, while that shows something else. */
  readonly isStowed?: true;
  name?: string;
  /** Its temporary variables. */
  temps?: Record<string, Value>;
  deferred?: Deferred;
  /** What it is waiting for. The box of the link "Wait" waits for the player's `patience`. */
  awaits?: 'show' | 'link' | 'click' | 'timer' | 'patience';
  cycle?: Cycle;
  /** For a timer, the time at which it fires next. */
  due?: number;
  /** For the page itself, the time on its clock, in milliseconds. */
  time?: number;
}

export type Piece = string | StyleMark | PackedText | PageHook | PageLink;

/** What sets a turn going: the start of the story, or the link at a position among those on show. */
export type Cue = { readonly start: number } | { readonly link: number };

/** The turn stopped here. It is run again from `before`, with the rolls and answers on its `tape`. */
export interface HarloweQuestion {
  readonly text: string;
  /** What an empty answer stands for. */
  readonly usual: string;
  readonly answers: TrialAnswers;
  readonly before: HarloweState;
  readonly cue: Cue;
  readonly tape: readonly (string | number)[];
}

/** A game as it entered a passage, without its page. */
export interface UndoPoint {
  readonly state: HarloweState;
  /** The rolls that the passage then made. Like `offersUndo`, it is filled in by that turn. */
  readonly rolls: number[];
  offersUndo?: boolean;
}

/** The moments that `undo` can go back to, and last that of the present passage. */
export interface Past {
  readonly moments: Slots<UndoPoint>;
  readonly depth: number;
}

export interface HarloweState extends ScriptState {
  readonly variables: Readonly<Record<string, Value>>;
  /** By passage. */
  readonly visits: Slots<number>;
  /** The passage of each turn, from 0. */
  readonly history: Slots<number>;
  readonly turns: number;
  /** How many of those were made by `redirect`, and so do not count for Harlowe's `turns`. */
  readonly redirects: number;
  readonly past: Past;
  readonly page: PageHook;
  /** The dice for rolls that change only what is read. */
  readonly flavour: number;
  readonly question: HarloweQuestion | null;
  /** The answers that have signs of markup in them, which are printed as they were typed. */
  readonly typed: readonly string[];
}
