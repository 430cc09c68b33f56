import path from 'node:path';
import type { CheckEvent } from '../../node/class-set/check-files';
import type { FoundStudent } from '../../node/class-set/found';
import { testPrograms } from '../../node/program/test-class';
import { hasParts } from '../../shared/formats/formats';
import type { Diagnostic } from '../../shared/story/diagnostics';
import { DEFAULT_SCHEME } from '../../shared/check/marking/bundled-schemes';
import {
  lastTries,
  likelyScheme,
  markStudents,
  programVerdicts,
  underScheme,
  type StudentRow,
} from '../../shared/check/marking/marks';
import type { Scheme } from '../../shared/check/marking/scheme';
import { csvHeader, csvRow } from '../../shared/check/report/csv';
import type { Report } from '../../shared/check/report/report';
import { classCounts, summaryOf, type Summary } from '../../shared/check/report/summary';
import { EXIT_STATUS, notify, plainJson, plainLine, showUnseen } from '../../node/terminal-output';
import type { ProgramFlags } from '../test/program';
import { saveSheets, studentsAs } from './print-students';
import { reportLines } from './report-lines';
import { runCheck } from './run-check';

export interface CheckFlags extends ProgramFlags {
  readonly jobs?: number;
  readonly csv?: boolean;
  readonly goal?: string;
  readonly rubric?: boolean;
  readonly scheme?: Scheme;
  readonly byStudent?: boolean;
  /** The folder for the feedback sheets. */
  readonly feedback?: string;
  readonly budget?: number;
}

/** An output format. Reports are printed as they come, so that none has to be kept. */
interface ReportPrinter {
  readonly opening: string;
  readonly entry: (report: Report, isFirst: boolean) => string;
  readonly closing: string;
}

const TEXT_PRINTER: ReportPrinter = {
  opening: '',
  entry: (report, isFirst) =>
    `${isFirst ? '' : '\n'}${reportLines(report).map(plainLine).join('\n')}\n`,
  closing: '',
};

const JSON_PRINTER: ReportPrinter = {
  opening: '[',
  // A rubric's facts are Wayfork's own notes, which may change from one version to the next.
  entry: (report, isFirst) =>
    `${isFirst ? '' : ',\n'}${plainJson({ ...report, rubric: report.rubric && { ...report.rubric, facts: undefined } })}`,
  closing: ']\n',
};

function printerFor({ json, csv, byStudent }: CheckFlags, scheme: Scheme | null): ReportPrinter {
  if (byStudent) return { opening: '', entry: () => '', closing: '' };
  if (!csv) return json ? JSON_PRINTER : TEXT_PRINTER;
  const entry = (report: Report): string => showUnseen(csvRow(report, scheme));
  return { opening: csvHeader(scheme), entry, closing: '' };
}

type ProgressEvent = Pick<
  Extract<CheckEvent, { type: 'progress' }>,
  'done' | 'total' | 'given' | 'states' | 'maxStates'
>;

const FALLBACK_WIDTH = 80;

/** At a terminal, progress is one updating line. Elsewhere, each of several stories gets a line. */
function showProgress({ done, total, given, states, maxStates }: ProgressEvent): void {
  const count = `[${done + 1}/${total}]`;
  if (!process.stderr.isTTY) {
    if (total > 1 && maxStates === 0) notify(plainLine(`${count} ${given}`));
    return;
  }
  const searched = states > 0 ? ` ${states.toLocaleString('en')} states in` : '';
  // A line that wrapped could not be written over.
  const width = (process.stderr.columns || FALLBACK_WIDTH) - 1;
  clearProgress();
  process.stderr.write(plainLine(`${count}${searched} ${given}`).slice(0, width));
}

function clearProgress(): void {
  if (!process.stderr.isTTY) return;
  process.stderr.cursorTo(0);
  process.stderr.clearLine(1);
}

/** What is kept of a report once it is printed. */
type Checked = Summary & { readonly lacksGoal: boolean };

/** Names every file by a path that works from the current folder, as editors expect. */
function withPaths(report: Report, given: string): Report {
  const withPath = (diagnostic: Diagnostic): Diagnostic => {
    // A story that does not open has no format, but a compiler's error may be in an included file.
    const mayBeBeside = report.format === null ? diagnostic.line !== null : hasParts(report.format);
    const isBeside = mayBeBeside && diagnostic.file !== path.basename(given);
    return { ...diagnostic, file: isBeside ? path.join(given, '..', diagnostic.file) : given };
  };
  const [diagnostics, notes] = [report.diagnostics.map(withPath), report.notes.map(withPath)];
  return { ...report, file: given, diagnostics, notes };
}

