import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { findStories } from '../node/class-set/find-stories';
import { fingerprintOf } from '../node/class-set/fingerprint';
import { reportOnFailure } from '../shared/check/report/report';
import { diagnose } from '../shared/story/diagnostics';
import { ClassMarks } from './class-marks';
import { ClassStore } from './storage/classes';

let root: string;
let notices: unknown[];
beforeEach(() => {
  [root, notices] = [mkdtempSync(path.join(tmpdir(), 'wayfork-')), []];
});
afterEach(() => rmSync(root, { recursive: true }));

const storedFiles = () => readdirSync(`${root}/data`).map((name) => `${root}/data/${name}`);

/** Replaces the class's folder, and opens it as a new launch would. `null` is an empty hand-in. */
function open(programs: Record<string, string | null>) {
  const place = path.join(root, 'class');
  rmSync(place, { recursive: true, force: true });
  for (const [name, program] of Object.entries(programs)) {
    mkdirSync(path.join(place, name), { recursive: true });
    if (program === null) continue;
    writeFileSync(path.join(place, name, 'story.txt'), 'START | END | Go on.\nEND | | The end.\n');
    writeFileSync(path.join(place, name, 'adventure.py'), program);
  }
  const found = findStories([place], null, true);
  const reports = found.stories.map(({ name: file }) => ({
    ...reportOnFailure(diagnose('unreadable-file', { file }, 'it is not needed here')),
    file,
  }));
  const store = new ClassStore(`${root}/data`, (notice) => void notices.push(notice));
  const fingerprints = found.students.map(fingerprintOf);
  return new ClassMarks(
    store,
    place,
    found,
    fingerprints,
    () => reports,
    () => undefined,
  );
}

const rowOf = (marks: ClassMarks, name: string) => marks.rows().find((row) => row.name === name);

function mark(marks: ClassMarks, name: string, change: Parameters<ClassMarks['changeMark']>[1]) {
  marks.changeMark(rowOf(marks, name).key, change);
}

it('keeps a mark of nought, and one for a student named like a property', () => {
  const programs = { ann: 'a', constructor: 'b' };
  const marks = open(programs);
  mark(marks, 'ann', { mark: 0 });
  mark(marks, 'constructor', { comment: 'Good.' });
  expect(open(programs).rows()).toMatchObject([{ mark: 0, ownMark: 0 }, { comment: 'Good.' }]);
});

it('keeps the mark of the only student when a second hands in', () => {
  mark(open({ ann: 'a' }), 'ann', { mark: 4 });
  expect(rowOf(open({ ann: 'a', bob: 'b' }), 'ann')).toMatchObject({ mark: 4, isOutdated: false });
});

it('does not take empty hand-ins as a sign of the same class', () => {
  mark(open({ ann: 'a', bob: null, cy: null }), 'bob', { mark: 4 });
  const next = open({ ann: 'b', bob: null, cy: null });
  expect(rowOf(next, 'bob').ownMark).toBeNull();
  expect(next.state().earlier).not.toBeNull();
});

it('finds the earlier marks again when the earlier hand-ins come back', () => {
  const [first, second] = [
    { ann: 'a', bob: 'b' },
    { ann: 'c', bob: 'd' },
  ];
  mark(open(first), 'ann', { mark: 1 });
  mark(open(second), 'ann', { mark: 2 });
  expect([first, second].map((each) => rowOf(open(each), 'ann').mark)).toEqual([1, 2]);
});

it('copies earlier marks without replacing those given since', () => {
  const first = open({ ann: 'a', bob: 'b' });
  for (const name of ['ann', 'bob']) mark(first, name, { mark: 1 });
  const second = open({ ann: 'c', bob: 'd' });
  mark(second, 'ann', { mark: 2 });
  second.answerOffer(true);
  expect(second.rows()).toMatchObject([
    { mark: 2, isOutdated: false },
    { mark: 1, isOutdated: true },
  ]);
});

it('names a marked student who has gone, and keeps the mark for their return', () => {
  mark(open({ ann: 'a', bob: 'b', cy: 'c' }), 'cy', { mark: 3 });
  expect(open({ ann: 'a', bob: 'b' }).state().absent).toEqual([expect.stringContaining('cy')]);
  expect(rowOf(open({ ann: 'a', bob: 'b', cy: 'c' }), 'cy').mark).toBe(3);
});

it("forgets a program's result only when that student's files change", () => {
  const marks = open({ ann: 'a', bob: 'b' });
  const passed = { passed: true, detail: 'It plays the story.' };
  marks.keepPrograms('python3 adventure.py', new Map(marks.rows().map(({ key }) => [key, passed])));
  const verdicts = open({ ann: 'a', bob: 'mended' })
    .rows()
    .map(({ items }) => items.find(({ rule }) => rule === 'program').passed);
  expect(verdicts).toEqual([true, null]);
});

it.each([
  ['damaged', '{"wayfork":"class","version":1,"marks":'],
  ['newer', '{"wayfork":"class","version":2}'],
])('reports a %s file, and never writes over it', (word, text) => {
  const programs = { ann: 'a', bob: 'b' };
  mark(open(programs), 'ann', { mark: 1 });
  writeFileSync(storedFiles()[0], text);
  mark(open(programs), 'ann', { mark: 2 });
  expect(notices).toMatchObject([{ title: expect.stringContaining(word) }]);
  expect(storedFiles().map((file) => readFileSync(file, 'utf8'))).toContain(text);
});
