import { CallStack } from 'inkjs/engine/CallStack';
import type { Choice } from 'inkjs/engine/Choice';
import { ChoicePoint } from 'inkjs/engine/ChoicePoint';
import { InkListItem } from 'inkjs/engine/InkList';
import { NativeFunctionCall } from 'inkjs/engine/NativeFunctionCall';
import type { InkObject } from 'inkjs/engine/Object';
import { PushPopType } from 'inkjs/engine/PushPop';
import { Story } from 'inkjs/engine/Story';
import { IntValue, ListValue, StringValue } from 'inkjs/engine/Value';
import { Void } from 'inkjs/engine/Void';
import { slot, withSlot } from '../../util/slots';
import type { RuntimeError, ScriptDice, ScriptTrace, ScriptTurn } from '../script-engine';
import { Command, commandOf, pathOf, type InkCode } from './code';
import { linesIn, showPage } from './page';
import { GLOBALS } from './program';
import { freshState, SlotMap, tokenOf, valueOf } from './state';
import type { InkState, InkOffer } from './state';
import { exactKeyOf } from './state-key';
import { INK_LIMITS, limit, LimitError, TurnProgress } from './turn-progress';

/** Finished lines are moved out of the output stream once it has this many pieces. */
const LONG_STREAM = 32;
const MOST_LOOK_UPS = 200;
/** inkjs reads through the output stream in most steps. This many pieces take as long as a step. */
const PIECES_PER_STEP = 40;
const CHARACTERS_PER_STEP = 50;
/** inkjs goes through every item whenever it handles a list. */
const STEPS_PER_ITEM = 2;

const same = (count: number): number => count;

/** A turn that was stopped at a limit, with the knot that it had come to. */
interface Runaway {
  readonly why: string;
  readonly trace: ScriptTrace;
  readonly at: number;
}

function stopped(before: InkState, { why, trace, at }: Runaway): ScriptTurn<InkState> {
  const state = before.offers[0] ? before : { ...before, at, hasFailed: true };
  return { state, limit: why, trace, tell: () => [] };
}

/** inkjs, made to play one whole turn from a plain state, with Wayfork's dice and limits. */
export class InkRunner extends Story {
  private readonly globals;
  private readonly visits;
  private readonly lastTurns;
  /** Turns that ran to a limit without any dice. Each took long, and would only do the same again. */
  private readonly runaways = new Map<string, Runaway>();
  private now = new TurnProgress(freshState(0, 0), null);

  /** `steers` says whether the result of a roll or of an `EXTERNAL` can change where play goes. */
  constructor(
    private readonly code: InkCode,
    private readonly steers: (object: InkObject | null) => boolean,
  ) {
    const { mainContentContainer, listDefinitions, state } = code.story;
    super(mainContentContainer, listDefinitions?.lists ?? []);
    this.allowExternalFunctionFallbacks = true;
    this.globals = new SlotMap(code.globals, tokenOf, valueOf);
    this.visits = new SlotMap(code.counted, same, same);
    this.lastTurns = new SlotMap(code.counted, same, same);
    Object.assign(state, { story: this, _visitCounts: this.visits, _turnIndices: this.lastTurns });
    Object.assign(state.variablesState, { _globalVariables: this.globals });
    Object.assign(this, { _state: state });
    // inkjs follows a circle of `ref` parameters for ever, within one step.
    const lookUp = state.variablesState.GetRawVariableWithName.bind(state.variablesState);
    state.variablesState.GetRawVariableWithName = (name, frame) => {
      if (++this.now.lookUps < MOST_LOOK_UPS) return lookUp(name, frame);
      throw new Error(`The ref parameter '${name ?? ''}' refers to itself. Give it another name.`);
    };
  }

