import { isA, matches } from './datatypes';
import { countIn, spliced, withEntry } from './lists';
import { asNameIn, entryOf, likeOwner } from './properties';
import { combined, joinedHooks } from './changers-and-hooks';
import type { HarloweOperator } from '../syntax/tree';
import {
  areEqual,
  asBoolean,
  asNumber,
  asText,
  describe,
  distinct,
  Fault,
  identityOf,
  is,
  isList,
  itemsOf,
  kindOf,
  refuse,
  Unsupported,
  type Value,
} from './values';

function mismatch(a: Value, sign: string, b: Value): never {
  const hint = a === 0 || b === 0 ? ' (a variable is 0 until it is set)' : '';
  throw new Fault(`"${sign}" cannot join ${describe(a)} and ${describe(b)}${hint}`);
}

/** To add more entries than this, it is quicker to rebuild the whole collection. */
const FEW = 16;

function add(a: Value, b: Value): Value {
  if (typeof a === 'number' && typeof b === 'number') return a + b;
  if (typeof a === 'string' && typeof b === 'string') return a + b;
  if (typeof a === 'boolean' && typeof b === 'boolean') return Number(a) + Number(b);
  if (isList(a) && isList(b)) return spliced(a, a.length, 0, b);
  if (is('datamap', a) && is('datamap', b)) {
    for (const [name] of b.entries) asNameIn(a, name);
    const isMany = b.entries.length > FEW;
    const entries = isMany
      ? [...new Map([...a.entries, ...b.entries])]
      : b.entries.reduce(withEntry, a.entries);
    return { ...a, entries };
  }
  if (is('dataset', a) && is('dataset', b)) {
    if (b.items.length > FEW) return { ...a, items: distinct([...a.items, ...b.items]) };
    const added = b.items.filter((item) => !contains(a, item));
    return { ...a, items: spliced(a.items, a.items.length, 0, added) };
  }
  if (is('changer', a) && is('changer', b)) return combined(a, b);
  if (is('hooks', a) && is('hooks', b)) return joinedHooks(a, b);
  if (is('colour', a) && is('colour', b)) return { type: 'colour', name: 'mixed' };
  return mismatch(a, '+', b);
}

function subtract(a: Value, b: Value): Value {
  if (kindOf(a) !== kindOf(b)) return mismatch(a, '-', b);
  if (typeof a === 'number') return a - asNumber(b);
  if (typeof a === 'string') return a.split(asText(b)).join('');
  const gone = new Set(itemsOf(b).map(identityOf));
  const items = itemsOf(a).filter((item) => !gone.has(identityOf(item)));
  return isList(a) ? items : { type: 'dataset', items };
}

function divisor(value: Value): number {
  if (value === 0) throw new Fault('it divides by zero');
  return asNumber(value);
}

function contains(whole: Value, part: Value): boolean {
  if (typeof whole === 'string') return whole.includes(asText(part));
  if (is('datamap', whole)) return entryOf(whole, part) !== undefined;
  return countIn(itemsOf(whole), part) > 0;
}

const isOfType = (value: Value, type: Value): boolean =>
  isA(value, is('datatype', type) ? type.name : refuse('a type, such as number', type));

/** Wayfork does not keep what a style or a mixed colour is made of. */
function isSame(a: Value, b: Value): boolean {
  if (is('lambda', a)) return false;
  const isWord = (value: Value): boolean =>
    is('colour', value) && /^(?!#|mixed|aqua|gr[ae]y|fuchsia)/.test(value.name);
  const isOpaque = kindOf(a) === kindOf(b) && /^(changer|colour|gradient)$/.test(kindOf(a));
  if (isOpaque && !(isWord(a) && isWord(b)))
    throw new Unsupported('a comparison of colours or changers');
  return areEqual(a, b);
}

type PairTest = (a: Value, b: Value) => boolean;

/** Lets either side be `any of` or `all of` a list. Harlowe tries every entry, as any may be an error. */
function comparison(test: PairTest): PairTest {
  const over = (type: string, items: readonly Value[], fits: (item: Value) => boolean): boolean =>
    type === 'any' ? items.map(fits).includes(true) : !items.map(fits).includes(false);
  const compare: PairTest = (a, b) => {
    if (is('any', a) || is('all', a)) return over(a.type, a.items, (item) => compare(item, b));
    if (is('any', b) || is('all', b)) return over(b.type, b.items, (item) => compare(a, item));
    return test(a, b);
  };
  return compare;
}

/** Cuts `start of` or `end of` a value to the other side's length. Any other value is left whole. */
function partLike(value: Value, other: Value): Value {
  if (!is('start', value) && !is('end', value)) return value;
  if (is('start', other) || is('end', other)) refuse('a whole value on one side', other);
  const items = itemsOf(value.whole);
  const count = typeof other === 'string' || isList(other) ? itemsOf(other).length : 1;
  const from = value.type === 'start' ? 0 : Math.max(0, items.length - count);
  return likeOwner(value.whole, items.slice(from, from + count));
}

const likeness = (test: PairTest, wanted: boolean): PairTest =>
  comparison((a, b) => test(partLike(a, b), partLike(b, a)) === wanted);

/** Only `is` and `matches` can take `start of` or `end of`. */
const ofWholes = (test: PairTest): PairTest =>
  comparison((a, b) => {
    const part = [a, b].find((value) => is('start', value) || is('end', value));
    return part ? refuse('"is" or "matches"', part) : test(a, b);
  });

export const OPERATORS: Record<HarloweOperator, (a: Value, b: Value) => Value> = {
  '+': add,
  '-': subtract,
  '*': (a, b) => asNumber(a) * asNumber(b),
  '/': (a, b) => asNumber(a) / divisor(b),
  '%': (a, b) => asNumber(a) % divisor(b),
  and: (a, b) => [a, b].map(asBoolean).every(Boolean),
  or: (a, b) => [a, b].map(asBoolean).some(Boolean),
  is: likeness(isSame, true),
  'is not': likeness(isSame, false),
  matches: likeness(matches, true),
  'does not match': likeness(matches, false),
  '<': comparison((a, b) => asNumber(a) < asNumber(b)),
  '<=': comparison((a, b) => asNumber(a) <= asNumber(b)),
  '>': comparison((a, b) => asNumber(a) > asNumber(b)),
  '>=': comparison((a, b) => asNumber(a) >= asNumber(b)),
  contains: ofWholes(contains),
  'does not contain': ofWholes((a, b) => !contains(a, b)),
  'is in': ofWholes((a, b) => contains(b, a)),
  'is not in': ofWholes((a, b) => !contains(b, a)),
  'is a': ofWholes(isOfType),
  'is not a': ofWholes((a, b) => !isOfType(a, b)),
};
