import type { Editing } from './format';
import type { FormatId } from './formats';
import { JSON_EDITING } from './json/edit-json';
import { PIPE_EDITING } from './pipe/edit-pipe';
import { ROOMS_EDITING } from './rooms/edit-rooms';
import { OBJECTS_READER, SYNONYMS_READER } from './rooms/world-parts';
import type { Part } from './texts';
import type { LineReader } from './token';
import { TWEE_EDITING } from './twee/edit-twee';

/** The half of each format's row that only the editor needs. */
export const EDITING: Record<FormatId, Editing> = {
  json: JSON_EDITING,
  pipe: PIPE_EDITING,
  rooms: ROOMS_EDITING,
  twee: TWEE_EDITING,
};

/** The reader of a file's first line. */
export function firstReader(format: FormatId, part: Part = 'main'): LineReader {
  if (part === 'main') return EDITING[format].lines;
  return part === 'objects' ? OBJECTS_READER : SYNONYMS_READER;
}
