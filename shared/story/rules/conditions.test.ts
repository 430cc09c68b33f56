import { describe, expect, it } from 'vitest';
import { literalsIn, requiredLiterals } from './conditions';
import { evaluate, evaluateBy } from './meaning';
import { parseCondition } from './parse';

const parsed = (source) => parseCondition(source).rule;
const written = (literals) =>
  literals.map(([{ variable }, value]) => (value ? '' : '!') + variable);

describe('the walker of conditions', () => {
  it.each([
    ['a and (b or c)', ['a', 'b', 'c'], ['a']],
    ['not (a or not b)', ['!a', 'b'], ['!a', 'b']],
    ['not (a and b)', ['!a', '!b'], []],
    ['not not a', ['a'], ['a']],
  ])('finds the literals of "%s", and those that it requires', (source, all, required) => {
    expect(written(literalsIn(parsed(source)))).toEqual(all);
    expect(written(requiredLiterals(parsed(source)))).toEqual(required);
  });

  it('decides a condition from some of its tests only if the others make no difference', () => {
    const condition = parsed('not (a and not (b or not c))');
    const values = [true, false, null];
    const ifUnknown = (value) => (value === null ? [0, 1] : [Number(value)]);
    const cases = (of) =>
      of('a').flatMap((a) => of('b').flatMap((b) => of('c').map((c) => ({ a, b, c }))));
    for (const known of cases(() => values)) {
      const games = cases((name) => ifUnknown(known[name]));
      const results = new Set(
        games.map((game) => evaluate(condition, { get: (_, key) => game[key] })),
      );
      const expected = results.size === 1 ? [...results][0] : null;
      expect(evaluateBy(condition, ({ variable }) => known[variable])).toBe(expected);
    }
  });
});
