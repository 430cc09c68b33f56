import type { Cycle } from '../program';
import type { HarloweExpression } from '../syntax/tree';
import {
  asText,
  Fault,
  is,
  refuse,
  textOf,
  Unsupported,
  type Binding,
  type Changer,
  type Hooks,
  type Value,
} from '../values/values';
import { asLabel, asTarget } from './changers';
import type { MacroTable, MacroTraits } from './macro-context';
import { isWidth } from './styles';

/** All that a command can do, at the place on the page where it stands. */
export interface CommandContext {
  /** Runs some text as markup. */
  readonly print: (text: string) => void;
  /** Shows some text just as it is. */
  readonly say: (text: string) => void;
  /** Runs some text as markup, in a paragraph that is read before the page. */
  readonly announce: (text: string) => void;
  readonly display: (passage: string) => void;
  /** A `null` passage restarts the story, or goes back a turn if `how` is `undo`. */
  readonly goTo: (passage: string | null, how?: 'redirect' | 'undo') => void;
  /** Fails unless the story has such a passage. */
  readonly checkPassage: (name: string) => void;
  /** Whether there is an earlier turn to go back to. */
  readonly canUndo: boolean;
  readonly link: (label: string, passage: string) => void;
  /** A link that shows each option in turn, and gives its value to the variable. */
  readonly cycle: (binding: Binding | null, options: Cycle['options'], wraps: boolean) => void;
  /** Asks for the variable's text once the rest of the page is there. */
  readonly input: (binding: Binding, usual: string) => void;
  readonly assign: (target: HarloweExpression, value: Value) => void;
  readonly attach: (changer: Omit<Changer, 'type'>) => void;
  readonly setHooks: (how: 'show' | 'hide' | 'rerun', hooks: Hooks) => void;
  readonly stop: () => void;
}

export type CommandMacro = MacroTraits & {
  readonly perform: (args: readonly Value[], context: CommandContext) => void;
};

/** The variable that a control is bound to, and its other values. */
function bound(args: readonly Value[]): [Binding | null, readonly Value[]] {
  const [first] = args;
  return is('binding', first) ? [first, args.slice(1)] : [null, args];
}

/** An input box's text comes last, after any drawing of its width, such as `"=XX="`. */
function textOfBox(values: readonly Value[]): string {
  const [first = '', second] = values.filter((value) => typeof value === 'string');
  if (second !== undefined && !isWidth(first)) refuse('a width, such as "=XX="', first);
  const isOnlyWidth = values.at(-1) !== first || (isWidth(first) && /=|^X+$/i.test(first));
  return second ?? (isOnlyWidth ? '' : first);
}

/** An empty text ends a link, and is only a dividing line in a `dropdown`. */
function cycling(kind: 'link' | 'sequence' | 'dropdown'): CommandMacro {
  return {
    steers: true,
    repeats: kind !== 'sequence' || undefined,
    perform(args, { cycle }): void {
      const [binding, values] = bound(args);
      const labels = values.map(asText);
      asLabel(labels[0]);
      if (kind === 'dropdown') asLabel(labels.at(-1));
      const shown = kind === 'dropdown' ? labels.filter(Boolean) : labels;
      const options = shown.map((label) => [label, label] as const);
      cycle(binding, options, kind !== 'sequence');
    },
  };
}

const jump = (how?: 'redirect'): CommandMacro => ({
  leads: 'jump',
  perform: ([name], { goTo }) => goTo(asText(name), how),
});

const INPUT: CommandMacro = {
  asks: true,
  perform(args, { input }): void {
    const [binding, values] = bound(args);
    const text = textOfBox(values);
    if (binding) input(binding, text);
  },
};

function onHooks(how: 'show' | 'hide' | 'rerun'): CommandMacro {
  return {
    targets: true,
    perform(args, { setHooks }): void {
      for (const hooks of args) {
        if (!is('hooks', hooks)) refuse('a hook’s name', hooks);
        if (hooks.name === 'page') throw new Fault('it cannot be used on ?page');
        if (hooks.name === 'passage' && how === 'rerun') throw new Unsupported('(rerun: ?passage)');
        setHooks(how, hooks);
      }
    },
  };
}

