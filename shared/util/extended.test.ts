import { expect, it } from 'vitest';
import { extended } from './extended';

it('gives what a spread gives, in the same order, and leaves the base alone', () => {
  const base = Object.freeze({ kept: 1, replaced: 2, cleared: 3 });
  const more = { added: 4, replaced: 5, cleared: undefined };
  expect(Object.entries(extended(base, more))).toEqual(Object.entries({ ...base, ...more }));
});
