import { describe, expect, it } from 'vitest';
import { applyChanges } from '../formats/texts';
import { cardOf } from './card';
import { changeStory } from './change-story';
import { READ_ONLY } from './story-edit';

/** Applies edits in turn to a JSON story. Gives its text and the last outcome, or throws a refusal. */
function change(main, ...edits) {
  let outcome;
  for (const edit of edits) {
    outcome = changeStory('tale.json', { main }, edit);
    if (outcome.refused) throw new Error(outcome.refused);
    main = applyChanges(main, outcome.edits.main ?? []);
  }
  return { ...outcome, main };
}
const changed = (story, ...edits) => JSON.parse(change(JSON.stringify(story), ...edits).main);
const set = (path, value) => ({ type: 'set-field', path, value });
const label = (index, value) => set(['START', 'adjacent', index, 'label'], value);
const move = (index, toIndex) => ({ type: 'move-link', page: 'START', index, toIndex });
const remove = (index) => ({ type: 'remove-link', page: 'START', index });
const link = (to, more) => ({ type: 'add-link', page: 'START', to, ...more });

describe('the markers in a text', () => {
  const [TWO, THREE] = ['Do you a) row or b) swim?', 'Do you a) row, b) swim, or c) wait? Hurry.'];
  const start = (text, count, ...edits) =>
    changed({ START: { text, adjacent: ['A', 'B', 'C'].slice(0, count) } }, ...edits).START;

  it.each([
    [TWO, 2, move(0, 1), 'Do you a) swim or b) row?'],
    [TWO, 2, link('OLD_MILL'), 'Do you a) row, b) swim or c) old mill?'],
    [TWO, 2, link(null), 'Do you a) row, b) swim or c) the end?'],
    [TWO, 2, remove(0), 'Do you a) swim?'],
    [TWO, 2, label(1, 'wade in'), 'Do you a) row or b) wade in?'],
    [TWO, 1, link('B'), TWO],
    [TWO, 2, set(['START', 'adjacent', 0, 'verb'], 'north'), 'Do you a) swim?'],
    [THREE, 3, remove(2), 'Do you a) row, or b) swim? Hurry.'],
    [THREE, 3, move(2, 0), 'Do you a) wait, b) row, or c) swim? Hurry.'],
    ['A lake. Do you a) row?', 1, link('FERRY'), 'A lake. Do you a) row or b) ferry?'],
    ['A lake. Do you a) row?', 1, remove(0), 'A lake.'],
    ['You see a small boat and may a) row.', 1, remove(0), 'You see a small boat and may row.'],
    ['Well?\n(A) Row\n(B) Swim', 2, link('Ferry'), 'Well?\n(A) Row\n(B) Swim\n(C) Ferry'],
    ['**a)** row or **b)** swim', 2, link('FERRY'), '**a)** row, **b)** swim or **c)** ferry'],
    ['Ты а) плывёшь или б) ждёшь?', 2, link('БРОД'), 'Ты а) плывёшь, б) ждёшь или в) брод?'],
    ['No letters here.', 2, move(0, 1), 'No letters here.'],
  ])('%j with %i links follows %j', (text, count, edit, expected) => {
    expect(start(text, count, edit).text).toBe(expected);
  });

  it('take a label that is typed a key at a time', () => {
    const typed = 'run or hide, fast';
    const keys = Array.from({ length: typed.length + 1 }, (_, n) => label(0, typed.slice(0, n)));
    expect(start(TWO, 2, ...keys)).toEqual({
      text: `Do you a) ${typed} or b) swim?`,
      adjacent: ['A', 'B'],
    });
  });

  it('leave on the link a label that they could not hold', () => {
    expect(start(TWO, 2, label(1, 'Stop. Look'))).toEqual({
      text: TWO,
      adjacent: ['A', { to: 'B', label: 'Stop. Look' }],
    });
  });

  it('give the card its labels', () => {
    const main = JSON.stringify({ START: { text: TWO, adjacent: ['A', { to: 'B', verb: 'up' }] } });
    expect(cardOf('tale.json', { main }, 'start').page.labels).toEqual(['row', null]);
  });
});

