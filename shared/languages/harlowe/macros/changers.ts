import { foldedName } from '../../twine/parse-markup';
import type { TextStyle } from '../../twine/syntax';
import {
  asBoolean,
  asLambda,
  asNumber,
  asText,
  is,
  refuse,
  type Changer,
  type LinkChange,
  type Revision,
  type HookTarget,
  type Value,
} from '../values/values';
import { passing } from './data';
import type { MacroContext, MacroTable, MacroTraits } from './macro-context';

export type ChangerRow = MacroTraits & {
  readonly change: (args: readonly Value[], context: MacroContext) => Omit<Changer, 'type'>;
};

const STYLES = new Map<string, TextStyle>(
  Object.entries({
    bold: 'strong',
    italic: 'emphasis',
    underline: 'underline',
    strike: 'strike',
    superscript: 'superscript',
    subscript: 'subscript',
    mark: 'highlight',
  } as const),
);

export function asLabel(value?: Value): string {
  return asText(value) || refuse('a label', value);
}

export function asTarget(value?: Value): HookTarget {
  if (is('hooks', value) || (typeof value === 'string' && value !== '')) return value;
  return refuse('a hook’s name or some words', value);
}

const link = (after: LinkChange['after']): ChangerRow => ({
  isLabelled: true,
  repeats: after === 'repeats' || after === 'reruns' || undefined,
  change: ([label]) => ({ links: [{ label: asLabel(label), after }] }),
});

const revision = (how: Revision): ChangerRow => ({
  targets: true,
  change: (args) => ({ revisions: args.map((each) => ({ how, target: asTarget(each) })) }),
});

/** Nothing can be hovered over, so `mouseover` is a click too. */
function click(suffix: '' | 'rerun' | Revision): MacroTable<ChangerRow> {
  const repeats = suffix === 'rerun' || undefined;
  const change: ChangerRow['change'] = ([value]) => {
    const target = asTarget(value);
    const revise =
      suffix === '' || suffix === 'rerun' ? {} : { revisions: [{ how: suffix, target }] };
    return { click: { target, repeats }, ...revise };
  };
  const names = `click${suffix} mouseover${suffix} mouseout${suffix}`;
  return { [`${names}(hooks|label, changer|via?)`]: { targets: true, repeats, change } };
}

const timer = (read: (value?: Value) => Changer['timer']): ChangerRow => ({
  isTimer: true,
  change: ([value]) => ({ timer: read(value) }),
});

/** The macros that say what becomes of the hook after them. */
export const CHANGERS: MacroTable<ChangerRow> = {
  'if(boolean)': { change: ([test]) => ({ isOff: !asBoolean(test) }) },
  'unless(boolean)': { change: ([test]) => ({ isOff: asBoolean(test) }) },
  'elseif(boolean)': {
    change: ([test], { lastHook }) => ({ isOff: [!asBoolean(test), lastHook()].includes(true) }),
  },
  'else()': { change: (_args, { lastHook }) => ({ isOff: lastHook() }) },
  'hidden()': { change: () => ({ isOff: true }) },
  'hook(label)': { steers: true, change: ([name]) => ({ name: foldedName(asText(name)) }) },
  'for loop(each, any*)': {
    change: (args, context) => ({
      loops: [{ name: asLambda(args[0]).name ?? '_it', values: passing(args, context) }],
    }),
  },
  'textstyle(text+)': {
    change: (args) => ({
      styles: args.flatMap(
        (name) => STYLES.get(foldedName(asText(name)).replace(/^(double|wavy)/, '')) ?? [],
      ),
    }),
  },
  'collapse()': { change: () => ({ styles: ['collapse'] }) },
  'link linkreplace(label, changer?)': link('goes'),
  'linkreveal linkappend(label, changer?)': link('stays'),
  'linkrepeat(label, changer?)': link('repeats'),
  'linkrerun(label, changer?)': link('reruns'),
  'linkrevealgoto(label, text?, changer?)': {
    isLabelled: true,
    leads: 'link',
    change([label, name]) {
      const words = asLabel(label);
      const passage = typeof name === 'string' ? name : words;
      return { links: [{ label: words, after: 'stays', passage }] };
    },
  },
  'replace(hooks|label+)': revision('replace'),
  'append(hooks|label+)': revision('append'),
  'prepend(hooks|label+)': revision('prepend'),
  ...click(''),
  ...click('rerun'),
  ...click('replace'),
  ...click('append'),
  ...click('prepend'),
  'after(positive, size?)': timer((delay) => ({ delay: asNumber(delay) })),
  'live(number?)': timer((delay = 0) => ({ delay: asNumber(delay), repeats: true })),
  'event(when)': timer((lambda) => ({ delay: 0, when: asLambda(lambda).where })),
};
