import { describe, expect, it } from 'vitest';
import { diagnosticsOf, filesOf, problemsIn } from '../formats/testing/readers';

const codesOf = (START) =>
  diagnosticsOf(filesOf({ START: { adjacent: ['END'], ...START }, END: {} })).map(
    ({ code }) => code,
  );
const detail = (condition) => ({ details: [{ if: condition, text: 'x' }] });

describe('already-visited', () => {
  it('is said at the line of the rule', () => {
    const lines = [
      '{ "START": { "details": [',
      '{ "text": "x" },',
      '{ "if": "not visited START", "text": "y" }] } }',
    ];
    expect(problemsIn(filesOf(lines.join('\n')))).toEqual(['3 already-visited']);
  });

  it.each([
    detail('visited END or not (visited START)'),
    { dark: 'not visited START' },
    { adjacent: [{ to: 'END', if: 'not visited START' }] },
    { actions: [{ verb: ['hum', 'sing'], if: 'not visited START' }] },
  ])('is said once of %j', (fields) => {
    expect(codesOf(fields)).toEqual(['already-visited']);
  });

  it.each(['not visited END', 'visited START', 'not (not visited START)'])(
    'is not said of %s',
    (condition) => {
      expect(codesOf(detail(condition))).toEqual([]);
    },
  );
});

describe('never-locked', () => {
  it.each([
    [{ once: true }, ['never-locked']],
    [{ if: ' ' }, ['never-locked']],
    [{ if: 'visited END' }, []],
    [{ if: 'visited END', once: true }, []],
    [{ if: 'not' }, ['bad-condition']],
  ])('beside %j gives %j', (rules, codes) => {
    expect(codesOf({ adjacent: [{ to: 'END', locked: 'Shut.', ...rules }] })).toEqual(codes);
  });
});
