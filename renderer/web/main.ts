// The entry of an exported page for every format but Twine's, which `twine-main.ts` reads.

import type { Format } from '../../shared/formats/format';
import type { FormatId } from '../../shared/formats/formats';
import { JSON_FORMAT as json } from '../../shared/formats/json/read-json';
import { MARKUP_FORMAT as markup } from '../../shared/formats/markup/read-markup';
import { PIPE_FORMAT as pipe } from '../../shared/formats/pipe/read-pipe';
import { QUIZ_FORMAT as quiz } from '../../shared/formats/quiz/read-quiz';
import { ROOMS_FORMAT as rooms } from '../../shared/formats/rooms/read-rooms';
import { TABLE_FORMAT as table } from '../../shared/formats/table/read-table';
import { start } from './start';

type Others = Record<Exclude<FormatId, 'twee' | 'twine'>, Format>;

void start({ json, markup, pipe, quiz, rooms, table } satisfies Others);
