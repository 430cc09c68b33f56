import { HARLOWE_LIMITS } from './limits';
import { boxesIn, displayNow, type Nest } from './page';
import type { Box } from './program';
import type { Runner } from './runner';
import { someCodeIn } from './syntax';
import { asBoolean, type Changer } from './values';

// No time passes in Wayfork, so every timer runs at once, the shortest first.

/** Nobody can take a link in less time than this, in milliseconds. */
const AN_INSTANT = 1000;
const PATIENCE = 'Wait';
const ENDS_A_TIMER = /\((?:stop|go-?to|redirect|display):/i;

const timerOf = (box: Box): Changer['timer'] => box.deferred?.changer.timer;
const hasLinks = (page: Box): boolean => displayNow(page).openings.length > 0;

/** Gives the time that it took, and whether it has more to do. */
function runRounds(runner: Runner, nest: Nest): { time: number; isCutOff: boolean } {
  const { turn } = runner;
  const { box } = nest;
  const { delay = 0, repeats = false } = timerOf(box) ?? {};
  const mayEnd =
    repeats && someCodeIn(box.deferred?.body ?? [], ({ source }) => ENDS_A_TIMER.test(source));
  turn.isStopped = false;
  for (let round = 1; ; round++) {
    const { changes, rolls } = turn;
    box.children = [];
    runner.fill(nest);
    const isOver = !repeats || turn.isStopped || turn.jump !== undefined;
    if (isOver) box.awaits = undefined;
    const isChanging = turn.changes > changes;
    if (isOver || !isChanging || !mayEnd || round === HARLOWE_LIMITS.rounds) {
      return { time: round * delay, isCutOff: !isOver && (isChanging || turn.rolls > rolls) };
    }
  }
}

function offerToWait(box: Box): void {
  box.awaits = 'patience';
  box.children = [
    ...box.children,
    { type: 'edge' },
    { type: 'link', children: [PATIENCE] },
    { type: 'edge' },
  ];
}

/** The player has chosen to wait for it. */
export function waitFor(runner: Runner, nest: Nest): void {
  if (runRounds(runner, nest).isCutOff) offerToWait(nest.box);
  else if (nest.box.awaits) nest.box.awaits = 'timer';
}

/** One that would take the player from a page with links becomes a link itself. */
function runTimer(runner: Runner, nest: Nest): void {
  const { turn } = runner;
  const { changes, variables, passed } = turn;
  const earlier = turn.copyPage(nest.box);
  const hadLinks = hasLinks(turn.page);
  [turn.variables, turn.passed] = [{ ...variables }, [...passed]];
  const { time, isCutOff } = runRounds(runner, nest);
  const isSlow = time >= AN_INSTANT;
  if (turn.jump && hadLinks && isSlow) {
    [turn.page, turn.variables, turn.passed, turn.jump] = [
      earlier.page,
      variables,
      passed,
      undefined,
    ];
    offerToWait(earlier.box);
  } else if (turn.jump) turn.passed.push(turn.page);
  else if (isCutOff) offerToWait(nest.box);
  // One that stops in its first round is an `after` in older words.
  const hasRepeated = time > (timerOf(nest.box)?.delay ?? 0);
  if (isCutOff || (hadLinks && isSlow && turn.changes > changes && hasRepeated)) {
    turn.doubt ??= 'a (live:) hook changes the game while the player reads';
  }
}

function isDue(runner: Runner, nest: Nest): boolean {
  const { turn } = runner;
  const { when } = timerOf(nest.box) ?? {};
  if (!when) return true;
  turn.frame = { ...turn.frame, ...nest };
  return runner.attempt(null, () => asBoolean(turn.evaluator.evaluate(when))) ?? false;
}

/** A `live` hook that has not stopped runs again after every click on its page. */
export function runTimers(runner: Runner): void {
  const { turn } = runner;
  // What a box defers outlasts any copy of the page.
  const done = new Set<unknown>();
  while (!turn.jump) {
    const [next] = boxesIn(
      turn.searchedPage(),
      (box) => box.awaits === 'timer' && !done.has(box.deferred),
    )
      .filter((nest) => isDue(runner, nest))
      .sort((a, b) => (timerOf(a.box)?.delay ?? 0) - (timerOf(b.box)?.delay ?? 0));
    if (!next) return;
    done.add(next.box.deferred);
    runTimer(runner, next);
  }
}
