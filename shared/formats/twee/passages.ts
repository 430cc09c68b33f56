import type { Ending } from '../../story/story';
import { attempt } from '../../util/attempt';
import { cleanName, cleanText } from '../../util/text/clean';
import { occurrences } from '../../util/text/occurrences';
import { endOfLastLine } from '../format';

export interface Header {
  readonly name: string;
  /** The name with the outer spaces that Twine keeps. Twee writes each after a backslash. */
  readonly exactName: string;
  readonly tags: readonly string[];
  /** The JSON after the tags, which says where Twine's map draws the passage. */
  readonly metadata: string;
  /** What follows the name but is neither tags nor metadata. */
  readonly unread: string;
}

export const HEADER_MARK = '::';
export const STORY_WAYFORK = 'StoryWayfork';

function unescaped(text: string): string {
  return text.includes('\\') ? text.replace(/\\(.)/g, '$1') : text;
}

export function escapeName(name: string): string {
  return name.replace(/[\\[\]{}]/g, '\\$&');
}

/** The offset of the first unescaped character that is in `signs`, or the text's length. */
function findSign(text: string, signs: string): number {
  for (let at = 0; at < text.length; at++) {
    if (text[at] === '\\') at++;
    else if (signs.includes(text.charAt(at))) return at;
  }
  return text.length;
}

export function parseObject(text: string): Record<string, unknown> | null {
  if (!text.startsWith('{')) return null;
  return attempt(() => JSON.parse(text) as Record<string, unknown>) ?? null;
}

export function endOfName(header: string): number {
  return findSign(header, '[{');
}

const BARE_NAME = /^ ?(\w+(?: \w+){0,9})\n?$/;
const ESCAPED_SPACE = /(?<!\\)(?:\\\\){0,9}\\[ \t]$/;
const NO_TAGS: readonly string[] = [];

/** Reads a header such as `:: Name [tag tag] {"position":"100,200"}`. */
export function readHeader(line: string): Header {
  const text = line.slice(HEADER_MARK.length);
  const bare = BARE_NAME.exec(text)?.[1];
  if (bare) return { name: bare, exactName: bare, tags: NO_TAGS, metadata: '', unread: '' };
  const nameEnd = endOfName(text);
  const written = text.slice(0, nameEnd).trimStart();
  const end = written.trimEnd().length;
  const keepsSpace = ESCAPED_SPACE.test(written.slice(Math.max(0, end - 20), end + 1));
  const exactName = unescaped(written.slice(0, keepsSpace ? end + 1 : end));
  const name = cleanName(exactName);
  let rest = text.slice(nameEnd).trim();
  let tags: string[] = [];
  const tagsEnd = findSign(rest, ']');
  if (rest.startsWith('[') && tagsEnd < rest.length) {
    tags = unescaped(rest.slice(1, tagsEnd)).match(/\S+/g) ?? [];
    rest = rest.slice(tagsEnd + 1).trim();
  }
  const hasMetadata = parseObject(rest) !== null;
  const [metadata, unread] = hasMetadata ? [rest, ''] : ['', rest];
  return { name, exactName, tags, metadata, unread };
}

const ENDING_TAG = /^(win|lose)$/i;

export const endingOf = ({ tags }: Header): Ending | undefined =>
  tags.find((tag) => ENDING_TAG.test(tag))?.toLowerCase() as Ending | undefined;

/** A header line with another ending tag, or with none. The rest of it stays as it is written. */
export function withEnding(header: string, ending?: Ending): string {
  const [name, rest] = [header.slice(0, endOfName(header)), header.slice(endOfName(header))];
  const end = rest.startsWith('[') ? findSign(rest, ']') + 1 : 0;
  const others = (rest.slice(0, end).slice(1, -1).match(/\S+/g) ?? []).filter(
    (tag) => !ENDING_TAG.test(tag),
  );
  const tags = [...others, ending ?? ''].join(' ').trim();
  const after = [tags && `[${tags}]`, rest.slice(end).trim()].filter(Boolean).join(' ');
  return name.replace(/(?<!\\) ?$/, '') + (after && ` ${after}`);
}

