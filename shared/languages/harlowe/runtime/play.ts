import { countOf } from '../../../util/text/prose';
import type { ScriptDice, ScriptTurn } from '../../script-engine';
import { runTimers } from '../timers/clock';
import { HARLOWE_LIMITS } from '../limits';
import { OWN_TEXT } from '../../twine/page';
import {
  add,
  hooksIn,
  displayOf,
  isLink,
  newHook,
  type HookScope,
  type ShownLink,
} from '../page/page';
import type { PageHook, Cue, Program, HarloweQuestion, HarloweState } from '../program';
import { VERSION_1_RULES } from './old-rules';
import { Runner } from './runner';
import { packPage } from '../page/packed-text';
import { followVariables, showOption } from './command-effects';
import { ASKED, NO_HISTORY, RunningTurn } from './turn';
import { NO_PAST, offersUndo } from './undo';
import { OverLimit } from '../values/values';

/** The rules that have changed since an earlier release. */
type ReleaseRules = typeof VERSION_1_RULES;

const RULES: ReleaseRules = {
  isStrict: true,
  setOffBy: (clicked) => clicked,
  wait: ({ turn }) => void (turn.activity.isWaiting = true),
  runTimers,
};

// Plays one turn: takes a link, then runs timers and follows jumps until the page is at rest.

export interface Played extends Omit<ScriptTurn<HarloweState>, 'tell'> {
  /** The pages that were shown briefly before the one that the turn ends on. */
  readonly passed: readonly PageHook[];
}

/** The state before the first passage. */
export function freshScript({ doubt }: Program, at: number, seed: number): HarloweState {
  const blank = { ...NO_HISTORY, variables: {}, past: NO_PAST, page: newHook(), typed: [] };
  return { ...blank, at, flavour: ~seed >>> 0, question: null, doubt };
}

function enter(runner: Runner, passage: number, how?: 'redirect' | 'undo'): void {
  const { turn } = runner;
  const { startup, headers, footers, passages } = turn.program;
  if (how === 'undo') turn.turnBack();
  else turn.turnTo(passage, how === 'redirect');
  const [hook, { at, turns }] = [turn.clearPage(), turn.state];
  runner.inputs.length = 0;
  runner.writeInto(hook, () => {
    for (const part of [...(turns === 1 ? startup : []), ...headers, at, ...footers]) {
      if (turn.jump) return;
      turn.trace.passages.push(part);
      // An empty hook marks where the headers end. No story can write its name.
      if (part === at && startup.length + headers.length > 0)
        add(hook, { ...newHook(), name: OWN_TEXT });
      runner.run(passages[part]?.script ?? [], hook, null, part);
    }
  });
}

/** Does what a click on a waiting hook's link does. */
function trigger(runner: Runner, rules: ReleaseRules, scope: HookScope): void {
  const { turn } = runner;
  const { hook } = scope;
  const { cycle, deferred, awaits } = hook;
  const site = deferred?.site ?? { passage: turn.at, from: 0 };
  turn.frame = { ...turn.frame, ...scope, passage: site.passage, printedAt: site.from };
  if (cycle) {
    const at = (cycle.at + 1) % cycle.options.length;
    runner.attempt(null, () => showOption(runner, hook, { ...cycle, at }));
    return;
  }
  if (awaits === 'patience') {
    rules.wait(runner, scope);
    return;
  }
  const { links: [link, ...later] = [], click } = deferred?.changer ?? {};
  if (deferred && later.length > 0) {
    hook.deferred = { ...deferred, changer: { ...deferred.changer, links: later } };
    runner.activate(scope);
    return;
  }
  const after = awaits === 'link' ? link?.after : click?.repeats ? 'reruns' : 'goes';
  const label = (awaits === 'link' ? hook.children : []).filter(isLink);
  if (after === 'stays')
    hook.children = hook.children.flatMap((each) => (isLink(each) ? each.children : each));
  else if (after !== 'repeats') hook.children = after === 'reruns' ? label.slice(0, 1) : [];
  if (after === 'stays' || after === 'goes') hook.awaits = undefined;
  runner.fill(scope);
  const { passage, undoes } = link ?? click ?? {};
  if (undoes) turn.jump ??= { to: null, how: 'undo' };
  if (passage === undefined || turn.jump) return;
  turn.jump = runner.attempt(null, () => ({ to: turn.passageNamed(passage) }));
}

function take(runner: Runner, rules: ReleaseRules, effects: readonly ShownLink[]): void {
  const { turn } = runner;
  const actions = rules.setOffBy(effects);
  const hooks = actions.filter((each) => typeof each !== 'string');
  if (hooks.length > 0) {
    const { page, copies } = turn.copyPage(hooks);
    turn.page = packPage(turn.program, turn.at, page);
    for (const hook of hooks)
      for (const scope of hooksIn(page, (each) => each === copies.get(hook)))
        trigger(runner, rules, scope);
  }
  const last = actions.at(-1);
  if (typeof last === 'string') turn.jump ??= { to: turn.passageNamed(last) };
}

function askForInputs(runner: Runner): void {
  const { turn, inputs } = runner;
  for (const { hook, target, usual, code } of turn.jump ? [] : inputs.splice(0)) {
    runner.attempt(code, () => {
      const text = turn.ask('', usual);
      add(hook, text);
      turn.evaluator.assign(target, text);
    });
  }
}

function run(runner: Runner, rules: ReleaseRules, cue: Cue, before: HarloweState): void {
  const { turn } = runner;
  const start = before.history[0]?.[0]?.[0] ?? before.at;
  if ('start' in cue) enter(runner, cue.start);
  else take(runner, rules, displayOf(before.page).effects[cue.link] ?? []);
  for (let jumps = 0; ; jumps++) {
    do {
      askForInputs(runner);
      rules.runTimers(runner);
    } while (runner.inputs.length > 0 && !turn.jump);
    const { jump } = turn;
    if (!jump) break;
    if (jumps === HARLOWE_LIMITS.jumps)
      throw new OverLimit(`one turn goes through more than ${countOf(jumps, 'passage')}`);
    turn.jump = undefined;
    if (jump.to === null && !jump.how) turn.forgetAll();
    enter(runner, jump.to ?? start, jump.how);
  }
  followVariables(runner);
  if (turn.undo.latest) turn.undo.latest.offersUndo = offersUndo(turn.page);
}

/** If `cue` is a link, it must be on show and lead to a passage that exists. */
export function play(
  program: Program,
  before: HarloweState,
  cue: Cue,
  dice: ScriptDice,
  tape: HarloweQuestion['tape'] = [],
): Played {
  const rules = before.usesOldRules ? VERSION_1_RULES : RULES;
  const turn = new RunningTurn(program, rules.isStrict, before, dice, tape);
  const { trace } = turn;
  let limit: string | null = null;
  try {
    run(new Runner(turn), rules, cue, before);
  } catch (error) {
    if (error instanceof OverLimit) turn.note('limit', (limit = error.message));
    else if (error !== ASKED) throw error;
  }
  trace.work = turn.evaluator.work;
  const { asked, passed } = turn;
  const question = asked ? { ...asked, before, cue } : null;
  if (limit === null) return { state: { ...turn.state, question }, passed, limit, trace };
  // A turn that meets a limit is taken back, unless it is the first and so has nothing before it.
  const state = 'start' in cue ? turn.state : { ...before, usesOldRules: undefined };
  return { state: { ...state, doubt: state.doubt ?? limit }, passed: [], limit, trace };
}
