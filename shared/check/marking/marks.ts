import { groupBy } from '../../util/group-by';
import { clip, listOf, someOf } from '../../util/text/prose';
import { failureDetails, resultInWords, type ProgramResult } from '../program/result';
import { isSample, meantNameOf, ownNameOf } from '../report/owners';
import type { Report } from '../report/report';
import { BUNDLED_SCHEMES, DEFAULT_SCHEME } from './bundled-schemes';
import { judge, rubricFor } from './rubric';
import { headingOf, PROGRAM_NOT_RUN, RULES, type RuleId, type RuleUse } from './rules';
import type { Scheme } from './scheme';
import { either, failed, NO_STORY, type LineToSee, type RuleVerdict } from './verdict';

/** What one student handed in. */
export interface HandIn {
  /** Unique in the class. It stays the same if the class is downloaded again, moved or added to. */
  readonly key: string;
  readonly name: string;
  /** Stories and all else. A story's `name` is the `file` of its report. */
  readonly files: readonly { readonly name: string }[];
}

export interface TeacherChange {
  /** Replaces the scheme's points. */
  readonly mark?: number | null;
  readonly comment?: string;
}

/** One of a scheme's files or rules, as one student met it. */
export interface MarkedItem extends RuleVerdict {
  readonly rule: RuleId | 'file';
  readonly heading: string;
  readonly points: number;
  readonly outOf: number;
}

export interface StudentRow {
  readonly key: string;
  readonly name: string;
  readonly files: readonly string[];
  /** The story that was marked, or `null` if none opens. */
  readonly story: string | null;
  /** The scheme's files, then its rules. Bonus rules are left out if there is no bonus story. */
  readonly items: readonly MarkedItem[];
  /** What is missing or wrong, in a short sentence each. */
  readonly missing: readonly string[];
  readonly points: number;
  /** Bonus rules are not counted in this. */
  readonly outOf: number;
  /** Points that are neither earned nor lost, as for a program that was not run. */
  readonly undecided: number;
  /** The teacher's changed mark, or else `points`. */
  readonly mark: number;
  readonly comment: string;
  /** Problems in the marked files that no rule has named. */
  readonly problems: readonly LineToSee[];
  readonly notes: readonly string[];
  readonly sameAs: readonly string[];
}

export type ProgramVerdict = Omit<RuleVerdict, 'lines'>;

/** Each is by student's key. */
interface MarkingInputs {
  readonly changes?: ReadonlyMap<string, TeacherChange>;
  readonly programs?: ReadonlyMap<string, ProgramVerdict>;
}

const MOST_NAMED = 5;
const LONGEST_LACK = 120;
/** Any other file, such as an archive or code in a rare language, may be a program. */
const NOT_CODE = /\.(txt|json|ink|tw|twee|md|pdf|docx?|png|jpe?g|gif|webp|bmp|heic|tiff?)$/;
const NO_PROGRAM = failed('There is no program to test.');
const UNPAID_PROGRAM: Scheme['rules'][number] = { rule: 'program', points: 0 };

const baseName = (file: string): string => file.split(/[\\/]/).at(-1) ?? file;
const folderOf = (file: string): string => file.slice(0, -baseName(file).length);
/** Rounded, since points such as 0.1 do not add up exactly. */
const total = (points: number[]): number => +points.reduce((a, b) => a + b, 0).toFixed(6);

/** Whether a name fits a pattern in which `*` is any text. Capitals do not count. */
function fits(name: string, pattern: string): boolean {
  const [first = '', ...rest] = pattern.toLowerCase().split('*');
  const [text, last] = [name.toLowerCase(), rest.pop()];
  if (last === undefined) return text === first;
  let at = text.startsWith(first) ? first.length : Infinity;
  for (const part of rest)
    at = text.includes(part, at) ? text.indexOf(part, at) + part.length : Infinity;
  return at <= text.length - last.length && text.endsWith(last);
}

/** The report as it is under another scheme. */
export function underScheme(report: Report, scheme = DEFAULT_SCHEME): Report {
  const facts = report.rubric?.facts;
  return facts ? { ...report, rubric: rubricFor({ ...report, facts }, scheme) } : report;
}

/** The scheme of the assignment that most of a class's stories are written for. */
export function likelyScheme(reports: readonly Report[]): Scheme {
  const opened = reports.filter(({ format }) => format !== null);
  const mostAre = (isOne: (report: Report) => unknown): boolean =>
    2 * opened.filter(isOne).length > opened.length;
  const rooms: Scheme = BUNDLED_SCHEMES['room-adventure'];
  if (mostAre(({ format }) => rooms.files.some((asked) => asked.format === format))) return rooms;
  const haveMonsters = mostAre(({ rubric }) => rubric?.facts?.levels);
  return haveMonsters ? BUNDLED_SCHEMES['monster-map'] : DEFAULT_SCHEME;
}

