import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { calculate, LARGEST, mapVariables, rangeOf } from './expression';
import { parseCondition, parseEffect } from './parse';

const VALUES = { gold: 7, toll: 2, roll: 5, to: 3 };

function valueOf(source) {
  const { value } = parseEffect(`x = ${source}`).rule;
  const expression = mapVariables(value, (name) => VALUES[name]);
  return calculate(expression, Number, ([, high]) => high);
}

describe('an expression', () => {
  it.each([
    ['gold', 7],
    ['gold - toll - 1', 4],
    ['1 + gold * toll', 15],
    ['(1 + gold) * toll', 16],
    ['gold / toll', 3],
    ['-7 / toll', -4],
    ['gold / 0', 0],
    ['0 * -1', 0],
    ['roll 1 to 6 + 10', 16],
    ['2 * roll toll to (gold + 1)', 16],
    ['roll gold to toll', 7],
    ['roll - to', 2],
    ['999999999999 * 999999999999', LARGEST],
  ])('%s comes to %d', (source, value) => {
    expect(valueOf(source)).toBe(value);
  });

  it.each([
    ['gold = gold*2', 'space on each side'],
    ['gold = gold -2', 'space on each side'],
    ['gold = 12345678901234567890', '15 digits'],
    ['gold += 1.5', 'whole'],
    ['die = 2d6', 'roll 1 to 6'],
    ['die = roll 6', 'roll 1 to 6'],
    ['die = random(1, 6)', 'roll 1 to 6'],
    ['gold = gold +', 'Write it like'],
  ])('is refused in %j', (source, hint) => {
    expect(parseEffect(source)).toEqual({ fault: expect.stringContaining(hint) });
  });

  it('may stand on both sides of a comparison, inside the brackets of a condition', () => {
    expect(parseCondition('not ((gold + 1) * 2 >= toll or 3 < gold)').rule).toMatchObject({
      part: { parts: [{ type: 'relate', other: { variable: 'toll' } }, { value: 3 }] },
    });
  });

  it('stays within its range', () => {
    const small = fc.integer({ min: -5, max: 5 });
    const { sum } = fc.letrec((tie) => ({
      sum: fc.oneof(
        { maxDepth: 3 },
        small,
        fc.record({ variable: fc.nat(1) }),
        fc.record({
          sign: fc.constantFrom('+', '-', '*', '/', 'roll'),
          of: fc.tuple(tie('sum'), tie('sum')),
        }),
      ),
    }));
    const property = fc.property(sum, small, small, fc.nat(1), (expression, a, b, end) => {
      const [low, high] = rangeOf(expression, () => [-5, 5]);
      const value = calculate(
        expression,
        (key) => [a, b][key],
        (range) => range[end],
      );
      return low <= value && value <= high;
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});
