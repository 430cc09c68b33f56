import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyChanges } from '../../../shared/formats/texts';
import { differences } from './differences';

test('turns any text into any other', () => {
  const text = fc
    .array(fc.constantFrom(...'abcdef\n\n\n'), { size: 'medium' })
    .map((characters) => characters.join(''));
  const property = fc.property(text, text, (before, after) => {
    expect(applyChanges(before, differences(before, after))).toBe(after);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('leaves alone what lies between two edits', () => {
  expect(differences('a\nb\nc\nd\ne\n', 'A\nb\nc\nd\nef\n')).toEqual([
    { from: 0, to: 1, insert: 'A' },
    { from: 9, to: 9, insert: 'f' },
  ]);
});
