import { expect, it } from 'vitest';
import { spanReader } from '../editing';
import { tokensOf } from '../token';

it('marks macros, variables, hooks and the passages that macros name, and leaves prices alone', () => {
  const text =
    ':: Start\nIt costs $5 (really). (if: $rich)[(goto: "Shop")] |door>[Shut] (show: ?door)';
  const marked = tokensOf(text, spanReader('twee'), () => true).map(
    ({ kind, from, to }) => `${kind} ${text.slice(from, to)}`,
  );
  expect(marked.slice(-7)).toEqual([
    'keyword (if:',
    'variable $rich',
    'keyword (goto:',
    'link Shop',
    'variable |door>',
    'keyword (show:',
    'variable ?door',
  ]);
  expect(marked.join()).not.toMatch(/\$5|really/);
});
