import { expect, it } from 'vitest';
import { matching } from './matching';

const findNames = (names, typed) => matching(new Set(names), typed, String);

it('puts the closest names first, whatever their case or underscores', () => {
  const names = ['OLD_MILL', 'MILL_POND', 'YARD', 'Mill', 'Mill'];
  expect(findNames(names, ' mill')).toEqual(['Mill', 'MILL_POND', 'OLD_MILL']);
  expect(findNames(names, 'old mill')).toEqual(['OLD_MILL']);
  expect(findNames(names, '.*')).toEqual([]);
});

it('offers a short list, in which an exact match is never lost', () => {
  const names = [...Array.from({ length: 6000 }, (_, n) => `P${n}`), 'P'];
  expect(findNames(names, '')).toHaveLength(50);
  expect(findNames(names, 'p')[0]).toBe('P');
});
