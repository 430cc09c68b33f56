import type { ScriptTrace, ScriptDice } from '../../script-engine';
import { runTimers } from '../timers/clock';
import { HARLOWE_LIMITS } from '../limits';
import { runOldTimers, waitForOldTimer } from '../timers/old-timers';
import { OWN_TEXT } from '../../twine/page';
import { add, boxesIn, displayOf, isLink, newBox, type Nest, type ShownLink } from '../page/page';
import type { PageHook, Cue, Program, HarloweQuestion, HarloweState } from '../program';
import { Runner } from './runner';
import { settle } from '../page/packed-text';
import { followVariables, showOption } from './command-effects';
import { ASKED, NO_COURSE, RunningTurn } from './turn';
import { NO_PAST, offersUndo } from './undo';
import { OverLimit } from '../values/values';

/** What a turn came to. */
export interface Played {
  readonly state: HarloweState;
  /** What was on show for a while, before the page that it ends on. */
  readonly passed: readonly PageHook[];
  /** The limit that stopped it, as a clause. */
  readonly limit: string | null;
  readonly trace: ScriptTrace;
}

/** The state before the first passage. */
export function freshScript({ doubt }: Program, at: number, seed: number): HarloweState {
  const blank = { ...NO_COURSE, variables: {}, past: NO_PAST, page: newBox(), typed: [] };
  return { ...blank, at, flavour: ~seed >>> 0, question: null, doubt };
}

function enter(runner: Runner, passage: number, how?: 'redirect' | 'undo'): void {
  const { turn } = runner;
  const { startup, headers, footers, passages } = turn.program;
  if (how === 'undo') turn.turnBack();
  else turn.turnTo(passage, how === 'redirect');
  const [box, { at, turns }] = [turn.clearPage(), turn.state];
  runner.inputs.length = 0;
  runner.writeInto(box, () => {
    for (const part of [...(turns === 1 ? startup : []), ...headers, at, ...footers]) {
      if (turn.jump) return;
      turn.trace.passages.push(part);
      // An empty hook marks where the headers end. No story can write its name.
      if (part === at && startup.length + headers.length > 0)
        add(box, { ...newBox(), name: OWN_TEXT });
      runner.run(passages[part]?.script ?? [], box, null, part);
    }
  });
}

function setOff(runner: Runner, nest: Nest): void {
  const { turn } = runner;
  const { box } = nest;
  const { cycle, deferred, awaits } = box;
  turn.frame = {
    ...turn.frame,
    ...nest,
    passage: deferred?.site.passage ?? turn.at,
    printedAt: deferred?.site.from ?? 0,
  };
  if (cycle) {
    runner.attempt(null, () =>
      showOption(runner, box, { ...cycle, at: (cycle.at + 1) % cycle.options.length }),
    );
    return;
  }
  if (awaits === 'patience') {
    if (turn.isOld) waitForOldTimer(runner, nest);
    else turn.isWaiting = true;
    return;
  }
  const { links: [link, ...later] = [], click } = deferred?.changer ?? {};
  if (deferred && later.length > 0) {
    box.deferred = { ...deferred, changer: { ...deferred.changer, links: later } };
    runner.activate(nest);
    return;
  }
  const after = awaits === 'link' ? link?.after : click?.repeats ? 'reruns' : 'goes';
  const label = (awaits === 'link' ? box.children : []).filter(isLink);
  if (after === 'stays')
    box.children = box.children.flatMap((each) => (isLink(each) ? each.children : each));
  else if (after !== 'repeats') box.children = after === 'reruns' ? label.slice(0, 1) : [];
  if (after === 'stays' || after === 'goes') box.awaits = undefined;
  runner.fill(nest);
  const { passage, undoes } = link ?? click ?? {};
  if (undoes) turn.jump ??= { to: null, how: 'undo' };
  if (passage === undefined || turn.jump) return;
  turn.jump = runner.attempt(null, () => ({ to: turn.passageNamed(passage) }));
}

function take(runner: Runner, effects: readonly ShownLink[]): void {
  const { turn } = runner;
  // In the games of old saves, a click on a link set off nothing else.
  const openings = turn.isOld ? effects.slice(-1) : effects;
  const boxes = openings.filter((each) => typeof each !== 'string');
  if (boxes.length > 0) {
    const { page, copies } = turn.copyPage(boxes);
    turn.page = settle(turn.program, turn.at, page);
    for (const box of boxes)
      for (const nest of boxesIn(page, (each) => each === copies.get(box))) setOff(runner, nest);
  }
  const last = openings.at(-1);
  if (typeof last === 'string') turn.jump ??= { to: turn.passageNamed(last) };
}

function askForInputs(runner: Runner): void {
  const { turn, inputs } = runner;
  for (const { box, target, usual, code } of turn.jump ? [] : inputs.splice(0)) {
    runner.attempt(code, () => {
      const text = turn.ask('', usual);
      add(box, text);
      turn.evaluator.assign(target, text);
    });
  }
}

function run(runner: Runner, cue: Cue, before: HarloweState): void {
  const { turn } = runner;
  const start = 'start' in cue ? cue.start : (before.history[0]?.[0]?.[0] ?? before.at);
  if ('start' in cue) enter(runner, start);
  else take(runner, displayOf(before.page).effects[cue.link] ?? []);
  for (let jumps = 0; ; jumps++) {
    do {
      askForInputs(runner);
      if (turn.isOld) runOldTimers(runner);
      else runTimers(runner);
    } while (runner.inputs.length > 0 && !turn.jump);
    const { jump } = turn;
    if (!jump) break;
    if (jumps === HARLOWE_LIMITS.jumps) {
      throw new OverLimit(
        `one turn goes through more than ${HARLOWE_LIMITS.jumps.toLocaleString('en')} passages`,
      );
    }
    turn.jump = undefined;
    if (jump.to === null && !jump.how) turn.forgetAll();
    enter(runner, jump.to ?? start, jump.how);
  }
  followVariables(runner);
  if (turn.moment) turn.moment.offersUndo = offersUndo(turn.page);
}

/** Plays one turn. A link that is cued must be on show, and lead to a passage that exists. */
export function play(
  program: Program,
  before: HarloweState,
  cue: Cue,
  dice: ScriptDice,
  tape: HarloweQuestion['tape'] = [],
): Played {
  const turn = new RunningTurn(program, before, dice, tape);
  const { trace } = turn;
  let limit: string | null = null;
  try {
    run(new Runner(turn), cue, before);
  } catch (error) {
    if (error instanceof OverLimit) turn.note('limit', (limit = error.message));
    else if (error !== ASKED) throw error;
  }
  trace.work = turn.evaluator.work;
  const { asked, passed } = turn;
  const question = asked ? { ...asked, before, cue } : null;
  if (limit === null) return { state: { ...turn.state, question }, passed, limit, trace };
  // There is no page to stay on at the start, so it shows what it has.
  const state = 'start' in cue ? turn.state : { ...before, isOld: undefined };
  return { state: { ...state, doubt: state.doubt ?? limit }, passed: [], limit, trace };
}
