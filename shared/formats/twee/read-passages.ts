import { harlowe } from '../../languages/harlowe/harlowe';
import type { TwineDialect } from '../../story/twine';
import { LIMITS } from '../../util/limits';
import { diagnose, failure, ProblemList } from '../../story/diagnostics';
import type { Failure, Location } from '../../story/diagnostics';
import type { SettingsDraft, StoryDraft, TwineDraft } from '../../story/draft';
import { cleanName, cleanText } from '../../util/text/clean';
import { occurrences } from '../../util/text/occurrences';
import type { Leniency } from '../../languages/twine/names';
import { CAPACITY, excessOf, Tally } from '../capacity';
import { locatorOf, type ReadResult } from '../reader';
import { findMacro, looksLikeHarlowe, mayRunHarlowe } from '../../languages/twine/macros';
import { Pages, restOfLine } from './pages';
import { readStoryWayfork, reportUnknownVariables, type OwnSettings } from './story-wayfork';
import {
  endingOf,
  hasStoryText,
  parseObject,
  roleOf,
  type SettingRole,
  type TweePassage,
} from './passages';

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const DIALECTS: readonly (readonly [RegExp, TwineDialect])[] = [
  [/harlowe/i, 'harlowe'],
  [/sugarcu|sugarca/i, 'sugarcube'],
  [/chapbook|snowman/i, 'markdown'],
];
/** Matches JavaScript that can change a Harlowe game, but not a script that only plays sound. */
const TOUCHES_THE_GAME = /\b(?:State\.(?:variables|passage|play)|Engine\.go|Macros\.add)/;

const isDebug = ({ tags }: TweePassage): boolean => tags.some((tag) => tag.startsWith('debug-'));
const hasMacro = (passage: TweePassage): boolean =>
  !['asset', 'data', 'title', 'wayfork'].includes(roleOf(passage)) && findMacro(passage.body) >= 0;

function excessOfWeight(passages: readonly TweePassage[], file: string): Failure | null {
  const part = 'points of weight in a Harlowe story';
  const bodies = passages.map(({ body }) => body);
  return excessOf(part, harlowe().weightOf(bodies, CAPACITY[part]), { file });
}

/** Gathers a story from its passages, whichever of Twine's files they were in. */
export class PassageReader {
  readonly problems = new ProblemList();
  private readonly passages: TweePassage[] = [];
  private readonly settings: SettingsDraft = {};
  private readonly settingPlaces = new Map<SettingRole, Location>();
  private readonly unplayed = new Set<string>();
  private readonly tally: Tally;
  private wayfork: OwnSettings | null = null;
  private others = 0;
  private format = '';
  private version = '';
  private ifid: string | undefined;

  /** A published page keeps its passages' names exactly, while Twee trims them. */
  constructor(
    private readonly file: string,
    private readonly isPublished = false,
  ) {
    this.tally = new Tally(file);
  }

  /** Gives a failure once the story is over a limit. */
  add(passage: TweePassage): Failure | null {
    const { name, line, body, unread } = passage;
    const role = roleOf(passage);
    const isPage = name !== '' && role === 'page';
    if (!isPage && ++this.others > LIMITS.vertices)
      return failure('too-many-vertices', this.at(passage));
    if (name === '') {
      this.problems.push(diagnose('unnamed-vertex', this.at(passage), 'page'));
      return null;
    }
    if (unread !== '') this.problems.push(diagnose('bad-header', this.at(passage), unread));
    if (role !== 'page' && role !== 'asset' && role !== 'frame') this.addSetting(passage, role);
    this.passages.push(passage);
    return isPage
      ? this.tally.addVertex(line, occurrences('[[', body, CAPACITY.links), passage.file)
      : null;
  }