  begin(fresh: InkState, dice: ScriptDice): ScriptTurn<InkState> {
    let { globals } = fresh;
    for (const [name, index] of this.code.globals) {
      const value = this.state.variablesState.TryGetDefaultVariableValue(name);
      if (value) globals = withSlot(globals, index, tokenOf(value));
    }
    return this.play({ ...fresh, globals }, -1, dice, () => {
      if (fresh.at > 0) this.ChoosePathString(this.code.program.knots[fresh.at] ?? GLOBALS);
    });
  }

  choose(before: InkState, offer: InkOffer, dice: ScriptDice): ScriptTurn<InkState> {
    const { code } = this;
    const { frames, previous } = offer;
    const point = code.objects[frames.at(-1)?.at ?? 0];
    const thread = new CallStack.Thread();
    thread.previousPointer = code.pointerTo(previous);
    for (const { at, temporaries } of frames) {
      const element = new CallStack.Element(PushPopType.Tunnel, code.pointerTo(at));
      for (const [name, token] of temporaries) element.temporaryVariables.set(name, valueOf(token));
      thread.callstack.push(element);
    }
    return this.play(before, before.offers.indexOf(offer), dice, () => {
      this.state.callStack.currentThread = thread;
      if (point instanceof ChoicePoint && point.pathOnChoice) this.ChoosePath(point.pathOnChoice);
    });
  }

  private play(
    before: InkState,
    choice: number,
    dice: ScriptDice,
    enter: () => void,
  ): ScriptTurn<InkState> {
    const { state, runaways } = this;
    const key = (): string =>
      `${choice} ${before.offers[choice]?.previous} ${exactKeyOf(this.code, before)}`;
    const known = runaways.size > 0 && runaways.get(key());
    if (known) return stopped(before, known);
    const now = (this.now = new TurnProgress(before, dice));
    const { trace, page } = now;
    this.load(before);
    let stop: string | null = null;
    try {
      enter();
      this.ContinueInternal();
    } catch (error) {
      if (!(error instanceof Error) || now.isOutside) throw error;
      if (error instanceof LimitError) this.report('limit', (stop = error.message));
      // inkjs has no value for 0 / 0 or for x % 0, and fails inside with a message about its own code.
      else if (now.last instanceof NativeFunctionCall && '/%'.includes(now.last.name))
        this.AddError('Division by zero.');
      else this.AddError(error.message);
    }
    trace.work += now.steps + before.stack.length;
    if (stop !== null) {
      trace.doubt = 'a turn is stopped at a limit, where ink itself might finish it';
      const runaway = { why: stop, trace, at: now.state.at };
      if (!now.hasRolled) runaways.set(key(), runaway);
      return stopped(before, runaway);
    }
    page.push(...linesIn(state.outputStream), ...now.errors);
    const after = Object.assign(now.state, {
      page,
      offers: this.currentChoices.map((choice) => this.offerOf(choice)),
      globals: this.globals.slots,
      visits: this.visits.slots,
      lastTurns: this.lastTurns.slots,
      turn: state.currentTurnIndex,
      stack: state.evaluationStack.map(tokenOf),
      seeded: now.state.seeded && [state.storySeed, state.previousRandom],
    });
    return { state: after, limit: null, trace, tell: () => showPage(page) };
  }

  private load({ globals, visits, lastTurns, turn, stack, seeded }: InkState): void {
    const { state } = this;
    state.ForceEnd();
    state.GoToStart();
    state.ResetOutput();
    state.divertedPointer = state.previousPointer;
    state.evaluationStack.splice(0, Infinity, ...stack.map(valueOf));
    [this.globals.slots, this.visits.slots, this.lastTurns.slots] = [globals, visits, lastTurns];
    [state.currentTurnIndex, state.storySeed, state.previousRandom] = [turn, ...(seeded ?? [0, 0])];
  }

