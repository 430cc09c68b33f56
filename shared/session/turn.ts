import type { Paragraph, Result } from '../game/outcome';
import type { Question } from './question';
import type { StoredMove } from './stored-moves';

export type { StoredMove };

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
