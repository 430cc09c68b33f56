import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { chances } from '../../explorer/testing/chances';
import { loaderFaults } from './course-loader';
import { hasPython, loadInPython } from './testing/python-loader';

const PIPE = 'START| A, B| Do you a) row or b) swim?\n\nA| B| Oars. a) Swim\nB|| Wet. The end.\n';
const page = (rest = '') => `{ "adjacent": [], "text": "x"${rest} }`;
const faults = (text, format) =>
  loaderFaults(Buffer.from(text), format).map(({ line, why }) => `${line}: ${why}`);

describe('the faults of a pipe file', () => {
  it.each([
    PIPE,
    `A title\n\n${PIPE}`,
    `\ufeffA title\n${PIPE}`,
    PIPE.replaceAll('\n', '\r'),
    PIPE.replace('A, B', 'A,,B, '),
    PIPE.replace('A, B', '\x1fA\u00a0,B\u0085'),
    PIPE.replace('Oars.', 'Oars.\u2028\f'),
    `${PIPE}\x1a`,
  ])('are none in %j', (text) => expect(faults(text, 'pipe')).toEqual([]));

  it.each([
    [PIPE.replace('Oars.', 'Oars.\n'), /^4: .*one line.*"A"/],
    [PIPE.replace('Wet.', 'Wet | cold.'), /^4: .*3 bars/],
    [PIPE.replace('B||', 'B|'), /^4: .*1 bar /],
    [PIPE.replace('START| A, B|', 'START｜ A, B｜'), /^1: .*0 bars/],
    [`\ufeff${PIPE}`, /^1: .*byte order mark/],
    [PIPE.replace('A, B', 'A, ,B'), /^1: .*extra comma/],
    [PIPE.replace('A, B', 'a, B'), /^1: No page is named exactly "a"/],
    [`${PIPE}A|| Again.`, /^3: .*"A" for the one on line 5/],
    [PIPE.replace('START', 'Start'), /^null: .*START/],
    [Buffer.from(PIPE.replace('Oars', 'Café'), 'latin1'), /^3: .*not UTF-8/],
  ])('are only the cause in %j', (text, fault) => {
    expect(faults(text, 'pipe')).toEqual([expect.stringMatching(fault)]);
  });
});

describe('the faults of a JSON file', () => {
  it.each([
    page(', "items": ["broom"], "dirty": true'),
    page(', "odds": [NaN, -Infinity]'),
    '{ "text": 1, "adjacent": [], "text": "NaN" }',
  ])('are none with the page %s', (text) => {
    expect(faults(`{ "START": ${text} }`, 'json')).toEqual([]);
  });

  it.each([
    [`\ufeff{ "START": ${page()} }`, /^1: .*byte order mark/],
    [`{\n// Mine\n"START": ${page()} }`, /^2: .*no comments/],
    [`{\n"START": ${page()},\n}`, /^2: .*no comma/],
    [`{\n"START": ${page(', "a": "b\nc"')} }`, /^2: .*same line/],
    [`{\n"START": ${page(', "dirty": True')} }`, /^2: .*lower case/],
    [`{\n"$story": { "title": "T" },\n"START": ${page()} }`, /^2: .*"\$story".*no "text"/],
    ['{\n"START": { "text": "x" } }', /^2: .*"adjacent"/],
    ['{ "START": { "text": "x", "adjacent": [{ "to": "START" }] } }', /^1: .*list of names/],
    ['{ "START": { "text": "x", "adjacent": [\n"START",\n"START "] } }', /^3: .*"START "/],
    [`{\n"START": ${page()},\n"START": ${page()} }`, /^2: .*line 3/],
    ['[]', /^1: .*one \{ \}/],
    ['['.repeat(100_000), /^1: /],
  ])('are only the cause in file %#', (text, fault) => {
    expect(faults(text, 'json')).toEqual([expect.stringMatching(fault)]);
  });
});

