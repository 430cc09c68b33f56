// A scripted story is one whose pages are programs, in a language such as Harlowe. Its links are made
// as it is played, by the language's `ScriptEngine`. This file has what is known before play.

/** A story's script. It is plain data, because a `Story` is sent between threads. */
export interface StoryScript {
  /** The id of a row in `languages/languages.ts`. */
  readonly language: string;
  /** The compiled story, which only its language can read. */
  readonly program: unknown;
  /** Whether a roll of the dice can change where play goes. */
  readonly hasRolls: boolean;
  /** Whether any page may be reached by a name that is computed in play. */
  readonly hasComputedLinks: boolean;
  /** The ids of the pages that run once before the first page, in order. */
  readonly startup: readonly number[];
  /** The ids of the pages that are shown with every page, such as headers and footers, in order. */
  readonly frames: readonly number[];
  /** The variables that the player is shown. They are only read, so a search takes no notice of them. */
  readonly shown?: readonly (readonly [name: string, label: string])[];
  /** The code that Wayfork does not run and that the reader has reported, so that play need not. */
  readonly notRun?: readonly string[];
  /** How to give the story an ending, or its blank start some content, if the usual advice does not fit. */
  readonly advice?: { readonly ending: string; readonly start: string };
  /** The variable that lists what the player carries. */
  readonly inventory?: string;
  /** Set only in a copy that is searched for a way to these pages, or round them. The game ends as soon as one is run. */
  readonly stopsAt?: readonly number[];
}

/** What a language can tell about a page of a scripted story without running it. */
export interface StaticLinks {
  /** Whether a player here may be left with no link. `meant` is for a page that is tagged `ending`. */
  readonly ends: 'always' | 'sometimes' | 'meant' | 'never';
  /** Whether the page may lead to one whose name is computed in play. */
  readonly isOpen: boolean;
  /** One entry for each of the vertex's links. The graph and the checker use these, but play does not. */
  readonly ways: readonly {
    /** The player takes a `link` and the story takes a `jump`. A `part` is shown inside this page. */
    readonly how: 'link' | 'jump' | 'part';
    /** The code that decides whether the link is there, such as `(if: $key)`. */
    readonly guard: string | null;
    /** What the player clicks, if anything: the link's `label`, or some text that its `guard` names. */
    readonly clicks: 'label' | 'guard' | null;
    /** Whether this is only one of the pages that a computed name may stand for. */
    readonly isGuess: boolean;
    /** The link's offset in the page's source. */
    readonly from: number;
  }[];
  /** Whether the page is only ever shown inside other pages, as a header is. */
  readonly isPiece: boolean;
  /** Whether the page always sends the player on at once. */
  readonly isPassed?: boolean;
  /** Whether the page's source is empty. */
  readonly isBlank: boolean;
  /** Whether the page has anything to click or to answer. */
  readonly hasControls: boolean;
  /** The offsets of the code that restarts the story. */
  readonly restarts: readonly number[];
}

/** A place in a script: the id of a vertex, and an offset in that vertex's source. */
export interface CodePosition {
  readonly passage: number;
  readonly from: number;
}