/** Of one student's stories, the one to mark, since a sample or an earlier try may lie beside it. */
function storyToMark(reports: readonly Report[], scheme: Scheme): Report | undefined {
  const digitsIn = (text = ''): number => +text.replace(/\D/g, '');
  const ranked = reports.flatMap((report) => {
    const { file, format, rubric, vertices } = underScheme(report, scheme);
    if (!rubric?.facts) return [];
    const asked = scheme.files.findIndex((each) => each.format === format);
    const met = rubric.checks.filter((c) => c.passed && RULES[c.rule].scope !== 'each copy').length;
    const sent = digitsIn(/_attempt_[\d-]+/.exec(file)?.[0]);
    const kind = [+(asked >= 0), +!isSample(baseName(file)), sent, +!rubric.bonus];
    // Of two that are as good, `v2` and `story (2)` are the later.
    return { report, rank: [...kind, met, vertices, -asked, digitsIn(file)] };
  });
  ranked.sort((a, b) => a.rank.map((n, at) => (b.rank[at] ?? 0) - n).find(Boolean) ?? 0);
  return ranked[0]?.report;
}

/** The hand-ins without earlier tries: of files with one name, only that nearest the marked story. */
export function lastTries<T extends HandIn>(all: readonly T[], rows: readonly StudentRow[]): T[] {
  const stories = new Map(rows.map(({ key, story }) => [key, `${story}\n`.split('')]));
  return all.map((handIn) => {
    const nearness = ({ name }: HandIn['files'][number]): number =>
      stories.get(handIn.key)?.findIndex((letter, at) => letter !== name[at]) ?? 0;
    const alike = [...groupBy(handIn.files, ({ name }) => ownNameOf(baseName(name))).values()];
    const files = alike.map((same) => same.reduce((a, b) => (nearness(b) > nearness(a) ? b : a)));
    return { ...handIn, files };
  });
}

const hasName = (file: string, { names }: Scheme['files'][number]): boolean =>
  [ownNameOf, meantNameOf].some((of) => names.some((name) => fits(of(baseName(file)), name)));

export function fileVerdict(
  asked: Scheme['files'][number],
  files: readonly string[],
  reports: readonly Pick<Report, 'file' | 'format'>[],
): RuleVerdict {
  const story = reports.find(({ format }) => format === asked.format);
  const found = story?.file ?? files.find((file) => hasName(file, asked)) ?? '';
  const example = asked.names[0]?.replace(/^\*(.+)/, 'a file whose name ends in $1');
  const advice = example ? ` Hand in ${example}.` : '';
  return either(found !== '', `${baseName(found)} is there.`, `It was not found.${advice}`);
}

function programVerdict(result: ProgramResult): ProgramVerdict {
  const { failure } = result;
  // The error about a missing program only names paths on the teacher's computer.
  const details = failure?.kind === 'no-program' ? [] : failureDetails(failure);
  const lines = [resultInWords(result).join(' '), ...details.map((each) => each.join(': '))];
  return { passed: !failure, detail: lines.join('\n') };
}

export const programVerdicts = (all: Map<string, ProgramResult>): Map<string, ProgramVerdict> =>
  new Map([...all].map(([key, result]) => [key, programVerdict(result)]));

/** The worst verdict on some stories, with the lines of all of them. */
function verdictOn(use: RuleUse, stories: readonly Report[]): RuleVerdict {
  const verdicts = stories.map((report): RuleVerdict => {
    const facts = report.rubric?.facts;
    if (facts) return judge(use, { ...report, facts });
    return { ...failed(`${baseName(report.file)} does not open.`), lines: report.diagnostics };
  });
  const faults = verdicts.filter(({ passed }) => passed === false);
  if (faults.length === 0) return verdicts[0] ?? failed(NO_STORY);
  const details = [...new Set(faults.map((fault) => fault.detail))];
  // What is said of both copies is said once.
  const [one = '', other = ''] = stories.map(({ file }) => baseName(file));
  const isTwice = details.length === 2 && details[0]?.split(one).join(other) === details[1];
  const detail =
    (isTwice && details[0]?.split(one).join(`${one} or ${other}`)) || details.join(' ');
  return { passed: false, detail, lines: faults.flatMap(({ lines }) => lines) };
}

function lackIn({ rule, heading, detail }: MarkedItem): string {
  if (rule === 'file') return `${heading} is missing.`;
  return clip(detail.split('\n')[0] ?? '', LONGEST_LACK);
}

