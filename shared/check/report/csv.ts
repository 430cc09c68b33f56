import { showControls } from '../../util/text/clean';
import { someOf } from '../../util/text/prose';
import { DEFAULT_SCHEME } from '../marking/bundled-schemes';
import type { StudentRow } from '../marking/marks';
import { headingOf, numberOf } from '../marking/rules';
import type { Scheme } from '../marking/scheme';
import type { Report } from './report';
import { summaryOf, type Summary } from './summary';

type CsvCell = string | number;
type Column = readonly [heading: string, cell: (report: Report, summary: Summary) => CsvCell];

/** Excel reads UTF-8 as the local code page unless the file begins with this. */
const BYTE_ORDER_MARK = '\ufeff';
/** Spreadsheets run a cell that begins with one of these signs, even after spaces or in full-width form. */
const FORMULA_START = /^\s*[=+\-@＝＋－＠]/;
/** In some locales a spreadsheet splits cells at semicolons, so a formula could also start after one. */
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+\-@＝＋－＠])/g;
/** Excel's cells hold 32,767 characters, and a longer one spills into the next row. */
const LONGEST_CELL = 30_000;
const MOST_PROBLEMS_LISTED = 20;

function problemsOf({ diagnostics }: Report): string {
  const problems = diagnostics.map(
    ({ line, code, message }) => `${line === null ? '' : `Line ${line}, `}${code}: ${message}`,
  );
  return someOf(problems, MOST_PROBLEMS_LISTED, (count) => `and ${count} more`).join(' | ');
}

function verdict(passed: boolean | null | undefined): string {
  if (passed === null || passed === undefined) return '';
  return passed ? 'pass' : 'fail';
}

function ruleColumn([rule, heading]: [string, string]): Column {
  return [heading, ({ rubric }) => verdict(rubric?.checks.find((c) => c.rule === rule)?.passed)];
}

function rubricNotes({ rubric }: Report): string {
  const failed = rubric?.checks.filter(({ passed }) => passed === false) ?? [];
  return [...failed.map(({ detail }) => detail), ...(rubric?.notes ?? [])].join(' | ');
}

const COLUMNS: readonly Column[] = [
  ['File', ({ file }) => file],
  ['Title', ({ title }) => title ?? ''],
  ['Format', ({ format }) => format ?? ''],
  ['Vertices', ({ vertices }) => vertices],
  ['Errors', (_, { errors }) => errors],
  ['Warnings', (_, { warnings }) => warnings],
  ['Endings', (_, { endings }) => endings],
  ['Endings reached', (_, { endingsReached }) => endingsReached],
  ['Traps', ({ traps }) => traps.length],
  ['Search complete', ({ complete }) => (complete ? 'yes' : 'no')],
  ['Problems', problemsOf],
];

/** These rules' columns are always there, in this order, since marking sheets rely on them. */
const FIRST_RULES = {
  start: 'Has START',
  'twelve-vertices': 'Twelve vertices',
  'three-links': 'One with three links',
  'two-links': 'Three with two links',
  options: 'Options match links',
  copies: 'Pipe and JSON agree',
  broom: 'Has a broom',
  dirty: 'Has a dirty place',
};

/** These columns follow the rubric's, so that existing marking sheets find the others in the same place. */
const LAST_COLUMNS: readonly Column[] = [
  ['Endings unknown', (_, { endingsUnknown }) => endingsUnknown],
  ['Same story as', ({ sameAs }) => sameAs.join(' | ')],
];

function field(cell: CsvCell): string {
  if (typeof cell === 'number') return String(cell);
  const line = showControls(cell.slice(0, LONGEST_CELL)).replace(/[\t\n]/g, ' ');
  const text = line.replace(FORMULA_START, "'$&").replace(FORMULA_AFTER_SEMICOLON, ";'");
  return /[",;]|^ | $/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function row(cells: readonly CsvCell[]): string {
  return `${cells.map(field).join(',')}\r\n`;
}

/** `scheme` is `null` if the rubric was not asked for. */
function columnsFor(scheme: Scheme | null): readonly Column[] {
  if (!scheme) return [...COLUMNS, ...LAST_COLUMNS];
  const first = Object.entries(FIRST_RULES).map(([rule, heading]) => {
    // "Twelve vertices" would be untrue of a scheme that asks for ten.
    const use = scheme.rules.find((each) => each.rule === rule);
    const isChanged = use && numberOf(use) !== numberOf({ rule: use.rule });
    return ruleColumn([rule, isChanged ? headingOf(use) : heading]);
  });
  const later = scheme.rules.filter(({ rule }) => !(rule in FIRST_RULES) && rule !== 'program');
  return [
    ...COLUMNS,
    ['Rubric', (_, { rubricPassed }) => verdict(rubricPassed)],
    ...first,
    ['Rubric notes', rubricNotes],
    ...LAST_COLUMNS,
    ...later.map((use) => ruleColumn([use.rule, headingOf(use)])),
  ];
}

export function csvHeader(scheme: Scheme | null): string {
  return BYTE_ORDER_MARK + row(columnsFor(scheme).map(([heading]) => heading));
}

export function csvRow(report: Report, scheme: Scheme | null): string {
  const summary = summaryOf(report);
  return row(columnsFor(scheme).map(([, cell]) => cell(report, summary)));
}

/** A row per story, with the rubric's columns if any report has one. They must be `underScheme`. */
export function reportsAsCsv(reports: readonly Report[], scheme = DEFAULT_SCHEME): string {
  const used = reports.some(({ rubric }) => rubric !== null) ? scheme : null;
  return csvHeader(used) + reports.map((report) => csvRow(report, used)).join('');
}

const STUDENT_COLUMNS: Record<string, (student: StudentRow) => CsvCell> = {
  Student: ({ name }) => name,
  Mark: ({ mark }) => mark,
  'Out of': ({ outOf }) => outOf,
  Points: ({ points }) => points,
  'Points not checked': ({ undecided }) => undecided,
  Missing: ({ missing }) => missing.join(' | '),
  Comment: ({ comment }) => comment,
  'Story marked': ({ story }) => story ?? '',
  Files: ({ files }) => files.join(' | '),
  Notes: ({ notes }) => notes.join(' | '),
  'Same story as': ({ sameAs }) => sameAs.join(' | '),
};

/** A row per student, which ends with the points for each of the scheme's files and rules. */
export function studentsAsCsv(students: readonly StudentRow[], { files, rules }: Scheme): string {
  const headings = [...files.map(({ label }) => label), ...rules.map(headingOf)];
  const rows = students.map((student) => {
    const { items } = student;
    const byRule = rules.map(({ rule }) => items.find((item) => item.rule === rule));
    const points = [...items.slice(0, files.length), ...byRule].map((item) =>
      item?.passed === null ? 'not checked' : (item?.points ?? ''),
    );
    return row([...Object.values(STUDENT_COLUMNS).map((cell) => cell(student)), ...points]);
  });
  return BYTE_ORDER_MARK + row([...Object.keys(STUDENT_COLUMNS), ...headings]) + rows.join('');
}
