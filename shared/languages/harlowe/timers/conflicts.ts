import { linesOf } from '../../twine/page';
import { carriedOverIn, mentionsIn } from './mentions';
import { hooksIn, displayNow, isHook } from '../page/page';
import { namesOfHooks } from '../values/changers-and-hooks';
import type { PageHook, Deferred, Piece } from '../program';
import { everyPartOf, variableUnder } from '../syntax/tree';
import { timerOf } from './timers';
import type { RunningTurn } from '../runtime/turn';

// Decides whether a timer conflicts with a click, meaning that a player who clicks first can do
// something that is no longer possible afterwards. The clock stops before such a timer.

/** What the timers that were due at one time did. */
export interface Tick {
  readonly fired: Set<Deferred | undefined>;
  /** The variables and hooks that the timers used, and those that they changed. */
  readonly used: Set<string>;
  readonly changed: Set<string>;
  /** Whether a timer has finished, or has nothing more to do for now. */
  hasFinished: boolean;
  /** Whether a timer that will fire again has made a roll that matters. */
  hasRolled: boolean;
  /** Whether a timer left the page, or asked a question. */
  interrupts: boolean;
}

/** What the player could click at one instant. */
export interface Offers {
  /** Each link on show, as a text that changes if its words or its effect do. */
  readonly links: ReadonlySet<string>;
  /** Whether some link runs a hook, and does not just lead to a passage. */
  readonly runsHook: boolean;
  /** What such a hook could look for: the words on the page, and the names of hooks, as `?door`. */
  readonly contents: readonly string[];
}

function contentsOf(piece: Piece): string[] {
  if (typeof piece === 'string') return [piece];
  if (!isHook(piece)) return [];
  const inside = piece.isHidden ? [] : piece.children.flatMap(contentsOf);
  return piece.name === undefined ? inside : [`?${piece.name}`, ...inside];
}

export function offersOn(page: PageHook): Offers {
  const { actions, links } = displayNow(page);
  const { labels } = linesOf(links, 'harlowe');
  const named = actions.map((each, at) =>
    JSON.stringify([labels[at], typeof each === 'string' ? each : each.deferred?.site]),
  );
  const runsHook = actions.some((each) => typeof each !== 'string');
  return { links: new Set(named), runsHook, contents: runsHook ? contentsOf(page) : [] };
}

/** Whether a hook that a click may run shares a variable or a named hook with the timers. */
function clashes({ program }: RunningTurn, hook: PageHook, { used, changed }: Tick): boolean {
  const { awaits, deferred, cycle } = hook;
  if (cycle?.target) return used.has(variableUnder(cycle.target) ?? '');
  const { when, repeats } = timerOf(hook);
  if (!deferred) return false;
  if (awaits === 'timer' && !when && !repeats) return false;
  const own = mentionsIn(program, hook);
  const targets = (deferred.changer.revisions ?? []).flatMap(({ target }) =>
    typeof target === 'string' ? [] : namesOfHooks(target),
  );
  return (
    [...own.changed].some((name) => used.has(name)) ||
    [...own.all].some((name) => changed.has(name)) ||
    everyPartOf(when ?? '').some((part) => part.type === 'variable' && changed.has(part.name)) ||
    targets.some((name) => used.has(`?${name}`))
  );
}

/** Whether some hook that a click may run would behave differently after the tick. */
function affectsClick(turn: RunningTurn, tick: Tick, before: Offers, after: Offers): boolean {
  const hooks = hooksIn(turn.page, ({ deferred }) => !tick.fired.has(deferred)).map(
    ({ hook }) => hook,
  );
  const waiting = hooks.flatMap((hook) =>
    hook.awaits && hook.awaits !== 'timer' ? mentionsIn(turn.program, hook) : [],
  );
  const has = ({ contents }: Offers, sought: string): boolean =>
    contents.some((each) => each.includes(sought));
  const hookNames = new Set(
    waiting.flatMap(({ changed }) => [...changed].filter((name) => name.startsWith('?'))),
  );
  const sought = [...hookNames, ...waiting.flatMap(({ words }) => [...words])];
  const mayRun = ({ awaits, cycle, name }: PageHook): boolean =>
    Boolean(awaits ?? cycle) || hookNames.has(`?${name ?? ''}`);
  return (
    sought.some((each) => has(before, each) !== has(after, each)) ||
    hooks.some((hook) => mayRun(hook) && clashes(turn, hook, tick))
  );
}

/** Whether a click before the tick could have done something that no click after it can. */
export function conflictsWithClick(
  turn: RunningTurn,
  tick: Tick,
  before: Offers,
  after: Offers,
): boolean {
  if (before.links.size === 0) return false;
  return (
    tick.interrupts ||
    [...before.links].some((link) => !after.links.has(link)) ||
    [...tick.changed].some((name) => carriedOverIn(turn.program).has(name)) ||
    (before.runsHook && affectsClick(turn, tick, before, after))
  );
}
