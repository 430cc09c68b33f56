import { expect, test } from 'vitest';
import { typeCloser } from './brackets';
import { stateOf } from './testing/state';

test.each([
  ['{\n  "A": {}\n  ^\n}', '{\n  "A": {}\n}^'],
  ['{\n  "A": { "text": "{" }^\n}', '{\n  "A": { "text": "{" }\n}^'],
  ['{\n  "A": {^\n}', null],
  ['{ "A": [^\n] }', null],
])('a brace typed in %j gives %j', (before, after) => {
  const state = stateOf('json', before);
  const spec = typeCloser(state, state.selection.main.head, '}');
  const next = spec && state.update(spec).state;
  expect(next && next.update(next.replaceSelection('^')).newDoc.toString()).toBe(after);
});
