import * as v from 'valibot';
import { settingsSchema } from './schema';

export const designSchema = v.pick(settingsSchema, ['look', 'cover']);

/** What Publish lets an author choose: the `look` and the `cover` of a story, as they are written. */
export type StoryDesign = v.InferOutput<typeof designSchema>;
