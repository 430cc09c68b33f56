import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { storyJsonSchema } from '../../shared/formats/json/json-schema';

const file = fileURLToPath(new URL('../../docs/story.schema.json', import.meta.url));
const options = { ...(await resolveConfig(file)), filepath: file };
await writeFile(file, await format(JSON.stringify(storyJsonSchema()), options));
console.log(`Wrote ${file}`);
