import type { HookScope } from '../page/page';
import type { PageHook, Piece } from '../program';
import type { Runner } from '../runtime/runner';
import type { RunningTurn } from '../runtime/turn';
import { literalIn } from '../syntax/tree';
import { asBoolean, type Changer } from '../values/values';

type Timer = NonNullable<Changer['timer']>;

export const writtenTimerOf = (hook: PageHook): Timer =>
  hook.deferred?.changer.timer ?? { delay: 0 };

/** `(event: when time > 5s)` is the long way to write `(after: 5s)`. */
export function timerOf(hook: PageHook): Timer {
  const timer = writtenTimerOf(hook);
  const { when } = timer;
  const isLater = when?.type === 'binary' && /^>=?$/.test(when.operator);
  const isOfTime = isLater && when.left.type === 'unknown' && when.left.name === 'time';
  const delay = isOfTime ? literalIn(when.right) : undefined;
  return typeof delay === 'number' ? { delay } : timer;
}

export const WAIT_LINK: readonly Piece[] = [
  { type: 'edge' },
  { type: 'link', children: ['Wait'] },
  { type: 'edge' },
];

/** Copies the page and the variables, so that a timer can be taken back. `hook` is `wanted`'s copy. */
export function checkpoint(
  turn: RunningTurn,
  wanted = turn.page,
): { hook: PageHook; restore: () => void } {
  const { page, copies } = turn.copyPage([wanted]);
  const [variables, passed] = [{ ...turn.variables }, [...turn.passed]];
  const kept = { page, variables, passed, doubt: turn.doubt, jump: undefined, asked: undefined };
  return { hook: copies.get(wanted) ?? wanted, restore: () => void Object.assign(turn, kept) };
}

/** Runs a timer's hook once, and returns whether that was its last time. */
export function fire(runner: Runner, { hook, outer }: HookScope): boolean {
  const { turn } = runner;
  const { stops } = turn.activity;
  hook.children = [];
  runner.fill({ hook, outer });
  const isOver = !timerOf(hook).repeats || turn.activity.stops > stops || turn.jump !== undefined;
  if (isOver) [hook.awaits, hook.due] = [undefined, undefined];
  return isOver;
}

/** Whether the condition of an `event` holds. Other timers have none. */
export function holds(runner: Runner, { hook, outer }: HookScope, { when }: Timer): boolean {
  const { turn } = runner;
  if (!when) return true;
  turn.frame = { ...turn.frame, hook, outer };
  return runner.attempt(null, () => asBoolean(turn.evaluator.evaluate(when))) ?? false;
}
