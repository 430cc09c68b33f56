import type { InkObject } from 'inkjs/engine/Object';
import { emptyTrace, type ScriptDice } from '../script-engine';
import type { InkState, PageLine } from './state';

/** What one turn may do. `pieces` is for a single line, since inkjs reads all of it at each step. */
export const INK_LIMITS = { steps: 500_000, depth: 2000, pieces: 5000, characters: 100_000 };

export class LimitError extends Error {}

export function limit(count: number, most: number, what: string): void {
  if (count > most) throw new LimitError(what.replace('#', most.toLocaleString('en')));
}

/** What the turn in progress has done so far. */
export class TurnProgress {
  readonly trace = emptyTrace();
  readonly page: PageLine[] = [];
  readonly errors: PageLine[] = [];
  readonly state: { -readonly [Field in keyof InkState]: InkState[Field] };
  steps = 0;
  /** How many variables the step in progress has looked up. */
  lookUps = 0;
  /** The last object that was run. */
  last: InkObject | null = null;
  hasLineSinceDone = false;
  /** Set while the dice or the analysis run, since a failure there is not the story's. */
  isOutside = false;
  hasRolled = false;

  constructor(
    before: InkState,
    readonly dice: ScriptDice | null,
  ) {
    this.state = { ...before };
  }
}
