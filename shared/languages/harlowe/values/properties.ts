import { quoted } from '../../../util/text/prose';
import { partOfHooks } from './changers-and-hooks';
import { placeOf, spliced, withEntry } from './lists';
import {
  asText,
  describe,
  Fault,
  is,
  isList,
  itemsOf,
  refuse,
  Unsupported,
  type Datamap,
  type Value,
} from './values';

// The parts of arrays, texts and datamaps, which `'s` and `of` name.

const POSITION = '(\\d+(?:st|nd|rd|th)(?:last)?|last)';
const POSITIONS = new RegExp(`^${POSITION}(?:to${POSITION})?$`, 'i');

export const entryOf = ({ entries }: Datamap, key: Value): Value | undefined =>
  entries[placeOf(entries, key)]?.[1];

export const isSequence = (value: Value): value is string | readonly Value[] =>
  typeof value === 'string' || isList(value);

/** Reads a position such as `2nd` or `2ndlast`, counting from 1, or back from -1. */
const positionOf = (written: string): number =>
  (parseInt(written) || Number(written.length === 4)) * (/last$/i.test(written) ? -1 : 1);

const indexAt = (position: number, length: number): number =>
  position < 0 ? length + position : position - 1;

/** Joins the items into a text if their owner is one, and otherwise leaves them as an array. */
export function likeOwner(owner: Value, items: readonly Value[]): Value {
  return typeof owner === 'string'
    ? items.map((item) => (typeof item === 'number' ? item : asText(item))).join('')
    : items;
}

export function sliceOf(whole: Value, from: number, to: number): Value {
  if (from === 0 || to === 0) throw new Fault('positions count from 1, or back from -1');
  const items = itemsOf(whole);
  const ends = [from, to].map((position) => Math.max(-1, indexAt(position, items.length)));
  return likeOwner(whole, items.slice(Math.max(0, Math.min(...ends)), Math.max(...ends) + 1));
}

function rangeIn(key: Value): [from: number, to: number] | null {
  const [, from, to] = (typeof key === 'string' && POSITIONS.exec(key)) || [];
  return from && to ? [positionOf(from), positionOf(to)] : null;
}

/** Whether a key names something that is computed from an array or a text, and is not stored in it. */
export const isDerived = (key: Value): boolean => key === 'length' || rangeIn(key) !== null;

function indexIn(items: readonly Value[], key: Value): number {
  const isPosition = typeof key === 'string' && POSITIONS.test(key) && !isDerived(key);
  const position = isPosition ? positionOf(key) : key;
  if (typeof position !== 'number' || !Number.isInteger(position))
    refuse('a position, such as 1st or last', key);
  return indexAt(position, items.length);
}

function lacking(owner: Value, key: Value): never {
  const other = typeof key === 'number' ? `position ${key}` : describe(key);
  throw new Fault(`${describe(owner)} has no ${typeof key === 'string' ? quoted(key) : other}`);
}

export function propertyOf(owner: Value, key: Value): Value {
  if (is('hooks', owner)) return partOfHooks(owner, key);
  if (isList(key)) {
    const partAt = (each: Value): Value =>
      isList(each) ? lacking(owner, each) : propertyOf(owner, each);
    return likeOwner(owner, key.map(partAt));
  }
  if (is('datamap', owner)) return entryOf(owner, key) ?? lacking(owner, key);
  if (is('datatype', owner) && key === 'name') return owner.name;
  if (is('colour', owner) || is('gradient', owner))
    throw new Unsupported(`the parts of a ${owner.type}`);
  if (!isSequence(owner) && !is('dataset', owner)) refuse('an array, a datamap or text', owner);
  if (key === 'length' && typeof owner === 'string' && !/[\ud800-\udbff]/.test(owner))
    return owner.length;
  const items = itemsOf(owner);
  if (key === 'length') return items.length;
  if (key === 'any' || key === 'some' || key === 'all')
    return { type: key === 'all' ? key : 'any', items };
  if (!isSequence(owner)) lacking(owner, key);
  if (key === 'start' || key === 'end') return { type: key, whole: owner };
  // The evaluator rolls only for a literal `random`, since the analyses cannot see a computed one.
  if (key === 'random' && items.length > 0)
    throw new Unsupported('a "random" that is worked out in play');
  const range = rangeIn(key);
  if (range?.includes(0)) throw new Unsupported('a range of positions with "0th" in it');
  if (range && items.length === 0 && range.some((end) => end < 0)) lacking(owner, key);
  return range ? sliceOf(owner, ...range) : (items[indexIn(items, key)] ?? lacking(owner, key));
}

/** Removes several positions. Harlowe finds them all before it takes any out. */
function withoutEach(owner: Value, keys: readonly Value[]): Value {
  if (!isSequence(owner)) return keys.reduce<Value>((rest, key) => withProperty(rest, key), owner);
  const items = itemsOf(owner);
  const gone = new Set(keys.map((key) => indexIn(items, key)));
  const kept = items.filter((_, at) => !gone.has(at));
  return likeOwner(owner, kept);
}

/** Checks a key for a datamap, which cannot have both `1` and `"1"` as names. */
export function asNameIn(map: Datamap, key: Value): string | number {
  const name = typeof key === 'number' ? key : asText(key);
  const twin = typeof name === 'number' ? String(name) : Number(name);
  if (String(twin) !== String(name) || entryOf(map, twin) === undefined) return name;
  throw new Fault(`a datamap cannot have both ${name} and "${name}" as names`);
}

/** A copy with some parts changed or, with no value, taken out. */
export function withProperty(owner: Value, key: Value, value?: Value): Value {
  if (isList(key)) {
    if (value === undefined) return withoutEach(owner, key);
    if (typeof owner === 'string') asText(value);
    const values = isSequence(value) ? itemsOf(value) : [];
    if (values.length < key.length)
      throw new Unsupported('more positions than there are values to set');
    return key.reduce<Value>((whole, each, at) => withProperty(whole, each, values[at]), owner);
  }
  if (is('datamap', owner)) {
    const name = asNameIn(owner, key);
    const entries =
      value === undefined
        ? spliced(owner.entries, placeOf(owner.entries, name), 1, [])
        : withEntry(owner.entries, [name, value]);
    return { ...owner, entries };
  }
  if (!isSequence(owner)) refuse('an array, a datamap or text', owner);
  if (typeof owner === 'string' && value !== undefined && !/^.$/su.test(asText(value)))
    refuse('one character', value);
  const items = itemsOf(owner);
  const index = indexIn(items, key);
  if (index < 0 && value !== undefined && key !== 0) return owner;
  if (index < 0) lacking(owner, key);
  if (index > items.length) throw new Unsupported('a position that leaves a gap in an array');
  return likeOwner(owner, spliced(items, index, 1, value === undefined ? [] : [value]));
}
