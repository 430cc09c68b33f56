import * as v from 'valibot';
import { remembered } from '../util/text/remembered';
import type { FormHints, ValueRole } from './field-hints';
import { ownSettingsSchema, SECTIONS, vertexSchema } from './schema';

// Describes the schemas of schema.ts as a plain tree of fields, for the editor and the JSON reader.

export type Schema = v.GenericSchema;

/** The inner structure of each kind of Valibot schema that a draft uses. */
export type SchemaShape = Schema &
  (
    | { type: 'optional' | 'nullable'; wrapped: Schema }
    | { type: 'union'; options: Schema[] }
    | { type: 'strict_object'; entries: Record<string, Schema> }
    | { type: 'record'; key: Schema; value: Schema }
    | { type: 'array'; item: Schema }
    | { type: 'picklist'; options: string[] }
    | { type: 'string' | 'number' | 'boolean' | 'strict_tuple' }
  );

/** What the schema says about one field, over all its allowed forms. A list is described by its entries. */
export interface SchemaField extends FormHints {
  /** The type of the field's first, and usual, form. */
  readonly type: SchemaShape['type'];
  /** The type of every form and wrapper, such as `optional`, `array` and `string` for a list of names. */
  readonly types: ReadonlySet<SchemaShape['type']>;
  readonly about?: string;
  readonly role?: ValueRole;
  /** The allowed values, if the field is an enumeration. */
  readonly words: readonly string[];
  readonly fields: ReadonlyMap<string, SchemaField>;
  /** Describes the keys and values of an object whose keys the author chooses, such as `$items`. */
  readonly record?: { readonly key: SchemaField; readonly value: SchemaField };
}

/** A schema and all that it wraps, outermost first. */
function layersOf(schema: Schema): SchemaShape[] {
  const shape = schema as SchemaShape;
  if ('wrapped' in shape) return [shape, ...layersOf(shape.wrapped)];
  if (shape.type === 'array') return [shape, ...layersOf(shape.item)];
  return shape.type === 'union' ? [shape, ...shape.options.flatMap(layersOf)] : [shape];
}

export const fieldOf = remembered((schema: Schema): SchemaField => {
  const layers = layersOf(schema);
  const { entries = {} } = layers.find((layer) => layer.type === 'strict_object') ?? {};
  const record = layers.find((layer) => layer.type === 'record');
  // Where two layers say the same thing, the outer one wins.
  const metadata = layers.reduceRight(
    (inner, layer) => ({ ...inner, ...v.getMetadata(layer) }),
    {},
  );
  return {
    ...metadata,
    types: new Set(layers.map(({ type }) => type)),
    type: layers.find((layer) => !('wrapped' in layer) && layer.type !== 'union')?.type ?? 'union',
    about: layers.map(v.getDescription).find(Boolean),
    words: layers.flatMap((layer) => (layer.type === 'picklist' ? layer.options : [])),
    fields: new Map(Object.entries(entries).map(([key, of]) => [key, fieldOf(of)])),
    record: record && { key: fieldOf(record.key), value: fieldOf(record.value) },
  };
});

const STORY = v.strictObject(SECTIONS);

/** The settings that a Twine story keeps for Wayfork alone, some of which `$story` lacks. */
export const ownSettingsFields = (): SchemaField['fields'] => fieldOf(ownSettingsSchema).fields;

/** The field at a path of keys from the top of a story. The path leaves out list indexes. */
export function fieldAt(path: readonly string[]): SchemaField | undefined {
  const isVertex = path[0]?.startsWith('$') === false;
  return path
    .slice(isVertex ? 1 : 0)
    .reduce<SchemaField | undefined>(fieldIn, fieldOf(isVertex ? vertexSchema : STORY));
}

export function fieldIn(outer: SchemaField | undefined, key: string): SchemaField | undefined {
  return outer?.fields.get(key) ?? outer?.record?.value;
}
