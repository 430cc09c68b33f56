import { describe, expect, it } from 'vitest';
import { cleanName, cleanText } from './clean';
import { nearest } from './nearest';
import { countOf, listOf, quoted, spokenName, withArticle, withThe } from './prose';
import { phraseOf, wordsOf } from './words';

describe('cleaning', () => {
  it('keeps tabs, line breaks and joined emoji', () => {
    expect(cleanText('a\tb\r\n\r\rc 👩\u200d🚀')).toBe('a\tb\n\n\nc 👩\u200d🚀');
  });

  it('leaves single spaces inside a name', () => {
    expect(cleanName(' OLD \t MILL\tROAD\n')).toBe('OLD MILL ROAD');
  });
});

describe('nearest', () => {
  it.each([
    ['lmap', 'LAMP'],
    ['celar', 'CELLAR'],
    ['attic', null],
    ['b', null],
  ])('takes %s for %s', (word, meant) => {
    expect(nearest(word, ['A', 'MAP', 'LAMP', 'CELLAR'])).toBe(meant);
  });
});

describe('words', () => {
  it('splits a command, keeping commas and inner apostrophes', () => {
    expect(wordsOf('Take "Ann’s" cap, now!')).toEqual(['take', "ann's", 'cap', ',', 'now']);
  });

  it('reads full-width letters as plain ones', () => {
    expect(wordsOf('ＴＡＫＥ\u3000ｃａｐ')).toEqual(['take', 'cap']);
  });

  it('gives a name as it is typed', () => {
    expect(['Brass_Key', 'brass-key', '?'].map(phraseOf)).toEqual(['brass key', 'brass key', '?']);
  });
});

describe('prose', () => {
  it('chooses an article', () => {
    expect(['oar', 'keys', 'glass', 'the map'].map(withArticle)).toEqual([
      'an oar',
      'some keys',
      'a glass',
      'the map',
    ]);
    expect(withThe('an oar')).toBe('the oar');
  });

  it('lists, counts, speaks and quotes', () => {
    expect(listOf(['a', 'b', 'c'], 'or')).toBe('a, b or c');
    expect([countOf(1, 'line'), countOf(1200, 'line')]).toEqual(['1 line', '1,200 lines']);
    expect(['OLD_PIER', 'OldPier'].map(spokenName)).toEqual(['old pier', 'old pier']);
    expect(quoted('x'.repeat(99))).toBe(`"${'x'.repeat(57)}…"`);
  });
});

it('cleanText finds the same line ends wherever a long text is cut into pieces', () => {
  for (const lead of ['', 'a', 'ab', 'abc']) {
    expect(cleanText(lead + 'x\r\r\n'.repeat(20_000))).toBe(lead + 'x\n'.repeat(20_000));
  }
});

it('quoted shows a control character as a sign', () => {
  expect(quoted('\x1bfight')).toBe('"␛fight"');
});
