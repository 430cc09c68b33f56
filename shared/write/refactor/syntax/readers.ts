import type { FormatId } from '../../../formats/formats';
import type { Part } from '../../texts';
import { JSON_READER } from './json';
import { PIPE_READER } from './pipe';
import { ROOMS_READER } from './rooms';
import type { LineReader } from './token';
import { TWEE_READER } from './twee';
import { OBJECTS_READER, SYNONYMS_READER } from './world-parts';

const READERS: Record<FormatId | Exclude<Part, 'main'>, LineReader> = {
  pipe: PIPE_READER,
  json: JSON_READER,
  rooms: ROOMS_READER,
  twee: TWEE_READER,
  objects: OBJECTS_READER,
  synonyms: SYNONYMS_READER,
};

/** The reader of a file's first line. */
export function firstReader(format: FormatId, part: Part = 'main'): LineReader {
  return READERS[part === 'main' ? format : part];
}
