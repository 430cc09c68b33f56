import type { Colour } from '../../../util/colours';
import { clip, countOf, quoted } from '../../../util/text/prose';
import type { TextStyle } from '../../twine/syntax';
import { HARLOWE_LIMITS } from '../limits';
import type { HarloweExpression } from '../syntax/tree';

// Every value is plain data, so that a game's state can be stored as JSON.

/** Selects hooks by `name`, or those `of` other selectors, narrowed by a `key` such as `last`. */
export interface Hooks {
  readonly type: 'hooks';
  readonly name: string;
  readonly of?: readonly Hooks[];
  readonly key?: Value;
}

export interface Binding {
  readonly type: 'binding';
  readonly target: HarloweExpression;
  readonly isTwoWay?: boolean;
}

/** A `link` macro's link. After a click, it `goes`, `stays` as plain text, or can be clicked again. */
export interface LinkChange {
  readonly label: string;
  readonly after: 'goes' | 'stays' | 'repeats' | 'reruns';
  readonly passage?: string;
  readonly undoes?: true;
}

/** Some hooks, or every place where some words stand. */
export type HookTarget = string | Hooks;
export type Revision = 'replace' | 'append' | 'prepend';
export type Lambda = Extract<HarloweExpression, { type: 'lambda' }>;

/** A changer is a value that says what to do with the hook after it, as `(if: $a)` does. */
export interface Changer {
  readonly type: 'changer';
  readonly isOff?: boolean;
  readonly name?: string;
  readonly styles?: readonly TextStyle[];
  readonly colour?: Colour;
  /** Several `for` loops advance together, for as long as the shortest lasts. */
  readonly loops?: readonly { readonly name: string; readonly values: readonly Value[] }[];
  readonly revisions?: readonly { readonly how: Revision; readonly target: HookTarget }[];
  /** The first link is shown, and a click on it shows the next. */
  readonly links?: readonly LinkChange[];
  readonly click?: Pick<LinkChange, 'passage' | 'undoes'> & {
    readonly target: HookTarget;
    readonly repeats?: true;
  };
  readonly timer?: {
    readonly delay: number;
    readonly repeats?: true;
    readonly when?: HarloweExpression;
  };
}

export interface Datamap {
  readonly type: 'datamap';
  /** The entries are in the order of adding, which shows only when they are printed. */
  readonly entries: readonly (readonly [string | number, Value])[];
}

export type Value =
  | number
  | string
  | boolean
  | readonly Value[]
  | Datamap
  | Changer
  | Lambda
  | { readonly type: 'dataset'; readonly items: readonly Value[] }
  /** `any of` or `all of` a list, on its way to a comparison. */
  | { readonly type: 'any' | 'all'; readonly items: readonly Value[] }
  | { readonly type: 'start' | 'end'; readonly whole: string | readonly Value[] }
  | {
      readonly type: 'datatype' | 'colour' | 'gradient';
      readonly name: string;
      readonly colour?: Colour;
    }
  | Binding
  | Hooks
  /** A command is carried out when it is printed. */
  | { readonly type: 'command'; readonly name: string; readonly args: readonly Value[] };

/** What Harlowe would show as an error. Its message is a clause. */
export class Fault extends Error {}
/** Thrown for a macro or a word that Wayfork does not run. */
export class Unsupported extends Error {}
/** Thrown to end a turn that meets a limit, which the message names. */
export class OverLimit extends Error {}

type TaggedValue = Exclude<Extract<Value, object>, readonly Value[]>;

export const isList = (value: Value | undefined): value is readonly Value[] => Array.isArray(value);

export const kindOf = (value: Value): string =>
  typeof value !== 'object' ? typeof value : isList(value) ? 'array' : value.type;

export function is<Type extends TaggedValue['type']>(
  type: Type,
  value: Value | undefined,
): value is TaggedValue & { type: Type } {
  return value !== undefined && kindOf(value) === type;
}

export function describe(value: Value | undefined): string {
  if (value === undefined) return 'nothing';
  if (typeof value === 'string') return `the text ${quoted(clip(value, 40))}`;
  if (typeof value !== 'object')
    return typeof value === 'number' ? `the number ${value}` : String(value);
  if (isList(value)) return `an array of ${countOf(value.length, 'value')}`;
  if (/^(any|all|start|end)$/.test(value.type)) return `"${value.type} of" a value`;
  return value.type === 'hooks' ? `?${value.name}` : `a ${value.type}`;
}

export const describeGiven = (value: Value | undefined): string =>
  describe(value) + (value === 0 ? ', as a variable is until it is set' : '');

export function refuse(wanted: string, value: Value | undefined): never {
  throw new Fault(`it needs ${wanted}, and gets ${describeGiven(value)}`);
}

export const asNumber = (value?: Value): number =>
  typeof value === 'number' ? value : refuse('a number', value);
export const asText = (value?: Value): string =>
  typeof value === 'string' ? value : refuse('text', value);
export const asBoolean = (value?: Value): boolean =>
  typeof value === 'boolean' ? value : refuse('true or false', value);
