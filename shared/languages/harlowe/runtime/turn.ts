import type { CodePosition } from '../../../story/script';
import { extended } from '../../../util/extended';
import { NO_SLOTS, slot, withSlot } from '../../../util/slots';
import { countOf, quoted } from '../../../util/text/prose';
import { emptyTrace, type RuntimeError, type ScriptDice } from '../../script-engine';
import { findPassage } from '../../twine/names';
import { Evaluator } from './evaluate';
import { HARLOWE_LIMITS } from '../limits';
import { copyOf, newPage, type HookScope } from '../page/page';
import { namesIn } from './history';
import type { PageHook, Piece, Program, HarloweQuestion, HarloweState } from '../program';
import type { MacroCode } from '../syntax/tree';
import { TimerActivity } from '../timers/activity';
import { ownerOfTemp, setTemp, tempIn } from './temporaries';
import { UndoRecorder } from './undo';
import { Fault, OverLimit, type Value } from '../values/values';

/** A hook that is being run. */
export interface HookFrame extends HookScope {
  readonly passage: number;
  /** Where the macro stands that printed this text, if one did. */
  readonly printedAt: number | null;
  readonly depth: number;
  /** Whether the last hook was shown, for `else`. After an error it is `unclear`. */
  lastHook?: boolean | 'unclear';
}

/** Thrown to stop a turn at a question. */
export const ASKED = new Error('The turn waits for an answer.');
/** An error that follows from one that is reported already, and so is not reported itself. */
export class SecondFault extends Fault {}

