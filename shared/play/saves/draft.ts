import * as v from 'valibot';
import type { StoredFormat } from './stored';

const draftSchema = v.object({
  path: v.string(),
  /** The main file, then a world's objects and synonyms; `null` for one with no changes. */
  files: v.array(
    v.nullable(
      v.object({
        /** Only for a file of a project, which goes by its name and not by its place in this list. */
        file: v.optional(v.string()),
        text: v.string(),
        /** A hash of the file that the text was edited from. */
        base: v.string(),
      }),
    ),
  ),
});

/** Writing that has not been saved yet, kept in case the app never gets the chance. */
export type Draft = v.InferOutput<typeof draftSchema>;

export const DRAFT_FORMAT: StoredFormat<Draft> = { kind: 'draft', version: 1, schema: draftSchema };
