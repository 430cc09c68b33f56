import type { CodePosition } from '../story/script';
import type { Link } from '../story/story';
import type { MarkupPart } from '../util/text/markup';

/**
 * All that Wayfork asks of a scripting language, for one story. `languages.ts` lists the languages.
 * No method may change a state that it is given, or take randomness from anywhere but `dice`: undo,
 * saves and the explorer all go back to old states and play on from them.
 */
export interface ScriptEngine<State extends ScriptState = ScriptState> {
  /** Runs the story from the vertex `at` until it waits for the player. */
  start(at: number, seed: number, dice: ScriptDice, usesOldRules: boolean): ScriptTurn<State>;
  /** Takes the link with this index in `links`, or answers the state's question with this text. */
  step(state: State, move: number | string, dice: ScriptDice): ScriptTurn<State>;
  /**
   * The moves on offer. With none, and no question, the game is over. A link leads to `STAY` if its
   * target cannot be known until it is taken. One that leads to `MISSING` is refused.
   */
  links(state: State): readonly Link[];
  /** The label of each link. They are apart from `links` because the explorer seldom needs them. */
  labels(state: State): readonly string[];
  /** The whole page, with its question if it has one, as `look` shows it. */
  show(state: State): MarkupPart[];
  /** The story's variables. A value of any other type, such as a list, is given as it is printed. */
  variables(state: State): [name: string, value: string | number | boolean][];
  /** States with equal keys must play alike, since the explorer searches only one of them. */
  key(state: State): string;

  // The rest are optional.

  /** One variable as the player is shown it. A collection is given as the words of its entries. */
  shownValue?(state: State, name: string): string | number | boolean | readonly string[];
  /** Enters the vertex `at` as if a link led there. Only the saves of an earlier release need this. */
  jump?(state: State, at: number, dice: ScriptDice): ScriptTurn<State>;
  /** Sets a variable, for an author who tries a scene. Gives `null` if it holds a list or the like. */
  withVariable?(state: State, name: string, value: string | number | boolean): State | null;
  /** The words from which the map takes a page's title. The default is the vertex's text. */
  ownWords?(state: State): string;
  /** Where each link is written. With this, one vertex may hold many pages, and each move is a step on the map. */
  linkPlaces?(state: State): number[];
  /** All that tells a link from any other, but for its label. With this, a saved move outlasts a rewording. */
  markOf?(before: State, link: number, after: State): string;
  /** The answers to try at a question. The default is the `usual` one, which proves nothing. */
  trialAnswers?(state: State): AnswersToTry;
  /** A key that leaves nothing out. With it, a small story is proved without trusting `key`. */
  exactKey?(state: State): string;
  /** Where `key` takes over, if sooner than the budget says. It suits a language whose exact states seldom fit. */
  readonly mostExactStates?: number;
  /** Set if `variables` always lists them all, even those that play has not come to. */
  readonly declaresVariables?: true;
  /** The values that `key` keeps, so that a report can name the variable behind a trap. */
  liveValues?(state: State): LiveValue[];
  /** About how many small objects the state holds. The explorer charges them to its budget. */
  size?(state: State): number;
  /**
   * The state without the history that would keep a search from ending, such as that of the story's
   * own undo. `marks` lasts for one search, and the language may note any of its objects there.
   */
  forSearch?(state: State, marks?: WeakSet<object>): State;
}

/**
 * The part of a game's state that code outside the language may read. A language adds its own fields.
 * The whole must survive being written as JSON, since it is saved and is sent between threads.
 */
export interface ScriptState {
  /** The number of the last move, or -1, in a language where a move may stay in its vertex unseen. */
  readonly turn?: number;
  /** The id of the vertex where the story has stopped. */
  readonly at: number;
  /** Set while the story waits for typed text. `usual` is what an empty answer stands for. */
  readonly question: { readonly usual: string } | null;
  /** Why this game may have gone otherwise in the language's own runtime, as a clause, if it may. */
  readonly doubt: string | null;
  /** Set when a run-time error has stopped the game. It is then over, but at no ending. */
  readonly hasFailed?: boolean;
  /** The state of the dice for rolls that only vary the text. The explorer tries a few others. */
  readonly flavour?: number;
  /** Asks for the next turn to be played by an earlier release's rules. A new language can ignore it. */
  readonly usesOldRules?: boolean;
}

/** The result of `start` or `step`. */
export interface ScriptTurn<State extends ScriptState = ScriptState> {
  readonly state: State;
  /** What the turn showed, ending with any question. It is a function because searches never ask. */
  readonly tell: () => MarkupPart[];
  /** The limit of Wayfork's that stopped the turn, as a clause. The player then stays in place. */
  readonly limit: string | null;
  readonly trace: ScriptTrace;
}

export interface AnswersToTry {
  readonly texts: readonly string[];
  /** Why some other answer might do something new, as a clause with a capital, if one might. */
  readonly doubt: string | null;
}

/** A value that can still change where play goes: a variable, or else a count of visits or turns. */
export interface LiveValue {
  readonly name: string;
  readonly isVariable: boolean;
  readonly value: unknown;
}

export interface ScriptDice {
  /** Rolls for what can change where play goes. The explorer tries every result of these. */
  readonly roll: (low: number, high: number) => number;
  /** Rolls for what only varies the text. It takes `ScriptState.flavour` and gives the next one. */
  readonly flavour: (random: number, range: [number, number]) => { roll: number; random: number };
}

/** An error that the language would show, a limit of Wayfork's, or code that Wayfork does not run. */
export interface RuntimeError extends CodePosition {
  readonly kind: 'error' | 'limit' | 'unsupported';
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
  readonly unsupported: RuntimeError[];
  /** About how many operations the turn took. The explorer charges them to its budget. */
  work: number;
  /** Why the same move could also turn out in ways that Wayfork does not try, as a clause. */
  doubt?: string;
}

export function emptyTrace(): ScriptTrace {
  return { passages: [], ways: [], runtimeErrors: [], unsupported: [], work: 0 };
}
