import { ALPHANUMERIC, isA } from '../values/datatypes';
import { countIn, tallyOf } from '../values/lists';
import { sliceOf } from '../values/properties';
import {
  asBoolean,
  asDatamap,
  asLambda,
  asNumber,
  asText,
  distinct,
  Fault,
  inNameOrder,
  inOrder,
  is,
  itemsOf,
  refuse,
  textOf,
  Unsupported,
  type Value,
} from '../values/values';
import type { RunMacro, MacroContext, MacroTable, MacroTraits } from './macro-context';

const ofNumber =
  (change: (value: number) => number): RunMacro =>
  (args) =>
    change(asNumber(args[0])) + 0;
const ofText =
  (change: (value: string) => Value): RunMacro =>
  (args) =>
    change(asText(args[0]));
const first = (args: readonly Value[]): Value => args[0] ?? refuse('a value', undefined);
const part: RunMacro = (args) => sliceOf(first(args), asNumber(args[1]), asNumber(args[2]));

function datamap(args: readonly Value[]): Value {
  if (args.length % 2 === 1) throw new Fault('its last name has no value');
  const names = args
    .filter((_, at) => at % 2 === 0)
    .map((name) => (typeof name === 'number' ? name : asText(name)));
  if (new Set(names.map(String)).size < names.length) throw new Fault('it has the same name twice');
  return { type: 'datamap', entries: names.map((name, at) => [name, args[2 * at + 1] ?? 0]) };
}

function sorted(args: readonly Value[], { apply }: MacroContext): Value {
  const [via] = args;
  if (is('lambda', via) && (via.where || via.total || !via.via))
    refuse('only "via" and a value', via);
  const keyed = args.slice(Number(is('lambda', via))).map((value, at) => {
    const key = is('lambda', via) ? apply(via, 'via', value, at + 1) : value;
    if (typeof key !== 'number' && typeof key !== 'string') refuse('numbers or texts', key);
    return { value, key };
  });
  return keyed.sort((a, b) => inOrder(a.key, b.key)).map(({ value }) => value);
}

function folded([lambda, start = 0, ...values]: readonly Value[], context: MacroContext): Value {
  return passing([asLambda(lambda), ...values], context).reduce<Value>(
    (total, value, at) => context.apply(asLambda(lambda), 'via', value, at + 2, total),
    start,
  );
}

const WHITESPACE: Value = { type: 'datatype', name: 'whitespace' };
const FIRST_WORD = new RegExp(`[${ALPHANUMERIC}\\u{10000}-\\u{10ffff}]+`, 'u');

/** Harlowe puts the rest of the first word in lower case either way. */
const recased = (change: (letter: string) => string): RunMacro =>
  ofText((text) => text.replace(FIRST_WORD, (word) => word.toLowerCase().replace(/^./u, change)));

function trimmed(args: readonly Value[]): Value {
  const [pattern, text] = [args.length > 1 ? first(args) : WHITESPACE, asText(args.at(-1))];
  if (is('datatype', pattern) && !/whitespace|case|alnum|digit|linebreak/.test(pattern.name))
    throw new Unsupported(`(trimmed:) with the type ${pattern.name}`);
  const glue = is('datatype', pattern) ? '' : asText(pattern);
  const pieces = glue ? text.split(glue) : Array.from(text);
  const kept = pieces.map((piece) =>
    is('datatype', pattern) ? !isA(piece, pattern.name) : piece !== '',
  );
  return pieces.slice(Math.max(0, kept.indexOf(true)), kept.lastIndexOf(true) + 1).join(glue);
}

function range([a, b]: readonly Value[], { spend }: MacroContext): Value {
  const [low, high] = [Math.min(asNumber(a), asNumber(b)), Math.max(asNumber(a), asNumber(b))];
  spend(high - low);
  return Array.from({ length: high - low + 1 }, (_, at) => low + at);
}

function shuffled(args: readonly Value[], { roll }: MacroContext): Value {
  const left = [...args];
  return args.flatMap(() => left.splice(left.length > 1 ? roll(0, left.length - 1) : 0, 1));
}

export function passing([lambda, ...values]: readonly Value[], { apply }: MacroContext): Value[] {
  return values.filter((value, at) => asBoolean(apply(asLambda(lambda), 'where', value, at + 1)));
}

function count([whole, ...parts]: readonly Value[], { spend }: MacroContext): Value {
  spend(((typeof whole === 'string' ? whole : itemsOf(whole)).length * parts.length) / 10);
  const times = (part: Value): number =>
    typeof whole === 'string'
      ? Math.max(0, whole.split(asText(part)).length - 1)
      : countIn(itemsOf(whole), part);
  return parts.reduce<number>((sum, part) => sum + times(part), 0);
}

function passageNamed(name: string | undefined, { passage }: MacroContext): Value {
  const { source, tags, name: found } = passage(name);
  const entries = ['tags', tags, 'name', found];
  return datamap(source === undefined ? entries : ['source', source, ...entries]);
}

