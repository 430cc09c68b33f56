import { matches } from './datatypes';
import { isDerived, isSequence, propertyOf, withProperty } from './properties';
import { typeKeyOf } from '../syntax/tree';
import { areEqual, describe, Fault, is, isList, isStorable, sizeOf, type Value } from './values';

/** A variable, or a part of one such as `$bag's 1st`, with its keys worked out. */
export interface Assignable {
  readonly name: string;
  readonly keys: readonly Value[];
}

export interface Variables {
  /** Reading a temporary variable that is out of scope gives `otherwise`, or is an error without that. */
  get(name: string, otherwise?: Value): Value;
  set(name: string, value: Value): void;
}

export function valueAt(variables: Variables, { name, keys }: Assignable): Value {
  return keys.reduce<Value>(propertyOf, variables.get(name));
}

export function requireType(name: string, value: Value, datatype: Value): void {
  if (matches(value, datatype)) return;
  const wanted = is('datatype', datatype) ? `type ${datatype.name}` : 'pattern before its -type';
  throw new Fault(`${name} must be of the ${wanted}, and gets ${describe(value)}`);
}

/** A type is stored in an array, because an unset variable is 0, which could be a pattern too. */
function typeOf(variables: Variables, name: string): Value | undefined {
  const kept = variables.get(typeKeyOf(name), 0);
  return isList(kept) ? kept[0] : undefined;
}

function changed(owner: Value, [key, ...inner]: readonly Value[], value?: Value): Value {
  if (key === undefined) return value ?? 0;
  if (inner.length > 0)
    return withProperty(owner, key, changed(propertyOf(owner, key), inner, value));
  if (value === undefined && isSequence(owner) && isDerived(key)) return owner;
  return withProperty(owner, key, value);
}

/**
 * Assigns a value. With none, it removes that part of an array or a datamap, or sets the variable
 * back to 0. With a `datatype`, the variable must match that from now on.
 */
export function store(
  variables: Variables,
  { name, keys }: Assignable,
  value?: Value,
  datatype?: Value,
): void {
  if (value !== undefined && !isStorable(value))
    throw new Fault(`${describe(value)} cannot be kept in a variable`);
  const known = typeOf(variables, name);
  if (datatype !== undefined) {
    if (keys.length > 0) throw new Fault('only a whole variable can have a type');
    if (known !== undefined && !areEqual(known, datatype))
      throw new Fault(`${name} has another type already`);
    if (known === undefined) variables.set(typeKeyOf(name), [datatype]);
  }
  const isConstant = datatype === undefined && is('datatype', known) && known.name === 'const';
  const whole = keys.length === 0 ? (value ?? 0) : changed(variables.get(name), keys, value);
  const type = datatype ?? known;
  // Harlowe's `move` leaves a value in place if removing it would break the variable's type.
  if (value === undefined && type !== undefined && (isConstant || !matches(whole, type))) return;
  if (isConstant) throw new Fault(`${name} is a constant, and cannot be set again`);
  if (type !== undefined) requireType(name, whole, type);
  sizeOf(whole);
  variables.set(name, whole);
}
