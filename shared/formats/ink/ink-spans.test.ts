import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tokensOf } from '../token';
import { INK_LINES } from './ink-spans';

const tokensIn = (text: string) => tokensOf(text, INK_LINES, (name) => name === 'hall');
const marked = (text: string) =>
  tokensIn(text)
    .filter(({ kind }) => kind !== 'punctuation')
    .map(({ kind, from, to }) => `${kind} ${text.slice(from, to)}`)
    .join(', ');

test.each([
  ['=== hall(ref x) ===', 'name hall, keyword ref, variable x'],
  ['== function twice(x)', 'keyword function, anchor twice, variable x'],
  ['= stairs', 'anchor stairs'],
  ['INCLUDE acts/one.ink', 'keyword INCLUDE, field acts/one.ink'],
  ['VAR name = "Ann Lee"', 'keyword VAR, variable name'],
  ['~ temp way = -> hall', 'keyword ~, keyword temp, variable way, keyword ->, link hall'],
  ['* * (go) Go[.] on', 'marker * *, anchor go, keyword [, keyword ]'],
  ['+ {not lit} Wait', 'marker +, keyword {, keyword not, variable lit, keyword }'],
  ['- - Then [sic] <>', 'marker - -, keyword <>'],
  ['-> hall(2) ->', 'keyword ->, link hall, variable 2, keyword ->'],
  ['<- café', 'keyword <-, link café'],
  ['{lit: Day|Night}', 'keyword {, variable lit, keyword |, keyword }'],
  ['{~Heads|Tails}', 'keyword {~, keyword |, keyword }'],
  ['{\n- lit: Day\n}\n- Note: this', 'keyword {, marker -, variable lit, keyword }, marker -'],
  ['Hello # mood: sad', 'field # mood: sad'],
  [String.raw`No \# tag, VAR or 2 * 3`, ''],
  [
    'a // -> b\n/* c\n-> d */ e\nTODO: f',
    'comment // -> b, comment /* c, comment -> d */, comment TODO: f',
  ],
])('%j has %j', (text, tokens) => {
  expect(marked(text)).toBe(tokens);
});

test('a divert names the stitch or label that it may mean', () => {
  const text = '== yard\n= gate\n- (top) -> top\n-> gate.top\n-> hall.stairs.foot\n-> END';
  const anchors = (wanted: string) =>
    tokensIn(text).flatMap(({ kind, anchor }) => (kind === wanted ? [anchor] : []));
  expect(anchors('anchor')).toEqual(['yard.gate', 'yard.top']);
  expect(anchors('link')).toEqual(['yard.top', 'yard.top', 'hall.foot', undefined]);
});

test('the tokens of any text are in order and inside it', () => {
  const pieces = [...'*+-={}|[]():#~"\\ \n', '->', '<-', '<>', '/*', '*/', '//', 'hall', 'VAR '];
  const texts = fc.array(fc.constantFrom(...pieces), { size: 'medium' }).map((all) => all.join(''));
  const isInOrder = (text: string) =>
    tokensIn(text).every(
      ({ from, to }, at, all) => from >= (all[at - 1]?.from ?? 0) && from < to && to <= text.length,
    );
  fc.assert(fc.property(texts, isInOrder), { seed: 1, numRuns: 500 });
});