/** "Passage" is Twine's word for a page. Everywhere else in Wayfork, a passage is a link with a verb. */
export interface TweePassage extends Header {
  /** Left out for the story's main file. */
  readonly file?: string;
  readonly line: number;
  readonly bodyLine: number;
  readonly body: string;
}

function nextHeader(text: string, from: number): number {
  return text.indexOf(`\n${HEADER_MARK}`, from) + 1 || text.length;
}

/** The text above the first header. That header counts even if it is indented by mistake. */
export function preambleOf(text: string): string {
  const first = text.search(/\S/);
  return text.slice(0, text.startsWith(HEADER_MARK, first) ? first : nextHeader(text, 0));
}

/** A backslash keeps a line of text from being taken for a header. */
function unescapeBody(body: string): string {
  return body.includes('\\') ? body.replace(/^\\(?=\\*::)/gm, '') : body;
}

/** Escapes each line that would be read as a header once its invisible characters are cleaned out. */
export function escapeBody(text: string): string {
  return text.replace(/[^\n\r\v\x85\u2028\u2029]+/g, (line) =>
    line.includes(':') && /^\\*::/.test(cleanText(line)) ? `\\${line}` : line,
  );
}

/** Yields the passages one at a time, so that the reader can stop at a limit. */
export function* passagesOf(text: string, file?: string): Generator<TweePassage> {
  let start = preambleOf(text).length;
  let line = 1 + occurrences('\n', text.slice(0, start));
  while (start < text.length) {
    const bodyStart = text.indexOf('\n', start) + 1 || text.length;
    const end = nextHeader(text, start);
    const body = text.slice(bodyStart, end);
    const { name, exactName, tags, metadata, unread } = readHeader(text.slice(start, bodyStart));
    yield {
      name,
      exactName,
      tags,
      metadata,
      unread,
      file,
      line,
      bodyLine: line + 1,
      // Twee 3 ignores the blank lines at the end of a passage.
      body: unescapeBody(body.slice(0, endOfLastLine(body))),
    };
    line += 1 + occurrences('\n', body);
    start = end;
  }
}

export type SettingRole = 'title' | 'author' | 'description' | 'data' | 'wayfork';
export type PassageRole = 'page' | 'asset' | 'frame' | SettingRole;

/** A "frame" is a passage that SugarCube, Harlowe or Twine 1 runs or shows around the pages. */
const FRAME_NAMES = `StoryInit StoryBanner StoryCaption StoryDisplayTitle StoryInterface StoryMenu
  StoryShare PassageReady PassageDone PassageHeader PassageFooter`;
const FRAME_TAGS = 'widget init startup header footer debug-startup debug-header debug-footer';
/** An "asset" holds no story text, so it is not searched for macros. */
const ASSET_NAMES = 'StorySettings StoryIncludes';
const ASSET_TAGS = `script stylesheet annotation Twine.private Twine.image Twine.audio Twine.video
  Twine.vtt`;

function inRole(words: string, role: PassageRole): [string, PassageRole][] {
  return words.split(/\s+/).map((word) => [word, role]);
}

const BY_NAME = new Map<string, PassageRole>([
  ['StoryTitle', 'title'],
  ['StoryAuthor', 'author'],
  ['StorySubtitle', 'description'],
  ['StoryData', 'data'],
  [STORY_WAYFORK, 'wayfork'],
  ...inRole(FRAME_NAMES, 'frame'),
  ...inRole(ASSET_NAMES, 'asset'),
]);
const BY_TAG = new Map([...inRole(FRAME_TAGS, 'frame'), ...inRole(ASSET_TAGS, 'asset')]);

export function roleOf({ name, tags }: Pick<Header, 'name' | 'tags'>): PassageRole {
  if (tags.length === 0) return BY_NAME.get(name) ?? 'page';
  return BY_NAME.get(name) ?? tags.map((tag) => BY_TAG.get(tag)).find(Boolean) ?? 'page';
}

export const hasStoryText = (passage: Header): boolean =>
  ['page', 'frame'].includes(roleOf(passage));
