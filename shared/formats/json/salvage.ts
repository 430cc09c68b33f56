import * as v from 'valibot';
import type { DiagnosticCode, DiagnosticFacts } from '../../story/diagnostics';
import { UNREADABLE_CONDITION, type DraftPath } from '../../story/draft';
import { fieldOf, type Schema, type SchemaShape } from '../../story/fields';
import { DEEPEST_ENTRY } from '../../story/schema';
import { isObject } from '../../util/is-object';
import { capitalise, listOf, quoted } from '../../util/text/prose';
import { adviceOn } from './invented-fields';

export type ReportProblem = <C extends DiagnosticCode>(
  code: C,
  path: DraftPath,
  ...facts: DiagnosticFacts<C>
) => void;

const WANTED: Partial<Record<SchemaShape['type'], string>> = {
  strict_tuple: 'two whole numbers, such as [1, 3],',
  string: 'text in quotes',
  boolean: 'true or false',
  array: 'a list in [ ]',
};

function describeWanted(schema: Schema): string {
  const shape = schema as SchemaShape;
  if ('wrapped' in shape) return describeWanted(shape.wrapped);
  if (shape.type === 'picklist') return listOf(shape.options.map(quoted), 'or');
  if (shape.type === 'number') {
    return `a whole number ${v.is(schema, -1) ? 'up' : 'from 0'} to a billion`;
  }
  if (shape.type !== 'union') return WANTED[shape.type] ?? 'an object in { }';
  // A number is accepted as a name, but is not what to suggest for one.
  return listOf(shape.options.filter((option) => !v.is(option, 0.5)).map(describeWanted), 'or');
}

function describePlace(path: DraftPath): string {
  const last = path.at(-1) ?? '';
  if (typeof last === 'string') return quoted(last);
  return `entry ${last + 1} of ${describePlace(path.slice(0, -1))}`;
}

function salvageFields(
  entries: Record<string, Schema>,
  value: Record<string, unknown>,
  path: DraftPath,
  report: ReportProblem,
): unknown {
  const kept: Record<string, unknown> = {};
  for (const [key, field] of Object.entries(value)) {
    const schema = Object.hasOwn(entries, key) ? entries[key] : undefined;
    if (!schema) {
      report('unknown-field', [...path, key], key, () =>
        adviceOn(key, field, path, Object.keys(entries)),
      );
    }
    const usable = schema && salvage(schema, field, [...path, key], report);
    const isCondition = schema && field !== null && fieldOf(schema).role === 'if';
    if (usable !== undefined) kept[key] = usable;
    // A bad condition is kept as one that never holds. Dropping it would open what was meant to be
    // locked.
    else if (isCondition) kept[key] = UNREADABLE_CONDITION;
  }
  const lacking = Object.keys(entries).find(
    (key) => entries[key]?.type !== 'optional' && !(key in kept),
  );
  if (lacking === undefined) return kept;
  report('missing-field', path, lacking);
  return undefined;
}

/** Keeps the parts of a value that fit a schema, and reports the rest. Lists keep holes for them. */
export function salvage<S extends Schema>(
  schema: S,
  value: unknown,
  path: DraftPath,
  report: ReportProblem,
): v.InferOutput<S> | undefined {
  const shape = schema as Schema as SchemaShape;
  const inner = (part: Schema, of: unknown, ...steps: DraftPath): unknown =>
    salvage(part, of, [...path, ...steps], report);

  if (shape.type === 'optional') {
    return value === null ? undefined : salvage(shape.wrapped, value, path, report);
  }
  if (shape.type === 'union' && typeof value === 'object' && value !== null) {
    const type = Array.isArray(value) ? 'array' : 'strict_object';
    const option = shape.options.find((candidate) => candidate.type === type);
    if (option) return inner(option, value);
  }
  if (shape.type === 'strict_object' && isObject(value)) {
    return salvageFields(shape.entries, value, path, report);
  }
  if (shape.type === 'record' && isObject(value)) {
    const pairs = Object.entries(value).map(([key, of]) => [key, inner(shape.value, of, key)]);
    return Object.fromEntries(pairs.filter(([, kept]) => kept !== undefined)) as unknown;
  }
  if (shape.type === 'array' && Array.isArray(value)) {
    const kept = new Array<unknown>(value.length);
    value.forEach((entry, index) => {
      const usable = inner(shape.item, entry, index);
      if (usable !== undefined) kept[index] = usable;
    });
    return kept;
  }
  // Valibot would take a list for a record whose keys are 0, 1 and so on.
  const isMisread = shape.type === 'record' && Array.isArray(value) && value.length > 0;
  if (!isMisread && v.safeParse(schema, value).success) return value;
  if (shape.type === 'array' && value !== null && v.is(shape.item, value)) {
    report('not-a-list', path, capitalise(describePlace(path)));
    return [value];
  }
  const isTooDeep = isObject(value) && path.at(-2) === 'do';
  const wanted = isTooDeep
    ? `an effect in quotes: entries with an "if" nest only ${DEEPEST_ENTRY} deep`
    : describeWanted(schema);
  report('wrong-type', path, capitalise(describePlace(path)), wanted);
  return undefined;
}
