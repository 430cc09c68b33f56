import { countOf } from '../../../util/text/prose';
import { describeGiven, is, isStorable, kindOf, type Value } from '../values/values';

// A signature lists a macro's values, as in `text|hooks, changer?`. A kind may end in `?` if it can
// be left out. The last may end in `*` for any number of values, or in `+` for at least one.

type Kind = readonly [wanted: string, fits: (value: Value) => boolean];

const ofKind = (kind: string, wanted: string): Kind => [wanted, (value) => kindOf(value) === kind];
const numberThat = (wanted: string, fits: (value: number) => boolean): Kind => [
  wanted,
  (value) => typeof value === 'number' && fits(value),
];
/** `clauses` is tested on the words that the lambda has, in this order: `_ making when where via`. */
const lambdaThat = (wanted: string, clauses: RegExp): Kind => [
  wanted,
  (value) => {
    if (!is('lambda', value)) return false;
    const { name, total, where, isWhen, via } = value;
    const test = where && (isWhen ? 'when' : 'where');
    return clauses.test([name && '_', total && 'making', test, via && 'via'].join(''));
  },
];

const KINDS: Readonly<Record<string, Kind>> = {
  all: ['a value', () => true],
  any: ['a value that can be kept in a variable', isStorable],
  number: ofKind('number', 'a number'),
  text: ofKind('string', 'text'),
  boolean: ofKind('boolean', 'true or false'),
  array: ofKind('array', 'an array'),
  datamap: ofKind('datamap', 'a datamap'),
  datatype: ofKind('datatype', 'a type, such as number'),
  changer: ofKind('changer', 'a changer, such as (text-style:)'),
  colour: ofKind('colour', 'a colour'),
  gradient: ofKind('gradient', 'a gradient'),
  hooks: ofKind('hooks', 'a hook’s name'),
  binding: ofKind('binding', '"bind" and a variable'),
  label: ['text that is not empty', (value) => typeof value === 'string' && value !== ''],
  whole: numberThat('a whole number', Number.isInteger),
  size: numberThat('a number from 0 up', (value) => value >= 0),
  positive: numberThat('a number above 0', (value) => value > 0),
  fraction: numberThat('a number from 0 to 1', (value) => value >= 0 && value <= 1),
  position: numberThat('a whole number from 1 up', (value) => Number.isInteger(value) && value > 0),
  byte: numberThat('a number from 0 to 255', (value) => value >= 0 && value <= 255),
  each: lambdaThat('"each" and a variable, such as each _item', /^_(where)?$/),
  where: lambdaThat('"where" and a test', /^_?(where)?$/),
  when: lambdaThat('"when" and a test', /^when$/),
  via: lambdaThat('"via" and a value', /^_?(where)?via$/),
  making: lambdaThat('"making", a variable, "via" and a value', /making.*via$/),
};

interface Slot {
  readonly kinds: readonly Kind[];
  readonly isOptional: boolean;
  readonly repeats: boolean;
  readonly takesLambda: boolean;
}

export type Signature = readonly Slot[];

export function readSignature(written: string): Signature {
  return (written.match(/[^,\s]+/g) ?? []).map((slot) => ({
    kinds: slot.split(/\W/).flatMap((name) => {
      const kind = KINDS[name];
      if (name && !kind) throw new Error(`A signature names the unknown kind "${name}".`);
      return kind ? [kind] : [];
    }),
    isOptional: /[?*]$/.test(slot),
    repeats: /[+*]$/.test(slot),
    takesLambda: /each|where|when|via|making/.test(slot),
  }));
}

/** A value that cannot be known without running the story is `undefined`, and fits anywhere. */
export type Given = readonly (Value | undefined)[];

const wantedIn = ({ kinds }: Slot): string => kinds.map(([wanted]) => wanted).join(' or ');

function errorFrom(at: number, [slot, ...later]: Signature, values: Given): string | null {
  if (!slot) return at < values.length ? `value ${at + 1} is one too many` : null;
  const isWrong = (value: Value | undefined): boolean =>
    value !== undefined && !slot.kinds.some(([, fits]) => fits(value));
  const wrongAt = (place: number): string =>
    `${values.length > 1 ? `value ${place + 1} must be` : 'it needs'} ${wantedIn(slot)}, and ${values.length > 1 ? 'is' : 'gets'} ${describeGiven(values[place])}`;
  if (at >= values.length)
    return slot.isOptional
      ? errorFrom(at, later, values)
      : `it needs ${wantedIn(slot)}${at > 0 ? ` as value ${at + 1}` : ''}, and gets nothing`;
  if (slot.repeats) {
    const place = values.findIndex((value, index) => index >= at && isWrong(value));
    return place < 0 ? null : wrongAt(place);
  }
  const error = isWrong(values[at]) ? wrongAt(at) : errorFrom(at + 1, later, values);
  // If this optional slot has been left out, the value may belong to a later slot of another kind.
  const maySkip = slot.isOptional && later.some((next) => wantedIn(next) !== wantedIn(slot));
  return maySkip && errorFrom(at, later, values) === null ? null : error;
}

/**
 * Why a macro cannot take these values, as a clause. Before Harlowe 3.3 some macros needed fewer
 * values or took other kinds, so in a story that `isOlder` only a value too many is wrong.
 */
export function signatureErrorOf(
  signature: Signature,
  values: Given,
  isOlder: boolean,
): string | null {
  const most = signature.at(-1)?.repeats ? Infinity : signature.length;
  if (values.length <= most) return isOlder ? null : errorFrom(0, signature, values);
  return `it takes ${most === 0 ? 'no values' : `only ${countOf(most, 'value')}`}, and gets ${values.length}`;
}
