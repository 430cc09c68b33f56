import { describe, expect, it } from 'vitest';
import { ruleName } from './lexer';
import { parseCondition, parseEffect } from './parse';

const compare = (variable, operator, amount) => ({ type: 'compare', variable, operator, amount });
const flag = (name) => compare(name, '!=', 0);

describe('conditions', () => {
  it.each([
    ['HAS oar', { type: 'has', item: 'oar' }],
    ['clean "BOAT SHED"', { type: 'clean', vertex: 'BOAT SHED' }],
    ["visited 'BOAT SHED'", { type: 'visited', vertex: 'BOAT SHED' }],
    ['defeated 12', { type: 'defeated', vertex: '12' }],
    ['gate-open', flag('gate-open')],
    ['clean', flag('clean')],
    ['gold>=3', compare('gold', '>=', 3)],
    ['gold = -1', compare('gold', '==', -1)],
    [
      'a or not b and c',
      {
        type: 'or',
        parts: [flag('a'), { type: 'and', parts: [{ type: 'not', part: flag('b') }, flag('c')] }],
      },
    ],
    ['not (a or b)', { type: 'not', part: { type: 'or', parts: [flag('a'), flag('b')] } }],
  ])('reads %s', (source, rule) => {
    expect(parseCondition(source)).toEqual({ rule });
  });

  it.each(['has', 'a and', '(a', 'a && b', 'clean BOAT SHED', 'has "oar', 'set a'])(
    'refuses %s',
    (source) => {
      expect(parseCondition(source)).toEqual({ fault: expect.stringContaining('Write it like') });
    },
  );

  it('nests 50 levels and no more', () => {
    const nested = (levels) => `${'('.repeat(levels)}a${')'.repeat(levels)}`;
    expect(parseCondition(nested(50))).toEqual({ rule: flag('a') });
    expect(parseCondition(nested(51)).fault).toContain('50 levels');
    expect(parseCondition(`${'not '.repeat(51)}a`).fault).toContain('50 levels');
    expect(parseCondition(`${'a or '.repeat(5000)}a`).fault).toContain('1000 words');
  });

  it.each(['oar', 'and', 'has', 'two words', 'say "hi"', 'a\\b'])(
    'can name the item %s',
    (item) => {
      expect(parseCondition(`has ${ruleName(item)}`)).toEqual({ rule: { type: 'has', item } });
    },
  );
});

describe('effects', () => {
  it.each([
    ['set lit', { type: 'assign', variable: 'lit', amount: 1 }],
    ['clear lit', { type: 'assign', variable: 'lit', amount: 0 }],
    ['give "tin cup"', { type: 'give', item: 'tin cup' }],
    ['remove oar', { type: 'remove', item: 'oar' }],
    ['gold += 2', { type: 'add', variable: 'gold', amount: 2 }],
    ['gold-=2', { type: 'add', variable: 'gold', amount: -2 }],
    ['gold = 7', { type: 'assign', variable: 'gold', amount: 7 }],
  ])('reads %s', (source, rule) => {
    expect(parseEffect(source)).toEqual({ rule });
  });

  it.each(['', 'lit', 'gold == 2', 'set a and set b'])('refuses %j', (source) => {
    expect(parseEffect(source)).toEqual({ fault: expect.stringContaining('Write it like') });
  });
});
