import { extended } from '../../../util/extended';
import { findPassage } from '../../twine/names';
import type { HookNode, LinkNode } from '../../twine/syntax';
import { HARLOWE_LIMITS } from '../limits';
import { offerPassage } from './link-targets';
import { macroNamed, performerOf } from '../macros/macros';
import {
  add,
  hooksIn,
  isWorthClicking,
  insertTargets,
  newHook,
  type HookScope,
} from '../page/page';
import { combined } from '../values/changers-and-hooks';
import { parsePrinted } from '../syntax/parse-code';
import type { PageHook, Deferred, PageLink, Piece } from '../program';
import { commandContextOf, type Input } from './command-effects';
import { macroNameOf, nextAfter, type MacroCode, type Script } from '../syntax/tree';
import type { Holder } from '../page/select';
import { ownerOfTemp, setTemp, visibleTemps } from './temporaries';
import { SecondFault, type RunningTurn } from './turn';
import {
  Fault,
  is,
  OverLimit,
  refuse,
  Unsupported,
  type Changer,
  type Value,
} from '../values/values';

const CHARACTERS_PER_WORK = 20;
const NO_CHANGER: Changer = { type: 'changer' };
/** The only changers that make the next `else` run when they hide their hook. */
const DECIDES_ELSE = /^(if|unless|else)$/;
const TAKES_NO_CHANGER = /^(hide|stop|restart|reload|(goto|open)url|enchant|change|forgetundos)$/;
/** These commands run even if a changer such as `(if: false)` is attached to them. */
const IGNORES_CHANGERS = /^(goto|redirect|(click|mouseover|mouseout)(goto|undo))$/;

/** Runs the markup of passages and hooks, and adds what it makes to the page. */
export class Runner {
  readonly inputs: Input[] = [];
  /** The hooks that are being run, each with the hook that the rest of its text goes into. */
  private readonly writing = new Map<Holder, PageHook>();

  constructor(readonly turn: RunningTurn) {}

  /** Runs a script and adds its output to a hook. It can see the temporary variables of `outer`. */
  run(
    script: Script,
    hook: PageHook,
    outer: HookScope | null,
    passage: number,
    printedAt: number | null = null,
  ): void {
    const { turn } = this;
    const { frame: before, code } = turn;
    if (before.depth >= HARLOWE_LIMITS.depth)
      throw new OverLimit(`hooks and displayed passages lie more than ${before.depth} deep`);
    turn.frame = { hook, outer, passage, printedAt, depth: before.depth + 1 };
    this.writeInto(hook, () => {
      for (let at = 0; at < script.length && !turn.jump; at++) {
        const node = script[at] ?? '';
        if (typeof node === 'string') this.add(node);
        else if (node.type === 'code') at = this.runCode(script, at, node);
        else if (node.type === 'hook') this.attach(NO_CHANGER, node.children, node);
        else if (node.type === 'link') this.addWrittenLink(node);
        else this.add(node);
      }
    });
    [turn.frame, turn.code] = [before, code];
  }

  /**
   * Marks a hook as being written. Harlowe lays out a hook's whole text before it runs any macro,
   * so a `replace` inside it also removes the text that is still to come.
   */
  writeInto(hook: PageHook, write: () => void): void {
    const isNew = !this.writing.has(hook);
    if (isNew) this.writing.set(hook, hook);
    write();
    if (isNew) this.writing.delete(hook);
  }

  add(piece: Piece, hook = this.turn.frame.hook): void {
    this.turn.count(piece);
    add(this.writing.get(hook) ?? hook, piece);
  }

  /** Runs some text as markup, at the end of a hook. */
  print(text: string, hook?: PageHook): void {
    const { turn } = this;
    // A temporary variable that the text sets ends with it.
    if (!hook && text.includes('_')) this.add((hook = newHook()));
    turn.evaluator.spend(text.length / CHARACTERS_PER_WORK);
    const { frame, site, program } = turn;
    const script = parsePrinted(program, turn.withTypedAsText(text));
    this.run(script, hook ?? frame.hook, frame, frame.passage, site.from);
  }

  linkSaying(label: string): PageLink {
    const words = newHook();
    this.print(label, words);
    return { type: 'link', children: words.children, fallback: label };
  }

  /** A link to nowhere is shown as words. */
  addLink(link: PageLink, to: string): void {
    const exists = findPassage(this.turn.program.names, to) !== undefined;
    this.add(exists ? extended(link, { to }) : newHook(link.children));
  }

