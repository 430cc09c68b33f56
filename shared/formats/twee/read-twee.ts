import { diagnose, failure, type Failure } from '../../story/diagnostics';
import type { TweeCopy } from '../../story/draft';
import { cleanText } from '../../util/text/clean';
import type { SourceText } from '../decode';
import type { Format } from '../format';
import { followIncludes, type Include } from '../includes';
import { lineFinder, type ReadResult, type Sources } from '../reader';
import { partsOf } from '../texts';
import { INCLUDES, includesIn } from './includes';
import { restOfLine } from './pages';
import { passagesOf, preambleOf, readHeader } from './passages';
import { PassageReader } from './read-passages';

const NO_PAGES = 'A Twee passage is a line such as ":: Start", with its text below.';

/** Joins a project's files into one text, without StoryIncludes, which no longer applies. */
function joined(files: readonly SourceText[]): TweeCopy {
  const texts = files.map(({ text, asWritten }) => asWritten?.() ?? text);
  if (texts.length === 1) return { text: texts.join() };
  const passages = texts
    .flatMap((text) =>
      text
        .slice(preambleOf(text).length)
        .replace(/\n?$/, '\n')
        .split(/(?<=\n)(?=::)/),
    )
    .filter((each) => readHeader(cleanText(restOfLine(each, 0))).name !== INCLUDES);
  // Text above a file's first header goes to the top, where it cannot become part of a passage.
  const strays = texts.map(preambleOf).filter((text) => /\S/.test(text));
  const spaced = (text: string): string => (/\n\r?\n$/.test(text) ? text : `${text}\n`);
  return { text: [...strays, ...passages].map(spaced).join('') };
}

export function readTwee(sources: Sources): ReadResult | Failure {
  const { main } = sources;
  const reader = new PassageReader(main.file);
  const files = partsOf<SourceText>(sources).map(([, source]) => source);
  const includes = new Map(files.map(({ file }) => [file, [] as Include[]]));
  for (const source of files) {
    const { file, text } = source;
    const stray = preambleOf(text).search(/\S/);
    if (stray >= 0) {
      const at = { file, line: 1 + lineFinder(text)(stray) };
      reader.problems.push(diagnose('stray-text', at, restOfLine(text, stray)));
    }
    for (const passage of passagesOf(text, source === main ? undefined : file)) {
      if (passage.name === INCLUDES)
        for (const each of includesIn(passage)) includes.get(file)?.push(each);
      const excess = passage.name === INCLUDES ? null : reader.add(passage);
      if (excess) return excess;
    }
  }
  for (const problem of followIncludes(main.file, (file) => includes.get(file)).problems)
    reader.problems.push(problem);
  const asTwee = (): TweeCopy => joined(files);
  return reader.finish(asTwee) ?? failure('no-story', { file: main.file }, NO_PAGES);
}

/** A pipe story's title may be decorated as `:: Title ::`, which is no header. */
const HEADER = /^::[ \t]{0,9}[^:\s].*(?<!::[ \t]{0,9})$/gm;

/** Twee links have bars, as pipe text does, so a file that opens with a header wins outright. */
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
  hasProjects: true,
  positionText: / ?\{"position":"[-\d., ]*"\}|"position"\s*:\s*"[-\d., ]*",?/g,
  isUnmistakable: true,
};
