import { writeFeedback } from '../../node/class-set/write-feedback';
import { reasonFor } from '../../node/files/file-errors';
import { notify, plainJson, plainLine, showUnseen } from '../../node/terminal-output';
import { linesToSee, markInWords } from '../../shared/check/marking/feedback';
import type { StudentRow } from '../../shared/check/marking/marks';
import type { Scheme } from '../../shared/check/marking/scheme';
import { studentsAsCsv } from '../../shared/check/report/csv';
import { countOf, listOf } from '../../shared/util/text/prose';

type Forms = Partial<Record<'json' | 'csv', boolean>>;

function studentLines(row: StudentRow): string[] {
  const open = row.items.filter(({ passed }) => passed === null).map(({ heading }) => heading);
  const program = row.items.find(({ rule }) => rule === 'program');
  const lines = [
    `Files: ${row.files.join(', ') || 'none'}`,
    ...row.missing.map((lack) => `FAIL  ${lack}`),
    ...(program?.detail.split('\n') ?? []).slice(1).map((line) => `      ${line}`),
    ...(row.story === null ? linesToSee(row.problems) : []),
    ...(open.length > 0 ? [`Not checked: ${open.join('; ')}`] : []),
    ...row.notes,
    ...(row.sameAs.length > 0 ? [`It is the same story as ${listOf(row.sameAs, 'and')}.`] : []),
  ];
  return [`${row.name}: ${markInWords(row)}`, ...lines.map((line) => `  ${line}`)];
}

export function studentsAs({ json, csv }: Forms, rows: StudentRow[], scheme: Scheme): string {
  if (json) return `[${rows.map(plainJson).join(',\n')}]\n`;
  // The first character is the byte order mark, which must stay.
  if (csv) return studentsAsCsv(rows, scheme).replace(/(?<=^.)[^]*/, showUnseen);
  return rows.map((row) => `${studentLines(row).map(plainLine).join('\n')}\n`).join('\n');
}

export function saveSheets(folder: string, rows: readonly StudentRow[]): void {
  try {
    const sheets = writeFeedback(folder, rows);
    notify(plainLine(`Wrote ${countOf(sheets.length, 'feedback sheet')} in ${folder}.`));
    for (const sheet of sheets.filter((file) => /\d\.txt$/.test(file)))
      notify(plainLine(`${sheet} has a number, so as to keep a file that was there before.`));
  } catch (cause) {
    throw new Error(`The feedback cannot be written in ${folder}: ${reasonFor(cause)}.`, { cause });
  }
}
