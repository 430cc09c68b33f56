import { expect, it } from 'vitest';
import { NO_SLOTS, slot, withSlot } from './slots';

it('keeps values apart at the edge of each level, as plain data', () => {
  const keys = [0, 63, 64, 4095, 4096, 199_999];
  const table = keys.reduce((slots, key) => withSlot(slots, key, key), NO_SLOTS);
  expect(keys.map((key) => slot(table, key))).toEqual(keys);
  expect(slot(table, 65)).toBeNull();
  expect(JSON.parse(JSON.stringify(table))).toStrictEqual(table);
});

it('leaves the earlier table as it was', () => {
  const before = withSlot(NO_SLOTS, 70, 'old');
  expect(slot(withSlot(before, 70, 'new'), 70)).toBe('new');
  expect(slot(before, 70)).toBe('old');
});
