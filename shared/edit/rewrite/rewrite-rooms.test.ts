import { expect, test } from 'vitest';
import { afterEdits, set } from '../testing/edit-steps';

const PORCH = `FrontPorch
In the porch
Rain drips from the porch of the bell tower, and runs away
between the graves.
-----
UP: Belfry/TORCH
NORTH: Vestry
`;
const VESTRY = 'Vestry\nIn the vestry\nRobes hang here.\n-----\nSOUTH: FrontPorch\n';
const BELFRY = 'Belfry\n-\nThe whole valley wakes.\n-----\nFORCED: EXIT\n';
const NAMED = {
  main: [PORCH, VESTRY, BELFRY].join('\n'),
  objects: 'TORCH\na rubber torch\nVestry\n\nMAP\na damp map\nPLAYER\n',
  synonyms: 'CLIMB=UP\n',
};
const NUMBERED = {
  main: '10\nPorch\nRain drips.\n-----\nUP         20 TORCH\n\n20\nBelfry\nA rope hangs.\n-----\nDOWN       10\n',
  objects: '',
};
const edit = (texts, ...edits) => afterEdits('TowerRooms.txt', texts, ...edits);

test('a room added by compass gets a name like the others, and its way back', () => {
  const { main } = edit(NAMED, { type: 'add-page', from: { page: 'Vestry', verb: 'east' } });
  expect(main).toBe(
    NAMED.main.replace('SOUTH: FrontPorch', '$&\nEAST: Place4') +
      '\nPlace4\n-\n-----\nWEST: Vestry\n',
  );
});

test('a numbered file gets the next number, its columns, its kind of key and its word for the end', () => {
  const { main } = edit(
    NUMBERED,
    { type: 'add-page', from: { page: '20', verb: 'northeast' } },
    set(['21', 'short'], 'Ledge'),
    set(['21', 'text'], 'Pigeons.'),
    { type: 'add-link', page: '21', to: '10', verb: 'jump' },
    set(['21', 'adjacent', 1, 'to'], null),
    set(['21', 'adjacent', 0, 'if'], 'has rope'),
  );
  expect(main).toBe(
    `${NUMBERED.main}NORTHEAST  21\n\n21\nLedge\nPigeons.\n-----\nSOUTHWEST  20 ROPE\nJUMP       0\n`,
  );
});

test('new words are wrapped like the old, which keep their lines', () => {
  const text =
    'Rain drips from the porch of the tower, and runs away between the graves. A yew leans over the wall, and a crow leans out of the yew.';
  expect(edit(NAMED, set(['FrontPorch', 'text'], text)).main).toBe(
    NAMED.main
      .replace('bell ', '')
      .replace('graves.', 'graves. A yew leans over the wall, and a crow\nleans out of the yew.'),
  );
});

test.each([
  [
    { type: 'move-link', page: 'FrontPorch', index: 1, toIndex: 0 },
    'NORTH: Vestry\nUP: Belfry/TORCH',
  ],
  [{ type: 'remove-link', page: 'FrontPorch', index: 0 }, 'NORTH: Vestry'],
  [set(['FrontPorch', 'adjacent', 0, 'if']), 'UP: Belfry\nNORTH: Vestry'],
  [set(['FrontPorch', 'adjacent', 0, 'verb'], 'ring'), 'RING: Belfry/TORCH\nNORTH: Vestry'],
  [set(['FrontPorch', 'adjacent', 1, 'to'], 'Belfry'), 'UP: Belfry/TORCH\nNORTH: Belfry'],
  [{ type: 'add-link', page: 'FrontPorch', to: 'Belfry' }, '$&\nEAST: Belfry'],
])('%j changes only the passages', (change, passages) => {
  expect(edit(NAMED, change).main).toBe(
    NAMED.main.replace('UP: Belfry/TORCH\nNORTH: Vestry', passages),
  );
});

test('deleting a room removes the passages to it and its objects, and says so', () => {
  const { main, objects, message } = edit(NAMED, { type: 'delete-pages', names: ['Vestry'] });
  expect(main).toBe(`${PORCH.replace('NORTH: Vestry\n', '')}\n${BELFRY}`);
  expect(objects).toBe('MAP\na damp map\nPLAYER\n');
  expect(message).toContain('Removed "TORCH"');
});

test('a copy of a room leaves the objects in the original', () => {
  expect(edit(NAMED, { type: 'add-page', name: 'Crypt', copyOf: 'Vestry' })).toMatchObject({
    main: `${NAMED.main}\n${VESTRY.replace('Vestry', 'Crypt')}`,
    objects: NAMED.objects,
  });
});

test('the room that is made the start moves to the top', () => {
  expect(edit(NAMED, set(['$story', 'start'], 'Belfry')).main).toBe(
    [BELFRY, PORCH, VESTRY].join('\n'),
  );
});

test.each([
  [set(['Belfry', 'items'], ['torch']), 'Vestry', 'Belfry'],
  [set(['$items', 'TORCH', 'carried'], true), 'Vestry', 'PLAYER'],
  [set(['$items', 'MAP', 'carried']), 'PLAYER', 'FrontPorch'],
  [set(['$items', 'MAP', 'description'], 'a dry map'), 'damp', 'dry'],
  [set(['$items', 'map'], {}), '', ''],
  [set(['$items', 'MAP']), '\nMAP\na damp map\nPLAYER\n', ''],
  [set(['Vestry', 'items', 1], 'egg'), 'PLAYER\n', '$&\nEGG\nan egg\nVestry\n'],
])('%j changes only the objects', (change, old, written) => {
  expect(edit(NAMED, change)).toMatchObject({
    ...NAMED,
    objects: NAMED.objects.replace(old, written),
  });
});

test('the first object starts the file of objects, if the story can have one', () => {
  const change = set(['20', 'items'], ['torch']);
  expect(edit(NUMBERED, change).objects).toBe('TORCH\na torch\n20\n');
  expect(afterEdits('tower.txt', { main: NUMBERED.main }, change).refused).toContain('Rooms.txt');
});

test('synonyms are added, changed and removed in their own file', () => {
  const added = edit(
    NAMED,
    set(['$story', 'synonyms', 'light'], 'torch'),
    set(['$story', 'synonyms', 'climb'], 'north'),
  );
  expect(added.synonyms).toBe('CLIMB=NORTH\nLIGHT=TORCH\n');
  expect(edit(NAMED, set(['$story', 'synonyms'], { go: 'up' })).synonyms).toBe('GO=UP\n');
});

test.each([
  [['FrontPorch', 'adjacent', 0, 'if'], 'has TORCH and lit'],
  [['FrontPorch', 'adjacent', 0, 'say'], 'Up you go.'],
  [['Vestry', 'dark'], true],
  [['$items', 'MAP', 'fixed'], true],
  [['$story', 'title'], 'The Tower'],
])('setting %j is refused, with an offer of JSON', (path, value) => {
  expect(edit(NAMED, set(path, value))).toMatchObject({ ...NAMED, offer: 'json' });
});

test('a verb that the file cannot hold is refused', () => {
  expect(edit(NUMBERED, set(['10', 'adjacent', 0, 'verb'], 'go up')).refused).toContain('one word');
});

test.each(['---', 'Belfry'])('a paragraph that is only "%s" is refused by name', (line) => {
  const { refused } = edit(NAMED, set(['Vestry', 'text'], `A sign says:\n${line}\nIt points up.`));
  expect(refused).toContain(`"${line}" on a line of its own`);
});
