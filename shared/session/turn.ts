import type { Paragraph, Result } from '../game/outcome';
import type { Status } from '../game/state';
import type { Question } from './question';

/** What a move did, in the story's own names, which outlast edits as its numbers do not. */
export type Deed =
  | {
      readonly type: 'choose';
      readonly label: string;
      readonly target: string | null;
      /** Tells apart the choices of one vertex that share their label and target. */
      readonly twin?: number;
    }
  | { readonly type: 'go'; readonly verb: string }
  | { readonly type: 'act'; readonly verb: string; readonly item: string | null }
  | { readonly type: 'take' | 'drop'; readonly item: string }
  | { readonly type: 'sweep' | 'fight' | 'run' | 'drink' };

export type StoredMove = Deed & {
  readonly from: string;
  /** Where the player stood afterwards, past any forced passages. */
  readonly to: string;
  /** Set when the move ended the game. */
  readonly ends?: Status;
};

/** One command and its answer. A turn replaces every turn from its own index on. */
export interface Turn {
  readonly index: number;
  /** `null` for the opening, and for what Wayfork says unasked. */
  readonly input: string | null;
  readonly result: Result;
  readonly paragraphs: readonly Paragraph[];
  readonly moves: readonly StoredMove[];
  readonly asks?: Question;
}

/** All that is needed to play a game again as it went. */
export interface Playthrough {
  readonly seed: number;
  readonly turns: readonly Turn[];
}
