import { cleanText } from '../../text/clean';
import { nextLink } from '../../twine/links';
import type { Head, Projects } from '../format';
import type { Contents } from '../linked-files';
import { lineFinder, linesOf } from '../reader';
import { nameOf } from '../token';
import { parseObject, passagesOf, roleOf, type TweePassage } from './passages';

export const INCLUDES = 'StoryIncludes';

/** The rest of a line from a macro of any story format that may lead to a passage or show one. */
const LEADING_MACRO =
  /(?:\((?:[\w-]{0,20}go-?to|redirect|display):|<<(?:include|display|goto|link|button) |\{(?:embed passage|link to):|data-passage=).*/gi;
const STRING = /"([^"]{1,300})"|'([^']{1,300})'/g;

/** A link with the wrong capitals still brings its file in, and is then reported. */
const folded = (name: string): string => nameOf(name).toLowerCase();

/** Finds a special passage without taking the rest of the file apart. */
function special(name: string, text: string): TweePassage[] {
  if (!text.includes(name)) return [];
  // A pattern that starts with a sign is searched for much faster than one that starts with `^`.
  const headers = text.matchAll(new RegExp(`::(?<=^[ \\t]{0,9}::)[ \\t]{0,9}${name}\\b`, 'gm'));
  const lineAt = lineFinder(text);
  return [...headers].flatMap(({ index }) => {
    const [found] = passagesOf(text.slice(index));
    return found?.name === name ? { ...found, bodyLine: lineAt(index) + 2 } : [];
  });
}

function firstPage(text: string): TweePassage | undefined {
  for (const passage of passagesOf(text)) if (roleOf(passage) === 'page') return passage;
  return undefined;
}

function headOf(text: string): Head {
  const includes = special(INCLUDES, text).flatMap(({ body, bodyLine }) =>
    Array.from(linesOf(cleanText(body)), ({ text: written, number }) => ({
      written,
      line: bodyLine + number - 1,
    })),
  );
  const data = special('StoryData', text).at(-1);
  if (!data) return { includes };
  const { ifid, start } = parseObject(data.body.trim()) ?? {};
  const title = special('StoryTitle', text).at(-1)?.body.trim();
  const page = firstPage(text);
  const marks = [ifid, title, page?.body.trim()].filter(
    (mark): mark is string => typeof mark === 'string' && mark !== '',
  );
  const first = folded(typeof start === 'string' && start ? start : 'Start');
  return { includes, story: { marks, start: first, hasPages: page !== undefined } };
}

function* targetsIn(body: string): Generator<string> {
  for (const { text } of linesOf(body)) {
    for (let link, from = 0; (link = nextLink(text, from)); from = link.close + 2)
      yield link.target;
    for (const [, double, single] of text.match(LEADING_MACRO)?.[0].matchAll(STRING) ?? [])
      yield double ?? single ?? '';
  }
}

function contentsOf(text: string): Contents {
  const passages = [...passagesOf(text)];
  const names = passages.map(({ name }) => folded(name));
  const told = passages.filter((each) => ['page', 'frame'].includes(roleOf(each)));
  return {
    names,
    pages: told.filter((each) => roleOf(each) === 'page').map(({ name }) => folded(name)),
    targets: new Set(told.flatMap(({ body }) => Array.from(targetsIn(body), folded))),
    openings: names.filter((name) => name === 'storytitle' || name === 'start'),
  };
}

export const TWEE_PROJECTS: Projects = { headOf, contentsOf };
