import { describe, expect, it } from 'vitest';
import { diagnose } from '../../story/diagnostics';
import { load } from '../../story/testing/stories';
import { reportsAsCsv } from './csv';
import { reportOn, reportOnFailure } from './report';
import { factsOf } from '../marking/facts';
import { rubricFor } from '../marking/rubric';

const loaded = load('Café "Noir", at night\nSTART| END, GONE| x\nEND|| y', 'ann.txt');
const report = reportOn(loaded);
const rowOf = (changes) => reportsAsCsv([{ ...report, ...changes }]).split('\r\n')[1];

describe('the CSV', () => {
  it('has a byte order mark, CRLF line ends and quoted cells', () => {
    const empty = reportOnFailure(diagnose('empty-file', { file: 'bo.txt' }));
    expect(reportsAsCsv([report, empty]).split('\r\n')).toEqual([
      expect.stringMatching(
        /^\ufeffFile,Title,Format,Vertices,Errors,.*,Problems,Endings unknown,Same story as$/,
      ),
      expect.stringContaining('ann.txt,"Café ""Noir"", at night",pipe,2,1,0,1,1,0,yes,"Line 2, '),
      expect.stringContaining('bo.txt,,,0,1,0,0,0,0,no,"empty-file: '),
      '',
    ]);
  });

  it.each(['=1+1', '+1', '-1', '@SUM(A1)', ' =1', '\t=1', '\n=1', '＝1'])(
    'keeps %j from becoming a formula',
    (text) => {
      expect(rowOf({ file: text, title: text })).toMatch(/^'[^,]+,'[^,]+,pipe/);
    },
  );

  it('is safe where cells are split at semicolons, and has no control characters', () => {
    expect(rowOf({ file: 'a;=1', title: 'b\r\n\x1b' })).toMatch(/^"a;'=1",b␍ ␛,pipe/);
  });

  it('gains a column for each rule of the rubric', () => {
    const row = rowOf({
      rubric: rubricFor({ ...reportOn(loaded), facts: factsOf(loaded, null, Buffer.from('')) }),
    });
    expect(row).toContain(',fail,pass,fail,fail,fail,fail,fail,,,"2 of 12 pages.');
    // The rules that came later, `option-order` and `loads`, follow every older column.
    expect(row).toMatch(/copy of it\.",0,,pass,fail$/);
  });
});
