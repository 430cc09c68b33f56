import type { Value } from '../values/values';

/** What the clock must know of a turn. Only code that can affect where play goes is recorded. */
export class TimerActivity {
  /** Whether the player has chosen "Wait", and the timers have yet to run. */
  isWaiting = false;
  /** How many times `(stop:)` has run, and how many rolls have been made. */
  stops = 0;
  rolls = 0;
  /** The variables that the turn has changed, with their new values. */
  readonly changes = new Map<string, Value>();
  /** The variables that have been read or changed since the latest timer began to fire. */
  noted?: { readonly used: Set<string>; readonly changed: Set<string> };
}