const SLIPS = [
  ...'|,\n\r \t"\\{}[]:0\ufeff\u00a0\u0085\u2028\x1c\x1a\f\u200bé',
  ...[', ,', '\r\n', 'NaN', '-Infinity', '//', '/**/', '"x": NaN,', '"text": 1,', '\\u12'],
];

/** Gives the file one or two of the slips that people and their editors make. */
function damaged(text: string, seed: number): Buffer {
  const { below } = chances(seed, 0x9e3779b1);
  for (let left = 1 + below(2); left > 0; left--) {
    const marks = [...text.matchAll(/^|[|,"{}[\]:\n]/g)].map(({ index }) => index + below(2));
    const at = below(4) ? marks[below(marks.length)] : below(text.length);
    const [lines, kind] = [text.split('\n'), below(8)];
    if (kind === 0) text = text.slice(0, at) + text.slice(at + 1);
    else if (kind === 1) text = lines.toSpliced(below(lines.length), 1).join('\n');
    else if (kind === 2) text = lines.toSpliced(1, 0, lines[below(lines.length)]).join('\n');
    else text = text.slice(0, at) + SLIPS[below(SLIPS.length)] + text.slice(at);
  }
  if (below(6) === 0) text = text.replaceAll('\n', below(2) ? '\r\n' : '\r');
  if (below(12) === 0) text = `\ufeff${text}`;
  return Buffer.from(text, below(12) ? 'utf8' : below(2) ? 'latin1' : 'utf16le');
}

function expectAgreement(stories: string[], variants: number) {
  const read = loadInPython(stories.map((bytes) => ({ format: 'pipe', bytes })));
  const asJson = read.map(({ pages }) => {
    const entries = Object.entries<[string[], string]>(pages).map(
      ([name, [adjacent, text]]) =>
        `${JSON.stringify(name)}: ${JSON.stringify({ adjacent, text })}`,
    );
    return `{\n${entries.join(',\n')}\n}\n`;
  });
  const files = Object.entries({ pipe: stories, json: asJson }).flatMap(([format, texts]) =>
    texts.flatMap((text, story) =>
      Array.from({ length: variants + 1 }, (_, seed) => ({
        format,
        bytes: seed === 0 ? Buffer.from(text) : damaged(text, story * variants + seed),
      })),
    ),
  );
  const results = loadInPython(files);
  files.forEach(({ format, bytes }, at) => {
    const { takes, dropped, broken, error, line } = results[at];
    const found = loaderFaults(bytes, format);
    const [lines, file] = [found.map((fault) => fault.line), JSON.stringify(bytes.toString())];
    expect(found.length === 0, file).toBe(takes);
    if (error === 'UnicodeDecodeError') expect(found[0].why, file).toContain('not UTF-8');
    // Python blames the bracket after a trailing comma, or since 3.13 the comma.
    else if (error === 'JSONDecodeError' && !found[0].why.includes('no comma may'))
      expect(lines, file).toEqual([line]);
    else if (format === 'pipe') {
      // A link to a page that was dropped is not blamed as well.
      const least = dropped.length > 0 ? dropped : broken;
      expect(lines, file).toEqual(expect.arrayContaining(least));
      expect([...dropped, ...broken, ...(error ? [null] : [])], file).toEqual(
        expect.arrayContaining(lines),
      );
    }
  });
  const taken = results.filter(({ takes }) => takes).length;
  expect(Math.min(taken, files.length - taken)).toBeGreaterThan(files.length / 10);
}

describe.skipIf(!hasPython)('a loader in Python (skipped where there is no python3)', () => {
  it('agrees on damaged copies of a small story', () => {
    expectAgreement([PIPE, `A title\n${PIPE}`], 500);
  });

  const corpus = process.env.WAYFORK_CORPUS;
  it.skipIf(!corpus)("agrees on real students' stories, and on damaged copies of them", () => {
    const folder = path.join(corpus, 'pipe');
    const stories = readdirSync(folder).map((name) =>
      readFileSync(path.join(folder, name), 'utf8'),
    );
    expect(stories.length).toBeGreaterThanOrEqual(6);
    expectAgreement(stories, 150);
  });
});