  private offerOf({ text, threadAtGeneration: thread }: Choice): InkOffer {
    const { code } = this;
    const frames = (thread?.callstack ?? []).map(({ currentPointer, temporaryVariables }) => ({
      at: code.idOf(currentPointer.Resolve()),
      // `$r` is the compiler's own return address, which it always sets before use.
      temporaries: [...temporaryVariables]
        .filter(([name]) => name !== '$r')
        .map(([name, value]) => [name, tokenOf(value)] as const),
    }));
    this.now.trace.ways.push(
      code.positionOf(thread?.callstack.at(-1)?.currentPointer.Resolve() ?? null),
    );
    return { label: text, frames, previous: code.idOf(thread?.previousPointer.Resolve() ?? null) };
  }

  private report(kind: RuntimeError['kind'], why: string): void {
    const { last, trace, state } = this.now;
    const source = this.code.program.knots[state.at] ?? '';
    const list = kind === 'unsupported' ? trace.unsupported : trace.runtimeErrors;
    const position = this.code.positionOf(last);
    if (!list.some(({ from }) => from === position.from))
      list.push({ kind, source, why, ...position });
  }

  /** After a warning ink goes on, and after an error the game is over. */
  override AddError(message: string, isWarning = false): void {
    const { errors, state } = this.now;
    // Damaged JSON makes inkjs fail inside, with a message about its own code.
    const isInner = /undefined|\[object |is not of type/.test(message);
    const why = isInner
      ? 'It cannot run this code.'
      : message.replace(/ (Globals are always given|null$).*/, '');
    this.report('error', why);
    if (isWarning) return;
    errors.push({ error: `The story stops with an error from ink: ${why}` });
    state.hasFailed = true;
    this.state.ForceEnd();
  }

  /**
   * inkjs stops at each line, after running ahead to look for glue and then rewinding, which would roll
   * the dice twice. This runs straight on, and leaves the last line in the stream for any glue to find.
   */
  override ContinueSingleStep(): boolean {
    const { state, now } = this;
    const { outputStream: stream, callStack } = state;
    const length = stream.length;
    limit(++now.steps, INK_LIMITS.steps, 'the turn takes more than # steps');
    const depth = callStack.depth + callStack._threads.length + state.generatedChoices.length;
    limit(depth, INK_LIMITS.depth, 'it has more than # calls, threads and choices open');
    limit(length, INK_LIMITS.pieces, 'one line has more than # pieces');
    now.trace.work += length / PIECES_PER_STEP;
    now.lookUps = 0;
    this.Step();
    if (!this.canContinue) this.TryFollowDefaultInvisibleChoice();
    const added = stream.length > length && stream.at(-1);
    if (!(added instanceof StringValue)) return false;
    now.steps += added.toString().length / CHARACTERS_PER_STEP;
    // A `DONE` before a fallback choice excuses a loose end only until inkjs would begin another line.
    if (now.hasLineSinceDone && added.isNonWhitespace) state.didSafeExit = false;
    now.hasLineSinceDone = state.didSafeExit && (now.hasLineSinceDone || added.isNewline);
    if (added.isNewline && length > LONG_STREAM && !state.inStringEvaluation) {
      const end = stream.findLastIndex(
        (each, index) => index < length && each instanceof StringValue && each.isNewline,
      );
      now.page.push(...linesIn(stream.splice(0, end + 1)));
    }
    return false;
  }

  override PerformLogicAndFlowControl(object: InkObject | null): boolean {
    const { state, now } = this;
    const { callStack, evaluationStack: stack } = state;
    if (object && object.parent !== now.last?.parent) this.noteKnotOf(object);
    now.last = object ?? now.last;
    const command = commandOf(object);
    // These copy the whole call stack.
    if (command === Command.StartThread || object instanceof ChoicePoint)
      now.steps += callStack.depth;
    if (command === Command.SeedRandom) now.state.seeded = [0, 0];
    if ((command === Command.Random || command === Command.ListRandom) && !now.state.seeded)
      return this.rollInPlace(object);
    // An assignment changes an empty list in place, so the story's own copy must not be handed out.
    if (object instanceof ListValue && object.value?.size === 0 && state.inExpressionEvaluation) {
      state.PushEvaluationStack(new ListValue(object.value));
      return true;
    }
    const isDone = super.PerformLogicAndFlowControl(object);
    const top = stack.at(-1);
    if (top instanceof ListValue) now.steps += STEPS_PER_ITEM * (top.value?.size ?? 0);
    else if (top instanceof StringValue && isDone) {
      now.steps += top.toString().length / CHARACTERS_PER_STEP;
      limit(top.toString().length, INK_LIMITS.characters, 'a string has more than # characters');
    }
    return isDone;
  }

  private noteKnotOf(object: InkObject): void {
    const { state, trace } = this.now;
    if (this.state.callStack.currentElement.type === PushPopType.Function) return;
    const { passage } = this.code.positionOf(object);
    if (passage !== trace.passages.at(-1) && !trace.passages.includes(passage))
      trace.passages.push(passage);
    state.at = passage;
  }

  private roll(low: number, high: number): number {
    const { dice, state, last } = this.now;
    if (low === high || !dice) return low;
    this.now.isOutside = this.now.hasRolled = true;
    const { roll, random } = this.steers(last)
      ? { roll: dice.roll(low, high), random: state.flavour }
      : dice.flavour(state.flavour, [low, high]);
    [state.flavour, this.now.isOutside] = [random, false];
    return roll;
  }

  /** Lets inkjs check the arguments of `RANDOM` or `LIST_RANDOM`, and then replaces its result. */
  private rollInPlace(object: InkObject | null): true {
    const { state } = this;
    const [low, high] = [state.evaluationStack.at(-2), state.evaluationStack.at(-1)];
    super.PerformLogicAndFlowControl(object);
    let result = state.PopEvaluationStack();
    if (high instanceof IntValue) result = new IntValue(this.roll(Number(low), Number(high)));
    else if (high instanceof ListValue && high.value?.size) {
      const items = [...high.value].sort(([, a], [, b]) => a - b);
      const [key = '', number] = items[this.roll(0, items.length - 1)] ?? [];
      result = new ListValue(InkListItem.fromSerializedKey(key), number ?? 0);
    }
    state.PushEvaluationStack(result);
    return true;
  }

  /** As in ink, a shuffle deals each of its entries once before it repeats any. */
  override NextSequenceShuffleIndex(): number {
    const { state, last } = this.now;
    if (state.seeded) return super.NextSequenceShuffleIndex();
    const size = Number(this.state.PopEvaluationStack(2)[1]);
    const index = this.code.counted.get(pathOf(last?.parent ?? this)) ?? 0;
    const dealt = slot(state.dealt, index) ?? [];
    let pick = this.roll(0, size - dealt.length - 1);
    for (const each of dealt) if (each <= pick) pick++;
    const next = dealt.length + 1 < size ? [...dealt, pick].sort((a, b) => a - b) : [];
    state.dealt = withSlot(state.dealt, index, next);
    return pick;
  }

  /** A game's own code would answer. Its fallback gives one possible answer, and with none Wayfork says 0. */
  override CallExternalFunction(name: string | null, count: number): undefined {
    const { state, trace, last } = this.now;
    const doubt = `they rest on the answer of the EXTERNAL function ${name ?? ''}`;
    this.now.isOutside = true;
    const steers = this.steers(last);
    this.now.isOutside = false;
    if (this.KnotContainerWithName(name ?? '')) {
      if (steers) trace.doubt = doubt;
      super.CallExternalFunction(name, count);
      return;
    }
    if (steers) state.doubt ??= doubt;
    this.report('unsupported', name ?? '');
    const { container, index } = this.state.currentPointer;
    const isPrinted = commandOf(container?.content[index + 1]) === Command.EvalOutput;
    this.state.PopEvaluationStack(count);
    this.state.PushEvaluationStack(isPrinted ? new Void() : new IntValue(0));
  }
}
