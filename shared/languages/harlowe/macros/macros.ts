import { literalIn, type Call, type HarloweExpression } from '../syntax/tree';
import type { Value } from '../values/values';
import { CHANGERS } from './changers';
import { colourIn, mixedColour } from './colours';
import { COMMANDS, type CommandMacro } from './commands';
import { DATA } from './data';
import type { Macro, MacroDefinition, MacroTable } from './macro-context';
import { signatureErrorOf, readSignature, type Given } from './signature';
import { styleErrorIn } from './styles';

const STYLE: Value = { type: 'changer' };
const TEXT_COLOUR = ([value]: readonly Value[]): Value => ({
  type: 'changer',
  colour: colourIn(value),
});
const EFFECT: Value = { type: 'command', name: 'enchant', args: [] };
const COLOUR: Value = { type: 'colour', name: 'mixed' };
const GRADIENT: Value = { type: 'gradient', name: 'mixed' };

/** The cosmetic macros, which cannot change play. Most give only a placeholder of the right type. */
const COSMETIC: MacroTable<Value | ((values: readonly Value[]) => Value)> = {
  'css font align action(text)': STYLE,
  'transition t8n transitiondepart t8ndepart transitionarrive t8narrive(text)': STYLE,
  'transitiontime t8ntime transitionskip t8nskip(positive)': STYLE,
  'transitiondelay t8ndelay textindent textsize size(size)': STYLE,
  'textrotate textrotatex textrotatey textrotatez(number)': STYLE,
  'bg background(text|colour|gradient)': STYLE,
  'textcolour textcolor colour color(text|colour)': TEXT_COLOUR,
  'border b4r(text, text?, text?, text?)': STYLE,
  'bordercolour b4rcolour bordercolor b4rcolor(text|colour, text|colour?, text|colour?, text|colour?)':
    STYLE,
  'bordersize b4rsize cornerradius(size, size?, size?, size?)': STYLE,
  'charstyle linestyle linkstyle(changer|via)': STYLE,
  'box(text, position?)': STYLE,
  'button(text?)': STYLE,
  'floatbox(text, text)': STYLE,
  'hoverstyle(changer)': STYLE,
  'opacity(fraction)': STYLE,
  'enchantin(hooks|text, changer|via)': STYLE,
  'enchant change(hooks|text, changer|via)': EFFECT,
  'animate(hooks, text, positive?)': EFFECT,
  'scroll(hooks, fraction|hooks)': EFFECT,
  'forgetundos(whole)': EFFECT,
  'track masteraudio playlist group metadata ignore(all*)': EFFECT,
  'rgb rgba(byte, byte, byte, fraction?)': (values) => mixedColour('rgb', values),
  'hsl hsla(number, fraction, fraction, fraction?)': (values) => mixedColour('hsl', values),
  'lch lcha(fraction, size, number, fraction?)': COLOUR,
  'gradient(number, number, colour, number, colour, number|colour*)': GRADIENT,
  'stripes(number, positive, colour, colour+)': GRADIENT,
  'complement(colour)': COLOUR,
  'mix(fraction, colour, fraction, colour)': COLOUR,
};

function byName<Row>(
  table: MacroTable<Row>,
  define: (row: Row, name: string) => MacroDefinition,
): [string, Macro][] {
  return Object.entries(table).flatMap(([key, row]) => {
    const [names = '', values = ''] = key.split(/[()]/);
    const signature = readSignature(values);
    return names.split(' ').map((name): [string, Macro] => {
      const macro = define(row, name);
      const { leads, isLabelled, repeats, targets, isTimer } = macro;
      const steers = (macro.steers ?? leads ?? isLabelled ?? repeats ?? targets ?? isTimer) && true;
      return [name, { ...macro, signature, steers }];
    });
  });
}

const MACROS = new Map<string, Macro & Partial<CommandMacro>>([
  ...byName({ 'set put move(all+)': 'assignment' } as const, (kind) => ({ kind })),
  ...byName(DATA, (row) => ({
    kind: 'value',
    ...(typeof row === 'function' ? { run: row } : row),
  })),
  ...byName(CHANGERS, ({ change, ...traits }) => ({
    ...traits,
    kind: 'changer',
    run: (args, context) => ({ type: 'changer', ...change(args, context) }),
  })),
  ...byName(COMMANDS, (row, name) => ({
    ...row,
    kind: 'command',
    run: (args) => ({ type: 'command', name, args }),
  })),
  ...byName(COSMETIC, (value) => ({
    kind: value === STYLE || value === TEXT_COLOUR ? 'changer' : 'value',
    isCosmetic: true,
    run: typeof value === 'function' ? value : (): Value => value,
  })),
]);

/** What a beginner most likely meant by giving one of these the wrong number of values. */
const TIPS: Readonly<Record<string, string>> = {
  else: 'To make another test, write (else-if:)',
  print: 'To join values, write (print: "Gold: " + (str: $gold))',
  prompt: 'It takes a question and a suggested answer, as in (prompt: "Name?", "")',
};

/** Why a macro cannot take these values, as a clause. */
export function argumentErrorIn(name: string, values: Given, isOlder: boolean): string | null {
  const macro = MACROS.get(name);
  const error =
    (macro && signatureErrorOf(macro.signature, values, isOlder)) ??
    (isOlder ? null : styleErrorIn(name, values));
  return error && TIPS[name] ? `${error}. ${TIPS[name]}` : error;
}

/** A value of the kind that an expression has, if that can be seen without running it. */
function sampleOf(expression: HarloweExpression): Value | undefined {
  const { type } = expression;
  if (type === 'literal') return expression.value;
  if (type === 'lambda') return expression;
  if (type === 'bind') return { type: 'binding', target: expression.operand };
  if (type === 'hooks' || type === 'colour' || type === 'datatype')
    return { type, name: expression.name };
  const macro = type === 'call' ? MACROS.get(expression.name) : undefined;
  if (macro?.kind !== 'changer') return undefined;
  if (macro.isLabelled) return { type: 'changer', links: [] };
  return macro.targets ? { type: 'changer', revisions: [] } : STYLE;
}

/** Why a macro cannot take its values, whatever they come to in play. */
export function staticArgumentErrorIn({ name, args }: Call, isOlder: boolean): string | null {
  if (args.some(({ type }) => type === 'spread')) return null;
  return argumentErrorIn(name, args.map(sampleOf), isOlder);
}

/** Whether a link's first value is only its words, and not also the name of its passage. */
export function hasOwnLabel({ name, args }: Call): boolean {
  const { isLabelled, leads } = MACROS.get(name) ?? {};
  return Boolean(isLabelled) && args[0]?.type !== 'spread' && args.length > (leads ? 1 : 0);
}

/** Whether working out this part of an expression may itself roll the dice. */
export function mayRoll(part: HarloweExpression): boolean {
  if (part.type === 'property') return literalIn(part.key) === 'random';
  return part.type === 'call' && Boolean(MACROS.get(part.name)?.rolls);
}

export const macroNamed = (name: string): Macro | undefined => MACROS.get(name);
export const macroNames = (): Iterable<string> => MACROS.keys();
export const performerOf = (name: string): CommandMacro['perform'] | undefined =>
  MACROS.get(name)?.perform;
