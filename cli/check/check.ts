import path from 'node:path';
import { checkFiles, type CheckEvent } from '../../node/class-set/check-files';
import { FORMATS } from '../../shared/formats/formats';
import type { Report } from '../../shared/report/report';
import { summaryOf } from '../../shared/report/summary';
import { EXIT_STATUS, notify, plainLine } from '../output';
import {
  clearProgress,
  csvPrinter,
  JSON_PRINTER,
  showProgress,
  TEXT_PRINTER,
  type Printer,
} from './printers';

export interface CheckFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly goal?: string;
  readonly rubric?: boolean;
  readonly budget?: number;
}

interface Tally {
  stories: number;
  withErrors: number;
  withoutGoal: number;
  passingRubric: number;
}

function printerFor({ json, csv, rubric = false }: CheckFlags): Printer {
  if (csv) return csvPrinter(rubric);
  return json ? JSON_PRINTER : TEXT_PRINTER;
}

/** Names every file by a path that works from the current folder, as editors expect. */
function withPaths(report: Report, given: string): Report {
  const hasCompanions = report.format !== null && FORMATS[report.format].companions !== null;
  const diagnostics = report.diagnostics.map((diagnostic) => {
    const isBeside = hasCompanions && diagnostic.file !== path.basename(given);
    return { ...diagnostic, file: isBeside ? path.join(given, '..', diagnostic.file) : given };
  });
  return { ...report, file: given, diagnostics };
}

function count(tally: Tally, report: Report): void {
  const { errors, rubricPassed } = summaryOf(report);
  tally.stories++;
  if (errors > 0) tally.withErrors++;
  if (report.diagnostics.some(({ code }) => code === 'unknown-goal')) tally.withoutGoal++;
  if (rubricPassed) tally.passingRubric++;
}

function conclude(tally: Tally, { rubric }: CheckFlags): number {
  const { stories, withErrors, withoutGoal, passingRubric } = tally;
  if (stories === 0) {
    notify('No story was found. To check a file that was skipped, name the file itself.');
    return EXIT_STATUS.badStory;
  }
  const passing = rubric ? `, ${passingRubric} passing the rubric` : '';
  if (stories > 1) notify(`Checked ${stories} stories: ${withErrors} with errors${passing}.`);
  // A goal that no story has is a slip in the command, not in a story.
  if (withoutGoal === stories) return EXIT_STATUS.wrongUsage;
  return withErrors > 0 ? EXIT_STATUS.badStory : EXIT_STATUS.fine;
}

export function check(paths: readonly string[], flags: CheckFlags): number {
  const printer = printerFor(flags);
  const tally: Tally = { stories: 0, withErrors: 0, withoutGoal: 0, passingRubric: 0 };
  // At a terminal, progress would write over a line of JSON that is still waiting for its comma.
  const showsProgress = !(flags.json && process.stdout.isTTY);
  const onEvent = (event: CheckEvent): void => {
    if (event.type === 'found') {
      for (const { given, reason } of event.skipped)
        notify(plainLine(`Skipped ${given}: ${reason}.`));
      process.stdout.write(printer.opening);
    } else if (event.type === 'progress') {
      if (showsProgress) showProgress(event);
    } else {
      if (showsProgress) clearProgress();
      process.stdout.write(
        printer.entry(withPaths(event.report, event.given), tally.stories === 0),
      );
      count(tally, event.report);
    }
  };
  checkFiles(paths, { goal: flags.goal, maxStates: flags.budget, rubric: flags.rubric }, onEvent);
  process.stdout.write(printer.closing);
  return conclude(tally, flags);
}
