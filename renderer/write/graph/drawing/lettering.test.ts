import { expect, it } from 'vitest';
import { fitted, widthOf } from './lettering';

it('cuts a line to its width, between characters', () => {
  expect(fitted('A short\nline', 11, 100)).toBe('A short line');
  const cut = fitted('🦉'.repeat(50), 11, 100);
  expect(cut).toMatch(/^🦉+…$/u);
  expect(widthOf(cut, 11)).toBeLessThanOrEqual(100);
});

it('can keep the end, which is where similar names differ', () => {
  expect(fitted('THE_LONG_GALLERY_UPSTAIRS_2', 11, 130, 4)).toMatch(/^THE_LONG.*…RS_2$/);
});
