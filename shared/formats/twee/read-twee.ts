import { LIMITS } from '../../limits';
import { diagnose, failure, ProblemList, type Failure } from '../../story/diagnostics';
import type { SettingsDraft, StoryDraft } from '../../story/draft';
import { cleanText } from '../../text/clean';
import { occurrences } from '../../text/occurrences';
import { CAPACITY, Tally } from '../capacity';
import type { Format } from '../format';
import { locatorOf, type LinedVertex, type Reading, type Sources } from '../reader';
import { countLineEnds, parseObject, passagesOf, preambleOf, roleOf } from './passages';
import type { Role, TweePassage } from './passages';
import { findMacro } from './macros';
import { readPage, unescapeBody } from './read-page';

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const NO_PAGES = 'A Twee passage is a line such as ":: Start", with its text below.';

function lineAt({ line, body }: TweePassage, index: number): number {
  return line + 1 + countLineEnds(body, index);
}

function restOfLine(text: string, index: number): string {
  return text.slice(index, text.indexOf('\n', index) + 1 || text.length).trim();
}

/** Gathers a story from its passages, in file order. */
class TweeReader {
  readonly problems = new ProblemList();
  readonly pages: LinedVertex[] = [];
  private readonly settings: SettingsDraft = {};
  private readonly settingLines = new Map<Role, number>();
  private readonly unplayed = new Set<string>();
  private hasMacros = false;
  private ifid: string | undefined;

  constructor(private readonly file: string) {}

  add(passage: TweePassage): void {
    const { name, line, body, unread } = passage;
    const role = roleOf(passage);
    const at = { file: this.file, line, vertex: role === 'page' && name !== '' ? name : null };
    if (name === '') {
      this.problems.push(diagnose('unnamed-vertex', at));
      return;
    }
    if (unread !== '') this.problems.push(diagnose('bad-header', at, unread));
    if (role !== 'asset' && role !== 'data' && role !== 'title') this.noteMacro(passage, at.vertex);
    if (role === 'page') this.addPage(passage);
    else if (role !== 'asset' && role !== 'frame') this.addSetting(passage, role);
    else if (/\S/.test(body)) this.problems.push(diagnose('unused-passage', at, name));
  }

  draft(): StoryDraft {
    const { file, pages, settings, hasMacros, ifid } = this;
    const locatePage = locatorOf(file, pages);
    const data = { file, line: this.settingLines.get('data') };
    const locate: StoryDraft['locate'] = (path) =>
      path[0] === '$story' && path[1] === 'start' ? data : locatePage(path);
    const twine = { usualStart: 'Start', usesMarkers: false, hasMacros, ifid };
    const unplayed = [...this.unplayed];
    return { settings, items: [], map: null, vertices: pages, locate, ...twine, unplayed };
  }

  private noteMacro(passage: TweePassage, vertex: string | null): void {
    const index = this.hasMacros ? -1 : findMacro(passage.body);
    if (index < 0) return;
    this.hasMacros = true;
    const at = { file: this.file, line: lineAt(passage, index), vertex };
    this.problems.push(diagnose('uses-macros', at, restOfLine(passage.body, index)));
  }

  private addPage({ name, line, body, tags, hasMetadata }: TweePassage): void {
    const { text, links, linkLines, badLinkLine } = readPage(body);
    // An array that has grown keeps room for 17 entries, and a copy does not.
    const fields = { text, adjacent: links.slice() };
    this.pages.push({ name, line, fields, linkLines: linkLines.map((below) => line + 1 + below) });
    if (tags.length > 0) this.unplayed.add('passage tags');
    if (hasMetadata) this.unplayed.add("the passages' places on Twine's map");
    if (badLinkLine === null) return;
    const at = { file: this.file, line: line + 1 + badLinkLine, vertex: name };
    this.problems.push(diagnose('bad-link', at));
  }

  private addSetting(
    passage: TweePassage,
    role: 'title' | 'author' | 'description' | 'data',
  ): void {
    const at = { file: this.file, line: passage.line };
    const text = unescapeBody(passage.body).trim();
    if (this.settingLines.has(role)) {
      this.problems.push(diagnose('duplicate-field', at, passage.name));
    }
    this.settingLines.set(role, passage.line);
    if (role !== 'data') {
      this.settings[role] = text;
      return;
    }
    const data = parseObject(text || '{}');
    const { start = '', ifid, ...others } = data ?? {};
    if (!data || typeof start !== 'string') this.problems.push(diagnose('bad-story-data', at));
    // An escape in JSON can spell a character that decoding cleaned out of the file itself.
    this.settings.start = (typeof start === 'string' && cleanText(start).trim()) || undefined;
    this.ifid = typeof ifid === 'string' && UUID.test(ifid) ? ifid.toUpperCase() : undefined;
    if (Object.keys(others).length > 0) this.unplayed.add("StoryData's settings for Twine");
  }
}

/** Twine's text format, for stories made of links. */
export function readTwee({ main: { file, text } }: Sources): Reading | Failure {
  const reader = new TweeReader(file);
  const stray = preambleOf(text).search(/\S/);
  if (stray >= 0) {
    const at = { file, line: 1 + countLineEnds(text, stray) };
    reader.problems.push(diagnose('stray-text', at, restOfLine(text, stray)));
  }
  const tally = new Tally(file);
  let others = 0;
  for (const passage of passagesOf(text)) {
    const { name, line, body } = passage;
    if (name !== '' && roleOf(passage) === 'page') {
      const excess = tally.addVertex(line, occurrences('[[', body, CAPACITY.links));
      if (excess) return excess;
    } else if (++others > LIMITS.vertices) {
      return failure('too-many-vertices', { file, line });
    }
    reader.add(passage);
  }
  if (reader.pages.length === 0) return failure('no-story', { file }, NO_PAGES);
  return { draft: reader.draft(), diagnostics: reader.problems.all() };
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
