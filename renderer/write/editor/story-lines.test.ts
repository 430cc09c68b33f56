import { expect, test } from 'vitest';
import { linesOf } from './story-lines';
import { stateOf } from './testing/state';

test.each([
  ['pipe', 'A ^title\nHALL|| x', null],
  ['pipe', 'HALL|| x\n\nmore^', 'HALL'],
  ['json', '{ "A": {}, "B": { ^ }, "C": {} }', 'B'],
  ['json', '{ "A": {},\n"$map": [\n^] }', null],
  ['json', '{ "A": { "text": "never closed },\n"adjacent": [] },\n"B": {\n^', 'B'],
  ['json', '{ "A": "no comma"\n"B": {\n^', 'B'],
  ['rooms', 'Title\n\nHALL\nYARD\nLong^', 'HALL'],
  ['rooms', 'HALL\n-\n-----\nUP: YARD\n\nNew room\n^', 'New room'],
  ['twee', ':: A \\[1\\] [tag]\n^', 'A [1]'],
  ['twee', ':: A\n:: StoryData\n^', null],
])('in %s, the cursor of %j is in %j', (format, text, vertex) => {
  const state = stateOf(format, text);
  expect(linesOf(state).vertexAt(state.selection.main.head)).toBe(vertex);
});

test('an edit changes how the lines below it are read', () => {
  const state = stateOf('json', '{ "A": {},\n\n"B": {\n}}');
  expect(linesOf(state).vertexAt(state.doc.length)).toBe('B');
  const commented = state.update({ changes: { from: 11, insert: '/*' } }).state;
  expect(linesOf(commented).vertexAt(commented.doc.length)).toBe('A');
});

test('finds a vertex that has moved since the story was checked', () => {
  const lines = linesOf(stateOf('pipe', 'HALL| yard| x\n YARD|| y'));
  expect(lines.definitionOf('yard')).toBe(15);
  expect(lines.definitionOf('ATTIC')).toBeUndefined();
});
