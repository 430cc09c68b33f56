import type { Expression } from '../syntax';
import { asText, is, refuse, textOf, type Changer, type Value } from '../values';
import { asLabel, asTarget } from './changers';
import type { Table, Traits } from './scene';

/** All that a command can do, at the place on the page where it stands. */
export interface Stage {
  /** Runs some text as markup. */
  readonly print: (text: string) => void;
  /** Shows some text just as it is. */
  readonly say: (text: string) => void;
  /** Runs some text as markup, in a paragraph that is read before the page. */
  readonly announce: (text: string) => void;
  readonly display: (passage: string) => void;
  /** `null` starts the story again. */
  readonly goTo: (passage: string | null) => void;
  readonly link: (label: string, passage: string) => void;
  /** A link that shows each option in turn, and gives its value to the variable. */
  readonly cycle: (
    target: Expression | null,
    options: readonly (readonly [label: string, value: Value])[],
    wraps: boolean,
  ) => void;
  /** Asks for the variable's text once the rest of the page is there. */
  readonly input: (target: Expression, usual: string) => void;
  readonly assign: (target: Expression, value: Value) => void;
  readonly attach: (changer: Omit<Changer, 'type'>) => void;
  readonly setHooks: (how: 'show' | 'hide' | 'rerun', name: string) => void;
  readonly stop: () => void;
}

export type CommandRow = Traits & {
  readonly perform: (args: readonly Value[], stage: Stage) => void;
};

/** The variable that a control is bound to, and its other values. */
function bound(args: readonly Value[]): [Expression | null, readonly Value[]] {
  const [first] = args;
  return is('binding', first) ? [first.target, args.slice(1)] : [null, args];
}

/** A box's text comes last, after any drawing of its width, such as `"=XX="`. */
function textOfBox(values: readonly Value[]): string {
  const last = values.at(-1);
  const isWidth =
    values.length === 1 &&
    typeof last === 'string' &&
    /^=*([^=])\1*=*$/.test(last) &&
    /=|^X+$/i.test(last);
  return typeof last === 'string' && !isWidth ? last : '';
}

function cycling(wraps: boolean): CommandRow {
  return {
    steers: true,
    repeats: wraps || undefined,
    perform(args, { cycle }): void {
      const [target, labels] = bound(args);
      if (labels.length === 0) refuse('a label', undefined);
      cycle(
        target,
        labels
          .map(asText)
          .filter(Boolean)
          .map((label) => [label, label]),
        wraps,
      );
    },
  };
}

function onHooks(how: 'show' | 'hide' | 'rerun'): CommandRow {
  return {
    steers: true,
    targets: true,
    perform(args, { setHooks }): void {
      for (const hooks of args)
        setHooks(how, is('hooks', hooks) ? hooks.name : refuse('a hook’s name', hooks));
    },
  };
}

/** The macros that do something where they stand. */
export const COMMANDS: Table<CommandRow> = {
  'print(any)': {
    perform: ([value], { print }) => print(textOf(value ?? refuse('a value', value))),
  },
  'alert(binding?, text+)': { perform: ([text], { announce }) => announce(asText(text)) },
  'display(text)': {
    steers: true,
    leads: ['part', 'first'],
    perform: ([name], { display }) => display(asText(name)),
  },
  'goto redirect(text)': {
    steers: true,
    leads: ['jump', 'first'],
    perform: ([name], { goTo }) => goTo(asText(name)),
  },
  'restart reload()': { steers: true, perform: (_args, { goTo }) => goTo(null) },
  // Wayfork uses no network, so the address is only shown.
  'gotourl openurl(text)': { perform: ([address], { say }) => say(` (${asText(address)})`) },
  'linkgoto(label, text?)': {
    steers: true,
    isLabelled: true,
    leads: ['link', 'last'],
    perform: ([label, name = label], { link }) => link(asLabel(label), asText(name)),
  },
  'clickgoto mouseovergoto mouseoutgoto(hooks|label, label)': {
    steers: true,
    targets: true,
    leads: ['link', 'last'],
    perform: ([target, name], { attach }) =>
      attach({ click: { target: asTarget(target), passage: asText(name) } }),
  },
  'show(hooks+)': onHooks('show'),
  'hide(hooks+)': onHooks('hide'),
  'rerun(hooks+)': onHooks('rerun'),
  'stop()': { steers: true, perform: (_args, { stop }) => stop() },
  'cyclinglink dropdown(binding?, text+)': cycling(true),
  'seqlink sequencelink(binding?, text+)': cycling(false),
  'checkbox(binding, label)': {
    steers: true,
    repeats: true,
    perform(args, { cycle }): void {
      const [target, [label]] = bound(args);
      cycle(
        target,
        [
          [`☐ ${asText(label)}`, false],
          [`☑ ${asText(label)}`, true],
        ],
        true,
      );
    },
  },
  'inputbox input(binding?, text?, positive?, text?)': {
    asks: true,
    perform(args, { input }): void {
      const [target, values] = bound(args);
      if (target) input(target, textOfBox(values));
    },
  },
  // Whatever is typed, the box fills with the author's text.
  'forceinputbox forceinput(binding?, text?, positive?, text)': {
    perform(args, { assign, print }): void {
      const [target, values] = bound(args);
      if (target) assign(target, textOfBox(values));
      print(textOfBox(values));
    },
  },
};
