import { capitalise } from '../../text/prose';
import { countIn, tallyOf } from '../lists';
import { sliceOf } from '../operators';
import {
  asBoolean,
  asDatamap,
  asLambda,
  asNumber,
  asText,
  datamapOf,
  distinct,
  Fault,
  inOrder,
  is,
  itemsOf,
  refuse,
  textOf,
  type Value,
} from '../values';
import type { Run, Scene, Table, Traits } from './scene';

const ofNumber =
  (change: (value: number) => number): Run =>
  ([value]) =>
    change(asNumber(value)) + 0;
const ofText =
  (change: (value: string) => Value): Run =>
  ([value]) =>
    change(asText(value));
const first = (args: readonly Value[]): Value => args[0] ?? refuse('a value', undefined);

function datamap(args: readonly Value[]): Value {
  if (args.length % 2 === 1) throw new Fault('its last name has no value');
  const names = args.filter((_, at) => at % 2 === 0);
  return datamapOf(
    names.map((name, at) => [
      typeof name === 'number' ? name : asText(name),
      args[2 * at + 1] ?? 0,
    ]),
  );
}

function range([a, b]: readonly Value[], { spend }: Scene): Value {
  const [low, high] = [Math.min(asNumber(a), asNumber(b)), Math.max(asNumber(a), asNumber(b))];
  spend(high - low);
  return Array.from({ length: high - low + 1 }, (_, at) => low + at);
}

function shuffled(args: readonly Value[], { roll }: Scene): Value {
  const left = [...args];
  return args.flatMap(() => left.splice(left.length > 1 ? roll(0, left.length - 1) : 0, 1));
}

export function passing([lambda, ...values]: readonly Value[], { apply }: Scene): Value[] {
  return values.filter((value) => asBoolean(apply(asLambda(lambda), 'where', value)));
}

function count([whole, ...parts]: readonly Value[], { spend }: Scene): Value {
  spend(((typeof whole === 'string' ? whole : itemsOf(whole)).length * parts.length) / 10);
  const times = (part: Value): number =>
    typeof whole === 'string'
      ? whole.split(asText(part)).length - 1
      : countIn(itemsOf(whole), part);
  return parts.reduce<number>((sum, part) => sum + times(part), 0);
}

function passageNamed(name: string | undefined, { passage }: Scene): Value {
  const found = passage(name);
  return datamapOf([
    ['name', found.name],
    ['tags', found.tags],
  ]);
}

function history([lambda]: readonly Value[], scene: Scene): readonly string[] {
  const fits = (name: string): boolean =>
    asBoolean(scene.apply(asLambda(lambda), 'where', passageNamed(name, scene)));
  const all = scene.history();
  if (lambda === undefined) return all;
  // Each passage is asked about once, unless its answer could differ from one visit to the next.
  const varies = /"(?:random|either|shuffled|pos)"/.test(JSON.stringify(lambda));
  return varies ? all.filter(fits) : scene.history([...tallyOf(all).keys()].filter(fits));
}

function visited([wanted]: readonly Value[], scene: Scene): Value {
  if (!is('lambda', wanted)) return scene.visitsTo(asText(wanted)) > 0;
  const isHere = asBoolean(scene.apply(wanted, 'where', passageNamed(undefined, scene)));
  return isHere || history([wanted], scene).length > 0;
}

/** The macros that give a number, a text or a collection. */
export const DATA: Table<Run | (Traits & { readonly run: Run })> = {
  'a array(any*)': (args) => args,
  'dm datamap(any*)': datamap,
  'ds dataset(any*)': (args) => ({ type: 'dataset', items: distinct(args) }),
  'dmnames datanames(datamap)': ([map]) => asDatamap(map).entries.map(([name]) => name),
  'dmvalues datavalues(datamap)': ([map]) => asDatamap(map).entries.map(([, value]) => value),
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
  'random(number, number?)': {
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
  'sorted(any*)': (args) => [...args].sort(inOrder),
  'reversed(any*)': (args) => [...args].reverse(),
  'nth(whole, any+)': ([position, ...values]) =>
    values[(asNumber(position) - 1) % values.length] ?? refuse('a position from 1 up', position),
  'cond(boolean, any, any+)': (args) =>
    args[
      args.findIndex((each, at) => at % 2 === 0 && at < args.length - 1 && asBoolean(each)) + 1 ||
        args.length - 1
    ] ?? first(args),
  'substring subarray(array|text, whole, whole)': (args) =>
    sliceOf(first(args), asNumber(args[1]), asNumber(args[2])),
  'lowercase(text)': ofText((text) => text.toLowerCase()),
  'uppercase(text)': ofText((text) => text.toUpperCase()),
  'upperfirst(text)': ofText(capitalise),
  'trimmed(datatype|text?, text)': ofText((text) => text.trim()),
  'words(text)': ofText((text) => text.split(/\s+/).filter(Boolean)),
  'joined(text+)'([glue, ...texts], { spend }): Value {
    spend((asText(glue).length * texts.length) / 50);
    return texts.map(asText).join(asText(glue));
  },
  'find(where, any*)': passing,
  'altered(via, any*)': ([lambda, ...values], { apply }) =>
    values.map((value) =>
      asBoolean(apply(asLambda(lambda), 'where', value))
        ? apply(asLambda(lambda), 'via', value)
        : value,
    ),
  'allpass(where, any*)': (args, scene) => passing(args, scene).length === args.length - 1,
  'somepass(where, any*)': (args, scene) => passing(args, scene).length > 0,
  'nonepass(where, any*)': (args, scene) => passing(args, scene).length === 0,
  'history(where?)': history,
  'visited(text|where)': visited,
  'passage(text?)': ([name], scene) =>
    passageNamed(name === undefined ? name : asText(name), scene),
  'prompt(text, text, text?, text?)': {
    asks: true,
    run: ([question, usual = ''], { ask }) => ask(asText(question), asText(usual)),
  },
};
