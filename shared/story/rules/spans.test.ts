import fc from 'fast-check';
import { expect, it } from 'vitest';
import { literalsIn } from './conditions';
import { parseCondition, parseEffect } from './parse';
import { PATTERNS } from './patterns';
import { ruleSpans, ruleWords } from './spans';
import { mapNames } from './syntax-tree';

const rolesIn = (field, source) =>
  ruleSpans(field, source).map(({ role, from, to }) => `${source.slice(from, to)}:${role}`);

it('gives each word its role, in a rule that is finished or not', () => {
  expect(rolesIn('if', 'not (clean "A B" or gold>=3) and has')).toEqual([
    ...['not:keyword', '(:punctuation', 'clean:keyword', '"A B":vertex', 'or:keyword'],
    ...[
      'gold:variable',
      '>=:punctuation',
      '3:keyword',
      '):punctuation',
      'and:keyword',
      'has:keyword',
    ],
  ]);
  expect(rolesIn('if', 'clean and visited 7')[0]).toBe('clean:variable');
  expect(rolesIn('do', 'give')).toEqual(['give:keyword']);
});

const SUMS = ['x', '7', 'x + 1', '2 * (y - x)', '(x) / 2', 'roll 1 to x', 'roll', 'to - roll'];

it.each(['if', 'do'])('finds just the names that the parser does, in "%s"', (field) => {
  const words = [...ruleWords(field), 'x', '"has"', '7'];
  const filled = PATTERNS[field].map(({ terms }) =>
    fc.tuple(
      ...terms.map(({ word, kind }) =>
        fc.constantFrom(
          ...({ comparison: ['=', '<'], number: ['7'], expression: SUMS }[kind] ??
            (kind ? words : [word])),
        ),
      ),
    ),
  );
  const clause = fc.oneof(...filled).map((parts) => parts.join(' '));
  const source = fc.array(clause, { minLength: 1, maxLength: field === 'if' ? 3 : 1 });
  let parsed = 0;
  const property = fc.property(source, fc.constantFrom(' and ', ' or not '), (clauses, joiner) => {
    const text = clauses.join(joiner);
    const { rule } = (field === 'if' ? parseCondition : parseEffect)(text);
    if (!rule) return;
    parsed++;
    const names = [];
    for (const [node] of literalsIn(rule))
      mapNames(node, (value, role) => names.push({ role, value }));
    const spans = ruleSpans(field, text).filter(({ role }) => !/keyword|punctuation/.test(role));
    expect(spans).toMatchObject(names);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect(parsed).toBeGreaterThan(100);
});
