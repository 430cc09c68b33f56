import { expect, test } from 'vitest';
import { spanReader } from '../../../shared/formats/editing';
import { shifted, tokensOf } from '../../../shared/formats/token';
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

test.each([
  [
    'main',
    (at) => `Room ${at}\nShort\n${'Long.\n'.repeat(at % 9)}-----\nUP: Room ${at + 1}/KEY\n\n`,
  ],
  ['main', (at) => `${at + 1}\nShort\nLong.\n-----\nUP ${at + 2}\nXYZZY 1 KEY\n`],
  ['objects', (at) => `THING${at}\na thing\nHALL\n`],
])("a long world's %s file reads the same in blocks as it does whole", (part, write) => {
  const text = Array.from({ length: 300 }, (_, at) => write(at)).join('');
  const state = stateOf('rooms', text, part);
  const lines = linesOf(state);
  const inBlocks = [...state.doc.iterLines()].flatMap((_, at) =>
    lines.read(at + 1).tokens.map((token) => shifted(token, state.doc.line(at + 1).from)),
  );
  expect(inBlocks).toEqual(tokensOf(text, spanReader('rooms', part), lines.context.names.isVertex));
});

test('in a rooms file, an edit changes how the lines above it are read', () => {
  const state = stateOf('rooms', 'HALL\n-\nUP: YARD\n');
  expect(linesOf(state).mentionAt(12)).toMatchObject({ kind: 'link', name: 'YARD' });
  const edited = state.update({ changes: { from: state.doc.length, insert: '-----' } }).state;
  expect(linesOf(edited).mentionAt(12)).toBeUndefined();
});

test.each([
  ['"text": "You have {Go^ld}."', 'gold": {}'],
  ['"do": ["toll = 2 * go^ld"]', 'gold": {}'],
  ['"monster": { "drops": ["go^ld"] }', 'gold": { "text"'],
  ['"do": ["to^ll = 1"]', undefined],
])('the name in %s leads to its entry', (field, entry) => {
  const sections = '"$items": { "gold": { "text": "" } },\n"$counters": { "gold": {} }';
  const state = stateOf('json', `{ "A": { ${field} },\n${sections} }`);
  const lines = linesOf(state);
  const at = lines.entryOf(lines.mentionAt(state.selection.main.head));
  expect(at && state.sliceDoc(at, at + (entry?.length ?? 1))).toBe(entry);
});
