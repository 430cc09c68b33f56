import { readdirSync } from 'node:fs';
import path from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { folderOf, JSON_COPY, PIPE, reportsOf, rowsOf, slashed, zipOf } from './testing/class-sets';
import { unzip, ZIP_LIMITS } from './unzip';

const onDisk = (zip) => [path.join(folderOf({ 'class.zip': zip }), 'class.zip')];

describe('a zip', () => {
  it('is checked as a folder, with the zips in it and without its wrapper counting as a student', () => {
    const zip = zipOf({
      'set/ann.txt': PIPE,
      'set/bob.json': JSON_COPY,
      'set/cy.zip': zipOf({ 'a.txt': PIPE, 'b.json': JSON_COPY }),
      '__MACOSX/set/._ann.txt': 'x',
    });
    const rows = reportsOf(onDisk(zip), { rubric: true });
    expect(rows.map(({ file, rubric }) => [slashed(file), rubric.checks.at(-1).passed])).toEqual([
      ['set/ann.txt', false],
      ['set/bob.json', false],
      ['set/cy.zip/a.txt', true],
      ['set/cy.zip/b.json', true],
    ]);
  });

  it.each([
    ['cp866', ['Глеб', 'Иван']],
    ['cp437', ['Jürgen', 'René']],
    ['shift_jis', ['さとうはなこの物語', 'やまだたろうの物語']],
    ['euc-kr', ['김민준의 이야기', '이서연의 이야기']],
  ])('has a row for each student whose name is in %s', (codePage, names) => {
    const files = ['ann', ...names].map((name) => [iconv.encode(`${name}/a.txt`, codePage), PIPE]);
    expect(rowsOf(onDisk(zipOf(files)))).toEqual(
      ['ann', ...names].map((name) => `${name}/a.txt: pipe`),
    );
  });

  it('has a row for each of the entries that share a name', () => {
    const names = ['ann/a.txt', 'ann/a (2).txt', 'ann/a.txt', 'bob/a.txt'];
    const zip = zipOf(names.map((name) => [name, PIPE]));
    expect(
      reportsOf(onDisk(zip))
        .map(({ file }) => slashed(file))
        .sort(),
    ).toEqual(['ann/a (2).txt', 'ann/a (3).txt', 'ann/a.txt', 'bob/a.txt']);
  });

  it.each(['cy.pdf', 'cy/a.pdf'])('has a row for %s when that cannot be had', (name) => {
    const zip = zipOf({ 'ann.txt': PIPE, 'bob.txt': PIPE, [name]: 'x'.repeat(5000) });
    zip.writeUInt32LE(10, zip.lastIndexOf('PK\x01\x02') + 24);
    expect(rowsOf(onDisk(zip)).at(-1)).toMatch(/^cy/);
  });

  it('is unpacked inside its folder, whatever its entries are called', () => {
    const names = [
      '../up.txt',
      '/root.txt',
      'a/../../b.txt',
      '..\\back.txt',
      'C:\\drive.txt',
      'UP.txt',
      'nul.txt',
    ];
    const outer = folderOf({});
    const [zip] = onDisk(zipOf(Object.fromEntries(names.map((name) => [name, PIPE]))));
    expect(unzip(zip, path.join(outer, 'in'), { ...ZIP_LIMITS })).toEqual(new Map());
    const written = readdirSync(outer, { recursive: true }).map(slashed);
    expect(written.filter((name) => name.endsWith('.txt'))).toHaveLength(names.length);
    expect(written.filter((name) => !/^in(\/|$)/.test(name))).toEqual([]);
  });

  it.each([
    [{ bytes: PIPE.length, entries: 9 }, /512 MB/],
    [{ bytes: 9999, entries: 1 }, /20,000 files/],
  ])('is not unpacked with only %o left', (left, limit) => {
    const [zip] = onDisk(zipOf({ 'a.txt': PIPE, 'b.txt': PIPE }));
    const outer = folderOf({});
    expect(unzip(zip, path.join(outer, 'in'), left)).toMatch(limit);
    expect(readdirSync(outer)).toEqual([]);
  });

  it('gives a row for each part that cannot be had', () => {
    const deep = zipOf({ 'b.zip': zipOf({ 'c.zip': zipOf({ 'a.txt': PIPE }) }) });
    const zip = zipOf({
      'ann.txt': PIPE,
      'bob.zip': 'PK',
      'cy.zip': deep,
      'di.txt': 'x'.repeat(5000),
    });
    // The last entry's size, as the zip's own list gives it.
    zip.writeUInt32LE(10, zip.lastIndexOf('PK\x01\x02') + 24);
    expect(rowsOf(onDisk(zip))).toEqual([
      'ann.txt: pipe',
      expect.stringMatching(/^bob.zip: .*damaged/),
      expect.stringMatching(/^cy.zip\/b.zip\/c.zip: .*inside 3 others/),
      expect.stringMatching(/^di.txt: .*damaged/),
    ]);
  });
});
