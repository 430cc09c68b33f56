import { Text } from '@codemirror/state';
import { expect, test } from 'vitest';
import { checkStory } from '../../../shared/check/check-story';
import { load } from '../../../shared/story/testing/stories';
import { outlineOf } from '../../../shared/edit/outline';
import { placeDiagnostics } from './place-diagnostics';

function marksIn(text, shown = text) {
  const loaded = load(text);
  const placing = { doc: Text.of(shown.split('\n')), cursor: 0, create: () => undefined };
  return placeDiagnostics(checkStory(loaded), { ...placing, missing: outlineOf(loaded).missing });
}

test('underlines each missing name, and offers to create it', () => {
  const marks = marksIn(':: Start\nThe Pit is deep. [[Pit]] [[Go->Pi]]');
  expect(marks.map(({ from, to, actions }) => [from, to, actions[0].name])).toEqual([
    [28, 31, 'Create "Pit"'],
    [40, 42, 'Create "Pi"'],
  ]);
});

test('underlines the whole line when no word is at fault', () => {
  expect(marksIn('START|| x\n  A| y')).toMatchObject([{ from: 12, to: 16, actions: [] }]);
});

test('stays inside a text that has shrunk since it was checked', () => {
  expect(marksIn('START|| x\n\nA|| y', 'ST')).toMatchObject([{ from: 0, to: 2 }]);
});

test('keeps the errors when there are too many problems to mark', () => {
  const orphans = Array.from({ length: 600 }, (_, n) => `P${n}|| x\n`).join('');
  const marks = marksIn(`START|| x\n${orphans}LAST| GONE| x`);
  expect(marks).toHaveLength(500);
  expect(marks.filter(({ severity }) => severity === 'error')).toHaveLength(1);
});

test.each([
  ['"text": "No glod: {glod}"', 'glod}'],
  ['"text": "x", "do": ["gold = roll 6 to 1"]', 'gold = roll'],
  ['"text": "It is hidden here", "hidden": true', 'hidden"'],
])('finds the words at fault in %s', (fields, words) => {
  const text = `{ "$counters": { "gold": {} },\n"START": { ${fields} } }`;
  expect(marksIn(text)[0].from).toBe(text.indexOf(words));
});
