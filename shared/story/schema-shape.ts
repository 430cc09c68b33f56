import type { GenericSchema } from 'valibot';

export type Schema = GenericSchema;

/** The kinds of schema that a draft is made of, as they look from the inside. */
export type Shape = Schema &
  (
    | { type: 'optional' | 'nullable'; wrapped: Schema }
    | { type: 'union'; options: Schema[] }
    | { type: 'strict_object'; entries: Record<string, Schema> }
    | { type: 'record'; value: Schema }
    | { type: 'array'; item: Schema }
    | { type: 'picklist'; options: string[] }
    | { type: 'string' | 'number' | 'boolean' | 'strict_tuple' }
  );
