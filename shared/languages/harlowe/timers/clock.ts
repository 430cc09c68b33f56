import { HARLOWE_LIMITS } from '../limits';
import { mentionsIn } from './mentions';
import { hooksIn, isHook, newHook, type HookScope } from '../page/page';
import type { PageHook, Deferred } from '../program';
import type { Runner } from '../runtime/runner';
import { offersOn, conflictsWithClick, type Tick } from './conflicts';
import { codesIn } from '../syntax/tree';
import { checkpoint, fire, holds, timerOf, WAIT_LINK } from './timers';
import { ASKED } from '../runtime/turn';

// Nobody waits for real time in Wayfork. The page's clock is run forward from one timer to the next,
// until a timer conflicts with something that the player could do first. That timer is rolled back,
// and the page offers the choice "Wait", which lets it fire.

/** Nobody can take a link in less time than this, in milliseconds. */
const AN_INSTANT = 250;
/** A browser runs a `live` hook no more often than it draws the page. */
const A_FRAME = 16;
const HOOKS_PER_UNIT_OF_WORK = 20;
const MAY_START_A_TIMER = /\((?:after|event|display):/i;
const RACE =
  'a click starts one timer beside another, and Wayfork does not try every moment for it';

const periodOf = (hook: PageHook): number => Math.max(A_FRAME, Math.round(timerOf(hook).delay));

type DueTimer = HookScope & { readonly due: number };

/** Runs the timers of the page that the player has come to, or has just clicked on. */
class Clock {
  /** A `live` hook whose round changed nothing sleeps until another timer changes something. */
  private readonly asleep = new Set<Deferred | undefined>();
  /** The timers that were running before this turn, and are slow enough to be beaten. */
  private readonly older: Set<Deferred | undefined>;
  private readonly startedAt: number;
  /** Whether the order of the timers depends on when this turn's click was made. */
  private isRace: boolean;

  constructor(private readonly runner: Runner) {
    const older = this.timers().filter(
      ({ hook }) =>
        hook.due !== undefined && (!timerOf(hook).repeats || periodOf(hook) >= AN_INSTANT),
    );
    this.older = new Set(older.map(({ hook }) => hook.deferred));
    this.startedAt = runner.turn.now;
    const { program, activity } = runner.turn;
    const isWoken = ({ hook }: HookScope): boolean =>
      Boolean(timerOf(hook).repeats) &&
      [...activity.changes.keys()].some((name) => mentionsIn(program, hook).all.has(name));
    this.isRace = older.length > 1 && older.some(isWoken);
  }

  /** Returns whether the clock has stopped before a timer, so that the page must offer "Wait". */
  run(isWaiting: boolean): boolean {
    const { runner, older } = this;
    const { turn } = runner;
    let next = this.next();
    if (!next) return false;
    let [earlier, before, mustGoOn] = [checkpoint(turn), offersOn(turn.page), isWaiting];
    const phases = new Set<string>();
    for (let ticks = 1; next; ticks++) {
      const isSlow = next.due - this.startedAt >= AN_INSTANT || older.has(next.hook.deferred);
      const canBeBeaten = before.links.size > 0 && next.due > turn.now && (isSlow || isWaiting);
      const isTrial = canBeBeaten && !mustGoOn;
      const tick = this.tick(next, isTrial);
      const after = offersOn(turn.page);
      const isConflict = conflictsWithClick(turn, tick, before, after);
      const isObservable =
        isConflict || (older.size > 0 && (tick.interrupts || tick.changed.size > 0));
      if (this.isRace && isObservable && !isWaiting) turn.trace.doubt = RACE;
      if (isConflict && isTrial) {
        earlier.restore();
        runner.inputs.length = 0;
        return true;
      }
      if (turn.jump && !mustGoOn) turn.passed.push(turn.page);
      if (tick.interrupts) return false;

      const isNotable = isConflict || after.links.size > before.links.size;
      [before, next, mustGoOn] = [after, this.next(), mustGoOn && !isNotable];
      // A countdown's earlier rounds are rolled back with its last, so it is shown at its start.
      if (next && (isNotable || tick.hasFinished)) earlier = checkpoint(turn);
      const { rounds, work } = HARLOWE_LIMITS;
      const isCutOff = next && (ticks === rounds || turn.evaluator.work > work / 2);
      if (isCutOff || tick.hasRolled) return after.links.size > 0 || this.mayLeadOn();
      // Timers that are back in an earlier state with no conflict on the way would only loop.
      const phase = this.phase();
      if (isNotable) phases.clear();
      if (phases.has(phase)) break;
      phases.add(phase);
    }
    return false;
  }

  private timers(): HookScope[] {
    const { page, evaluator } = this.runner.turn;
    return hooksIn(page, ({ awaits }) => {
      evaluator.spend(1 / HOOKS_PER_UNIT_OF_WORK);
      return awaits === 'timer';
    });
  }

  private mayLeadOn(): boolean {
    return this.timers().some(({ hook }) => mentionsIn(this.runner.turn.program, hook).mayLeadOn);
  }

  private phase(): string {
    const { now, activity } = this.runner.turn;
    const waits = this.timers().map(({ hook: { due = now } }) => Math.max(0, due - now));
    return JSON.stringify([[...activity.changes], waits]);
  }

  /** The timer that fires first. `after` counts from when the passage was shown, and `live` from when its hook was. */
  private next(): DueTimer | undefined {
    const { now } = this.runner.turn;
    let first: DueTimer | undefined;
    for (const scope of this.timers()) {
      const { hook } = scope;
      const { delay, repeats, when } = timerOf(hook);
      if (this.asleep.has(hook.deferred) || !holds(this.runner, scope, timerOf(hook))) continue;
      if (!when && hook.due === undefined) {
        hook.due = repeats ? now + periodOf(hook) : Math.max(now, Math.round(delay));
        this.isRace ||= this.older.size > 0 || (this.startedAt > 0 && !repeats);
      }
      // A timer that has been asleep fires at the next multiple of its period.
      if (hook.due !== undefined && hook.due < now)
        hook.due += Math.ceil((now - hook.due) / periodOf(hook)) * periodOf(hook);
      const { due = now } = hook;
      if (!first || due < first.due) first = { ...scope, due };
    }
    return first;
  }

  /** Fires all the timers due with the first. A trial may be rolled back, so it asks no question. */
  private tick(first: DueTimer, isTrial: boolean): Tick {
    const { runner } = this;
    const { turn } = runner;
    const flags = { hasFinished: false, hasRolled: false, interrupts: false };
    const tick: Tick = { fired: new Set(), used: new Set(), changed: new Set(), ...flags };
    turn.page.time = first.due;
    try {
      let next: DueTimer | undefined = first;
      for (; next?.due === first.due; next = turn.jump ? undefined : this.next())
        this.fireInto(tick, next);
    } catch (error) {
      if (error !== ASKED || !isTrial) throw error;
    }
    tick.interrupts = Boolean(turn.jump ?? turn.asked) || runner.inputs.length > 0;
    return tick;
  }

  private fireInto(tick: Tick, scope: HookScope): void {
    const { runner, asleep } = this;
    const { turn } = runner;
    const { hook } = scope;
    const { rolls } = turn.activity;
    const [used, changed] = [new Set<string>(), new Set<string>()];
    turn.activity.noted = { used, changed };
    hook.due = turn.now + periodOf(hook);
    const isOver = fire(runner, scope);
    const isIdle = !isOver && changed.size === 0;
    tick.fired.add(hook.deferred);
    tick.hasFinished ||= isOver || isIdle;
    tick.hasRolled ||= !isOver && turn.activity.rolls > rolls;
    // A hook that only looks at the game runs again after each click, so no click is too late for it.
    if (isIdle) {
      asleep.add(hook.deferred);
      return;
    }
    asleep.clear();
    const mentions = mentionsIn(turn.program, hook);
    for (const name of [...used, ...mentions.all]) tick.used.add(name);
    for (const name of [...changed, ...(isOver ? mentions.changed : [])]) tick.changed.add(name);
  }
}

/** Runs a page's timers as far as they may go. */
export function runTimers(runner: Runner): void {
  const { turn } = runner;
  if (turn.jump) return;
  turn.page.children = turn.page.children.filter((each) => !isHook(each) || !each.awaits);
  // A page that `old-rules.ts` made may have a "Wait" in each timer, where today's has only one.
  for (const { hook } of hooksIn(turn.searchedPage(), ({ awaits }) => awaits === 'patience'))
    [hook.awaits, hook.children] = ['timer', hook.children.slice(0, -WAIT_LINK.length)];
  const isHeld = new Clock(runner).run(turn.activity.isWaiting);
  turn.activity.isWaiting = false;

  // The clock is set back to 0 where nothing can read it, so that more games have the same key.
  const { page, now } = turn;
  const waiting = hooksIn(page, ({ awaits }) => awaits !== undefined).map(({ hook }) => hook);
  const readsClock = ({ deferred }: PageHook): boolean =>
    codesIn(deferred?.body ?? []).some(({ source }) => MAY_START_A_TIMER.test(source));
  page.time = now > 0 && waiting.some(readsClock) ? now : undefined;
  const isRunning = isHeld || runner.inputs.length > 0;
  for (const hook of waiting)
    hook.due = isRunning && hook.due !== undefined ? hook.due - now + turn.now : undefined;
  if (isHeld) page.children.push({ ...newHook([...WAIT_LINK]), awaits: 'patience' });
}
