import { areEqual, inNameOrder, inOrder, is, isList, itemsOf, kindOf, type Value } from './values';

type ValueTest = (value: Value) => boolean;

const ofKind =
  (kind: string): ValueTest =>
  (value) =>
    kindOf(value) === kind;
const character =
  (fits: (text: string) => boolean): ValueTest =>
  (value) =>
    typeof value === 'string' && /^.$/su.test(value) && fits(value);
const parity =
  (remainder: number): ValueTest =>
  (value) =>
    typeof value === 'number' && Math.floor(Math.abs(value)) % 2 === remainder;

/** All that Harlowe counts as a letter or a digit, as the inside of a class in a pattern. */
export const ALPHANUMERIC = String.raw`\dA-Za-z\u00c0-\u00ff\u0150\u0151\u0170\u0171`;
const IS_ALPHANUMERIC = new RegExp(`[${ALPHANUMERIC}]`);

/** Each key is a datatype's names, of which Harlowe prints the first. */
const DATATYPES: Readonly<Record<string, ValueTest>> = {
  'num number': ofKind('number'),
  'str string': ofKind('string'),
  'bool boolean': ofKind('boolean'),
  'dm datamap': ofKind('datamap'),
  'ds dataset': ofKind('dataset'),
  'colour color': ofKind('colour'),
  ...Object.fromEntries(
    'array command changer gradient lambda macro datatype codehook'
      .split(' ')
      .map((kind) => [kind, ofKind(kind)]),
  ),
  even: parity(0),
  odd: parity(1),
  'int integer': Number.isInteger,
  empty: (value) =>
    value === '' ||
    (is('datamap', value)
      ? value.entries.length === 0
      : (isList(value) || is('dataset', value)) && itemsOf(value).length === 0),
  whitespace: character((text) => /\s/.test(text)),
  lowercase: character((text) => text !== text.toUpperCase()),
  uppercase: character((text) => text !== text.toLowerCase()),
  anycase: character((text) => text.toLowerCase() !== text.toUpperCase()),
  'alnum alphanumeric': character((text) => IS_ALPHANUMERIC.test(text)),
  digit: character((text) => /\d/.test(text)),
  'linebreak newline': character((text) => /[\n\r]/.test(text)),
  any: () => true,
  const: () => true,
};

/** Maps each spelling of a datatype's name to the one that is printed. */
export const DATATYPE_NAMES = new Map(
  Object.keys(DATATYPES).flatMap((key) =>
    key.split(' ').map((name, _at, [first = name]) => [name, first] as const),
  ),
);
const TESTS = new Map(Object.entries(DATATYPES).map(([key, test]) => [key.split(' ')[0], test]));

/** The name of a spread datatype starts with `...`. Here it stands for one value, like any other. */
export const isA = (value: Value, name: string): boolean =>
  TESTS.get(name.replace('...', ''))?.(value) ?? false;

const isSpread = (value: Value): boolean => is('datatype', value) && value.name.startsWith('...');

/** A spread datatype, such as `...num`, matches greedily and does not backtrack, as in Harlowe. */
function listsMatch(a: readonly Value[], b: readonly Value[]): boolean {
  const past = (list: readonly Value[], from: number, pattern: Value): number => {
    const end = list.findIndex((item, at) => at >= from && !matches(item, pattern));
    return end < 0 ? list.length : end;
  };
  for (let [i, j] = [0, 0]; ;) {
    const [left, right] = [a[i], b[j]];
    if (left === undefined || right === undefined) return left === right;
    if (isSpread(left)) [i, j] = [i + 1, past(b, j, left)];
    else if (isSpread(right)) [i, j] = [past(a, i, right), j + 1];
    else if (matches(left, right)) [i, j] = [i + 1, j + 1];
    else return false;
  }
}

/** Either side may be a datatype, or a collection that holds some. */
export function matches(a: Value, b: Value): boolean {
  if ((is('datatype', a) && isA(b, a.name)) || (is('datatype', b) && isA(a, b.name))) return true;
  if (is('datamap', a) && is('datamap', b)) return listsMatch(inNameOrder(a), inNameOrder(b));
  if (isList(a) && isList(b)) return listsMatch(a, b);
  if (!is('dataset', a) || !is('dataset', b)) return areEqual(a, b);
  // Datatypes are not sorted as the values that they stand for are.
  const isMet = (own: readonly Value[], others: readonly Value[]): boolean =>
    own.every((item) => others.some((other) => matches(item, other)));
  const hasTypes = [...a.items, ...b.items].some((item) => is('datatype', item));
  if (listsMatch([...a.items].sort(inOrder), [...b.items].sort(inOrder))) return true;
  const isAlike = hasTypes && a.items.length === b.items.length;
  return isAlike && isMet(a.items, b.items) && isMet(b.items, a.items);
}
