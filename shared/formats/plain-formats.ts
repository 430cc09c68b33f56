import { JSON_FORMAT } from './json/read-json';
import { MARKUP_FORMAT } from './markup/read-markup';
import { PIPE_FORMAT } from './pipe/read-pipe';
import { QUIZ_FORMAT } from './quiz/read-quiz';
import { ROOMS_FORMAT } from './rooms/read-rooms';
import { TABLE_FORMAT } from './table/read-table';

/** The formats that do not come from Twine. */
export const PLAIN_FORMATS = {
  json: JSON_FORMAT,
  pipe: PIPE_FORMAT,
  rooms: ROOMS_FORMAT,
  quiz: QUIZ_FORMAT,
  table: TABLE_FORMAT,
  markup: MARKUP_FORMAT,
};
