import * as v from 'valibot';
import { remembered } from '../util/text/remembered';
import { SECTIONS, vertexSchema, type ValueRole } from './draft';

export type Schema = v.GenericSchema;

/** The kinds of schema that a draft is made of, as they look from the inside. */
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

/** What the schema says of a value in all its forms. A list stands for its entries. */
export interface SchemaField {
  /** Its usual form. */
  readonly type: SchemaShape['type'];
  readonly about?: string;
  readonly role?: ValueRole;
  /** The words that it may be, if it is one of a few. */
  readonly words: readonly string[];
  readonly fields: ReadonlyMap<string, SchemaField>;
  /** Where the author chooses the keys: what they are, and what each holds. */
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
  return {
    type: layers.find((layer) => !('wrapped' in layer) && layer.type !== 'union')?.type ?? 'union',
    about: layers.map(v.getDescription).find(Boolean),
    role: layers
      .map((layer) => (v.getMetadata(layer) as Pick<SchemaField, 'role'>).role)
      .find(Boolean),
    words: layers.flatMap((layer) => (layer.type === 'picklist' ? layer.options : [])),
    fields: new Map(Object.entries(entries).map(([key, of]) => [key, fieldOf(of)])),
    record: record && { key: fieldOf(record.key), value: fieldOf(record.value) },
  };
});

const STORY = v.strictObject(SECTIONS);

/** The field that these keys lead to from the top of a story. Lists add no step. */
export function fieldAt(path: readonly string[]): SchemaField | undefined {
  const isVertex = path[0]?.startsWith('$') === false;
  return path
    .slice(isVertex ? 1 : 0)
    .reduce<SchemaField | undefined>(fieldIn, fieldOf(isVertex ? vertexSchema : STORY));
}

export function fieldIn(outer: SchemaField | undefined, key: string): SchemaField | undefined {
  return outer?.fields.get(key) ?? outer?.record?.value;
}
