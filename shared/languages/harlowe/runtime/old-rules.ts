import { HARLOWE_LIMITS } from '../limits';
import { hooksIn, displayNow, type HookScope, type ShownLink } from '../page/page';
import { codesIn } from '../syntax/tree';
import { checkpoint, fire, holds, WAIT_LINK, writtenTimerOf as timerOf } from '../timers/timers';
import type { Runner } from './runner';

// The rules by which an earlier release played Harlowe. They are used only to replay the moves that
// it saved. Those moves cannot be translated, since they may have taken links that today's rules
// never show, such as one behind `(else: $a is 1)`.

export const VERSION_1_RULES = {
  /** Macros and typed variables took any values, and a link such as `[[->Hall]]` was no error. */
  isStrict: false,
  /** A click on a link set off no click hook around it. */
  setOffBy: (clicked: readonly ShownLink[]): readonly ShownLink[] => clicked.slice(-1),
  wait,
  runTimers,
};

const A_SECOND = 1000;
const ENDS_A_TIMER = /\((?:stop|go-?to|redirect|display):/i;

/** Fires a timer until it stops. Gives the time that this took, and whether the timer has more to do. */
function runRounds(runner: Runner, scope: HookScope): { time: number; isCutOff: boolean } {
  const { turn } = runner;
  const { hook } = scope;
  const mayEnd = codesIn(hook.deferred?.body ?? []).some(({ source }) => ENDS_A_TIMER.test(source));
  for (let round = 1; ; round++) {
    const { rolls } = turn.activity;
    turn.activity.changes.clear();
    const isOver = fire(runner, scope);
    const isChanging = turn.activity.changes.size > 0;
    if (isOver || !isChanging || !mayEnd || round === HARLOWE_LIMITS.rounds) {
      const isCutOff = !isOver && (isChanging || turn.activity.rolls > rolls);
      return { time: round * timerOf(hook).delay, isCutOff };
    }
  }
}

function offerToWait({ hook }: Pick<HookScope, 'hook'>): void {
  [hook.awaits, hook.children] = ['patience', [...hook.children, ...WAIT_LINK]];
}

/** Each timer that waited had a "Wait" of its own. */
function wait(runner: Runner, scope: HookScope): void {
  if (runRounds(runner, scope).isCutOff) offerToWait(scope);
  else if (scope.hook.awaits) scope.hook.awaits = 'timer';
}

/** Every timer ran at once, the shortest first, unless it left a page with links after a second or more. */
function runTimers(runner: Runner): void {
  const { turn } = runner;
  const done = new Set<unknown>();
  while (!turn.jump) {
    const [next] = hooksIn(
      turn.searchedPage(),
      (hook) => hook.awaits === 'timer' && !done.has(hook.deferred),
    )
      .filter((scope) => holds(runner, scope, timerOf(scope.hook)))
      .sort((a, b) => timerOf(a.hook).delay - timerOf(b.hook).delay);
    if (!next) return;
    done.add(next.hook.deferred);
    const earlier = checkpoint(turn, next.hook);
    const hadLinks = displayNow(turn.page).actions.length > 0;
    const { time, isCutOff } = runRounds(runner, next);
    const hasLeft = Boolean(turn.jump);
    if (hasLeft && hadLinks && time >= A_SECOND) {
      earlier.restore();
      offerToWait(earlier);
    } else if (isCutOff) offerToWait(next);
  }
}
