import { expect, it } from 'vitest';
import { fieldAt } from './fields';

it.each([
  ['$map', 'link'],
  ['$story start', 'link'],
  ['$story actions if', 'if'],
  ['HALL adjacent', 'link'],
  ['HALL adjacent to', 'link'],
  ['HALL adjacent verb', 'verb'],
  ['HALL adjacent do', 'do'],
  ['HALL items', 'item'],
  ['HALL actions item', 'item'],
  ['HALL adjacent label', undefined],
  ['$story synonyms if', undefined],
  ['$other adjacent', undefined],
])('the role of %s is %s', (path, role) => {
  expect(fieldAt(path.split(' '))?.role).toBe(role);
});

it('steps through a key that the author chose, and knows no inherited one', () => {
  expect(fieldAt(['$items']).record.key.role).toBe('item');
  expect(fieldAt(['$items', 'lamp', 'carried']).type).toBe('boolean');
  expect(fieldAt(['HALL', 'constructor'])).toBeUndefined();
});
