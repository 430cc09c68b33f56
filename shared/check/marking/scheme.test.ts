import { expect, it } from 'vitest';
import { BUNDLED_SCHEMES } from './bundled-schemes';
import { readScheme, writeScheme } from './scheme';

const read = (text, encoding = 'utf8') =>
  readScheme({ name: 'a.json', bytes: Buffer.from(text, encoding) });

const SMALL = `{
  "wayforkScheme": 1,
  "title": "Café",
  "files": [],
  "rules": [
    { "rule": "start", "points": 1 },
    { "rule": "twelve-vertices",
      "number": 8, "points": 2 }
  ]
}`;

it.each(Object.entries(BUNDLED_SCHEMES))('reads back the scheme %s', (_, scheme) => {
  expect(read(writeScheme(scheme))).toEqual(scheme);
});

it('reads a scheme as Notepad saves it', () => {
  const saved = `\ufeff${SMALL.replaceAll('\n', '\r\n')}`;
  for (const encoding of ['utf8', 'utf16le']) expect(read(saved, encoding).title).toBe('Café');
});

it.each([
  ['"Café",', '"Café"', 4, 'a comma is missing'],
  ['"files": [],', '"files": [], "command": "python3 a.py",', 4, '"command" is not a field'],
  ['"points": 1', '"points": 1, "run": "ls"', 6, '"run" is not a field'],
  ['"points": 2', '"pionts": 2', 8, '"pionts" is not a field'],
  [', "points": 1', '', 6, '"points" is missing'],
  ['"points": 2', '"points": "2"', 8, '"points" must be a number'],
  ['"number": 8', '"number": 0.5', 8, '"number" must be 1, 2, 3'],
  ['"start"', '"begin"', 6, '"rule" must be start, twelve-vertices'],
  ['"start"', '"twelve-vertices"', 7, 'repeats a rule'],
  ['"points": 1', '"points": 1, "number": 2', 6, 'its rule counts nothing'],
  ['"points": 1', '"points": 1, "points": 5', 6, '"points" is given twice'],
  ['Scheme": 1', 'Scheme": 2, "later": 1', 2, 'needs a newer Wayfork'],
  ['"wayforkScheme"', '"START"', 1, 'not a marking scheme'],
])('says where it is damaged, when %s becomes %s', (whole, damaged, line, words) => {
  const { fault } = read(SMALL.replace(whole, damaged));
  expect(fault).toMatch(new RegExp(`^a.json, line ${line}: .*${words}`));
});
