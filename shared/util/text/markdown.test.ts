import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { patternFor } from '../../play/transcript/find';
import { plainWords, proseOf, readMarkdown } from './markdown';
import { isPart, plainText, withMatches } from './markup';

const sketch = (markup) =>
  typeof markup === 'string'
    ? markup
    : `${markup.type}${markup.name ? `:${markup.name}` : ''}<${markup.children.map(sketch).join('')}>`;
const drawn = (text) => readMarkdown(text).map(sketch).join(' ');
const plain = (text) => readMarkdown(text).map(plainText).join('\n\n');

describe('Markdown', () => {
  test.each([
    ['A *b* __c__\nd', 'paragraph<A emphasis<b> strong<c>\nd>'],
    ['# One\n### Two', 'heading<One> subheading<Two>'],
    ['> a\n>\n> b\n\n***', 'quote<paragraph<a>\nparagraph<b>> rule<———>'],
    ['- a\n- b', 'list<item<marker<• >paragraph<a>>\nitem<marker<• >paragraph<b>>>'],
    ['[go *on*](javascript:alert(1))', 'paragraph<go emphasis<on>>'],
    ['![A *toll* \\*](a.png "title")', 'paragraph<picture:a.png<A toll *>>'],
    ['![](art/Old bridge (1).PNG)', 'paragraph<picture:art/Old bridge (1).PNG<>>'],
    ['![a](<é b.png>) ![c](d.png)', 'paragraph<picture:é b.png<a> picture:d.png<c>>'],
  ])('reads %j', (text, tree) => expect(drawn(text)).toBe(tree));

  test.each([
    '<b onclick="x()">bold</b> &amp; &#27; <!-- note --> <https://example.com>',
    '1) Run\n2) Hide\n7) Wait',
    '1986. A good year',
    '[note]: remember',
    '~~~ The end ~~~',
    "`one' and `two'",
    '2 * 3 * 4 and {my_own_gold}',
  ])('keeps %j as typed', (text) => expect(plain(text)).toBe(text));

  test('reads an indented line as prose', () => {
    expect(drawn('One\n\n      *Two*')).toBe('paragraph<One> paragraph<emphasis<Two>>');
  });

  test('counts up from a repeated number, afresh in each list', () => {
    expect(plain('1. a\n1. b\n1. c\n\nx\n\n1. d')).toBe('1. a\n2. b\n3. c\n\nx\n\n1. d');
  });

  test('gives labels and titles their words alone', () => {
    expect(plainWords('1. Pay **{toll}** [now](x)')).toBe('1. Pay {toll} now');
    expect(proseOf('![A door](a)\n\n- a) *run*\n- b) hide').trim()).toBe('a) run\n\nb) hide');
  });

  test.each([
    ['quotations', `${'>'.repeat(50_000)} word`],
    ['lists', `${'- '.repeat(40_000)}word`],
    ['emphasis', `${'*'.repeat(40_000)}word${'*'.repeat(40_000)}`],
    ['brackets', `${'['.repeat(40_000)}word${']'.repeat(40_000)}`],
    ['pictures', `${'!['.repeat(10_000)}word${'](a)'.repeat(10_000)}`],
    ['addresses', `${'![a]('.repeat(15_000)}word`],
    ['length', '*word* '.repeat(1_000_000)],
  ])('survives a flood of %s, and keeps the words', (_kind, text) => {
    const blocks = readMarkdown(text);
    expect(blocks?.every(isPart) ?? true).toBe(true);
    expect(blocks?.map(plainText).join('') ?? text).toContain('word');
  });

  test('loses no word, and makes only trees that a save can hold', () => {
    const signs = [
      '*',
      '**',
      '_',
      '\n',
      '\n\n',
      '> ',
      '- ',
      '1) ',
      '# ',
      '    ',
      '---',
      '[',
      ']',
      '`',
      '<',
      '\\',
      ' ',
      'w',
    ];
    const texts = fc.array(fc.constantFrom(...signs), { maxLength: 60, size: 'max' });
    const property = fc.property(texts, (parts) => {
      const blocks = readMarkdown(parts.join('')) ?? [{ type: 'paragraph', children: parts }];
      expect(blocks.every(isPart)).toBe(true);
      expect(blocks.map(plainText).join('').split('w').length).toBe(
        parts.join('').split('w').length,
      );
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

test('a match is marked across the parts that it spans', () => {
  const [block] = readMarkdown('The **old to**ll, the old toll');
  expect(sketch(withMatches(block, patternFor('the old toll')))).toBe(
    'paragraph<match<The >strong<match<old to>>match<ll>, match<the old toll>>',
  );
});
