import { JSON_FORMAT } from './json/json-format';
import { PIPE_FORMAT } from './pipe/pipe-format';
import { ROOMS_FORMAT } from './rooms/rooms-format';
import { TWEE_FORMAT } from './twee/twee-format';

/** Drives both detection and the Open dialog's filter. The first wins a tie. */
export const FORMATS = {
  json: JSON_FORMAT,
  pipe: PIPE_FORMAT,
  rooms: ROOMS_FORMAT,
  twee: TWEE_FORMAT,
};

export type FormatId = keyof typeof FORMATS;

const IDS = Object.keys(FORMATS) as FormatId[];
const OPENING_LENGTH = 200_000;

export const STORY_EXTENSIONS = [...new Set(IDS.flatMap((id) => FORMATS[id].extensions))];

export function detectFormat(text: string): FormatId | undefined {
  const opening = text.trimStart().slice(0, OPENING_LENGTH);
  const scores = IDS.map((id) => FORMATS[id].evidence(opening));
  const best = Math.max(...scores);
  return best > 0 ? IDS[scores.indexOf(best)] : undefined;
}
