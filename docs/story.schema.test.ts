import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { storyJsonSchema } from '../shared/formats/json/json-schema';

it('story.schema.json is up to date; if not, run `npm run schema`', () => {
  const committed = readFileSync(new URL('story.schema.json', import.meta.url), 'utf8');
  expect(JSON.parse(committed)).toEqual(storyJsonSchema());
});
