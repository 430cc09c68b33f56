import { csvHeader, csvRow } from '../../shared/report/csv';
import type { Report } from '../../shared/report/report';
import { plainJson, plainLine, showUnseen } from '../plain';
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