export const asDatamap = (value?: Value): Datamap =>
  is('datamap', value) ? value : refuse('a datamap', value);
export const asLambda = (value?: Value): Lambda =>
  is('lambda', value) ? value : refuse('"each", "where" or "via"', value);

/** Whether a value can be put in a variable or a collection, or printed. */
export function isStorable(value: Value): boolean {
  const kind = is('command', value) ? value.name : kindOf(value);
  return !/^(hooks|binding|any|all|start|end|set|put|move)$/.test(kind);
}

/** The entries of an array or a dataset, or the characters of a text. */
export function itemsOf(value?: Value): readonly Value[] {
  if (typeof value === 'string') return Array.from(value);
  if (isList(value)) return value;
  return is('dataset', value) ? value.items : refuse('an array or text', value);
}

/** The same text for equal values. As in Harlowe 3.3.9, a dataset's order counts and a datamap's does not. */
export function identityOf(value: Value): string {
  const text = JSON.stringify(value);
  if (!text.includes('"datamap"')) return text;
  return JSON.stringify(value, (_key, part: Value | null) =>
    part && is('datamap', part) ? { entries: inNameOrder(part) } : part,
  );
}

export const areEqual = (a: Value, b: Value): boolean =>
  a === b || (typeof a === 'object' && typeof b === 'object' && identityOf(a) === identityOf(b));

const alphabetical = new Intl.Collator('en');

/** A value's runs of digits as numbers, and the texts between them. */
function chunksOf(value: Value): readonly (string | number)[] {
  const text = typeof value === 'object' && !isList(value) ? identityOf(value) : textOf(value);
  if (Number.isFinite(Number(text))) return [Number(text)];
  return text.split(/(\d+)/).flatMap((chunk, at) => (at % 2 === 1 ? Number(chunk) : chunk || []));
}

/** Harlowe's natural order: numbers come before words, and "a2" before "a10". */
export function inOrder(a: Value, b: Value): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  const [first, second] = [chunksOf(a), chunksOf(b)];
  for (const [at, mine] of first.entries()) {
    const other = second[at];
    if (other === undefined) return 1;
    if (typeof mine !== typeof other) return typeof mine === 'number' ? -1 : 1;
    const order =
      typeof mine === 'number' ? mine - Number(other) : alphabetical.compare(mine, String(other));
    if (order) return order;
  }
  const [left, right] = [JSON.stringify(a), JSON.stringify(b)];
  return first.length - second.length || Number(left > right) - Number(left < right);
}

export const inNameOrder = ({ entries }: Datamap): Datamap['entries'] =>
  [...entries].sort(([a], [b]) => inOrder(a, b));

export const distinct = (items: readonly Value[]): Value[] => [
  ...new Map(items.map((item) => [identityOf(item), item])).values(),
];

/** A value as Harlowe prints it. */
export function textOf(value: Value): string {
  if (typeof value !== 'object') return String(value);
  if (isList(value)) return value.map(textOf).join(',');
  if (value.type === 'datamap')
    return value.entries.map(([name, each]) => `${name} ${textOf(each)}`).join('\n');
  if (value.type === 'datatype') return `\`[the ${value.name} datatype]\``;
  if (value.type === 'command') return `\`[A (${value.name}:) command]\``;
  if (value.type === 'lambda' || value.type === 'changer') return `\`[A ${value.type}]\``;
  return value.type === 'dataset' ? textOf(value.items) : '';
}

const measures = new WeakMap<object, readonly [size: number, depth: number]>();

function measure(value: unknown): readonly [size: number, depth: number] {
  if (typeof value !== 'object' || value === null)
    return [typeof value === 'string' ? value.length + 1 : 1, 0];
  let [size, depth] = measures.get(value) ?? [0, 0];
  if (size > 0) return [size, depth];
  for (const part of Object.values(value)) {
    const [partSize, partDepth] = measure(part);
    [size, depth] = [size + partSize, Math.max(depth, partDepth)];
  }
  measures.set(value, [++size, ++depth]);
  return [size, depth];
}

/** Measures a list that was made from another, by looking only at what was removed and added. */
export function measureSplice(result: object, list: object, removed: object, added: object): void {
  const [[size, depth], [more, deeper]] = [measure(list), measure(added)];
  measures.set(result, [size + more - measure(removed)[0], Math.max(depth, deeper)]);
}

/** Counts a value's characters and entries, shared ones each time. Throws if it is over the limits. */
export function sizeOf(value: Value): number {
  const [size, depth] = measure(value);
  if (Number.isNaN(value)) throw new Fault('it does not come to a number');
  // JSON cannot store an infinite number.
  if (value === Infinity || value === -Infinity) throw new Unsupported('an infinite number');
  if (size <= HARLOWE_LIMITS.size && depth <= HARLOWE_LIMITS.depthOfCode) return size;
  throw new OverLimit(
    `a value grows past ${HARLOWE_LIMITS.size.toLocaleString('en')} characters or entries, or ${HARLOWE_LIMITS.depthOfCode} levels`,
  );
}
