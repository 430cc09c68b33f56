import { groupBy } from '../../util/group-by';
import { clip, countOf, listOf, someOf } from '../../util/text/prose';
import { failureDetails, type ProgramResult } from '../program/result';
import { isSample, ownNameOf } from '../report/owners';
import type { Report } from '../report/report';
import { judge, rubricFor } from './rubric';
import { headingOf, PROGRAM_NOT_RUN, RULES, type RuleId, type RuleUse } from './rules';
import type { Scheme } from './scheme';
import { NO_STORY, type LineToSee, type RuleVerdict } from './verdict';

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

/** Each is by student's key. */
export interface MarkingInputs {
  readonly changes?: ReadonlyMap<string, TeacherChange>;
  readonly programs?: ReadonlyMap<string, ProgramResult>;
}

const MOST_NAMED = 5;
const LONGEST_LACK = 120;
const UNPAID_PROGRAM: Scheme['rules'][number] = { rule: 'program', points: 0 };

const baseName = (file: string): string => file.split(/[\\/]/).at(-1) ?? file;
const folderOf = (file: string): string => file.slice(0, -baseName(file).length);
const failed = (detail: string): RuleVerdict => ({ passed: false, detail, lines: [] });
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
export function underScheme(report: Report, scheme: Scheme): Report {
  const facts = report.rubric?.facts;
  return facts ? { ...report, rubric: rubricFor({ ...report, facts }, scheme) } : report;
}

/**
 * Of one student's stories, the one to mark. A sample story or an old draft may lie beside the real one,
 * so it is the first by: a format that the scheme asks for, not named as a sample, not the bonus, most rules met, most pages.
 */
function storyToMark(reports: readonly Report[], scheme: Scheme): Report | undefined {
  const ranked = reports.flatMap((report) => {
    const { format, rubric, vertices } = underScheme(report, scheme);
    if (!rubric?.facts) return [];
    const asked = scheme.files.findIndex((file) => file.format === format);
    const met = rubric.checks.filter((c) => c.passed && RULES[c.rule].scope !== 'each copy').length;
    const isOwn = !isSample(baseName(report.file));
    return { report, rank: [+(asked >= 0), +isOwn, +!rubric.bonus, met, vertices, -asked] };
  });
  ranked.sort((a, b) => a.rank.map((n, at) => (b.rank[at] ?? 0) - n).find(Boolean) ?? 0);
  return ranked[0]?.report;
}

export function fileVerdict(
  { names, format }: Scheme['files'][number],
  files: readonly string[],
  reports: readonly Pick<Report, 'file' | 'format'>[],
): RuleVerdict {
  const found =
    reports.find((report) => report.format === format)?.file ??
    files.find((file) => names.some((name) => fits(ownNameOf(baseName(file)), name)));
  if (found !== undefined)
    return { passed: true, detail: `${baseName(found)} is there.`, lines: [] };
  const example = names[0]?.replace(/^\*(.+)/, 'a file whose name ends in $1');
  return failed(`It was not found.${example ? ` Hand in ${example}.` : ''}`);
}

function programVerdict(result: ProgramResult | undefined): RuleVerdict {
  if (!result) return PROGRAM_NOT_RUN;
  const { failure, games, story, untested } = result;
  if (!failure) {
    const but = untested.length > 0 ? ` They left out ${countOf(untested.length, 'link')}.` : '';
    return {
      passed: true,
      detail: `It played ${countOf(games, 'game')} of ${story}.${but}`,
      lines: [],
    };
  }
  const details = failureDetails(failure).map(([label, text]) => `${label}: ${text}`);
  return failed([failure.reason, ...details].join('\n'));
}

/** The worst verdict on some stories, with the lines of all of them. */
function verdictOn(use: RuleUse, stories: readonly Report[]): RuleVerdict {
  const verdicts = stories.map((report): RuleVerdict => {
    const facts = report.rubric?.facts;
    if (facts) return judge(use, { ...report, facts });
    return { ...failed(`${baseName(report.file)} does not open.`), lines: report.diagnostics };
  });
  const faults = verdicts.filter(({ passed }) => passed === false);
  if (faults.length === 0) return verdicts[0] ?? failed(NO_STORY);
  const detail = [...new Set(faults.map((fault) => fault.detail))].join(' ');
  return { passed: false, detail, lines: faults.flatMap(({ lines }) => lines) };
}

function lackIn({ rule, heading, detail }: MarkedItem): string {
  if (rule === 'file') return `${heading} is missing.`;
  return clip(detail.split('\n')[0] ?? '', LONGEST_LACK);
}

function markStudent(
  { key, name, files }: HandIn,
  reports: readonly Report[],
  scheme: Scheme,
  { changes, programs }: MarkingInputs,
): StudentRow {
  const main = storyToMark(reports, scheme);
  const twin = folderOf(main?.file ?? '') + (main?.rubric?.facts?.copy ?? '');
  const copies = main ? [main, ...reports.filter(({ file }) => file === twin)] : [];
  const bonus = reports.filter((report) => underScheme(report, scheme).rubric?.bonus).slice(0, 1);
  const marked = new Set([...copies, ...bonus]);
  const names = files.map((file) => file.name);

  const item = (
    rule: MarkedItem['rule'],
    heading: string,
    outOf: number,
    verdict: RuleVerdict,
  ): MarkedItem => {
    const { passed, detail, lines } = verdict;
    return { rule, heading, passed, detail, lines, points: passed ? outOf : 0, outOf };
  };
  const items = scheme.files.map((file) =>
    item('file', file.label, file.points, fileVerdict(file, names, [...marked, ...reports])),
  );
  // A program that was run is reported on, even if the scheme gives it no points.
  const isUnlisted = programs?.has(key) && !scheme.rules.some(({ rule }) => rule === 'program');
  for (const use of isUnlisted ? [...scheme.rules, UNPAID_PROGRAM] : scheme.rules) {
    const { scope } = RULES[use.rule];
    if (scope === 'bonus' && bonus.length === 0) continue;
    const stories = scope === 'bonus' ? bonus : scope === 'each copy' ? copies : copies.slice(0, 1);
    const verdict =
      scope === 'program' ? programVerdict(programs?.get(key)) : verdictOn(use, stories);
    items.push(item(use.rule, headingOf(use), use.points, verdict));
  }

  const placeOf = ({ file, line }: LineToSee): string => `${file}:${line}`;
  const named = new Set(items.flatMap(({ lines }) => lines.map(placeOf)));
  const unopened = reports.filter(({ format }) => format === null);
  const others = reports.filter((each) => each.format && !marked.has(each)).map(({ file }) => file);
  const choice = `${main?.file} was marked. Not marked: ${listOf(someOf(others, MOST_NAMED), 'and')}.`;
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
  return handIns
    .map((handIn) => {
      const own = handIn.files.flatMap(({ name }) => byFile.get(name) ?? []);
      return markStudent(handIn, own, scheme, inputs);
    })
    .sort((a, b) => collator.compare(a.name, b.name));
}
