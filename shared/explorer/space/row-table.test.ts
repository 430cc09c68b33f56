import { expect, it } from 'vitest';
import { RowTable } from './row-table';

it('numbers rows in order, and finds each again after growing', () => {
  const table = new RowTable(2);
  const rows = Array.from({ length: 5000 }, (_, n) => Int32Array.of(n << 19, -(n % 7)));
  const numbers = rows.map((_, n) => n);
  expect(rows.map((row) => (table.find(row) < 0 ? table.add(row) : null))).toEqual(numbers);
  expect(rows.map((row) => table.find(row))).toEqual(numbers);
  expect(table.read(4321, new Int32Array(2))).toEqual(rows[4321]);
});
