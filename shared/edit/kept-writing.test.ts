import { describe, expect, it } from 'vitest';
import { afterEdits, set } from './testing/edit-steps';

// The check after an edit compares only what is read. These tests cover what it cannot see.

describe('in JSON', () => {
  const edit = (main, ...edits) => afterEdits('tale.json', { main }, ...edits).main;

  it('a section that is emptied keeps its unknown fields, and can be filled again', () => {
    const story = '{ "$story": { "title": "Tide", "genre": "sea" }, "START": { "text": "x" } }';
    const emptied = edit(story, set(['$story', 'title']));
    expect(emptied).toBe(story.replace('"title": "Tide", ', ''));
    expect(edit(emptied, set(['$story', 'title'], 'Tide'))).toBe(story);
  });

  it('a section with nothing else in it goes', () =>
    expect(edit('{ "$items": { "key": {} }, "START": {} }', set(['$items']))).toBe(
      '{ "START": {} }',
    ));

  it('a lone monster keeps its text when a second is added', () => {
    const rat = '{ "name": "rat", /* weak */ "mood": "sly" }';
    const story = `{ "START": { "text": "x", "monster": ${rat} } }`;
    expect(edit(story, set(['START', 'monster', 1], { name: 'bat' }))).toBe(
      story.replace(rat, `[${rat}, { "name": "bat" }]`),
    );
  });

  it('an action that was written without a list keeps its comment', () => {
    const story = '{ "START": { "actions": { "verb": "dig" /* deep */ } } }';
    expect(edit(story, set(['START', 'actions', 0, 'verb'], 'hop'))).toBe(
      '{ "START": { "actions": [{ "verb": "hop" /* deep */ }] } }',
    );
  });

  it('a copy of a page has its comments and unknown fields', () => {
    const page = '{ "text": "x", /* why */ "mood": "glad" }';
    expect(edit(`{ "START": ${page} }`, { type: 'add-page', name: 'B', copyOf: 'START' })).toBe(
      `{ "START": ${page}, "B": ${page} }`,
    );
  });

  it('an entry that cannot be read stays when its neighbour changes', () => {
    const story = '{ "START": { "actions": [{ "say": "No verb." }, { "verb": "dig" }] } }';
    expect(edit(story, set(['START', 'actions', 1, 'verb'], 'hop'))).toBe(
      story.replace('dig', 'hop'),
    );
  });

  it('an entry that cannot be read is not dropped by a change of order', () => {
    const story = '{ "START": { "actions": [{}, { "verb": "dig" }, { "verb": "hop" }] } }';
    const moved = set(['START', 'actions'], [{ verb: 'hop' }, { verb: 'dig' }]);
    expect(afterEdits('tale.json', { main: story }, moved).refused).toMatch(/would be lost/);
  });

  it('a sentence outlives the last choice in it', () => {
    const story = '{ "START": { "text": "You are dead a) rest.", "adjacent": ["START"] } }';
    expect(edit(story, { type: 'remove-link', page: 'START', index: 0 })).toContain('You are dead');
  });
});

describe('in pipe text', () => {
  const edit = (main, ...edits) => afterEdits('tale.txt', { main }, ...edits);
  const PAGES = 'START| B| x\nB|| y\n';

  it('a new title leaves the rules in the introduction', () => {
    const story = `Tide\n====\nBy Ann.\n----\nA tale.\n\n${PAGES}`;
    expect(edit(story, set(['$story', 'title'], 'Ebb')).main).toBe(story.replace('Tide', 'Ebb'));
  });

  it('a line break that becomes a space comes with an offer of JSON', () => {
    expect(edit(PAGES, set(['B', 'text'], 'y\n\nz')).offer).toBe('json');
    expect(edit(PAGES, set(['B', 'text'], 'y z')).offer).toBeUndefined();
  });

  it('a new start says which pages were renamed', () =>
    expect(edit(PAGES, set(['$story', 'start'], 'B')).renamed).toEqual([
      ['B', 'START'],
      ['START', 'OLD_START'],
    ]));
});

describe('in rooms', () => {
  const main = 'Yard\n-\nMud.\n-----\nIN: Shed\n\nShed\n-\nDust.\n-----\nOUT: Yard\n';
  const edit = (objects, change) => afterEdits('FarmRooms.txt', { main, objects }, change);

  it('an object that lies in two places has one description, which can be changed', () => {
    const objects = 'COIN\na coin\nYard\n\nCOIN\na coin\nShed\n';
    expect(edit(objects, set(['$items', 'COIN', 'description'], 'a penny')).objects).toBe(
      objects.replaceAll('a coin', 'a penny'),
    );
  });

  it('the author is told when an object is taken from another place', () =>
    expect(edit('COIN\na coin\nYard\n', set(['Shed', 'items'], ['coin'])).message).toBe(
      'Moved "COIN" here from "Yard".',
    ));
});

describe('in Twee', () => {
  const edit = (main, ...edits) => afterEdits('tale.twee', { main }, ...edits);

  it('a link cannot lead to the end of the game', () =>
    expect(
      edit(':: Start\n[[B]]\n:: B\nx', set(['Start', 'adjacent', 0, 'to'], null)).refused,
    ).toMatch(/leads to a page/));

  it.each([
    { type: 'add-page', name: 'Code' },
    { type: 'rename-page', from: 'B', to: 'Code' },
  ])("%j cannot take a script's name", (change) =>
    expect(edit(':: Start\n[[B]]\n:: B\nx\n:: Code [script]\nlet b;', change).refused).toMatch(
      /already taken/,
    ),
  );

  it('deleting a page leaves the notes and scripts round it', () => {
    const rest = 'Notes.\n\n:: Start\nx\n\n:: Code [script]\nlet b;\n';
    const story = rest.replace(':: Code', ':: B [dark]\ny\n\n:: Code');
    expect(edit(story, { type: 'delete-pages', names: ['B'] }).main).toBe(rest);
  });
});

it.each([
  ['tale.twee', ':: START\nx'],
  ['tale.txt', 'START|| x'],
])('%s refuses a new link to the end of the game', (file, main) => {
  const { refused } = afterEdits(file, { main }, { type: 'add-link', page: 'START', to: null });
  expect(refused).toMatch(/leads to a page|plain choices/);
});