function conclude(checked: readonly Checked[], rubric: boolean): number {
  const stories = checked.length;
  const withErrors = checked.filter(({ errors }) => errors > 0).length;
  const passingRubric = checked.filter(({ rubricPassed }) => rubricPassed).length;
  if (stories === 0) {
    notify('No story was found. To check a file that was skipped, name the file itself.');
    return EXIT_STATUS.badStory;
  }
  const passing = rubric ? `, ${passingRubric} passing the rubric` : '';
  if (stories > 1) notify(`Checked ${stories} stories: ${classCounts(checked)}${passing}.`);
  // If no story has the goal, the mistake is in the command line and not in a story.
  if (checked.every(({ lacksGoal }) => lacksGoal)) return EXIT_STATUS.wrongUsage;
  return withErrors > 0 ? EXIT_STATUS.badStory : EXIT_STATUS.fine;
}

export async function check(paths: readonly string[], flags: CheckFlags): Promise<number> {
  const { goal, budget: maxStates, jobs, feedback, scheme = DEFAULT_SCHEME } = flags;
  const { program: command, story, byStudent = command !== undefined } = flags;
  const marksStudents = byStudent || feedback !== undefined;
  const rubric = marksStudents || flags.rubric === true || flags.scheme !== undefined;
  const printer = printerFor({ ...flags, byStudent }, rubric ? scheme : null);
  // Below several paths, two files may have one name.
  const label = paths.length > 1 ? 'given' : 'name';
  const reports: Report[] = [];
  let students: readonly FoundStudent[] = [];
  const checked: Checked[] = [];
  // At a terminal, progress would write over a line of JSON that is still waiting for its comma.
  const showsProgress = !(flags.json && process.stdout.isTTY);
  const onEvent = (event: CheckEvent): void => {
    if (event.type === 'found') {
      // A student's program is no story, but it is listed in their row and counts towards their mark.
      const inRows = byStudent ? event.students.flatMap(({ files }) => files) : [];
      const handedIn = new Set(inRows.map(({ given }) => given));
      for (const { given, reason } of event.skipped)
        if (!handedIn.has(given)) notify(plainLine(`Skipped ${given}: ${reason}.`));
      students = event.students.map((student) => ({
        ...student,
        files: student.files.map((file) => ({ ...file, name: file[label] })),
      }));
      process.stdout.write(printer.opening);
    } else if (event.type === 'progress') {
      if (showsProgress) showProgress(event);
    } else {
      if (showsProgress) clearProgress();
      if (marksStudents) reports.push({ ...event.report, file: event[label] });
      const report = withPaths(underScheme(event.report, scheme), event.given);
      process.stdout.write(printer.entry(report, checked.length === 0));
      const lacksGoal = report.diagnostics.some(({ code }) => code === 'unknown-goal');
      checked.push({ ...summaryOf(report), lacksGoal });
    }
  };
  const onProgress = (done: number, total: number): void => {
    if (done === total) clearProgress();
    else showProgress({ done, total, given: 'Testing programs', states: 0, maxStates: 0 });
  };
  let marking = scheme;
  let rows: StudentRow[] = [];
  await runCheck(paths, { goal, maxStates, rubric, jobs }, onEvent, async (signal) => {
    if (!marksStudents) return;
    if (!flags.scheme && !flags.rubric) marking = likelyScheme(reports);
    rows = markStudents(reports, students, marking);
    if (!command) return;
    const options = { command, story, jobs, signal, onProgress };
    const programs = programVerdicts(await testPrograms(lastTries(students, rows), options));
    rows = markStudents(reports, students, marking, { programs });
  });
  process.stdout.write(printer.closing);
  if (marking !== scheme) notify(`Marked by the scheme "${marking.title}". --scheme sets another.`);
  if (byStudent) process.stdout.write(studentsAs(flags, rows, marking));
  if (feedback !== undefined && rows.length > 0) saveSheets(feedback, rows);
  return conclude(checked, rubric && marking === scheme);
}
