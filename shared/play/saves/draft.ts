import * as v from 'valibot';
import type { StoredFormat } from './stored';

const draftSchema = v.object({
  path: v.string(),
  /** The main file, then a world's objects and synonyms; `null` for one with no changes. */
  files: v.array(
    v.nullable(
      v.object({
        /** The name of a project's file. A file with no name is known by its position in this list. */
        file: v.optional(v.string()),
        text: v.string(),
        /** A hash of the file that the text was edited from. */
        base: v.string(),
      }),
    ),
  ),
  /** What was typed in the card, but could not go into any of the files. */
  refusedWords: v.optional(v.array(v.string())),
});

/** Text in the editor that has not been saved yet. It is kept so that a crash does not lose it. */
export type Draft = v.InferOutput<typeof draftSchema>;

export const DRAFT_FORMAT: StoredFormat<Draft> = { kind: 'draft', version: 1, schema: draftSchema };
