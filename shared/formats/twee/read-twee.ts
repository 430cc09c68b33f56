import { diagnose, failure, type Failure } from '../../story/diagnostics';
import type { TweeCopy } from '../../story/draft';
import type { Format } from '../format';
import type { Reading, Sources } from '../reader';
import { restOfLine } from './pages';
import { countLineEnds, passagesOf, preambleOf } from './passages';
import { PassageReader } from './read-passages';

const NO_PAGES = 'A Twee passage is a line such as ":: Start", with its text below.';

/** Twine's text format. */
export function readTwee({ main: { file, text, asWritten } }: Sources): Reading | Failure {
  const reader = new PassageReader(file);
  const stray = preambleOf(text).search(/\S/);
  if (stray >= 0) {
    const at = { file, line: 1 + countLineEnds(text, stray) };
    reader.problems.push(diagnose('stray-text', at, restOfLine(text, stray)));
  }
  for (const passage of passagesOf(text)) {
    const excess = reader.add(passage);
    if (excess) return excess;
  }
  const asTwee = (): TweeCopy => ({ text: asWritten?.() ?? text });
  return reader.finish({ asTwee }) ?? failure('no-story', { file }, NO_PAGES);
}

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
