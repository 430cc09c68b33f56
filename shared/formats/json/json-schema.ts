import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { itemsSchema, mapSchema, settingsSchema, vertexSchema } from '../../story/draft';

const story = v.pipe(
  v.objectWithRest(
    {
      $schema: v.optional(v.string()),
      $story: v.optional(settingsSchema),
      $items: v.optional(itemsSchema),
      $map: v.optional(mapSchema),
    },
    vertexSchema,
  ),
  v.title('Wayfork story'),
  v.description('Each key that does not start with $ names a vertex.'),
);

/** The JSON format as a JSON Schema, for editors to complete and check stories with. */
export function storyJsonSchema(): JsonSchema & Record<string, unknown> {
  // The last two are VS Code's own keywords, without which it marks both as errors.
  return { ...toJsonSchema(story), allowComments: true, allowTrailingCommas: true };
}
