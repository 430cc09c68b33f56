import type { HookNode, LinkNode } from '../twine/syntax';
import { HARLOWE_LIMITS } from './limits';
import { macroNamed, performerOf } from './macros/macros';
import { combined } from './operators';
import { add, makeRoom, newBox, type Nest } from './page';
import { parsePrinted } from './parse-code';
import type { Box, Deferred, PageLink, Piece } from './program';
import { stageOf, type Input } from './stage';
import { callIn, nextAfter, type Code, type Script } from './syntax';
import { SecondFault, type Turn } from './turn';
import { Fault, is, OverLimit, textOf, Unrun, type Changer, type Value } from './values';

const CHARACTERS_PER_WORK = 20;
const NO_CHANGER: Changer = { type: 'changer' };
/** After an `else-if` or a `hidden` that shows nothing, `else` still goes by the hook before. */
const LEAVES_ELSE_ALONE = new Set(['elseif', 'hidden']);

/** Runs the markup of passages and hooks, and adds what it makes to the page. */
export class Runner {
  readonly inputs: Input[] = [];

  constructor(readonly turn: Turn) {}

  /** Runs a script into a box, which can see the temporary variables of `outer`. */
  run(
    script: Script,
    box: Box,
    outer: Nest | null,
    passage: number,
    printedAt: number | null = null,
  ): void {
    const { turn } = this;
    const { frame: before, code } = turn;
    if (before.depth >= HARLOWE_LIMITS.depth) {
      throw new OverLimit(
        `hooks and displayed passages lie more than ${HARLOWE_LIMITS.depth} deep`,
      );
    }
    turn.frame = { box, outer, passage, printedAt, depth: before.depth + 1 };
    for (let at = 0; at < script.length && !turn.jump; at++) {
      const node = script[at] ?? '';
      if (typeof node === 'string') this.add(node);
      else if (node.type === 'code') at = this.runCode(script, at, node);
      else if (node.type === 'hook') this.attach(NO_CHANGER, node);
      else if (node.type === 'link') this.addWrittenLink(node);
      else this.add(node);
    }
    [turn.frame, turn.code] = [before, code];
  }

  add(piece: Piece): void {
    this.turn.count(piece);
    add(this.turn.frame.box, piece);
  }

  /** Runs some text as markup, at the end of a box. */
  print(text: string, box = this.turn.frame.box): void {
    const { turn } = this;
    turn.evaluator.spend(text.length / CHARACTERS_PER_WORK);
    this.run(
      parsePrinted(turn.program, turn.withTypedAsText(text)),
      box,
      turn.frame,
      turn.frame.passage,
      turn.site.from,
    );
  }

  linkSaying(label: string): PageLink {
    const words = newBox();
    this.print(label, words);
    return { type: 'link', children: words.children, fallback: label };
  }

  /** Runs a hook's body, in its own box or wherever its changer sends it. */
  fill(nest: Nest): void {
    const { turn } = this;
    const { box } = nest;
    if (!box.deferred) return;
    const { body, changer, site, isPrinted } = box.deferred;
    const { revise, loop, styles = [] } = changer;
    const count = (): void => turn.count('');
    const places = revise?.targets.flatMap((target) =>
      makeRoom(turn.searchedPage(), target, revise.how, count),
    ) ?? [box];
    for (const place of places) {
      for (const style of styles) add(place, { type: 'style', style, isOn: true });
      for (const value of loop?.values ?? [0]) {
        const inner = loop ? newBox() : place;
        count();
        if (loop) turn.setTemp(inner, loop.name, value);
        if (loop) add(place, inner);
        this.run(
          body,
          inner,
          inner === box ? nest.outer : nest,
          site.passage,
          isPrinted ? site.from : null,
        );
      }
      for (const style of styles) add(place, { type: 'style', style, isOn: false });
      if (revise) place.temps = { ...turn.tempsInSight(), ...place.temps };
    }
  }

  /** Shows a hook, or leaves it waiting for whatever its changer says. */
  activate(nest: Nest): void {
    const { box } = nest;
    const { link, click, timer } = box.deferred?.changer ?? NO_CHANGER;
    box.isHidden = false;
    box.awaits = (link && 'link') ?? (click && 'click') ?? (timer && 'timer');
    if (click) this.turn.searchedPage();
    if (link) box.children = [this.linkSaying(link.label)];
    else if (!box.awaits) this.fill(nest);
  }

