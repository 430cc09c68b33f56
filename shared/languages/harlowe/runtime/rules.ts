import type { HookScope, ShownLink } from '../page/page';
import { runTimers } from '../timers/clock';
import type { Runner } from './runner';

/** The rules of play that have changed since Wayfork first ran Harlowe. See `old-rules.ts`. */
export interface Rules {
  /** Whether a macro or a typed variable refuses values of the wrong number or type. */
  readonly checksValues: boolean;
  /** Whether links are as strict as in Harlowe 3.3, where `[[->Hall]]` is an error. */
  readonly checksLinks: boolean;
  /** Which of the links and click hooks under a click are set off. */
  readonly setOffBy: (clicked: readonly ShownLink[]) => readonly ShownLink[];
  /** Answers the "Wait" link of a hook. */
  readonly wait: (runner: Runner, scope: HookScope) => void;
  readonly runTimers: (runner: Runner) => void;
}

export const RULES: Rules = {
  checksValues: true,
  checksLinks: true,
  setOffBy: (clicked) => clicked,
  wait: ({ turn }) => void (turn.activity.isWaiting = true),
  runTimers,
};