describe('pages', () => {
  it.each([
    [['START', 'OLD_MILL'], 'PAGE_3'],
    [['START', 'MILL'], 'PAGE 3'],
    [['Old mill', 'Left_1', 'Left_2'], 'Page 4'],
    [['Start', 'Old mill'], 'Page 3'],
    [['start', 'old-mill', 'page-4'], 'page-5'],
    [['1', '2'], '3'],
  ])('after %j get the name %s', (names, expected) => {
    const main = JSON.stringify(Object.fromEntries(names.map((name) => [name, { text: 'x' }])));
    expect(change(main, { type: 'add-page' }).page).toBe(expected);
  });

  it('are deleted with their links, actions and cells, and the rules left are pointed out', () => {
    const story = {
      $map: [['START', 'CAVE']],
      $layout: { START: [0, 0], CAVE: [9, 9] },
      START: {
        adjacent: ['cave', { to: 'START', if: 'visited CAVE' }, 'CAVE'],
        actions: [{ verb: 'dig', say: 'Earth.', to: 'CAVE' }],
      },
      CAVE: {},
    };
    const { main, message } = change(JSON.stringify(story), {
      type: 'delete-pages',
      names: ['CAVE'],
    });
    expect(message).toBe(
      'Deleted CAVE and 3 links to it. Rules in START still name it: see Problems.',
    );
    expect(JSON.parse(main)).toEqual({
      $map: [['START', null]],
      $layout: { START: [0, 0] },
      START: { adjacent: [story.START.adjacent[1]], actions: [{ verb: 'dig', say: 'Earth.' }] },
    });
    expect(() => changed(story, { type: 'delete-pages', names: ['START'] })).toThrow(/Play begins/);
  });

  it('get a way back, and keep the passages that they have', () => {
    const north = link('A', { verb: 'n', hasWayBack: true });
    const story = changed({ START: {}, A: {} }, north);
    expect(story.A.adjacent).toEqual([{ to: 'START', verb: 'south' }]);
    expect(() => changed(story, north)).toThrow('"START" already has a way north.');
    expect(changed({ ...story, START: {} }, north).A).toEqual(story.A);
  });

  it('make the map grow at any side', () => {
    const at = (name, row, column) => ({ type: 'add-page', name, cell: { row, column } });
    const story = { $map: [['START']], START: {} };
    expect(changed(story, at('A', -1, 0), at('B', 1, -1), at('C', 2, 2)).$map).toEqual([
      [null, 'A', null],
      ['B', 'START', null],
      [null, null, 'C'],
    ]);
    expect(() => changed(story, at('A', 0, 0))).toThrow(/already/);
  });

  it('are placed in the file only if it has a $ key, and keep their place through a rename', () => {
    const place = { type: 'move-pages', positions: { A: { x: 1.4, y: -2 } } };
    expect(change('{"START":{},"A":{}}', place)).toMatchObject({
      main: '{"START":{},"A":{}}',
      positions: { A: { x: 1, y: -2 } },
    });
    const rename = { type: 'rename-page', from: 'A', to: 'B' };
    expect(changed({ $story: {}, START: {}, A: {} }, place, rename).$layout).toEqual({
      B: [1, -2],
    });
  });
});

describe('the text of a JSON story', () => {
  const STORY = `// A tale.
{
  "START": {
    "text": "Caf\\u00e9 \\"open\\",
             and warm.",
    "mood": "glad",
    "adjacent": [
      "A", // first
      "B" // second
    ]
  },

  "A": { "text": "x", "adjacent": ["B"] },

  "B": {
    "text": "y",
    "adjacent": ["A"]
  }
}
`;

  it.each([
    [set(['START', 'text'], 'Café "open", and\nhot.'), ' warm', '\\nhot'],
    [move(0, 1), '"A", // first\n      "B" // second', '"B", // second\n      "A" // first'],
    [remove(1), ', // first\n      "B" // second', ' // first'],
    [link('A'), '"B" // second', '"B", // second\n      "A"'],
    [label(0, 'Go'), '"A", //', '{ "to": "A", "label": "Go" }, //'],
    [set(['A', 'ending'], 'win'), '["B"] }', '["B"], "ending": "win" }'],
    [
      set(['B', 'adjacent', 0, 'once'], true),
      '["A"]',
      '[\n      { "to": "A", "once": true }\n    ]',
    ],
    [
      set(['$items', 'key'], {}),
      '{\n  "START"',
      '{\n  "$items": {\n    "key": {}\n  },\n\n  "START"',
    ],
    [
      { type: 'add-page' },
      '  }\n}',
      '  },\n\n  "PAGE 4": {\n    "text": "",\n    "adjacent": []\n  }\n}',
    ],
  ])('changes as little as it can for %j', (edit, old, fresh) => {
    expect(change(STORY, edit).main).toBe(STORY.replace(old, fresh));
  });

  it('is as it was when a link gains a field and loses it', () => {
    expect(change(STORY, label(0, 'Go'), label(0, undefined)).main).toBe(STORY);
  });

  it('is never written over where it could not be read', () => {
    const story = { START: { text: ['One line.', 'Another.'] } };
    expect(() => changed(story, set(['START', 'text'], 'x'))).toThrow(/would be lost/);
  });

  it('takes no value that the story could not hold', () => {
    expect(() => change(STORY, set(['A', 'ending'], 'draw'))).toThrow(/nothing was changed/);
  });
});

it('leaves a quiz to its text, apart from where its pages are', () => {
  const texts = { main: '1\nWhy?\n-----\nYes: 2\n\n2\nSo.\n-----\nNo: 0\n' };
  const positions = { 1: { x: 1, y: 2 } };
  const outcomeOf = (edit) => changeStory('quiz.txt', texts, edit);
  expect(outcomeOf({ type: 'move-pages', positions })).toEqual({ edits: {}, positions });
  expect(outcomeOf({ type: 'add-page' })).toEqual(READ_ONLY);
  expect(outcomeOf({ type: 'add-page', name: '3' }).page).toBe('3');
  expect(outcomeOf({ type: 'rename-page', from: '2', to: '7' }).message).toBe(
    'Renamed "2" to "7".',
  );
});
