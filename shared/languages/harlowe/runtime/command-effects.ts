import type { CommandContext } from '../macros/commands';
import { linkTo, type LinkPrinter } from './link-targets';
import { boxesIn, isBox, isStowed, nestAt, newBox, type Nest } from '../page/page';
import type { PageHook, Cycle, PageLink, Piece } from '../program';
import { placesIn, select } from '../page/select';
import { textOf, type Changer, type Hooks } from '../values/values';
import type { MacroCode, HarloweExpression, Script } from '../syntax/tree';

/** A box that is asked about once the rest of its page is there. */
export interface Input {
  readonly box: PageHook;
  readonly target: HarloweExpression;
  readonly usual: string;
  readonly code: MacroCode | null;
}

/** What the commands need of the runner. */
export interface Stagehand extends LinkPrinter {
  readonly inputs: Input[];
  run(script: Script, box: PageHook, outer: Nest | null, passage: number): void;
  add(piece: Piece): void;
  attach(changer: Changer, hook: { name: null; isHidden: false; children: Script }): void;
  addLink(link: PageLink, to: string): void;
  activate(nest: Nest): void;
  fill(nest: Nest, changer: Changer): void;
  attempt<Result>(code: MacroCode | null, work: () => Result): Result | undefined;
}

/** Shows a cycling link's option, and gives its variable that value. */
export function showOption(runner: Stagehand, box: PageHook, cycle: Cycle): void {
  const { target, options, wraps, at } = cycle;
  const [label = '', value = ''] = options[at] ?? [];
  const link = runner.linkSaying(label);
  const isLast = label === '' || (!wraps && at === options.length - 1);
  if (target) runner.turn.evaluator.assign(target, value);
  [box.children, box.cycle] = isLast ? [link.children, undefined] : [[link], cycle];
}

/** The option that a control must show, if it follows its variable and that has one of its values. */
function optionHeld({ turn }: Stagehand, { target, isTwoWay, options, at }: Cycle): number {
  const held = target && isTwoWay ? turn.evaluator.evaluate(target) : undefined;
  const found = options.findIndex(([, value]) => value === held);
  return found < 0 || options[at]?.[1] === held ? at : found;
}

/** Turns each control that is bound with `2bind` to the value that its variable now has. */
export function followVariables(runner: Stagehand): void {
  const { turn } = runner;
  for (const nest of boxesIn(turn.page, ({ cycle }) => cycle?.isTwoWay === true)) {
    const { cycle } = nest.box;
    turn.frame = { ...turn.frame, ...nest };
    const at = cycle && runner.attempt(null, () => optionHeld(runner, cycle));
    if (cycle && at !== undefined && at !== cycle.at)
      runner.attempt(null, () => showOption(runner, nest.box, { ...cycle, at }));
  }
}

function setHooks(runner: Stagehand, how: 'show' | 'hide' | 'rerun', hooks: Hooks): void {
  for (const place of select(hooks, placesIn(runner.turn.searchedPage()))) {
    const { holder } = place;
    const [stowed, nest] = [holder.children.find(isStowed), isBox(holder) && nestAt(place)];
    if (how !== 'rerun') {
      [holder.isHidden, holder.children] = [how === 'hide', stowed?.children ?? holder.children];
      if (how === 'show' && nest && nest.box.awaits === 'show') runner.activate(nest);
    } else if (!nest) holder.isHidden = true;
    else if (!holder.isHidden && !stowed && nest.box.awaits !== 'click') {
      // Only the hook's own text is run again, without the changers that it had.
      holder.children = [];
      if (nest.box.awaits === 'link') nest.box.awaits = undefined;
      runner.fill(nest, { type: 'changer', styles: nest.box.deferred?.changer.styles });
    }
  }
}

export function stageOf(runner: Stagehand): CommandContext {
  const { turn } = runner;
  const { trace, site, frame, code } = turn;
  const added = (): PageHook => {
    const box = newBox();
    runner.add(box);
    return box;
  };
  trace.ways.push(site);
  return {
    print: (text) => runner.print(text),
    say: (text) => runner.add(text),
    announce(text): void {
      const box = newBox();
      runner.print(text, box);
      turn.passed.push(box);
    },
    display(name): void {
      const passage = turn.passageNamed(name);
      trace.passages.push(passage);
      runner.run(turn.program.passages[passage]?.script ?? [], added(), frame, passage);
    },
    goTo(name, how): void {
      turn.jump = { to: name === null ? null : turn.passageNamed(name), how };
    },
    checkPassage: (name) => void turn.passageNamed(name),
    canUndo: turn.past.depth > 1,
    link: (label, to) => runner.addLink(...linkTo(runner, label, to)),
    cycle(binding, options, wraps): void {
      const { target = null, isTwoWay } = binding ?? {};
      const cycle = { target, isTwoWay, options, wraps };
      showOption(runner, added(), { ...cycle, at: optionHeld(runner, { ...cycle, at: 0 }) });
    },
    input({ target, isTwoWay }, given): void {
      const held = isTwoWay && turn.evaluator.evaluate(target);
      const usual = held ? textOf(held) : given;
      runner.inputs.push({ box: added(), target, usual, code });
      turn.evaluator.assign(target, usual);
    },
    assign: (target, value) => turn.evaluator.assign(target, value),
    attach: (fields) =>
      runner.attach({ type: 'changer', ...fields }, { name: null, isHidden: false, children: [] }),
    setHooks: (how, hooks) => setHooks(runner, how, hooks),
    stop(): void {
      turn.stops++;
    },
  };
}
