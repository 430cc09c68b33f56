import { harlowe } from '../../languages/harlowe/harlowe';
import { diagnose, type Location, type ProblemList } from '../../story/diagnostics';
import type { PictureDraft, VertexFields } from '../../story/draft';
import type { CodePosition, StoryScript } from '../../story/script';
import type { TwineDialect } from '../../story/twine';
import type { Point } from '../../util/geometry';
import { cleanName, spacedName } from '../../util/text/clean';
import {
  findPassage,
  passageNames,
  type Leniency,
  type PassageNames,
} from '../../languages/twine/names';
import { lineFinder, writtenTargets, type LinedVertex } from '../reader';
import { endingOf, type TweePassage } from './passages';
import { positionIn } from './positions';
import { readPage } from './read-page';

const CONTROL = /\[\[|\((?:link|click|mouse|cycling|seq|dropdown|checkbox|prompt|input)/i;
const RESTART = /\(re-?(?:start|load):/gi;
const TIMER = /^\((?:after|live):/i;
const JAVASCRIPT = 'JavaScript that changes the game';

const exactNameOf = ({ exactName }: TweePassage): string => exactName;

/** Adds the kind of ending that a passage's tags give it. Most have none, and so no such field. */
function tagged(fields: VertexFields, passage: TweePassage): VertexFields {
  const ending = endingOf(passage);
  return ending ? { ...fields, ending } : fields;
}

export function restOfLine(text: string, index: number): string {
  return text.slice(index, text.indexOf('\n', index) + 1 || text.length).trim();
}

/** Makes vertices of the passages that are a story's pages. */
export class Pages {
  readonly vertices: LinedVertex[] = [];
  readonly pictures: PictureDraft[] = [];
  readonly positions = new Map<string, Point>();
  hasMarkup = false;
  /** Whether two names differ only in their spaces, and so must keep them. */
  readonly hasTwins: boolean;
  /** Whether some name has spaces round it, or several in a row. */
  readonly hasOddNames: boolean;
  /** The passages by vertex id. Of two with one name, the last is kept, in the first one's position. */
  private readonly counted: readonly TweePassage[];
  private readonly twins = new Set<string>();
  private lookup: PassageNames | undefined;
  private lines: { passage: number; lineAt: (index: number) => number } | undefined;

  constructor(
    private readonly file: string,
    private readonly passages: readonly TweePassage[],
    private readonly problems: ProblemList,
    private readonly leniency: Leniency,
  ) {
    const byName = new Map(passages.map((passage) => [passage.exactName, passage]));
    this.counted = byName.size === passages.length ? passages : [...byName.values()];
    const odd = this.counted.filter(({ name, exactName }) => name !== exactName);
    const met = new Set<string>();
    for (const { name } of odd) (byName.has(name) || met.has(name) ? this.twins : met).add(name);
    this.hasTwins = this.twins.size > 0;
    this.hasOddNames = odd.length > 0;
    for (const passage of this.counted) {
      const position = passage.metadata && positionIn(passage.metadata);
      if (position) this.positions.set(this.shownName(passage), position);
    }
  }

  private get names(): PassageNames {
    return (this.lookup ??= passageNames(this.counted.map(exactNameOf), this.leniency));
  }

  /** The name of the vertex that a link with this target leads to. */
  nameOf(written: string): string | undefined {
    const passage = this.counted[findPassage(this.names, written) ?? -1];
    return passage && this.shownName(passage);
  }

  locate({ passage, from }: CodePosition): Location {
    const { counted, file } = this;
    const own = counted[passage];
    if (!own) return { file };
    if (this.lines?.passage !== passage) this.lines = { passage, lineAt: lineFinder(own.body) };
    const line = own.bodyLine + this.lines.lineAt(from);
    return { file: own.file ?? file, line, vertex: this.shownName(own) };
  }

  /** Makes the vertices of a story whose macros, if it has any, are not run. */
  read(dialect: TwineDialect): void {
    const isTakenAsTyped = (target: string, isBare: boolean): boolean =>
      isBare && this.nameOf(target) !== undefined;
    this.passages.forEach((passage) => {
      const { file, line, body, bodyLine } = passage;
      const name = this.shownName(passage);
      const page = readPage(body, dialect, isTakenAsTyped);
      // The copy saves memory, because V8 gives an array that has grown room for 17 entries.
      const fields = tagged({ text: page.text, adjacent: page.links.slice() }, passage);
      const linkLines = page.linkLines.map((below) => bodyLine + below);
      this.vertices.push({ name, file, line, fields, source: body, linkLines });
      this.hasMarkup ||= page.hasMarkup;
      for (const address of page.pictures) this.pictures.push({ address, path: [name] });
      if (page.badLinkLine === null) return;
      const at = { file: file ?? this.file, line: bodyLine + page.badLinkLine, vertex: name };
      this.problems.push(diagnose('bad-link', at));
    });
  }

  /** Makes the vertices of a Harlowe story. `script` is any JavaScript that may change its game. */
  compile(
    start: string,
    version: string,
    script?: TweePassage,
  ): { script: StoryScript; hasUnrun: boolean } {
    const { counted, names, problems, file } = this;
    const first = counted.findIndex((passage) => this.shownName(passage) === start);
    const usual = counted.findIndex(({ name }) => name.toLowerCase() === 'start');
    const startAt = first >= 0 ? first : Math.max(0, usual);
    const { program, staticLinks, staticErrors, badLinks, isOpen } = harlowe().compile({
      passages: counted.map(({ exactName: name, tags, body }) => ({ name, tags, body })),
      names,
      start: startAt,
      isOlder: /^(?:[12]\b|3\.[0-2]\b)/.test(version),
      doubt: script ? `the story uses ${JAVASCRIPT}, which Wayfork does not run` : null,
    });
    const displayed = new Set<number | undefined>();
    const entered = new Set<number | undefined>([startAt]);
    for (const { how, to } of staticLinks.flatMap(({ ways }) => ways))
      (how === 'part' ? displayed : entered).add(findPassage(names, to));
    for (const page of this.passages) {
      const [name, passage = 0] = [this.shownName(page), names.exact.get(page.exactName)];
      const links = staticLinks[passage];
      if (!links) continue;
      const { text, ways, ends, pictures } = links;
      const hasControls = CONTROL.test(page.body);
      // With nothing to click, a timer's jump is taken at once too.
      const isCertain = (guard: string | null): boolean =>
        guard === null || (!hasControls && TIMER.test(guard));
      this.vertices.push({
        name,
        file: page.file,
        line: page.line,
        fields: tagged({ text, adjacent: ways.map(({ to, label }) => ({ to, label })) }, page),
        source: page.body,
        linkLines: ways.map(({ from }) => this.locate({ passage, from }).line ?? page.line),
        staticLinks: {
          ends,
          isOpen: links.isOpen,
          isPiece: displayed.has(passage) && !entered.has(passage),
          isBlank: page.body.trim() === '',
          isPassed: ways.some(({ how, guard }) => how === 'jump' && isCertain(guard)),
          hasControls,
          restarts: [...page.body.matchAll(RESTART)].map(({ index }) => index),
          ways,
        },
      });
      for (const address of pictures) this.pictures.push({ address, path: [name] });
    }
    if (script) {
      const at = { file: script.file ?? file, line: script.line };
      problems.push(diagnose('uses-macros', at, JAVASCRIPT, { near: null }));
    }
    for (const site of new Map(badLinks.map((each) => [each.passage, each])).values())
      problems.push(diagnose('bad-link', this.locate(site)));
    for (const error of staticErrors) {
      const at = this.locate(error);
      if (error.kind === 'unreadable')
        problems.push(diagnose('harlowe-error', at, error.source, error.why));
      else if (error.kind === 'unsupported')
        problems.push(diagnose('uses-macros', at, error.name, error));
      else problems.push(diagnose('flag-never-set', at, error.name, error.near));
    }
    return {
      script: {
        language: 'harlowe',
        program,
        hasRolls: program.hasRolls,
        hasComputedLinks: isOpen,
        notRun: staticErrors
          .flatMap((error) => (error.kind === 'unsupported' ? error.name : []))
          .concat(script ? JAVASCRIPT : []),
        startup: program.startup,
        frames: [...program.headers, ...program.footers],
      },
      hasUnrun: script !== undefined || staticErrors.some(({ kind }) => kind === 'unsupported'),
    };
  }

  /** Reports the links that Wayfork follows but Twine does not, since their spaces differ. */
  reportInexactLinks(dialect: TwineDialect): void {
    for (const page of this.vertices) {
      const { name: vertex, file = this.file, linkLines } = page;
      writtenTargets(page).forEach((written, index) => {
        if (!this.hasOddNames && written === cleanName(written)) return;
        const { exact } = this.names;
        // SugarCube alone trims a link's target.
        if (exact.has(written) || (dialect === 'sugarcube' && exact.has(written.trim()))) return;
        const meant = this.nameOf(written);
        // A difference in case is reported elsewhere, as `name-case`.
        if (meant === undefined || cleanName(meant) !== cleanName(written)) return;
        const at = { file, line: linkLines?.[index], vertex };
        this.problems.push(diagnose('inexact-link', at, written, meant));
      });
    }
  }

  private shownName({ name, exactName }: TweePassage): string {
    if (!this.hasOddNames) return name;
    return this.twins.has(name) ? exactName : spacedName(exactName);
  }
}
