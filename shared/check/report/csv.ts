import { showControls } from '../../util/text/clean';
import { someOf } from '../../util/text/prose';
import type { Report } from './report';
import { RUBRIC_RULES } from './rubric';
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
  const failed = rubric?.checks.filter(({ passed }) => !passed) ?? [];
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

const RUBRIC_COLUMNS: readonly Column[] = [
  ['Rubric', (_, { rubricPassed }) => verdict(rubricPassed)],
  ...Object.entries(RUBRIC_RULES).map(ruleColumn),
  ['Rubric notes', rubricNotes],
];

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

function columnsFor(hasRubric: boolean): readonly Column[] {
  return [...COLUMNS, ...(hasRubric ? RUBRIC_COLUMNS : []), ...LAST_COLUMNS];
}

export function csvHeader(hasRubric: boolean): string {
  return BYTE_ORDER_MARK + row(columnsFor(hasRubric).map(([heading]) => heading));
}

export function csvRow(report: Report, hasRubric: boolean): string {
  const summary = summaryOf(report);
  return row(columnsFor(hasRubric).map(([, cell]) => cell(report, summary)));
}

/** A row per story, with the rubric's columns if any report has one. */
export function reportsAsCsv(reports: readonly Report[]): string {
  const hasRubric = reports.some(({ rubric }) => rubric !== null);
  return csvHeader(hasRubric) + reports.map((report) => csvRow(report, hasRubric)).join('');
}
