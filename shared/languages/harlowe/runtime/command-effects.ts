import type { CommandContext } from '../macros/commands';
import { linkTo, type LinkPrinter } from './link-targets';
import { hooksIn, isHook, isStowed, scopeAt, newHook, type HookScope } from '../page/page';
import type { PageHook, Cycle, PageLink, Piece } from '../program';
import { placesIn, select } from '../page/select';
import { textOf, type Changer, type Hooks } from '../values/values';
import type { MacroCode, HarloweExpression, Script } from '../syntax/tree';

// Carries out on the page what the commands in `macros/commands.ts` ask for.

/** An input box. The player is asked to fill it once the rest of its page is there. */
export interface Input {
  readonly hook: PageHook;
  readonly target: HarloweExpression;
  readonly usual: string;
  readonly code: MacroCode | null;
}

/** The part of `Runner` that commands use. Importing the class itself would make a cycle. */
export interface CommandRunner extends LinkPrinter {
  readonly inputs: Input[];
  run(script: Script, hook: PageHook, outer: HookScope | null, passage: number): void;
  add(piece: Piece): void;
  attach(changer: Changer, body: Script): void;
  addLink(link: PageLink, to: string): void;
  activate(scope: HookScope): void;
  fill(scope: HookScope, changer: Changer): void;
  attempt<Result>(code: MacroCode | null, work: () => Result): Result | undefined;
}

/** Shows a cycling link's option, and gives its variable that value. */
export function showOption(runner: CommandRunner, hook: PageHook, cycle: Cycle): void {
  const { target, options, wraps, at } = cycle;
  const [label = '', value = ''] = options[at] ?? [];
  const link = runner.linkSaying(label);
  const isLast = label === '' || (!wraps && at === options.length - 1);
  if (target) runner.turn.evaluator.assign(target, value);
  [hook.children, hook.cycle] = isLast ? [link.children, undefined] : [[link], cycle];
}

/** The option that a control must show. One that is bound with `2bind` follows its variable. */
function optionHeld({ turn }: CommandRunner, { target, isTwoWay, options, at }: Cycle): number {
  const held = target && isTwoWay ? turn.evaluator.evaluate(target) : undefined;
  const found = options.findIndex(([, value]) => value === held);
  return found < 0 || options[at]?.[1] === held ? at : found;
}

/** Turns each control that is bound with `2bind` to the value that its variable now has. */
export function followVariables(runner: CommandRunner): void {
  const { turn } = runner;
  for (const scope of hooksIn(turn.page, ({ cycle }) => cycle?.isTwoWay === true)) {
    const { cycle } = scope.hook;
    turn.frame = { ...turn.frame, ...scope };
    const at = cycle && runner.attempt(null, () => optionHeld(runner, cycle));
    if (cycle && at !== undefined && at !== cycle.at)
      runner.attempt(null, () => showOption(runner, scope.hook, { ...cycle, at }));
  }
}

function setHooks(runner: CommandRunner, how: 'show' | 'hide' | 'rerun', selector: Hooks): void {
  for (const place of select(selector, placesIn(runner.turn.searchedPage()))) {
    const { holder } = place;
    const [stowed, scope] = [holder.children.find(isStowed), isHook(holder) && scopeAt(place)];
    if (how !== 'rerun') {
      [holder.isHidden, holder.children] = [how === 'hide', stowed?.children ?? holder.children];
      if (how === 'show' && scope && scope.hook.awaits === 'show') runner.activate(scope);
    } else if (!scope) holder.isHidden = true;
    else if (!holder.isHidden && !stowed && scope.hook.awaits !== 'click') {
      // Only the hook's own text is run again, without the changers that it had.
      holder.children = [];
      if (scope.hook.awaits === 'link') scope.hook.awaits = undefined;
      const { styles, colour } = scope.hook.deferred?.changer ?? {};
      runner.fill(scope, { type: 'changer', styles, colour });
    }
  }
}

export function commandContextOf(runner: CommandRunner): CommandContext {
  const { turn } = runner;
  const { trace, site, frame, code } = turn;
  const added = (): PageHook => {
    const hook = newHook();
    runner.add(hook);
    return hook;
  };
  trace.ways.push(site);
  return {
    print: (text) => runner.print(text),
    say: (text) => runner.add(text),
    announce(text): void {
      const hook = newHook();
      runner.print(text, hook);
      turn.passed.push(hook);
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
    canUndo: turn.undo.past.depth > 1,
    link: (label, to) => runner.addLink(...linkTo(runner, label, to)),
    cycle(binding, options, wraps): void {
      const { target = null, isTwoWay } = binding ?? {};
      const cycle = { target, isTwoWay, options, wraps };
      showOption(runner, added(), { ...cycle, at: optionHeld(runner, { ...cycle, at: 0 }) });
    },
    input({ target, isTwoWay }, given): void {
      const held = isTwoWay && turn.evaluator.evaluate(target);
      const usual = held ? textOf(held) : given;
      runner.inputs.push({ hook: added(), target, usual, code });
      turn.evaluator.assign(target, usual);
    },
    assign: (target, value) => turn.evaluator.assign(target, value),
    attach: (fields) => runner.attach({ type: 'changer', ...fields }, []),
    setHooks: (how, selector) => setHooks(runner, how, selector),
    stop(): void {
      turn.activity.stops++;
    },
  };
}