  attach(
    changer: Changer,
    { name, isHidden, children: body }: Pick<HookNode<Code>, 'name' | 'isHidden' | 'children'>,
  ): void {
    const { turn } = this;
    const { frame, site } = turn;
    const box = newBox();
    const deferred: Deferred = { body, changer, site, isPrinted: frame.printedAt !== null };
    const isOff = isHidden || changer.isOff;
    box.name = changer.name ?? name ?? undefined;
    if (isOff && box.name === undefined) return;
    box.deferred = deferred;
    this.add(box);
    if (isOff) [box.isHidden, box.awaits] = [true, 'show'];
    else this.activate({ box, outer: frame });
    // Only a hook with a name can be run again.
    if (!box.awaits && box.name === undefined) box.deferred = undefined;
  }

  /** Does some work for a macro. An error is noted, and gives `undefined`. */
  attempt<Result>(code: Code | null, work: () => Result): Result | undefined {
    const { turn } = this;
    const { frame } = turn;
    turn.code = code;
    try {
      return work();
    } catch (error) {
      [turn.frame, turn.code] = [frame, code];
      if (error instanceof Unrun)
        turn.doubt ??= `it uses ${error.message}, which Wayfork does not run`;
      else if (!(error instanceof Fault)) throw error;
      else if (!(error instanceof SecondFault)) turn.note('error', error.message);
      return undefined;
    }
  }

  private addWrittenLink({ target, children, from }: LinkNode<Code>): void {
    const { frame, trace } = this.turn;
    const words = newBox();
    this.run(children, words, frame, frame.passage, frame.printedAt);
    this.add({ type: 'link', children: words.children, fallback: target, to: target });
    trace.ways.push({ passage: frame.passage, from: frame.printedAt ?? from });
  }

  private valueOf(code: Code): Value | undefined {
    const { expression } = code;
    return this.attempt(code, () => {
      if (typeof expression === 'string') throw new Fault(expression);
      return this.turn.evaluator.evaluate(expression);
    });
  }

  /** Gives the place of the last node that it has dealt with. */
  private runCode(script: Script, at: number, code: Code): number {
    const { frame } = this.turn;
    // In prose it is more likely a word than a variable.
    if (code.source.startsWith('_') && !this.turn.hasTemp(code.source)) {
      this.add(code.source);
      return at;
    }
    const value = this.valueOf(code);
    if (is('changer', value)) return this.runChanger(script, at, code, value);
    const [next, place] = nextAfter(script, at);
    const hook = typeof next === 'object' && next.type === 'hook' ? next : null;
    if (value === undefined) {
      if (hook || macroNamed(callIn(code)?.name ?? '')?.kind === 'changer')
        frame.lastHook = 'unclear';
    } else if (typeof value === 'boolean') {
      if (!hook) return at;
      this.attach({ type: 'changer', isOff: !value }, hook);
      frame.lastHook = value;
      return place;
    } else this.perform(code, value);
    return at;
  }

  private perform(code: Code, value: Value): void {
    this.attempt(code, () => {
      if (is('command', value)) performerOf(value.name)?.(value.args, stageOf(this));
      else if (typeof value === 'number') this.add(String(value));
      else this.print(textOf(value));
    });
  }

  private runChanger(script: Script, first: number, code: Code, value: Changer): number {
    const { turn } = this;
    const { frame } = turn;
    let [at, changer] = [first, value];
    for (;;) {
      const [next, place, isAdded] = nextAfter(script, at);
      if (typeof next !== 'object' || !('from' in next)) break;
      if (next.type === 'code') {
        const more = this.changerIn(next, isAdded, changer);
        if (more === undefined) break;
        if (more === 'done') return place;
        [at, changer] = [place, combined(changer, more)];
        continue;
      }
      turn.code = code;
      const hook = next.type === 'hook' ? next : { name: null, isHidden: false, children: [next] };
      this.attach(changer, hook);
      const leavesElse = changer.isOff
        ? LEAVES_ELSE_ALONE.has(callIn(code)?.name ?? '')
        : changer.loop?.values.length === 0;
      if (hook === next && !leavesElse) frame.lastHook = !changer.isOff;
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

  /** What follows a changer: another that is added to it, or a command that it is attached to. */
  private changerIn(code: Code, isAdded: boolean, changer: Changer): Changer | 'done' | undefined {
    const macro = macroNamed(callIn(code)?.name ?? '');
    if (isAdded) {
      const value = this.valueOf(code);
      return is('changer', value) ? value : NO_CHANGER;
    }
    if (macro?.kind !== 'command' && !(macro?.isCosmetic && macro.kind === 'value'))
      return undefined;
    this.attach(changer, { name: null, isHidden: false, children: [code] });
    return 'done';
  }
}
