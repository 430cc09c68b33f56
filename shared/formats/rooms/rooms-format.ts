import { HINT, type Format } from '../format';
import { linesOf } from '../reader';
import { hasPassageShape } from './read-passage';
import { readRooms } from './read-rooms';
import { isDashes } from './split-rooms';
import { WORLD_FILES } from './world-files';

/** Counts the passages that stand under dashes. */
function evidence(opening: string): number {
  let passages = 0;
  let isUnderDashes = false;
  for (const { text } of linesOf(opening)) {
    const isPassage: boolean = isUnderDashes && !text.includes('|') && hasPassageShape(text);
    if (isPassage) passages++;
    isUnderDashes = isPassage || isDashes(text);
  }
  // A pipe story may have a byline under its underlined title.
  return /^START *\|/m.test(opening) ? Math.min(passages, HINT) : passages;
}

export const ROOMS_FORMAT: Format = {
  extensions: ['txt'],
  evidence,
  read: readRooms,
  companions: WORLD_FILES,
  isUnmistakable: false,
};
