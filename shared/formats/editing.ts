import type { FormatEditing } from './format';
import type { FormatId } from './formats';
import { INK_EDITING } from './ink/edit-ink';
import { JSON_EDITING } from './json/edit-json';
import { MARKUP_EDITING } from './markup/edit-markup';
import { PIPE_EDITING } from './pipe/edit-pipe';
import { QUIZ_EDITING } from './quiz/edit-quiz';
import { ROOMS_EDITING } from './rooms/edit-rooms';
import { TABLE_EDITING } from './table/edit-table';
import { fileAt, type Part } from './texts';
import type { SpanReader } from './token';
import { TWEE_EDITING } from './twee/edit-twee';

/** What the editor and conversion need of each format, in the order that menus show them. */
export const EDITING: Record<FormatId, FormatEditing> = {
  pipe: PIPE_EDITING,
  json: JSON_EDITING,
  rooms: ROOMS_EDITING,
  quiz: QUIZ_EDITING,
  table: TABLE_EDITING,
  markup: MARKUP_EDITING,
  twee: TWEE_EDITING,
  // A published page is edited as a Twee copy.
  twine: { ...TWEE_EDITING, writer: null, spans: { main: () => [] }, projectSpans: undefined },
  ink: INK_EDITING,
};

/** Whether a story in this format can be changed only by typing in its text. */
export const isTextOnly = (format: FormatId): boolean => EDITING[format].newVertex === null;

/** The tokeniser for one file of a story. It finds nothing if the format has no such file. */
export function spanReader(format: FormatId, part: Part = 'main'): SpanReader {
  const { spans, projectSpans } = EDITING[format];
  return (fileAt(part) ? projectSpans : spans[part]) ?? (() => []);
}
