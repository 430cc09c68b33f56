import fc from 'fast-check';
import { expect, it } from 'vitest';
import { contrast } from '../util/colours';
import { paletteOf } from './palette';

const NONE = { background: null, text: null, accent: null };
const colour = fc.option(
  fc
    .uint8Array({ minLength: 3, maxLength: 3 })
    .map((rgb) => `#${Buffer.from(rgb).toString('hex')}`),
  { freq: 4 },
);
const grey = fc.nat(255).map((level) => `#${level.toString(16).padStart(2, '0').repeat(3)}`);

it('keeps every kind of text readable on every surface, whatever colours are given', () => {
  const looks = fc.record({ background: fc.oneof(colour, grey), text: colour, accent: colour });
  const isReadable = fc.property(looks, fc.boolean(), (look, prefersDark) => {
    const tokens = paletteOf(look, prefersDark)?.tokens;
    fc.pre(tokens !== undefined);
    const worst = (inks, surfaces) =>
      Math.min(...inks.flatMap((ink) => surfaces.map((on) => contrast(tokens[ink], tokens[on]))));
    const surfaces = ['paper', 'panel', 'raised', 'accent-wash'];
    const inks = ['ink', 'ink-soft', 'accent', 'good', 'danger', 'warning'];
    expect(worst(inks, surfaces)).toBeGreaterThanOrEqual(4.5);
    expect(worst(['ink'], ['highlight'])).toBeGreaterThanOrEqual(4.5);
    expect(worst(['on-accent'], ['accent', 'danger'])).toBeGreaterThanOrEqual(4.5);
    expect(worst(['line-strong'], surfaces)).toBeGreaterThanOrEqual(3);
  });
  fc.assert(isReadable, { seed: 1, numRuns: 600 });
});

it('uses readable colours just as they were given', () => {
  const look = { background: '#071a24', text: '#d8eef2', accent: '#ffb454' };
  expect(paletteOf(look, false)).toMatchObject({
    isDark: true,
    tokens: { paper: '#071a24', ink: '#d8eef2', accent: '#ffb454' },
  });
});

it('finds a background for a lone colour, and changes nothing without one', () => {
  expect(paletteOf({ ...NONE, text: '#ffffff' }, false).isDark).toBe(true);
  expect(paletteOf({ ...NONE, text: '#000080' }, true).isDark).toBe(false);
  expect(
    [false, true].map((dark) => paletteOf({ ...NONE, accent: '#ff0000' }, dark).isDark),
  ).toEqual([false, true]);
  expect(paletteOf(NONE, false)).toBeNull();
});
