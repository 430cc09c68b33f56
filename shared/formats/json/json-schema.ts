import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { action, effects, monster, SECTIONS, vertexSchema } from '../../story/schema';

const story = v.pipe(
  v.objectWithRest({ $schema: v.optional(v.string()), ...SECTIONS }, vertexSchema),
  v.title('Wayfork story'),
  v.description('Each key that does not start with $ names a page or place.'),
);

/** The JSON format as a JSON Schema, for editors to complete and check stories with. */
export function storyJsonSchema(): JsonSchema & Record<string, unknown> {
  const definitions = { action, effects, monster };
  const schema = toJsonSchema(story, { ignoreActions: ['metadata'], definitions });
  // The last two are VS Code's own keywords, without which it marks both as errors.
  return { ...schema, allowComments: true, allowTrailingCommas: true };
}
