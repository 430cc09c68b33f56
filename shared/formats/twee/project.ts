import { nextLink } from '../../languages/twine/links';
import type { Include } from '../includes';
import { linesOf } from '../reader';
import { nameOf } from '../token';
import { INCLUDES, includesIn } from './includes';
import { hasStoryText, parseObject, passagesOf, roleOf, type TweePassage } from './passages';

/** What a file's StoryIncludes and StoryData say. A file with either may be a project's main file. */
export interface ProjectSettings {
  readonly includes: readonly Include[];
  /** Set if the file has StoryData. `identifiers` are the IFID, the title and the first page's text. */
  readonly story?: { identifiers: readonly unknown[]; start: string; hasPages: boolean };
}

/** The passages that one file defines and refers to. All names are in lower case. */
export interface FileContents {
  /** The names of all the file's passages, including special ones such as the title. */
  readonly names: readonly string[];
  readonly pages: readonly string[];
  /** The names that the file links to or displays. */
  readonly targets: ReadonlySet<string>;
  /** The targets that the file does not define itself. */
  readonly exits: readonly string[];
  /** Which of StoryData, StoryTitle and Start the file defines. A story has only one of each. */
  readonly openings: readonly string[];
}

/** The rest of a line from a macro of any story format that may lead to a passage or show one. */
const LEADING_MACRO =
  /(?:\((?:[\w-]{0,20}go-?to|redirect|display):|<<(?:include|display|goto|link|button) |\{(?:embed passage|link to):|data-passage=).*/gi;
const STRING = /"([^"]{1,300})"|'([^']{1,300})'/g;

/** Case is ignored, so that a link in the wrong case still brings its file in and is reported. */
const folded = (name: string): string => nameOf(name).toLowerCase();

/** Finds a special passage without taking the rest of the file apart. */
function findSpecialPassages(name: string, text: string): TweePassage[] {
  if (!text.includes(name)) return [];
  // A pattern that starts with a literal is searched for much faster than one that starts with `^`.
  const headers = text.matchAll(new RegExp(`::(?<=^[ \\t]{0,9}::)[ \\t]{0,9}${name}\\b`, 'gm'));
  return [...headers].flatMap(({ index }) => {
    const [found] = passagesOf(text.slice(index));
    return found?.name === name ? found : [];
  });
}

function firstPage(text: string): TweePassage | undefined {
  for (const passage of passagesOf(text)) if (roleOf(passage) === 'page') return passage;
  return undefined;
}

/** Runs on every Twee file near a story, so it avoids parsing the whole text. */
export function tweeSettingsOf(text: string): ProjectSettings {
  const includes = findSpecialPassages(INCLUDES, text).flatMap(includesIn);
  const data = findSpecialPassages('StoryData', text).at(-1);
  if (!data) return { includes };
  const { ifid, start } = parseObject(data.body.trim()) ?? {};
  const title = findSpecialPassages('StoryTitle', text).at(-1)?.body.trim();
  const page = firstPage(text);
  const identifiers = [ifid, title, page?.body.trim()].filter(Boolean);
  const first = folded(typeof start === 'string' && start ? start : 'Start');
  return { includes, story: { identifiers, start: first, hasPages: page !== undefined } };
}

/** Whether two main files are different stories. Versions of one story share an identifier. */
export function areTwoStories(one?: ProjectSettings, other?: ProjectSettings): boolean {
  const identifiers = other?.story?.identifiers;
  return !!identifiers && !!one?.story?.identifiers.every((each) => !identifiers.includes(each));
}

function* targetsIn(body: string): Generator<string> {
  for (const { text } of linesOf(body)) {
    for (let link, from = 0; (link = nextLink(text, from)); from = link.close + 2)
      yield link.target;
    for (const [, double, single] of text.match(LEADING_MACRO)?.[0].matchAll(STRING) ?? [])
      yield double ?? single ?? '';
  }
}

export function contentsOf(text: string): FileContents {
  const passages = [...passagesOf(text)];
  const names = passages.map(({ name }) => folded(name));
  const withText = passages.filter(hasStoryText);
  const targets = new Set(withText.flatMap(({ body }) => Array.from(targetsIn(body), folded)));
  const own = new Set(names);
  return {
    names,
    pages: withText.filter((each) => roleOf(each) === 'page').map(({ name }) => folded(name)),
    targets,
    exits: [...targets].filter((name) => !own.has(name)),
    openings: ['storydata', 'storytitle', 'start'].filter((name) => own.has(name)),
  };
}