function markStudent(
  { key, name, files }: HandIn,
  all: readonly Report[],
  scheme: Scheme,
  { changes, programs }: MarkingInputs,
): StudentRow {
  const isAsked = (file: string, isStory: boolean): boolean =>
    scheme.files.some((asked) => !!asked.format === isStory && hasName(file, asked));
  // A program or a screenshot is not a story that failed to open.
  const unopened = all.filter(({ file, format }) => format === null && !isAsked(file, false));
  // A sample earns nothing in place of the student's own story, if that is only broken.
  const hasOwn = unopened.some(({ file }) => isAsked(file, true));
  const reports = all.filter(({ file }) => !hasOwn || !isSample(baseName(file)));
  const main = storyToMark(reports, scheme);
  const twins = reports.filter(({ file }) => baseName(file) === main?.rubric?.facts?.copy);
  const twin = twins.find(({ file }) => folderOf(file) === folderOf(main?.file ?? '')) ?? twins[0];
  const copies = [main, twin].filter((report) => report !== undefined);
  const bonus = reports.filter((report) => underScheme(report, scheme).rubric?.bonus).slice(0, 1);
  const marked = new Set([...copies, ...bonus]);
  const names = files.map((file) => file.name);

  const items: MarkedItem[] = [];
  const add = (rule: MarkedItem['rule'], heading: string, outOf: number, on: RuleVerdict): number =>
    items.push({ rule, heading, ...on, points: on.passed ? outOf : 0, outOf });
  for (const file of scheme.files)
    add('file', file.label, file.points, fileVerdict(file, names, [...marked, ...reports]));
  const result = programs?.get(key);
  const hasNoCode = names.every((file) => NOT_CODE.test(meantNameOf(baseName(file))));
  const { passed, detail } = result ?? (hasNoCode ? NO_PROGRAM : PROGRAM_NOT_RUN);
  // A program that was run is reported on, even if the scheme gives it no points.
  const isUnlisted = result && !scheme.rules.some(({ rule }) => rule === 'program');
  for (const use of isUnlisted ? [...scheme.rules, UNPAID_PROGRAM] : scheme.rules) {
    const { scope } = RULES[use.rule];
    if (scope === 'bonus' && bonus.length === 0) continue;
    const stories = scope === 'bonus' ? bonus : scope === 'each copy' ? copies : copies.slice(0, 1);
    const verdict = scope === 'program' ? { passed, detail, lines: [] } : verdictOn(use, stories);
    add(use.rule, headingOf(use), use.points, verdict);
  }

  const placeOf = ({ file, line }: LineToSee): string => `${file}:${line}`;
  const named = new Set(items.flatMap(({ lines }) => lines.map(placeOf)));
  const others = all.filter((each) => each.format && !marked.has(each)).map(({ file }) => file);
  const choice = `${main ? `${main.file} was marked. ` : ''}Not marked: ${listOf(someOf(others, MOST_NAMED), 'and')}.`;
  const points = total(items.map((each) => each.points));
  const required = scheme.rules.filter(({ rule }) => RULES[rule].scope !== 'bonus');
  return {
    key,
    name,
    files: names,
    story: main?.file ?? null,
    items,
    missing: [...new Set(items.filter(({ passed }) => passed === false).map(lackIn))],
    points,
    outOf: total([...scheme.files, ...required].map((each) => each.points)),
    undecided: total(items.map(({ passed, outOf }) => (passed === null ? outOf : 0))),
    mark: changes?.get(key)?.mark ?? points,
    comment: changes?.get(key)?.comment ?? '',
    problems: [...new Set([...marked, ...unopened])]
      .flatMap(({ diagnostics }) => diagnostics)
      .filter((problem) => !named.has(placeOf(problem))),
    notes: [...(others.length > 0 ? [choice] : []), ...(bonus[0]?.rubric?.notes ?? [])],
    sameAs: main?.sameAs ?? [],
  };
}

/** A row for each student, in name order. It reads no file, so it can run on every change to a scheme. */
export function markStudents(
  reports: readonly Report[],
  handIns: readonly HandIn[],
  scheme: Scheme,
  inputs: MarkingInputs = {},
): StudentRow[] {
  const byFile = groupBy(reports, ({ file }) => file);
  const collator = new Intl.Collator(undefined, { numeric: true });
  const reportsOf = ({ files }: HandIn): Report[] => files.flatMap((f) => byFile.get(f.name) ?? []);
  const rows = handIns.map((handIn) => markStudent(handIn, reportsOf(handIn), scheme, inputs));
  return rows.sort((a, b) => collator.compare(a.name, b.name));
}
