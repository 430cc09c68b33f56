import { quoted } from '../text/prose';
import { countIn, merged, placeOf, spliced } from './lists';
import type { Operator } from './syntax';
import {
  areEqual,
  asBoolean,
  asNumber,
  asText,
  datamapOf,
  describe,
  distinct,
  Fault,
  is,
  isList,
  itemsOf,
  kindOf,
  refuse,
  type Changer,
  type Datamap,
  type Value,
} from './values';

export function combined(a: Changer, b: Changer): Changer {
  const styles = [...(a.styles ?? []), ...(b.styles ?? [])];
  return { ...a, ...b, isOff: Boolean(a.isOff) || Boolean(b.isOff), styles };
}

function mismatch(a: Value, sign: string, b: Value): never {
  const hint = a === 0 || b === 0 ? ' (a variable is 0 until it is set)' : '';
  throw new Fault(`"${sign}" cannot join ${describe(a)} and ${describe(b)}${hint}`);
}

/** Adding more entries than this is quicker by sorting them all again. */
const FEW = 16;
const nameOf = ([name]: Datamap['entries'][number]): Value => name;

function add(a: Value, b: Value): Value {
  if (typeof a === 'number' && typeof b === 'number') return a + b;
  if (typeof a === 'string' && typeof b === 'string') return a + b;
  if (isList(a) && isList(b)) return spliced(a, a.length, 0, b);
  if (is('datamap', a) && is('datamap', b))
    return b.entries.length > FEW
      ? datamapOf([...a.entries, ...b.entries])
      : { ...a, entries: merged(a.entries, b.entries, nameOf) };
  if (is('dataset', a) && is('dataset', b))
    return {
      ...a,
      items:
        b.items.length > FEW
          ? distinct([...a.items, ...b.items])
          : merged(a.items, b.items, (item) => item),
    };
  if (is('changer', a) && is('changer', b)) return combined(a, b);
  return is('colour', a) && is('colour', b) ? a : mismatch(a, '+', b);
}

function subtract(a: Value, b: Value): Value {
  if (kindOf(a) !== kindOf(b)) return mismatch(a, '-', b);
  if (typeof a === 'number') return a - asNumber(b);
  if (typeof a === 'string') return a.split(asText(b)).join('');
  const gone = new Set(itemsOf(b).map((item) => JSON.stringify(item)));
  const items = itemsOf(a).filter((item) => !gone.has(JSON.stringify(item)));
  return isList(a) ? items : { type: 'dataset', items };
}

function divisor(value: Value): number {
  if (value === 0) throw new Fault('it divides by zero');
  return asNumber(value);
}

function entryOf({ entries }: Datamap, key: Value): Value | undefined {
  if (entries.length <= FEW) return entries.find(([name]) => name === key)?.[1];
  const [at, found] = placeOf(entries, key, nameOf);
  return found ? entries[at]?.[1] : undefined;
}

function contains(whole: Value, part: Value): boolean {
  if (typeof whole === 'string') return whole.includes(asText(part));
  if (is('datamap', whole)) return entryOf(whole, part) !== undefined;
  return countIn(itemsOf(whole), part) > 0;
}

const KINDS: Readonly<Record<string, string>> = {
  num: 'number',
  str: 'string',
  bool: 'boolean',
  dm: 'datamap',
  ds: 'dataset',
};

function isA(value: Value, datatype: Value): boolean {
  if (!is('datatype', datatype)) return refuse('a type, such as number', datatype);
  const { name } = datatype;
  if (name === 'empty')
    return value === '' || (typeof value === 'object' && /\[\]\}?$/.test(JSON.stringify(value)));
  if (name.startsWith('int')) return Number.isInteger(value);
  if (name !== 'even' && name !== 'odd') return kindOf(value) === (KINDS[name] ?? name);
  return typeof value === 'number' && Math.floor(Math.abs(value)) % 2 === Number(name === 'odd');
}

type Test = (a: Value, b: Value) => boolean;

/** Lets either side be `any of` or `all of` a list. */
function comparison(test: Test): Test {
  const compare: Test = (a, b) => {
    if (is('any', a) || is('all', a))
      return a.items[a.type === 'any' ? 'some' : 'every']((each) => compare(each, b));
    if (is('any', b) || is('all', b))
      return b.items[b.type === 'any' ? 'some' : 'every']((each) => compare(a, each));
    return test(a, b);
  };
  return compare;
}

