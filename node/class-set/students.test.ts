import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { folderOf, JSON_COPY, PIPE, reportsOf, slashed, zipOf } from './testing/class-sets';

const NAMES = [
  ...['Ann', 'Ann Lee', 'Kim Marks', 'Kim Park - Assignment 3', 'j.lee', 'j.roe', '1001', 'Иван'],
  ...['notes', 'Section 2', 'Group A', 'images', 'old', 'Class', 'Reed Mee', 'test'],
];
const PDF = '%PDF-1.7';
const EXTRAS = {
  'adventure.py': 'print(1)',
  'shot.png': 'x',
  'screenshots/1.png': 'x',
  'README.md': '',
};
const LITTER = { '.DS_Store': 'x', 'Thumbs.db': 'x', 'desktop.ini': 'x', '__MACOSX/._a': 'x' };

const inFolder = (name, files) =>
  Object.fromEntries(Object.entries(files).map(([file, text]) => [path.join(name, file), text]));

/** What a student may hand in, and how many rows that earns. */
const HAND_INS = [
  (name) => [{ [`${name}.txt`]: PIPE, [`${name}.py`]: '' }, 1],
  (name) => [{ [`${name}.txt`]: 'I ran out of time.' }, 1],
  ...['pdf', 'py', 'png', 'rar', 'md', 'html'].map((kind) => (name) => [
    { [`${name}.${kind}`]: PDF },
    1,
  ]),
  (name) => [inFolder(name, { 'story.pdf': PDF }), 1],
  (name) => [inFolder(name, EXTRAS), 1],
  (name) => [inFolder(name, { 'cave.txt': PIPE, 'maze.json': JSON_COPY, ...EXTRAS }), 2],
  (name) => [{ [`${name}.zip`]: zipOf(inFolder('work', { 'story.txt': PIPE, ...EXTRAS })) }, 1],
  (name) => [{ [`${name}.zip`]: zipOf(EXTRAS) }, 1],
];

const packing = fc.record({
  wrapper: fc.constantFrom('', 'hand-ins', 'week 3/notes'),
  litter: fc.constantFrom({}, LITTER),
  isZipped: fc.boolean(),
});

function check(files, { wrapper, litter, isZipped }) {
  const all = { ...litter, ...inFolder(wrapper, { ...litter, ...files }) };
  const folder = folderOf(isZipped ? { 'all.zip': zipOf(all) } : all);
  return reportsOf([path.join(folder, isZipped ? 'all.zip' : '')], { rubric: true });
}

test('in any class, each student has their own rows, and each copy between them is marked', () => {
  const students = fc.uniqueArray(
    fc.tuple(fc.constantFrom(...NAMES), fc.constantFrom(...HAND_INS)),
    {
      selector: ([name]) => name,
      minLength: 1,
      maxLength: 6,
    },
  );
  const holds = fc.property(students, packing, (chosen, packed) => {
    // One story among programs and pictures is one student's folder, so these two make it a class.
    const handIns = [['yan', HAND_INS[0]], ['zoe', HAND_INS[0]], ...chosen].map(([name, make]) => [
      name,
      ...make(name),
    ]);
    const rows = check(Object.assign({}, ...handIns.map(([, files]) => files)), packed);
    const studentOf = (file) =>
      slashed(path.relative(packed.wrapper, file))
        .split('/')[0]
        .replace(/\.(txt|pdf|py|png|rar|md|html|zip)$/, '');
    expect(rows.map(({ file }) => studentOf(file)).sort()).toEqual(
      handIns.flatMap(([name, , count]) => Array(count).fill(name)).sort(),
    );
    const stories = rows.filter(({ format }) => format !== null);
    for (const { file, sameAs } of stories) {
      const others = stories.filter((other) => studentOf(other.file) !== studentOf(file));
      expect(sameAs).toEqual(others.slice(0, 10).map((other) => other.file));
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 150 });
});

test("one student's folder, checked alone, is one hand-in", () => {
  const names = fc.constantFrom(
    ['story', 'story'],
    ['cave', 'cave'],
    ['cave', 'maze'],
    ['ann_pipe', 'ann'],
  );
  const extras = fc.subarray(Object.entries(EXTRAS).slice(1));
  const holds = fc.property(names, extras, packing, ([pipe, json], more, packed) => {
    const files = { [`${pipe}.txt`]: PIPE, [`${json}.json`]: JSON_COPY, 'adventure.py': '' };
    const rows = check({ ...files, ...Object.fromEntries(more) }, packed);
    expect(rows.map(({ rubric, sameAs }) => [rubric.checks.at(-1)?.passed, sameAs])).toEqual([
      [true, []],
      [true, []],
    ]);
  });
  fc.assert(holds, { seed: 1, numRuns: 60 });
});

/** Every `.txt` here is the same story, and nothing else is one. */
const rowsIn = (names, isZipped) =>
  check(Object.fromEntries(names.map((name) => [name, name.endsWith('.txt') ? PIPE : PDF])), {
    wrapper: '',
    litter: {},
    isZipped,
  });

test.each([
  [['P1/ann.txt', 'P1/bob.txt', 'P1/cy.pdf', 'P2/di.txt', 'P2/ed.pdf']],
  [['ann.txt', 'bob.txt', 'late/cy.txt', 'late/di.txt', 'late/ed.py']],
  [['A/Ann/story.txt', 'A/Bob/a.pdf', 'A/Cy/main.py', 'B/x/Di/a.pdf', 'B/x/Ed/story.txt']],
  [['A/Ann/story.txt', 'A/Bob/story.txt', 'C/Gil/a.pdf', 'C/Hal/a.pdf']],
  [['A/ann_101_501_a.txt', 'A/bob_102_502_a.py', 'B/cy_103_503_a.txt', 'B/di_104_link.html']],
  [['ann_101_501_story.txt', 'bob_102_502_main.py', 'cy_103_503_a.png']],
  [['ann.txt', 'bob.py', 'cy.jpg']],
  [['ann.txt', 'Bob/photo.jpg']],
  [['adv-ann/story.txt', 'adv-bob/.git/HEAD']],
])('each of %j is a student, with a row and with their copying marked', (names) => {
  for (const isZipped of [false, true]) {
    const rows = rowsIn(names, isZipped);
    const rowsFor = (name) => rows.filter(({ file }) => `${name}/`.startsWith(`${slashed(file)}/`));
    expect(rows).toHaveLength(names.length);
    expect(new Set(names.flatMap(rowsFor)).size).toBe(names.length);
    const stories = rows.filter(({ format }) => format !== null);
    for (const { sameAs } of stories) expect(sameAs).toHaveLength(stories.length - 1);
  }
});

test.each([
  [['cave.txt', 'Main.java', 'screenshots/1.png', 'Screenshot 2.png', 'README.md']],
  [['story.txt', 'cyoa.py', 'my pics/1.png']],
  [['ann/story.txt', 'ann/tests/a.txt', 'ann/src/a.c', 'ann/report.pdf', 'bob/story.txt']],
])('in %j, only the stories have rows', (names) => {
  const files = rowsIn(names, false).map(({ file }) => slashed(file));
  expect(files.sort()).toEqual(names.filter((name) => name.endsWith('.txt')).sort());
});
