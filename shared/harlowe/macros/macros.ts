import type { Expression } from '../syntax';
import type { Value } from '../values';
import { CHANGERS } from './changers';
import { COMMANDS, type CommandRow } from './commands';
import { DATA } from './data';
import type { Macro, Table } from './scene';

/** Colours, fonts, layout, transitions and sound are left out, by the kind of value that they give. */
const COSMETIC: Table<Value> = {
  [`align bg background border b4r bordercolour b4rcolour bordercolor b4rcolor bordersize b4rsize box
    button charstyle cornerradius css floatbox font hoverstyle linestyle linkstyle opacity textcolour
    textcolor colour color textindent textrotate textrotatex textrotatey textrotatez textsize size action
    transition t8n transitiondelay t8ndelay transitiontime t8ntime transitiondepart t8ndepart
    transitionarrive t8narrive transitionskip t8nskip enchantin`]: { type: 'changer' },
  'enchant change animate scroll track masteraudio playlist group metadata ignore forgetundos': {
    type: 'command',
    name: 'enchant',
    args: [],
  },
  'rgb rgba hsl hsla lch lcha oklch gradient stripes complement mix': {
    type: 'colour',
    name: 'mixed',
  },
};

function byName<Row, Entry>(table: Table<Row>, entryOf: (row: Row) => Entry): [string, Entry][] {
  return Object.entries(table).flatMap(([names, row]) =>
    names.split(/\s+/).map((name): [string, Entry] => [name, entryOf(row)]),
  );
}

const PERFORMERS = new Map(byName(COMMANDS, ({ perform }) => perform));

const MACROS = new Map<string, Macro>([
  ...byName({ 'set put move': null }, (): Macro => ({ kind: 'assignment' })),
  ...byName(DATA, (row): Macro => ({
    kind: 'value',
    ...(typeof row === 'function' ? { run: row } : row),
  })),
  ...byName(CHANGERS, (row): Macro => ({
    ...row,
    kind: 'changer',
    run: (args, scene) => ({ type: 'changer', ...row.change(args, scene) }),
  })),
  ...byName(COMMANDS, (row): Macro => ({ ...row, kind: 'command', run: () => '' })),
  ...byName(COSMETIC, (value): Macro => {
    const kind =
      typeof value === 'object' && 'type' in value && value.type === 'changer'
        ? 'changer'
        : 'value';
    return { kind, isCosmetic: true, run: () => value };
  }),
]);

/** Whether a link's first value is only its words, and not also the name of its passage. */
export function hasOwnLabel({ isLabelled, leads }: Macro, args: readonly Expression[]): boolean {
  return Boolean(isLabelled) && args[0]?.type !== 'spread' && args.length > (leads ? 1 : 0);
}

export const macroNamed = (name: string): Macro | undefined => MACROS.get(name);
export const macroNames = (): Iterable<string> => MACROS.keys();
export const performerOf = (name: string): CommandRow['perform'] | undefined =>
  PERFORMERS.get(name);