  /** Runs a hook's body, in place or wherever a changer such as `replace` sends it. */
  fill(scope: HookScope, changer = scope.hook.deferred?.changer ?? NO_CHANGER): void {
    const { turn } = this;
    const { hook } = scope;
    if (!hook.deferred) return;
    const { body, site, isPrinted } = hook.deferred;
    const { revisions, loops, styles = [], colour } = changer;
    const mark = (place: PageHook, isOn: boolean): void => {
      for (const style of styles) add(place, { type: 'style', style, isOn });
      if (colour) add(place, { type: 'style', style: 'colour', isOn, colour });
    };
    const rounds = loops ? Math.min(...loops.map(({ values }) => values.length)) : 1;
    const places = revisions ? this.targetsFor(revisions) : [[hook, hook] as const];
    for (const [place, holder] of places) {
      mark(place, true);
      for (let round = 0; round < rounds; round++) {
        const inner = loops ? newHook() : place;
        turn.count('');
        for (const { name, values } of loops ?? []) setTemp(inner, name, values[round] ?? 0);
        if (loops) add(place, inner);
        const outer = inner === hook ? scope.outer : scope;
        this.run(body, inner, outer, site.passage, isPrinted ? site.from : null);
      }
      // A link that is left with no words cannot be clicked.
      if (holder.type === 'link') holder.isHidden = !holder.children.some(isWorthClicking);
      mark(place, false);
      if (revisions) place.temps = { ...visibleTemps(turn.frame), ...place.temps };
    }
  }

  /** The new hooks that `replace` or the like will fill, in reading order, each with its parent. */
  private targetsFor(
    revisions: NonNullable<Changer['revisions']>,
  ): (readonly [PageHook, Holder])[] {
    const { turn, writing } = this;
    const rooms = new Map<PageHook, Holder>();
    for (const revision of revisions) {
      insertTargets(turn.searchedPage(), revision, (holder, isWhole) => {
        const [room, rest] = [newHook(), newHook()];
        turn.count('');
        rooms.set(room, holder);
        if (isWhole && writing.get(holder) === holder) {
          holder.children.push(rest);
          writing.set(holder, rest);
        }
        return room;
      });
    }
    const ordered = hooksIn(turn.page, (hook) => rooms.has(hook));
    return ordered.map(({ hook }) => [hook, rooms.get(hook) ?? hook]);
  }

  /** Shows a hook, or leaves it waiting for whatever its changer says. */
  activate(scope: HookScope): void {
    const { hook } = scope;
    const { links: [link] = [], click, timer } = hook.deferred?.changer ?? NO_CHANGER;
    hook.isHidden = false;
    hook.awaits = (link && 'link') ?? (click && 'click') ?? (timer && 'timer');
    if (click) this.turn.searchedPage();
    if (link?.passage !== undefined) this.attempt(this.turn.code, () => offerPassage(this, scope));
    else if (link) hook.children = [this.linkSaying(link.label)];
    else if (!hook.awaits) this.fill(scope);
  }

  /** Adds a hook with this body to the page. `written` is its node, if it has brackets in the story. */
  attach(changer: Changer, body: Script, written?: HookNode<MacroCode>): void {
    const { turn } = this;
    const { frame, site } = turn;
    const hook = newHook();
    // Since 3.3, `(if: false)` added to a link or a click leaves it on show. Such a link reveals nothing.
    const isOffered = !turn.program.isOlder && Boolean(changer.links ?? changer.click);
    if (isOffered && changer.isOff && changer.links) body = [];
    const deferred: Deferred = { body, changer, site, isPrinted: frame.printedAt !== null };
    const isOff = Boolean(written?.isHidden) || (changer.isOff && !isOffered);
    hook.name = changer.name ?? written?.name ?? undefined;
    if (isOff && hook.name === undefined) return;
    hook.deferred = deferred;
    this.add(hook);
    if (isOff) [hook.isHidden, hook.awaits] = [true, 'show'];
    else this.activate({ hook, outer: frame });
    // Only a hook with a name can be run again.
    if (!hook.awaits && hook.name === undefined) hook.deferred = undefined;
  }

  /** Does some work for a macro. If that is an error in Harlowe, notes it and returns `undefined`. */
  attempt<Result>(code: MacroCode | null, work: () => Result): Result | undefined {
    const { turn } = this;
    const { frame } = turn;
    turn.code = code;
    try {
      return work();
    } catch (error) {
      [turn.frame, turn.code] = [frame, code];
      if (error instanceof Unsupported) turn.note('unsupported', error.message);
      else if (!(error instanceof Fault)) throw error;
      else if (!(error instanceof SecondFault)) turn.note('error', error.message);
      return undefined;
    }
  }

