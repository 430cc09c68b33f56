import { HARLOWE_LIMITS } from '../limits';
import { boxesIn, displayNow, type Nest } from '../page/page';
import type { Runner } from '../runtime/runner';
import { someCodeIn } from '../syntax/tree';
import { fire, holds, WAIT_LINK, writtenTimerOf as timerOf } from './timers';

// The moves in a save of version 1 were made when every timer ran at once, the shortest first, unless
// it left a page with links. They are replayed by that rule, so that they lead where they led then.

const A_SECOND = 1000;
const ENDS_A_TIMER = /\((?:stop|go-?to|redirect|display):/i;

/** Gives the time that it took, and whether it has more to do. */
function runRounds(runner: Runner, nest: Nest): { time: number; isCutOff: boolean } {
  const { turn } = runner;
  const { box } = nest;
  const mayEnd = someCodeIn(box.deferred?.body ?? [], ({ source }) => ENDS_A_TIMER.test(source));
  for (let round = 1; ; round++) {
    const { rolls } = turn;
    turn.changes.clear();
    const isOver = fire(runner, nest);
    const isChanging = turn.changes.size > 0;
    if (isOver || !isChanging || !mayEnd || round === HARLOWE_LIMITS.rounds) {
      const isCutOff = !isOver && (isChanging || turn.rolls > rolls);
      return { time: round * timerOf(box).delay, isCutOff };
    }
  }
}

function offerToWait({ box }: Pick<Nest, 'box'>): void {
  [box.awaits, box.children] = ['patience', [...box.children, ...WAIT_LINK]];
}

/** Each timer that waited had a "Wait" of its own. */
export function waitForOldTimer(runner: Runner, nest: Nest): void {
  if (runRounds(runner, nest).isCutOff) offerToWait(nest);
  else if (nest.box.awaits) nest.box.awaits = 'timer';
}

export function runOldTimers(runner: Runner): void {
  const { turn } = runner;
  const done = new Set<unknown>();
  while (!turn.jump) {
    const [next] = boxesIn(
      turn.searchedPage(),
      (box) => box.awaits === 'timer' && !done.has(box.deferred),
    )
      .filter((nest) => holds(runner, nest, timerOf(nest.box)))
      .sort((a, b) => timerOf(a.box).delay - timerOf(b.box).delay);
    if (!next) return;
    done.add(next.box.deferred);
    const earlier = turn.checkpoint(next.box);
    const hadLinks = displayNow(turn.page).openings.length > 0;
    const { time, isCutOff } = runRounds(runner, next);
    const hasLeft = Boolean(turn.jump);
    if (hasLeft && hadLinks && time >= A_SECOND) {
      earlier.restore();
      offerToWait(earlier);
    } else if (isCutOff) offerToWait(next);
  }
}
