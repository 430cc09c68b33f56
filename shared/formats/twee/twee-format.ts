import type { Format } from '../format';
import { readTwee } from './read-twee';

/** A pipe story's title may be decorated as `:: Title ::`, which is no header. */
const HEADER = /^::[ \t]{0,9}[^:\s].*(?<!::[ \t]{0,9})$/gm;

/** Links and tables have bars too, so a file that opens with a header outweighs any count of them. */
function evidence(opening: string): number {
  const headers = [...opening.matchAll(HEADER)];
  if (headers.length === 0) return 0;
  if (headers[0]?.index === 0 && !/^START *\|/m.test(opening)) return Infinity;
  return headers.length + (opening.match(/\[\[/g)?.length ?? 0);
}

export const TWEE_FORMAT: Format = {
  extensions: ['twee', 'tw'],
  evidence,
  read: readTwee,
  companions: null,
  isUnmistakable: true,
};
