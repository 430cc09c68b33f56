import type { Stage } from './macros/commands';
import { boxesIn, newBox, type Nest } from './page';
import type { Box, Cycle, PageLink, Piece } from './program';
import type { Changer } from './values';
import type { Code, Expression, Script } from './syntax';
import type { Turn } from './turn';

/** A box that is asked about once the rest of its page is there. */
export interface Input {
  readonly box: Box;
  readonly target: Expression;
  readonly usual: string;
  readonly code: Code | null;
}

/** What the commands need of the runner. */
export interface Stagehand {
  readonly turn: Turn;
  readonly inputs: Input[];
  run(script: Script, box: Box, outer: Nest | null, passage: number): void;
  add(piece: Piece): void;
  print(text: string, box?: Box): void;
  linkSaying(label: string): PageLink;
  attach(changer: Changer, hook: { name: null; isHidden: false; children: Script }): void;
  activate(nest: Nest): void;
}

/** Shows a cycling link's option, and gives its variable that value. */
export function showOption(runner: Stagehand, box: Box, cycle: Cycle): void {
  const { target, options, wraps, at } = cycle;
  const [label = '', value = ''] = options[at] ?? [];
  const link = runner.linkSaying(label);
  const isLast = !wraps && at === options.length - 1;
  [box.children, box.cycle] = isLast ? [link.children, undefined] : [[link], cycle];
  if (target) runner.turn.evaluator.assign(target, value);
}

function setHooks(runner: Stagehand, how: 'show' | 'hide' | 'rerun', name: string): void {
  for (const nest of boxesIn(runner.turn.searchedPage(), (box) => box.name === name)) {
    const { box } = nest;
    if (how === 'rerun' && box.awaits !== 'show') box.children = [];
    if (how === 'rerun' ? box.awaits !== 'show' : how === 'show' && box.awaits === 'show')
      runner.activate(nest);
    else if (how !== 'rerun') box.isHidden = how === 'hide';
  }
}

export function stageOf(runner: Stagehand): Stage {
  const { turn } = runner;
  const { trace, site, frame, code } = turn;
  const added = (): Box => {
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
    goTo(name): void {
      turn.jump = { to: name === null ? null : turn.passageNamed(name) };
    },
    link: (label, to) => runner.add({ ...runner.linkSaying(label), to }),
    cycle: (target, options, wraps) =>
      showOption(runner, added(), { target, options, wraps, at: 0 }),
    input: (target, usual) => void runner.inputs.push({ box: added(), target, usual, code }),
    assign: (target, value) => turn.evaluator.assign(target, value),
    attach: (fields) =>
      runner.attach({ type: 'changer', ...fields }, { name: null, isHidden: false, children: [] }),
    setHooks: (how, name) => setHooks(runner, how, name),
    stop(): void {
      turn.stops++;
    },
  };
}
