import { describe, expect, test } from 'vitest';
import { parseCondition, parseEffect } from '../../../shared/story/rules/parse';
import { isNameKind } from '../../../shared/story/rules/syntax-tree';
import { abilityFor, offeredClauses, summaryOf } from './clauses';
import { blankClauses, phraseOf, readClause, splitCondition, writeClause } from './clauses';

const NAMES = ['lamp', 'BACK STAIRS', 'and', 'at', 'set', '12', '2nd', 'say "when"', 'clé', 'a-b'];

describe.each([
  ['if', parseCondition],
  ['do', parseEffect],
] as const)('each form of %s', (field, parse) => {
  test.each(NAMES)('is written so that it parses and reads back, with the name %s', (name) => {
    for (const form of blankClauses(field)) {
      const words = form.words.map((word, at) => (isNameKind(form.terms[at]?.kind) ? name : word));
      for (const isNegated of field === 'if' ? [false, true] : [false]) {
        const clause = { ...form, words, isNegated };
        const source = writeClause(clause);
        expect(parse(source), source).toHaveProperty('rule');
        expect(readClause(field, source), source).toEqual(clause);
      }
    }
  });

  test('is offered once, whatever its spellings', () => {
    const forms = offeredClauses(field);
    const named = forms.map((form) => ({
      ...form,
      words: form.words.map((word) => (word === '1' ? '7' : word || 'x')),
    }));
    const rules = named.map((clause) => JSON.stringify(parse(writeClause(clause))));
    expect(new Set(rules).size).toBe(forms.length);
    expect(new Set(forms.map((form) => summaryOf(form, 'page'))).size).toBe(forms.length);
  });

  test('has a picker for every slot in its sentence', () => {
    for (const form of blankClauses(field)) {
      const slots = form.terms.flatMap(({ kind }, at) => (kind ? [at] : []));
      for (const isNegated of [false, true]) {
        const pieces = phraseOf({ ...form, isNegated });
        expect(pieces.filter((piece) => typeof piece === 'number')).toEqual(slots);
      }
    }
  });
});

test('a negated test has words of its own', () => {
  const clause = readClause('if', 'NOT has lamp');
  expect(clause && phraseOf(clause)).toEqual(['The player has no', 1]);
});

test('a slot asks for an item that fits it', () => {
  const abilities = (field, source) =>
    readClause(field, source).terms.map((_, at) =>
      abilityFor(field, readClause(field, source), at),
    );
  expect(abilities('if', 'box is closed')[0]).toBe('open');
  expect(abilities('do', 'put key on shelf')).toEqual([undefined, undefined, undefined, 'hold']);
});

test('a list of tests is split at each "and", but not inside a name', () => {
  expect(splitCondition('has "cup and ball" AND not lit and gold>=3')).toEqual([
    'has "cup and ball"',
    'not lit',
    'gold>=3',
  ]);
});

test.each(['a and b or c', 'not (a and b)', 'a and gold > toll * 2', 'has lamp and ', 'has'])(
  '"%s" is left whole, to be typed',
  (source) => {
    expect(splitCondition(source)).toEqual([source]);
    expect(readClause('if', source)).toBeUndefined();
  },
);
