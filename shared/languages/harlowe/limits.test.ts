import { expect, it } from 'vitest';
import { loadStory } from '../../formats/load-story';
import { check } from './testing/stories';

const repeated = (times, text) => Array(times).fill(text).join('');

it.each([
  ['a goto that comes round', { Start: '(goto: "B")', B: '(goto: "Start")' }, /1,000/],
  ['a passage that displays itself', '(display: "Start")', /150/],
  ['a text that prints itself', '(set: $a to "$a")$a', /150/],
  ['loops in loops', repeated(4, '(for: each _n, ...(range: 1, 99))[') + 'x]]]]', /200,000/],
  [
    'a text that doubles',
    '(set: $a to "ab")(for: each _n, ...(range: 1, 60))[(set: $a to it + it)]',
    /1,000,000/,
  ],
  [
    'a list that doubles',
    '(set: $a to (a: 1))(for: each _n, ...(range: 1, 60))[(set: $a to (a: it, it))]',
    /000/,
  ],
  [
    'a loop of revisions',
    '|a>[x](for: each _n, ...(range: 1, 20000))[|b>[y](replace: ?a)[z]]',
    /200,000/,
  ],
  ['a long range', '(print: (range: 1, 999999999999))', /000/],
])('stops %s, and names the limit', (_name, passages, limit) => {
  const stops = check(passages).diagnostics.filter(({ code }) => code === 'harlowe-limit');
  expect(stops).toMatchObject([{ message: expect.stringMatching(limit) }]);
});

it.each([
  ['brackets', `(print: ${repeated(5000, '(')}1${repeated(5000, ')')})`],
  ['operators', `(print: 1${repeated(20_000, ' + 1')})`],
])('reports a macro with too many %s', (_name, body) => {
  expect(check(body).diagnostics).toMatchObject([{ code: 'harlowe-error', line: 4 }]);
});

it.each([
  ['macros', repeated(1_500_000, '(a:)')],
  ['markup', `$a ${repeated(2_000_000, '[x]')}`],
  ['lines in one passage', `$a${repeated(1_500_000, '\nx')}`],
  ['comparisons', repeated(2000, `(if: $a is 1${repeated(600, ' or 2')})[]`)],
])('refuses a story with too many %s before parsing it', (_name, body) => {
  const bytes = Buffer.from(`:: StoryData\n{ "format": "Harlowe" }\n:: Start\n${body}`);
  expect(loadStory({ main: { name: 'heavy.twee', bytes } })).toMatchObject({
    problem: { code: 'too-many-parts', message: expect.stringContaining('11,000,000 points') },
  });
});
