import type { CodePosition } from '../../story/script';
import type { Slots } from '../../util/slots';
import type { ScriptState } from '../script-engine';
import type { PassageNames } from '../twine/names';
import type { StyleMark, PackedText } from '../twine/syntax';
import type { TrialAnswers, HarloweExpression, Script } from './syntax/tree';
import type { Changer, Value } from './values/values';

// The types of a compiled Harlowe story (`Program`) and of a game of one (`HarloweState`). Both are
// plain data. A hook is Harlowe's word for a stretch of a passage in square brackets.

export interface CompiledPassage {
  readonly name: string;
  readonly tags: readonly string[];
  /** The passage's source. It is kept only if some macro in the story may read it. */
  source?: string;
  readonly script: Script;
}

/** How much of one value the story can observe. Numbers beyond `low` or `high` all play alike. */
export interface ValueBounds {
  readonly name: string;
  /** The value's bit in `live` and `liveIn`. */
  readonly bit: bigint;
  readonly low: number;
  readonly high: number;
  /** Whether the story only asks what the value contains, so that order and repeats do not matter. */
  readonly isSet: boolean;
  /** Whether the value is only printed, among words that a macro may search. */
  readonly isProse: boolean;
}

/** What can change where play goes. The state key holds nothing else. */
export interface HarloweLiveness {
  /** The passages where a macro may look for words, so that their exact text matters. */
  readonly textSearched: ReadonlySet<number>;
  /** The names of the hooks that a macro may look for, or `null` if it may look for any. */
  readonly hooks: ReadonlySet<string> | null;
  /** Whether the words that are looked for may be found in a printed number. */
  readonly canMatchNumbers: boolean;
  readonly variables: readonly ValueBounds[];
  /** For each passage, the values that may still be read: on entering it, and once it has been shown. */
  readonly liveIn: readonly bigint[];
  readonly live: readonly bigint[];
  /** Whether some printed value may hold a link or a macro. */
  readonly hasPrinters: boolean;
  /** Whether some variable may hold a link or a macro. */
  readonly hasActiveValues: boolean;
}

export interface Program {
  /** The passages, by the ids of their vertices. */
  readonly passages: readonly CompiledPassage[];
  readonly names: PassageNames;
  readonly startup: readonly number[];
  readonly headers: readonly number[];
  readonly footers: readonly number[];
  readonly liveness: HarloweLiveness;
  /** Which of `visits`, `turns` and `history` appear in the source. The exact key relies only on this. */
  readonly pastNamed: readonly string[];
  /** The passages from which a macro may undo a turn. */
  readonly undoers: ReadonlySet<number>;
  /** The name to report for each macro call that Wayfork does not run, by the call's source. */
  readonly unsupported: ReadonlyMap<string, string>;
  /** Whether a roll of the dice can change where play goes. */
  readonly hasRolls: boolean;
  /** Whether the story is written for a Harlowe before 3.3, in which some macros were less strict. */
  readonly isOlder: boolean;
  /** Why every game may go otherwise than it would in Harlowe, as a clause, or `null`. */
  readonly doubt: string | null;
}

/** A link on the page. One without `to` leads to no passage, and activates the hook that holds it. */
export interface PageLink {
  readonly type: 'link';
  children: Piece[];
  isHidden?: boolean;
  readonly fallback?: string;
  readonly to?: string;
}

/** The state of a control that steps through options, such as `(cycling-link:)`. */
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
  /** Whether the body was made by printing a string, and so has no place in the file. */
  readonly isPrinted: boolean;
}

/** A hook on the page. Only the turn that makes or copies one may change it. */
export interface PageHook {
  readonly type: 'hook';
  children: Piece[];
  isHidden: boolean;
  /** Whether this holds the original text of the hidden hook around it, while that shows other text. */
  readonly isStowed?: true;
  name?: string;
  /** The temporary variables that were set in this hook. */
  temps?: Record<string, Value>;
  deferred?: Deferred;
  /** What the hook is waiting for. `patience` marks the link "Wait", which lets time pass. */
  awaits?: 'show' | 'link' | 'click' | 'timer' | 'patience';
  cycle?: Cycle;
  /** For a timer, the time at which it fires next. */
  due?: number;
  /** For the page itself, the time on its clock, in milliseconds. */
  time?: number;
}

export type Piece = string | StyleMark | PackedText | PageHook | PageLink;

/** What begins a turn: the start of the story at a passage, or the index of a link on the page. */
export type Cue = { readonly start: number } | { readonly link: number };

/**
 * A question that stopped a turn. To go on, the turn is run again from `before`, with the rolls and
 * answers so far read back from `tape`.
 */
export interface HarloweQuestion {
  readonly text: string;
  /** What an empty answer stands for. */
  readonly usual: string;
  readonly answers: TrialAnswers;
  readonly before: HarloweState;
  readonly cue: Cue;
  readonly tape: readonly (string | number)[];
}

/** The state of a game as it entered a passage, without its page. The story's own undo returns to it. */
export interface UndoPoint {
  readonly state: HarloweState;
  /** The rolls that the passage made. This and `offersUndo` are filled in as its turn is run. */
  readonly rolls: number[];
  offersUndo?: boolean;
}

/** A stack of the points that the story's undo can return to. The top one is the present passage's. */
export interface Past {
  readonly moments: Slots<UndoPoint>;
  readonly depth: number;
}

export interface HarloweState extends ScriptState {
  readonly variables: Readonly<Record<string, Value>>;
  /** The number of visits to each passage. */
  readonly visits: Slots<number>;
  /** The passage of each turn, from 0. */
  readonly history: Slots<number>;
  readonly turns: number;
  /** How many of the turns were made by `redirect`, and so do not count for Harlowe's `turns`. */
  readonly redirects: number;
  readonly past: Past;
  readonly page: PageHook;
  readonly flavour: number;
  readonly question: HarloweQuestion | null;
  /** The typed answers that contain signs of markup. They are printed as typed, and never run. */
  readonly typed: readonly string[];
}