/** The macros that do something where they stand. */
export const COMMANDS: MacroTable<CommandMacro> = {
  'print(any)': {
    perform([value = refuse('a value', undefined)], { print }): void {
      // Harlowe spills the HTML of a colour into the table of a datamap.
      if (typeof value === 'object' && /^(?=.*"datamap").*:"colour"/.test(JSON.stringify(value)))
        throw new Unsupported('the printing of a datamap that holds a colour');
      print(textOf(value));
    },
  },
  'alert(binding?, text+)': {
    perform([text], { announce }): void {
      if (is('binding', text)) throw new Unsupported('(alert:) with "bind"');
      announce(asText(text));
    },
  },
  'display(text)': {
    leads: 'part',
    perform: ([name], { display }) => display(asText(name)),
  },
  'goto(text)': jump(),
  'redirect(text)': jump('redirect'),
  // With no turn to go back to, `undo` and `link-undo` show their last text instead.
  'undo(text?)': {
    repeats: true,
    perform: ([other = ''], { canUndo, goTo, print }) =>
      canUndo ? goTo(null, 'undo') : print(asText(other)),
  },
  'linkundo(label, text?)': {
    repeats: true,
    perform: ([label, other = ''], { canUndo, attach, print }) =>
      canUndo
        ? attach({ links: [{ label: asLabel(label), after: 'stays', undoes: true }] })
        : print(asText(other)),
  },
  'clickundo mouseoverundo mouseoutundo(hooks|label)': {
    repeats: true,
    targets: true,
    perform([target], { canUndo, attach }): void {
      if (!canUndo) throw new Fault('there is nothing to undo on the first turn');
      attach({ click: { target: asTarget(target), undoes: true } });
    },
  },
  'restart reload()': { steers: true, perform: (_args, { goTo }) => goTo(null) },
  // Wayfork uses no network, so the address is only shown.
  'gotourl openurl(text)': { perform: ([address], { say }) => say(` (${asText(address)})`) },
  'linkgoto(label, text?)': {
    isLabelled: true,
    leads: 'link',
    perform: ([label, name = label], { link }) => link(asLabel(label), asText(name)),
  },
  // What a link in square brackets becomes if its target has a variable or a macro in it.
  '[[(label, any)': {
    isLabelled: true,
    leads: 'link',
    perform: ([label, name = ''], { link }) =>
      is('command', name) || is('changer', name)
        ? refuse('the name of a passage', name)
        : link(asLabel(label), textOf(name)),
  },
  'clickgoto mouseovergoto mouseoutgoto(hooks|label, label)': {
    targets: true,
    leads: 'link',
    perform([target, name], { attach, checkPassage }): void {
      checkPassage(asText(name));
      attach({ click: { target: asTarget(target), passage: asText(name) } });
    },
  },
  'show(hooks+)': onHooks('show'),
  'hide(hooks+)': onHooks('hide'),
  'rerun(hooks+)': onHooks('rerun'),
  'stop()': { steers: true, perform: (_args, { stop }) => stop() },
  'cyclinglink(binding?, text, text+)': cycling('link'),
  'dropdown(binding, text, text+)': cycling('dropdown'),
  'seqlink sequencelink(binding?, text, text+)': cycling('sequence'),
  'checkbox(binding, text)': {
    repeats: true,
    perform(args, { cycle }): void {
      const [target, [label]] = bound(args);
      const unticked = [`☐ ${asText(label)}`, false] as const;
      const ticked = [`☑ ${asText(label)}`, true] as const;
      cycle(target, [unticked, ticked], true);
    },
  },
  'input(binding?, text?, text?)': INPUT,
  'inputbox(binding?, text?, positive?, text?)': INPUT,
  // Whatever is typed, the box fills with the author's text.
  'forceinputbox forceinput(binding?, text?, positive?, text)': {
    perform(args, { assign, print }): void {
      const [binding, values] = bound(args);
      if (binding) assign(binding.target, textOfBox(values));
      print(textOfBox(values));
    },
  },
};