const PIECES_PER_UNIT_OF_WORK = 20;
const WORK_OF_AN_ERROR = 50;
const MARKUP_SIGNS = /[[\]($<{*`&]/g;
const NO_ANSWERS = { texts: [], variables: [], areEnough: false };

export const NO_HISTORY = { visits: NO_SLOTS, history: NO_SLOTS, turns: 0, redirects: 0 };

/** The parts of a game, besides its variables, that a story's own `undo` puts back. */
type GameProgress = Pick<HarloweState, keyof typeof NO_HISTORY | 'flavour'>;

function progressOf({ visits, history, turns, redirects, flavour }: HarloweState): GameProgress {
  return { visits, history, turns, redirects, flavour };
}

/** The mutable state of a game while one turn is run, and the limits on that turn. */
export class RunningTurn {
  at: number;
  variables: Record<string, Value>;
  page: PageHook;
  /** Why this game might have gone differently in real Harlowe, as a clause. */
  doubt: string | null;
  private typed: readonly string[];
  /** Where play goes next. `null` is back to the start, or back a turn for an `undo`. */
  jump: { readonly to: number | null; readonly how?: 'redirect' | 'undo' } | undefined;
  readonly undo: UndoRecorder;
  readonly activity = new TimerActivity();
  /** Whether links are checked, which they are not in a story for a Harlowe before 3.3. */
  readonly checksLinks: boolean;
  /** The pages that were shown briefly before the one that the turn ends on. */
  passed: PageHook[] = [];
  readonly trace = emptyTrace();
  /** The macro that is being evaluated, and the hook that it is in. */
  code: MacroCode | null = null;
  frame: HookFrame;
  asked: Pick<HarloweQuestion, 'text' | 'usual' | 'answers' | 'tape'> | undefined;
  readonly evaluator: Evaluator;
  private progress: { -readonly [Part in keyof GameProgress]: GameProgress[Part] };
  private characters = 0;
  private pieces = 0;
  /** The turn's rolls and answers in order. A turn that is run again after a question replays them. */
  private readonly tape: (string | number)[];
  private played = 0;

  constructor(
    readonly program: Program,
    isStrict: boolean,
    before: HarloweState,
    private readonly dice: ScriptDice,
    tape: HarloweQuestion['tape'],
  ) {
    ({ at: this.at, page: this.page, doubt: this.doubt, typed: this.typed } = before);
    [this.undo, this.progress] = [new UndoRecorder(before.past), progressOf(before)];
    this.variables = { ...before.variables };
    this.tape = [...tape];
    this.checksLinks = isStrict && !program.isOlder;
    this.frame = { hook: this.page, outer: null, passage: this.at, printedAt: null, depth: 0 };
    this.evaluator = new Evaluator({
      isOlder: program.isOlder,
      checksValues: isStrict,
      get: (name, otherwise) => this.get(name, otherwise),
      set: (name, value) => this.set(name, value),
      roll: (low, high) => this.rolled(low, high),
      ask: (text, usual) => this.ask(text, usual),
      now: () => this.now,
      history: (wanted) => {
        this.evaluator.spend(this.progress.turns / 10);
        return namesIn(program, this.progress.history, this.progress.turns - 1, wanted);
      },
      visitsTo: (name) => slot(this.progress.visits, this.passageNamed(name)) ?? 0,
      passage: (name) => {
        const id = name === undefined ? this.at : this.passageNamed(name);
        // A passage whose source is read is in use, as one that is displayed is.
        if (program.passages[id]?.source !== undefined) this.trace.passages.push(id);
        return program.passages[id] ?? { name: '', tags: [] };
      },
      lastHook: () => this.lastHook(),
      note: (fault) => this.note('error', fault.message),
    });
  }

  get state(): HarloweState {
    const { progress, at, variables, undo, page, typed, doubt } = this;
    const { past } = undo;
    return extended(progress, { at, variables, past, page, question: null, typed, doubt });
  }

  get site(): CodePosition {
    const { passage, printedAt } = this.frame;
    return { passage, from: printedAt ?? this.code?.from ?? 0 };
  }

  /** How long the page has been on show, in milliseconds. */
  get now(): number {
    return this.page.time ?? 0;
  }

  turnTo(passage: number, isRedirect = false): void {
    const { progress } = this;
    this.at = passage;
    progress.visits = withSlot(progress.visits, passage, (slot(progress.visits, passage) ?? 0) + 1);
    progress.history = withSlot(progress.history, progress.turns++, passage);
    if (isRedirect) progress.redirects++;
    else this.keepUndoPoint();
  }

  /** Runs a story's own `undo`: puts the game back as it was on entering the previous passage. */
  turnBack(): void {
    const state = this.undo.pop() ?? this.state;
    this.at = state.at;
    this.variables = { ...state.variables };
    this.progress = progressOf(state);
    this.keepUndoPoint();
  }

  private keepUndoPoint(): void {
    const { undoers } = this.program;
    if (undoers.size === 0) return;
    const hasAsked = this.tape.some((each) => typeof each === 'string');
    this.undo.push(this.state, undoers.has(this.at), hasAsked);
  }

  /** Starts a blank page, and returns the hook for the passage's text. */
  clearPage(): PageHook {
    const blank = newPage();
    [this.page, this.characters, this.pieces] = [blank.page, 0, 0];
    return blank.passage;
  }

  forgetAll(): void {
    Object.assign(this.progress, NO_HISTORY);
    this.variables = {};
    this.undo.clear();
  }

  /** Copies the page so that this turn may change it. `copies` maps each `wanted` hook to its copy. */
  copyPage(wanted: readonly unknown[]): { page: PageHook; copies: Map<unknown, PageHook> } {
    const copies = new Map<unknown, PageHook>();
    [this.characters, this.pieces] = [0, 0];
    const page = copyOf(this.page, (old, copy) => {
      this.count(old);
      if (wanted.includes(old)) copies.set(old, copy as PageHook);
    });
    return { page, copies };
  }

  /** Returns the page to a macro that will search all of it, and counts that work towards the limit. */
  searchedPage(): PageHook {
    this.evaluator.spend(this.pieces / PIECES_PER_UNIT_OF_WORK);
    return this.page;
  }

  /** Counts a piece of the page towards the limits. */
  count(piece: Piece): void {
    this.evaluator.spend(1);
    this.pieces++;
    if (typeof piece === 'string') this.characters += piece.length;
    else if (piece.type === 'settled') this.characters += piece.size;
    if (this.characters <= HARLOWE_LIMITS.size) return;
    throw new OverLimit(`the page grows past ${countOf(HARLOWE_LIMITS.size, 'character')}`);
  }

  passageNamed(name: string): number {
    const passage = findPassage(this.program.names, name);
    if (passage === undefined) throw new Fault(`there is no passage named ${quoted(name)}`);
    return passage;
  }

  note(kind: RuntimeError['kind'], why: string): void {
    if (kind === 'unsupported') this.doubt ??= `the story uses ${why}, which Wayfork does not run`;
    const notes = kind === 'unsupported' ? this.trace.unsupported : this.trace.runtimeErrors;
    notes.push({ ...this.site, kind, source: this.code?.source ?? '', why });
    if (kind === 'error') this.evaluator.spend(WORK_OF_AN_ERROR);
  }

  ask(text: string, usual: string): string {
    const given = this.tape[this.played++];
    if (typeof given === 'string') {
      if (given !== usual && given.length > 1 && given.search(MARKUP_SIGNS) >= 0)
        this.typed = [...this.typed, given];
      return given;
    }
    this.asked = { text, usual, answers: this.code?.answers ?? NO_ANSWERS, tape: this.tape };
    throw ASKED;
  }

  /** Escapes the player's answers in some text, so that they are never parsed as markup. */
  withTypedAsText(text: string): string {
    const asText = (answer: string): string =>
      answer.replace(MARKUP_SIGNS, (sign) => `&#${sign.charCodeAt(0)};`);
    return this.typed.reduce((all, answer) => all.replaceAll(answer, asText), text);
  }

  private get(name: string, otherwise?: Value): Value {
    if (name === 'turns') return this.progress.turns - this.progress.redirects;
    if (name === 'visits') return slot(this.progress.visits, this.at) ?? 0;
    if (this.code?.matters) this.activity.noted?.used.add(name);
    const value = name.startsWith('$')
      ? (this.variables[name] ?? 0)
      : (tempIn(ownerOfTemp(this.frame, name), name) ?? otherwise);
    if (value === undefined)
      throw new Fault(
        `there is no ${name} here. A variable that starts with _ lasts only for its passage or hook`,
      );
    return value;
  }

  private set(name: string, value: Value): void {
    const owner = name.startsWith('$') ? null : (ownerOfTemp(this.frame, name) ?? this.frame.hook);
    if (this.code?.matters && value !== (owner ? tempIn(owner, name) : this.variables[name])) {
      this.activity.changes.set(name, value);
      this.activity.noted?.changed.add(name);
    }
    if (owner) setTemp(owner, name, value);
    else this.variables[name] = value;
  }

  /** A roll that can affect play is recorded and explored. A cosmetic one has its own generator. */
  private rolled(low: number, high: number): number {
    if (this.code?.matters) {
      this.activity.rolls++;
      const again = this.undo.rollsToRepeat.shift() ?? NaN;
      const isSame = again >= low && again <= high;
      this.tape[this.played] ??= isSame ? again : this.dice.roll(low, high);
      const roll = Number(this.tape[this.played++]);
      this.undo.latest?.rolls.push(roll);
      return roll;
    }
    const { roll, random } = this.dice.flavour(this.progress.flavour, [low, high]);
    this.progress.flavour = random;
    return roll;
  }

  private lastHook(): boolean {
    const { lastHook } = this.frame;
    if (typeof lastHook === 'boolean') return lastHook;
    if (lastHook === 'unclear') throw new SecondFault();
    throw new Fault(
      'no (if:) with a hook comes before it. A link needs a hook’s brackets as well as its own, as in (if: $x)[[[Go]]]',
    );
  }
}
