import { writeFeedback } from '../../node/class-set/write-feedback';
import { reasonFor } from '../../node/files/file-errors';
import { notify, plainJson, plainLine, showUnseen } from '../../node/terminal-output';
import { markInWords } from '../../shared/check/marking/feedback';
import type { StudentRow } from '../../shared/check/marking/marks';
import type { Scheme } from '../../shared/check/marking/scheme';
import { studentsAsCsv } from '../../shared/check/report/csv';
import { countOf, listOf } from '../../shared/util/text/prose';

function studentLines(row: StudentRow): string[] {
  const failed = row.items.filter(({ passed }) => passed === false);
  const open = row.items.filter(({ passed }) => passed === null).map(({ heading }) => heading);
  // Without a story every rule fails alike, and the cause says more.
  const faults = row.story === null ? row.problems.map(({ message }) => message) : [];
  const lines = [
    `Files: ${row.files.join(', ') || 'none'}`,
    ...faults,
    ...failed
      .filter(({ rule }) => row.story !== null || rule === 'file')
      .map(({ heading, detail }) => `FAIL  ${heading}. ${detail.split('\n')[0]}`),
    ...(open.length > 0 ? [`Not checked: ${open.join('; ')}`] : []),
    ...row.notes,
    ...(row.sameAs.length > 0 ? [`It is the same story as ${listOf(row.sameAs, 'and')}.`] : []),
  ];
  return [`${row.name}: ${markInWords(row)}`, ...lines.map((line) => `  ${line}`)];
}

export function studentsAs(
  { json, csv }: { readonly json?: boolean; readonly csv?: boolean },
  rows: readonly StudentRow[],
  scheme: Scheme,
): string {
  if (json) return `[${rows.map(plainJson).join(',\n')}]\n`;
  if (csv) return showUnseen(studentsAsCsv(rows, scheme));
  return rows.map((row) => `${studentLines(row).map(plainLine).join('\n')}\n`).join('\n');
}

export function saveSheets(folder: string, rows: readonly StudentRow[]): void {
  try {
    const { length } = writeFeedback(folder, rows);
    notify(plainLine(`Wrote ${countOf(length, 'feedback sheet')} in ${folder}.`));
  } catch (cause) {
    throw new Error(`The feedback cannot be written in ${folder}: ${reasonFor(cause)}.`, { cause });
  }
}