export const OPERATORS: Record<Operator, (a: Value, b: Value) => Value> = {
  '+': add,
  '-': subtract,
  '*': (a, b) => asNumber(a) * asNumber(b),
  '/': (a, b) => asNumber(a) / divisor(b),
  '%': (a, b) => asNumber(a) % divisor(b),
  and: (a, b) => [a, b].map(asBoolean).every(Boolean),
  or: (a, b) => [a, b].map(asBoolean).some(Boolean),
  is: comparison(areEqual),
  'is not': comparison((a, b) => !areEqual(a, b)),
  '<': comparison((a, b) => asNumber(a) < asNumber(b)),
  '<=': comparison((a, b) => asNumber(a) <= asNumber(b)),
  '>': comparison((a, b) => asNumber(a) > asNumber(b)),
  '>=': comparison((a, b) => asNumber(a) >= asNumber(b)),
  contains: comparison(contains),
  'does not contain': comparison((a, b) => !contains(a, b)),
  'is in': comparison((a, b) => contains(b, a)),
  'is not in': comparison((a, b) => !contains(b, a)),
  'is a': comparison(isA),
  'is not a': comparison((a, b) => !isA(a, b)),
};

const POSITION = '(\\d+(?:st|nd|rd|th)(?:last)?|last)';
const POSITIONS = new RegExp(`^${POSITION}(?:to${POSITION})?$`, 'i');

/** Counting from 1, or back from -1. */
function positionOf(written: string): number {
  return (parseInt(written) || Number(written.length === 4)) * (/last$/i.test(written) ? -1 : 1);
}

const indexAt = (position: number, length: number): number =>
  position < 0 ? length + position : position - 1;

export function sliceOf(whole: Value, from: number, to: number): Value {
  const items = itemsOf(whole);
  const ends = [from, to].map((position) => Math.max(0, indexAt(position, items.length)));
  return likeOwner(whole, items.slice(Math.min(...ends), Math.max(...ends) + 1));
}

function likeOwner(owner: Value, items: readonly Value[]): Value {
  return typeof owner === 'string' ? items.map((item) => asText(item)).join('') : items;
}

function indexIn(items: readonly Value[], key: Value): number {
  const written = typeof key === 'string' ? POSITIONS.exec(key)?.[1] : undefined;
  if (written === undefined && typeof key !== 'number')
    refuse('a position, such as 1st or last', key);
  return indexAt(written === undefined ? asNumber(key) : positionOf(written), items.length);
}

function lacking(owner: Value, key: Value): never {
  throw new Fault(
    `${describe(owner)} has no ${typeof key === 'string' ? quoted(key) : describe(key).replace('the number', 'position')}`,
  );
}

export function propertyOf(owner: Value, key: Value): Value {
  if (isList(key))
    return likeOwner(
      owner,
      key.map((each) => propertyOf(owner, each)),
    );
  if (is('datamap', owner)) return entryOf(owner, key) ?? lacking(owner, key);
  if (typeof owner === 'number' || typeof owner === 'boolean')
    refuse('an array, a datamap or text', owner);
  if (key === 'length' && typeof owner === 'string' && !/[\ud800-\udbff]/.test(owner))
    return owner.length;
  const items = itemsOf(owner);
  if (key === 'length') return items.length;
  if (key === 'any' || key === 'some' || key === 'all')
    return { type: key === 'all' ? key : 'any', items };
  const [, from, to] = (typeof key === 'string' && POSITIONS.exec(key)) || [];
  if (from && to) return sliceOf(owner, positionOf(from), positionOf(to));
  return items[indexIn(items, key)] ?? lacking(owner, key);
}

/** A copy with one part changed or, with no value, taken out. */
export function withProperty(owner: Value, key: Value, value?: Value): Value {
  if (is('datamap', owner)) {
    const name = typeof key === 'number' ? key : asText(key);
    const added: Datamap['entries'] = value === undefined ? [] : [[name, value]];
    return {
      ...owner,
      entries: spliced(owner.entries, ...placeOf(owner.entries, name, nameOf), added),
    };
  }
  if (typeof owner !== 'string' && !isList(owner)) refuse('an array, a datamap or text', owner);
  const items = itemsOf(owner);
  const index = indexIn(items, key);
  if (index < 0 || index > items.length) lacking(owner, key);
  return likeOwner(owner, spliced(items, index, 1, value === undefined ? [] : [value]));
}