function history([lambda]: readonly Value[], context: MacroContext): readonly string[] {
  const fits = (name: string, at: number): boolean =>
    asBoolean(context.apply(asLambda(lambda), 'where', passageNamed(name, context), at + 1));
  const all = context.history();
  if (lambda === undefined) return all;
  // Each passage is asked about once, unless its answer could differ from one visit to the next.
  const varies = /"(?:random|either|shuffled|pos)"/.test(JSON.stringify(lambda));
  return varies ? all.filter(fits) : context.history([...tallyOf(all).keys()].filter(fits));
}

function visited([wanted]: readonly Value[], context: MacroContext): Value {
  if (!is('lambda', wanted)) return context.visitsTo(asText(wanted)) > 0;
  const isHere = asBoolean(context.apply(wanted, 'where', passageNamed(undefined, context), 1));
  return isHere || history([wanted], context).length > 0;
}

/** The macros that give a number, a text or a collection. */
export const DATA: MacroTable<RunMacro | (MacroTraits & { readonly run: RunMacro })> = {
  'a array(any*)': (args) => args,
  'dm datamap(any*)': datamap,
  'ds dataset(any*)': (args) => ({ type: 'dataset', items: distinct(args) }),
  'dmnames datanames datamapnames(datamap)': ([map]) =>
    inNameOrder(asDatamap(map)).map(([name]) => name),
  'dmvalues datavalues datamapvalues(datamap)': ([map]) =>
    inNameOrder(asDatamap(map)).map(([, value]) => value),
  'dmentries dataentries datamapentries(datamap)': ([map]) =>
    inNameOrder(asDatamap(map)).map(([name, value]) => datamap(['name', name, 'value', value])),
  'str string text(text|number|boolean|array*)': (args) => args.map(textOf).join(''),
  'num number(text)': ([value]) =>
    Number.isNaN(Number(asText(value))) ? refuse('a number in words', value) : Number(value),
  'round(number)': ofNumber(Math.round),
  'floor(number)': ofNumber(Math.floor),
  'ceil(number)': ofNumber(Math.ceil),
  'trunc(number)': ofNumber(Math.trunc),
  'abs(number)': ofNumber(Math.abs),
  'sign(number)': ofNumber(Math.sign),
  'sqrt(number)': ofNumber(Math.sqrt),
  'pow(number, number)': ([a, b]) => asNumber(a) ** asNumber(b),
  'min(number+)': (args) => args.map(asNumber).reduce((a, b) => Math.min(a, b), asNumber(args[0])),
  'max(number+)': (args) => args.map(asNumber).reduce((a, b) => Math.max(a, b), asNumber(args[0])),
  'random(whole, whole?)': {
    rolls: true,
    run([a, b = 0], { roll }): Value {
      const ends = [a, b].map((end) => Math.trunc(asNumber(end)));
      return roll(Math.min(...ends), Math.max(...ends));
    },
  },
  'either(any+)': {
    rolls: true,
    run: (args, { roll }) => args[args.length > 1 ? roll(0, args.length - 1) : 0] ?? first(args),
  },
  'shuffled(any*)': { rolls: true, run: shuffled },
  'range(whole, whole)': range,
  'count(array|text, any+)': count,
  'sorted(via|any*)': sorted,
  'unique(any*)': distinct,
  'reversed(any*)': (args) => [...args].reverse(),
  'nth(position, any+)': ([position, ...values]) =>
    values[(asNumber(position) - 1) % values.length] ?? refuse('a position from 1 up', position),
  'cond(boolean, any, any+)'(args): Value {
    const met = args.findIndex(
      (each, at) => at % 2 === 0 && at < args.length - 1 && asBoolean(each),
    );
    return args.at(met < 0 ? -1 : met + 1) ?? first(args);
  },
  'substring(text, whole, whole)': part,
  'subarray(array, whole, whole)': part,
  'lowercase(text)': ofText((text) => text.toLowerCase()),
  'uppercase(text)': ofText((text) => text.toUpperCase()),
  'upperfirst(text)': recased((letter) => letter.toUpperCase()),
  'lowerfirst(text)': recased((letter) => letter),
  'strreversed stringreversed(text)': ofText((text) => Array.from(text).reverse().join('')),
  'trimmed(datatype|text?, text)': trimmed,
  'words(text)': ofText((text) => text.split(/\s+/).filter(Boolean)),
  'joined(text+)'([glue, ...texts], { spend }): Value {
    spend((asText(glue).length * texts.length) / 50);
    return texts.map(asText).join(asText(glue));
  },
  'find(where, any*)': passing,
  'altered(via, any*)': ([lambda, ...values], { apply }) =>
    values.map((value, at) =>
      asBoolean(apply(asLambda(lambda), 'where', value, at + 1))
        ? apply(asLambda(lambda), 'via', value, at + 1)
        : value,
    ),
  'folded(making, any+)': folded,
  'allpass pass(where, any*)': (args, context) => passing(args, context).length === args.length - 1,
  'somepass(where, any*)': (args, context) => passing(args, context).length > 0,
  'nonepass(where, any*)': (args, context) => passing(args, context).length === 0,
  'history(where?)': history,
  'visited(text|where)': visited,
  'passage(text?)': ([name], context) =>
    passageNamed(name === undefined ? name : asText(name), context),
  'prompt(text, text, text?, text?)': {
    asks: true,
    run: ([question, usual = ''], { ask }) => ask(asText(question), asText(usual)),
  },
};
