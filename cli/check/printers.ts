import type { CheckEvent } from '../../node/class-set/check-files';
import { csvHeader, csvRow } from '../../shared/report/csv';
import type { Report } from '../../shared/report/report';
import { notify, plainJson, plainLine, showUnseen } from '../output';
import { reportLines } from './report-lines';

/** An output format. Reports are printed as they come, so that none has to be kept. */
export interface Printer {
  readonly opening: string;
  readonly entry: (report: Report, isFirst: boolean) => string;
  readonly closing: string;
}

export const TEXT_PRINTER: Printer = {
  opening: '',
  entry: (report, isFirst) =>
    `${isFirst ? '' : '\n'}${reportLines(report).map(plainLine).join('\n')}\n`,
  closing: '',
};

export const JSON_PRINTER: Printer = {
  opening: '[',
  entry: (report, isFirst) => `${isFirst ? '' : ',\n'}${plainJson(report)}`,
  closing: ']\n',
};

export function csvPrinter(hasRubric: boolean): Printer {
  return {
    opening: csvHeader(hasRubric),
    entry: (report) => showUnseen(csvRow(report, hasRubric)),
    closing: '',
  };
}

type ProgressEvent = Extract<CheckEvent, { type: 'progress' }>;

const FALLBACK_WIDTH = 80;

/** At a terminal, one line that is written over. Elsewhere, a line for each story of several. */
export function showProgress({ done, total, given, states, maxStates }: ProgressEvent): void {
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

export function clearProgress(): void {
  if (!process.stderr.isTTY) return;
  process.stderr.cursorTo(0);
  process.stderr.clearLine(1);
}
