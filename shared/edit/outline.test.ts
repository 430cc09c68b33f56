import { expect, test } from 'vitest';
import { load } from '../story/testing/stories';
import { outlineOf } from './outline';
import { loadTexts } from './refactor/testing/texts';
import { templateTexts } from './testing/templates';

test('lists vertices with their lines, items, and flags and counters', () => {
  expect(outlineOf(load(templateTexts('items').main, 'out.json'))).toEqual({
    format: 'json',
    noun: 'page',
    vertices: [
      { name: 'START', line: 8 },
      { name: 'GREENHOUSE', line: 17 },
      { name: 'BENCH', line: 23 },
      { name: 'KITCHEN', line: 27 },
    ],
    items: ['key'],
    verbs: expect.arrayContaining(['north']),
    variables: ['trips'],
    counters: [],
    heroValues: [],
    itemsThatCan: { hold: [], open: [], locked: [], on: [], worn: [] },
    missing: [],
    notes: [],
  });
});

test("calls a world's vertices places", () => {
  expect(outlineOf(loadTexts(templateTexts('rooms'))).noun).toBe('place');
});

test('finds each mention of a missing vertex, but not one that only has other capitals', () => {
  const { missing } = outlineOf(
    load(`{ "$story": { "start": "PORCH" },
      "$map": [["HALL", "YARD", null]],
      "HALL": { "adjacent": ["hall", "", "YARD",
        { "to": null, "if": "not visited 'TOP FLOOR'" }] } }`),
  );
  expect(missing.map(({ name, line }) => `${line} ${name}`)).toEqual([
    '1 PORCH',
    '2 YARD',
    '3 YARD',
    '4 TOP FLOOR',
  ]);
});

test('lists a vertex that is defined twice at its last line', () => {
  expect(outlineOf(load('A| B| x\nB|| y\nA|| z')).vertices).toEqual([
    { name: 'B', line: 2 },
    { name: 'A', line: 3 },
  ]);
});

test("lists an action's verbs and missing vertices, and no flag for once", () => {
  const outline = outlineOf(
    load(`{ "START": { "dark": "at CAVE", "actions": [{ "verb": ["hop", "leap"], "once": true,
      "to": "LEDGE",
      "do": ["set up", "give hat", "put hat at PIT"] }] } }`),
  );
  expect(outline.variables).toEqual(['up']);
  expect(outline.verbs.slice(0, 2)).toEqual(['hop', 'leap']);
  expect(outline.missing.map(({ name, line }) => `${line} ${name}`)).toEqual([
    '1 CAVE',
    '2 LEDGE',
    '3 PIT',
  ]);
});
