import { describe, expect, it } from 'vitest';
import { hasPython, loadInPython } from '../../check/report/testing/python-loader';
import { filesOf, open } from '../../formats/testing/readers';
import { convert } from './convert';
import { convertToPlain, plainAdvice } from './plain';

const plain = (source, target = 'json') => convertToPlain(open(filesOf(source)), target);
const TITLED =
  '\ufeffRain\n\nBy the sea.\n\nSTART| end| Café.\n\nDo you\na) leave?\n\nEND|| Sun.\n';
const DRESSED = {
  $story: { title: 'T', author: 'Me', start: 'Hall', markdown: true },
  Hall: {
    short: 'The hall',
    text: 'A *big* hall.',
    adjacent: [{ to: 'Out', label: 'Leave' }, 'Hall'],
  },
  Out: { text: 'Free.', ending: 'win' },
};
const TWEE =
  ':: StoryTitle\nT\n\n:: Start\nGo [[left->Cave]] or [[Sea]].\n\n:: Cave\nDark.\n\n:: Sea\nWet.\n';
const BONUS = { START: { adjacent: [], text: 'Dust.', items: ['broom'], dirty: true } };

describe('a plain story', () => {
  it('has one line for each page in pipe text, with names spelt exactly', () => {
    expect(plain(TITLED, 'pipe')).toEqual({
      text: 'START| END| Café. Do you a) leave?\n\nEND|| Sun.\n',
      notes: ['Left out: the title and the introduction.'],
    });
  });

  it('begins at START, offers labelled links in its text, and names what it lacks', () => {
    const { text, notes } = plain(DRESSED);
    expect(JSON.parse(text)).toEqual({
      START: { adjacent: ['Out', 'START'], text: 'A big hall.\na) Leave\nb) Hall' },
      Out: { adjacent: [], text: 'Free.' },
    });
    expect(notes.join(' ')).toMatch(
      /title, the author, Markdown.*titles of pages.*win.*"Hall" is named START/,
    );
  });

  it('keeps the bonus fields in JSON', () => {
    expect(JSON.parse(plain(BONUS).text)).toEqual(BONUS);
  });

  it.each([
    [BONUS, 'pipe', 'items and a dirty floor'],
    [{ START: { adjacent: [{ to: 'START', once: true }] } }, 'json', 'only once'],
    ['START| GONE| a) Go', 'json', '"GONE"'],
    ['START|| A | B', 'pipe', 'a bar in its text'],
    ['START|| One\nSTART|| Two', 'json', 'also defined'],
    [{ $story: { start: 'A' }, A: { adjacent: ['START'] }, START: {} }, 'json', 'Rename START'],
    [TITLED, 'twee', '.txt or a .json'],
  ])('is refused for %j as %s', (source, target, why) => {
    expect(plain(source, target).refused.join()).toContain(why);
  });

  it.skipIf(!hasPython)('is taken by a loader in Python (skipped without python3)', () => {
    const files = [TITLED, DRESSED, TWEE].flatMap((source) =>
      ['pipe', 'json'].map((format) => ({ format, bytes: plain(source, format).text })),
    );
    const results = loadInPython(files);
    expect(results.map(({ takes }) => takes)).toEqual(files.map(() => true));
    expect(results[1].pages.START[1]).toContain('Café');
    expect(results[4].pages.START).toEqual([['Cave', 'Sea'], 'Go left or Sea. a) left b) Sea']);
  });
});

it.each([
  [TITLED, 'json', true],
  [TITLED, 'pipe', true],
  [TITLED, 'twee', false],
  ['START|| Sun.', 'json', false],
  [{ $story: { title: 'T' }, START: { text: 'x', do: 'set lit' } }, 'json', false],
])('advises --plain for %j as %s: %s', (source, target, isAdvised) => {
  const loaded = open(filesOf(source));
  const advice = plainAdvice(loaded, target, convert(loaded, target).text);
  expect(advice).toEqual(isAdvised ? [expect.stringContaining('--plain')] : []);
});
