import * as v from 'valibot';
import { itemsSchema, mapSchema, settingsSchema, vertexSchema } from '../../../shared/story/draft';
import type { Schema, Shape } from '../../../shared/story/schema-shape';

export interface Field {
  readonly name: string;
  readonly about: string | undefined;
  /** The two signs that its value stands between, if any. */
  readonly brackets: string;
}

const SECTIONS: Record<string, Schema> = {
  $story: settingsSchema,
  $items: itemsSchema,
  $map: mapSchema,
};

const BRACKETS: Partial<Record<Shape['type'], string>> = {
  string: '""',
  picklist: '""',
  array: '[]',
  strict_tuple: '[]',
  strict_object: '{}',
  record: '{}',
};

/** The forms that a value may take, the usual one first. */
function formsOf(schema: Schema): Shape[] {
  const shape = schema as Shape;
  if ('wrapped' in shape) return formsOf(shape.wrapped);
  return shape.type === 'union' ? shape.options.flatMap(formsOf) : [shape];
}

/** A path has no step for a list, so a list stands for its entries. */
function entryFormsOf(schema: Schema): Shape[] {
  return formsOf(schema).flatMap((form) =>
    form.type === 'array' ? entryFormsOf(form.item) : form,
  );
}

function stepInto(form: Shape, key: string): Shape[] {
  if (form.type === 'record') return entryFormsOf(form.value);
  const field =
    form.type === 'strict_object' && Object.hasOwn(form.entries, key) && form.entries[key];
  return field ? entryFormsOf(field) : [];
}

function formsAt([first = '', ...rest]: readonly string[]): Shape[] {
  const section = first.startsWith('$') ? SECTIONS[first] : vertexSchema;
  let forms = section ? entryFormsOf(section) : [];
  for (const key of rest) forms = forms.flatMap((form) => stepInto(form, key));
  return forms;
}

function describe([name, schema]: [string, Schema]): Field {
  const shape = schema as Shape;
  const about = v.getDescription(shape.type === 'optional' ? shape.wrapped : shape);
  return { name, about, brackets: BRACKETS[formsOf(schema)[0]?.type ?? 'number'] ?? '' };
}

/** The fields of the object that these keys lead to. */
export function fieldsAt(path: readonly string[]): Field[] {
  if (path.length === 0) return Object.entries(SECTIONS).map(describe);
  const object = formsAt(path).find((form) => form.type === 'strict_object');
  return Object.entries(object?.entries ?? {}).map(describe);
}

/** The words that the value there may be, if it is one of a few. */
export function wordsAt(path: readonly string[]): string[] {
  return formsAt(path).flatMap((form) => (form.type === 'picklist' ? form.options : []));
}
