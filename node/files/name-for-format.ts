import path from 'node:path';
import { STORY_EXTENSIONS } from '../../shared/formats/formats';
import { OUTPUT_FORMATS, outputFormatOf } from './write-converted';

/** Endings that would promise another format. Any other may be part of the name, as in `v1.2`. */
const FORMAT_ENDINGS = new Set<string>([
  ...STORY_EXTENSIONS,
  ...OUTPUT_FORMATS.map(({ extension }) => extension),
  'htm',
]);

/** The typed name, made to end as a file in the chosen format does. */
export function nameForFormat(typed: string, extension: string): string {
  const { ext } = path.parse(typed);
  const ending = ext.slice(1).toLowerCase();
  if (ending === extension || outputFormatOf(typed)?.extension === extension) return typed;
  const isDropped = ext === '.' || FORMAT_ENDINGS.has(ending);
  return `${isDropped ? typed.slice(0, -ext.length) : typed}.${extension}`;
}
