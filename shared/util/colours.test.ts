import { expect, it } from 'vitest';
import { colourOf } from './colours';

it.each([
  ['#071A24', '#071a24'],
  [' #fa0 ', '#ffaa00'],
  ['Navy', '#000080'],
  ['rgb(1, 2, 3)', '#010203'],
  ['rgba(1, 2, 3, 0.5)', '#010203'],
  ['hsl(0 100% 50%)', '#ff0000'],
])('reads %s', (written, colour) => {
  expect(colourOf(written)).toBe(colour);
});

it.each(['', 'transparent', 'constructor', '__proto__', 'red; top: 0', 'url(a.png)', 'var(--ink)'])(
  'refuses "%s"',
  (written) => {
    expect(colourOf(written)).toBeNull();
  },
);