  private addWrittenLink({ target, children, from, isWordless }: LinkNode<MacroCode>): void {
    const { frame, trace, checksLinks } = this.turn;
    if (isWordless && checksLinks) {
      const expression = 'a link needs words to show';
      this.valueOf({ type: 'code', source: `[[->${target}]]`, from, expression });
      return;
    }
    const words = newHook();
    this.run(children, words, frame, frame.passage, frame.printedAt);
    this.addLink({ type: 'link', children: words.children, fallback: target }, target);
    trace.ways.push({ passage: frame.passage, from: frame.printedAt ?? from });
  }

  private valueOf(code: MacroCode): Value | undefined {
    const { expression } = code;
    const unsupported = this.turn.program.unsupported.get(code.source);
    return this.attempt(code, () => {
      if (unsupported) this.turn.note('unsupported', unsupported);
      if (typeof expression === 'string') throw new Fault(expression);
      return this.turn.evaluator.evaluate(expression);
    });
  }

  /** Runs a macro or a variable with what is attached to it. Returns the index of the last node. */
  private runCode(script: Script, at: number, code: MacroCode): number {
    const { frame } = this.turn;
    // An unset `_word` is most likely prose, so it is shown, though Harlowe 3.3 objects.
    if (code.source.startsWith('_') && !ownerOfTemp(frame, code.source)) {
      if (!this.turn.program.isOlder) this.valueOf(code);
      this.add(code.source);
      return at;
    }
    const value = this.valueOf(code);
    if (is('changer', value)) return this.runChanger(script, at, code, value);
    const [next, place] = nextAfter(script, at);
    const hook = typeof next === 'object' && next.type === 'hook' ? next : null;
    if (value === undefined) {
      if (hook || macroNamed(macroNameOf(code))?.kind === 'changer') frame.lastHook = 'unclear';
    } else if (typeof value === 'boolean') {
      if (!hook) return at;
      this.attach({ type: 'changer', isOff: !value }, hook.children, hook);
      frame.lastHook = value;
      return place;
    } else this.perform(code, value);
    return at;
  }

  private perform(code: MacroCode, value: Value): void {
    this.attempt(code, () => {
      if (is('command', value)) performerOf(value.name)?.(value.args, commandContextOf(this));
      else if (typeof value === 'number') this.add(String(value));
      else if (typeof value === 'string') this.print(value);
      else performerOf('print')?.([value], commandContextOf(this));
    });
  }

  private runChanger(script: Script, first: number, code: MacroCode, value: Changer): number {
    const { turn } = this;
    const { frame } = turn;
    let [at, changer] = [first, value];
    for (;;) {
      const [next, place, plus] = nextAfter(script, at);
      if (typeof next !== 'object' || !('from' in next)) break;
      if (next.type === 'code') {
        const more = this.changerIn(next, plus !== '', changer);
        if (more === undefined) break;
        if (more === 'done') return place;
        [at, changer] = [place, this.attempt(next, () => combined(changer, more)) ?? changer];
        continue;
      }
      turn.code = code;
      if (plus && next.type === 'link' && turn.checksLinks) {
        turn.note('error', 'only another changer can be added to it, and not a link');
        return place;
      }
      if (plus) this.add(plus);
      if (next.type === 'hook') this.attach(changer, next.children, next);
      else this.attach(changer, [next]);
      const isShown = !(changer.isOff || changer.click || changer.timer);
      if (next.type === 'hook' && (isShown || DECIDES_ELSE.test(macroNameOf(code))))
        frame.lastHook = isShown;
      return place;
    }
    turn.code = code;
    turn.note(
      'error',
      'it needs a hook in square brackets straight after it, or a + and another macro like it',
    );
    frame.lastHook = 'unclear';
    return at;
  }

  /**
   * Handles the macro after a changer. Returns a changer to add, or `done` for a command that it
   * has attached the changer to.
   */
  private changerIn(
    code: MacroCode,
    isAdded: boolean,
    changer: Changer,
  ): Changer | 'done' | undefined {
    const name = macroNameOf(code);
    const macro = macroNamed(name);
    if (isAdded) {
      const value = this.valueOf(code);
      if (is('changer', value)) return value;
      if (value !== undefined) this.attempt(code, () => refuse('another changer after +', value));
      return NO_CHANGER;
    }
    const isCommand = macro
      ? macro.kind === 'command' || (macro.isCosmetic && macro.kind === 'value')
      : /^[$_]/.test(code.source) && is('command', this.valueOf(code));
    if (!isCommand || (TAKES_NO_CHANGER.test(name) && !this.turn.program.isOlder)) return undefined;
    this.attach(IGNORES_CHANGERS.test(name) ? NO_CHANGER : changer, [code]);
    return 'done';
  }
}
