import * as v from 'valibot';
import type { RuleField } from './rules/patterns';

// Attaches notes to the fields of schema.ts: what each is for, what its value names, and how the
// editor's card shows it. fields.ts reads them back.

export function about<Schema extends v.GenericSchema>(text: string, schema: Schema): Schema {
  return v.pipe(schema, v.description(text)) as unknown as Schema;
}

/** How the editor's card shows a field. By default it is under "More" until it has a value. */
export interface FormHints {
  /** The field's name on screen, if its key will not do. */
  readonly label?: string;
  /** A `lead` field is always shown first, with no label. An `offered` one has a button of its own. */
  readonly place?: 'lead' | 'shown' | 'offered';
  /** For a boolean whose `false` is not the same as leaving it out, the words for its two values. */
  readonly states?: readonly [whenFalse: string, whenTrue: string];
  readonly isProse?: boolean;
  readonly isColour?: boolean;
}

export function hinted<Schema extends v.GenericSchema>(hints: FormHints, schema: Schema): Schema {
  return v.pipe(schema, v.metadata({ ...hints })) as unknown as Schema;
}

export function field<Schema extends v.GenericSchema>(
  text: string,
  schema: Schema,
  hints: FormHints = {},
): v.OptionalSchema<Schema, undefined> {
  return v.optional(about(text, hinted(hints, schema)));
}

export const LEAD: FormHints = { place: 'lead' };
export const SHOWN: FormHints = { place: 'shown' };
export const OFFERED: FormHints = { place: 'offered' };

/** What a value refers to, if it is not prose: a vertex, an item, a verb, a counter or a rule. */
export type ValueRole = 'link' | 'item' | 'verb' | 'variable' | RuleField;

/** Marks a field with its role, for the editor, renaming and the checker's list of missing names. */
export function holding<Schema extends v.GenericSchema>(role: ValueRole, schema: Schema): Schema {
  return v.pipe(schema, v.metadata({ role })) as unknown as Schema;
}