  /** Builds the draft. Returns `null` if no passage is a page. */
  finish(asTwee: TwineDraft['asTwee'], portable?: string): ReadResult | Failure | null {
    const { file, passages, ifid, format, problems, wayfork } = this;
    const settings = { ...this.settings, ...wayfork?.settings };
    const withText = passages.filter(hasStoryText);
    const stated = DIALECTS.find(([name]) => name.test(format))?.[1];
    const dialect = stated ?? (format === '' && looksLikeHarlowe(withText) ? 'harlowe' : 'common');
    const isRun = dialect === 'harlowe' && withText.some(mayRunHarlowe);
    const isPage = (passage: TweePassage): boolean =>
      roleOf(passage) === 'page' || (isRun && roleOf(passage) === 'frame' && !isDebug(passage));
    const [own, unused]: [TweePassage[], TweePassage[]] = [[], []];
    for (const passage of passages) (isPage(passage) ? own : unused).push(passage);
    if (own.length === 0) return null;
    const excess = isRun && excessOfWeight(own, file);
    if (excess) return excess;
    for (const passage of unused) this.noteUnused(passage, dialect);
    const otherNames = unused.map(({ name }) => name);

    const leniency: Leniency =
      this.isPublished && dialect === 'harlowe' ? 'none' : stated ? 'spaces' : 'case';
    const pages = new Pages(file, own, problems, leniency);
    const isExact = !pages.hasOddNames && own.some(({ name }) => name === settings.start);
    if (settings.start !== undefined && !isExact)
      settings.start = pages.nameOf(String(settings.start)) ?? cleanName(String(settings.start));
    const script = passages.find(
      ({ tags, body }) => tags.includes('script') && TOUCHES_THE_GAME.test(body),
    );
    const run = isRun
      ? pages.compile(String(settings.start ?? 'Start'), this.version, script)
      : null;
    if (!run) pages.read(dialect);
    const hasMacros = run ? run.hasUnrun : this.noteFirstMacro();
    pages.reportInexactLinks(dialect);
    if (wayfork) reportUnknownVariables(wayfork, run ? own : [], problems);

    if (own.some((each) => each.tags.length > (endingOf(each) ? 1 : 0)))
      this.unplayed.add('passage tags');
    if (own.some(({ metadata }) => metadata !== ''))
      this.unplayed.add("the passages' places on Twine's map");
    if (pages.hasMarkup) this.unplayed.add('markup, such as emphasis, pictures and comments');
    const findPassage = leniency === 'case' && !pages.hasTwins ? null : pages.nameOf.bind(pages);
    const bodiesTagged = (tag: string): string[] =>
      unused.flatMap(({ tags, body }) => (tags.includes(tag) && /\S/.test(body) ? body : []));
    const twine: TwineDraft = {
      dialect,
      findPassage,
      otherNames,
      stylesheet: bodiesTagged('stylesheet').join('\n'),
      hasJavaScript: bodiesTagged('script').length > 0,
      asTwee,
    };
    const locatePage = locatorOf(file, pages.vertices);
    const data = this.settingPlaces.get('data') ?? { file };
    const locate: StoryDraft['locate'] = (path) => {
      if (path[0] !== '$story') return locatePage(path);
      return path[1] === 'start' ? data : (wayfork?.locate(path.slice(1)) ?? { file });
    };
    const { show = {}, inventory } = settings;
    const about = {
      usualStart: 'Start',
      usesMarkers: false,
      positions: pages.positions,
      hasMacros,
      ifid,
      twine,
      portable,
      pictures: pages.pictures,
      script: run ? { ...run.script, shown: Object.entries(show), inventory } : undefined,
      locateCode: pages.locate.bind(pages),
      unplayed: [...this.unplayed],
    };
    return {
      draft: { settings, items: [], map: null, vertices: pages.vertices, locate, ...about },
      diagnostics: problems.all(),
    };
  }

  private at(passage: TweePassage, line = passage.line): Location {
    const vertex = roleOf(passage) === 'page' ? passage.name || null : null;
    return { file: passage.file ?? this.file, line, vertex };
  }

  private noteUnused(passage: TweePassage, dialect: TwineDialect): void {
    const { name, tags, body } = passage;
    if (!['asset', 'frame'].includes(roleOf(passage)) || !/\S/.test(body)) return;
    // A stylesheet or a script holds no story text, so skipping one deserves no warning.
    if (tags.includes('stylesheet')) this.unplayed.add('the stylesheet');
    else if (tags.includes('script') && dialect === 'harlowe') this.unplayed.add('the JavaScript');
    else this.problems.push(diagnose('unused-passage', this.at(passage), name));
  }

  private noteFirstMacro(): boolean {
    const passage = this.passages.find(hasMacro);
    if (!passage) return false;
    const { body, bodyLine } = passage;
    const index = findMacro(body);
    const at = this.at(passage, bodyLine + occurrences('\n', body.slice(0, index)));
    this.problems.push(diagnose('uses-macros', at, restOfLine(body, index)));
    return true;
  }

  private addSetting(passage: TweePassage, role: SettingRole): void {
    const at = this.at(passage);
    const text = passage.body.trim();
    if (this.settingPlaces.has(role))
      this.problems.push(diagnose('duplicate-field', at, passage.name));
    this.settingPlaces.set(role, at);
    if (role === 'data') this.readData(text, at);
    else if (role === 'wayfork') this.wayfork = readStoryWayfork(passage, at.file, this.problems);
    else this.settings[role] = text;
  }

  private readData(text: string, at: Location): void {
    const data = parseObject(text || '{}');
    const { start = '', ifid, ...others } = data ?? {};
    if (!data || typeof start !== 'string') this.problems.push(diagnose('bad-story-data', at));
    // An escape in JSON can spell a character that decoding cleaned out of the file itself.
    this.settings.start =
      typeof start === 'string' && /\S/.test(start) ? cleanText(start) : undefined;
    this.ifid = typeof ifid === 'string' && UUID.test(ifid) ? ifid.toUpperCase() : undefined;
    this.format = typeof others.format === 'string' ? others.format : '';
    const { 'format-version': version } = others;
    this.version = typeof version === 'string' ? version : '';
    if (Object.keys(others).length > 0) this.unplayed.add("StoryData's settings for Twine");
  }
}
