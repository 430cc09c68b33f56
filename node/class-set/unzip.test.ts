import { readdirSync } from 'node:fs';
import path from 'node:path';
import AdmZip from 'adm-zip';
import { describe, expect, it } from 'vitest';
import { folderOf, JSON_COPY, PIPE, reportsOf, rowsOf, slashed } from './testing/class-sets';
import { unzip, ZIP_LIMITS } from './unzip';

function zipOf(files) {
  const zip = new AdmZip();
  for (const [at, [name, content]] of Object.entries(files).entries()) {
    // The library would tidy a name that it is given at first.
    const entry = zip.addFile(String(at), Buffer.from(content));
    entry.entryName = name;
  }
  return zip.toBuffer();
}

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
