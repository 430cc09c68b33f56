import { expect, test } from 'vitest';
import { afterEdits, set } from '../testing/edit-steps';

const edit = (main, ...edits) => afterEdits('story.txt', { main }, ...edits);

const PLAIN = `START | LEFT, RIGHT | Do you a) go left or b) go right?

LEFT | | A wall.

RIGHT | START | A loop.
`;
const WRAPPED = `# The Lane

An old story.

START| LEFT,RIGHT| The lane forks under an oak that is older
than the village, and older than the road.
a) go left
b) go right
LEFT|| A wall.
RIGHT|| A field.`;

test('a new page copies the spacing of the last one, and its link gets a marker', () => {
  const { main } = edit(
    PLAIN,
    { type: 'add-page', name: 'UP', from: { page: 'START' } },
    set(['UP', 'text'], 'Sky.'),
  );
  expect(main).toBe(
    PLAIN.replace('RIGHT | Do', 'RIGHT, UP | Do').replace(
      ' or b) go right',
      ', b) go right or c) up',
    ) + '\nUP | | Sky.\n',
  );
});

test.each([PLAIN, WRAPPED])('a copy that is deleted again leaves no trace', (text) => {
  const copy = { type: 'add-page', name: 'COPY', copyOf: 'START' };
  expect(edit(text, copy).main).toMatch(/\nCOPY ?\| LEFT, ?RIGHT ?\| (Do you|The lane)/);
  expect(edit(text, copy, { type: 'delete-pages', names: ['COPY'] }).main).toBe(text);
});

test('reordering moves the links and their words, and keeps the line breaks', () => {
  expect(edit(WRAPPED, { type: 'move-link', page: 'START', index: 0, toIndex: 1 }).main).toBe(
    WRAPPED.replace('LEFT,RIGHT', 'RIGHT,LEFT').replace('left\nb) go right', 'right\nb) go left'),
  );
});

const LANE =
  'The lane forks under an oak that is older than the village, and older than the road. a) go left b) go right';
test.each([
  ['an oak', 'a great oak'],
  ['village', 'town'],
  ['is older', 'is'],
])('changing "%s" to "%s" leaves the wrapping alone', (old, typed) => {
  expect(edit(WRAPPED, set(['START', 'text'], LANE.replace(old, typed))).main).toBe(
    WRAPPED.replace(old, typed),
  );
});

test('a file with one line to a page keeps that shape, and every word that was typed', () => {
  const broken = edit(PLAIN, set(['LEFT', 'text'], 'A wall.\n\nIt is high.'));
  expect(broken.main).toBe(PLAIN.replace('A wall.', 'A wall. It is high.'));
  expect(broken.message).toMatch(/line break/);
  const barred = edit(PLAIN, set(['LEFT', 'text'], 'In | out'));
  expect(barred.main).toBe(PLAIN.replace('A wall.', 'In / out'));
  expect(barred.message).toMatch(/slash/);
  expect(edit(PLAIN, set(['$story', 'title'], 'Lane'))).toMatchObject({ offer: 'json' });
});

test('another file takes paragraphs, a title and an introduction', () => {
  const { main } = edit(
    WRAPPED,
    set(['LEFT', 'text'], 'In | out\nUp | down'),
    set(['$story', 'title'], 'The Long Lane'),
    set(['$story', 'description'], 'An old story.\nBy Ann.'),
  );
  expect(main).toBe(
    WRAPPED.replace('A wall.', 'In | out\n\nUp / down')
      .replace('The Lane', 'The Long Lane')
      .replace('story.', 'story.\n\nBy Ann.'),
  );
});

test('the page that is made the start takes the name START', () => {
  expect(edit(PLAIN, set(['$story', 'start'], 'RIGHT'))).toMatchObject({
    main: PLAIN.replaceAll('START', 'OLD_START').replaceAll('RIGHT', 'START'),
    page: 'START',
  });
});

test.each([
  [['START', 'adjacent', 0, 'if'], 'has lamp'],
  [['START', 'adjacent', 0, 'to'], null],
  [['LEFT', 'items'], ['lamp']],
  [['LEFT', 'ending'], 'win'],
  [['$counters', 'gold'], { start: 1 }],
  [['$story', 'author'], 'Ann'],
])('setting %j is refused, with an offer of JSON', (path, value) => {
  expect(edit(WRAPPED, set(path, value))).toMatchObject({ main: WRAPPED, offer: 'json' });
});

test('a label that loses its last mark says so, and offers JSON, which keeps it', () => {
  const label = (words) => set(['START', 'adjacent', 0, 'label'], words);
  expect(edit(PLAIN, label('run!'))).toMatchObject({
    main: PLAIN.replace('go left', 'run'),
    message: expect.stringContaining('punctuation'),
    offer: 'json',
  });
  expect(edit(PLAIN, label('run on ')).message).toBeUndefined();
  const main = JSON.stringify({ START: { text: 'Do you a) go?', adjacent: ['START'] } });
  const inJson = afterEdits('story.json', { main }, label('run!'));
  expect([JSON.parse(inJson.main).START.adjacent[0].label, inJson.message]).toEqual([
    'run!',
    undefined,
  ]);
});
