import path from 'node:path';
import { expect, test } from 'vitest';
import { findStories, folderOf, JSON_COPY, PIPE, slashed, zipOf } from './testing/class-sets';

const contentOf = (name) =>
  name.endsWith('.txt') ? PIPE : name.endsWith('.json') ? JSON_COPY : '<p>x</p>';
const filesOf = (names) => Object.fromEntries(names.map((name) => [name, contentOf(name)]));
const studentsIn = (names) => findStories([folderOf(filesOf(names))]).students;
/** Each student's name, with how many files they have. */
const classOf = (names) =>
  Object.fromEntries(studentsIn(names).map(({ name, files }) => [name, files.length]));

test.each([
  [
    'Canvas',
    ['lee_101_501_story.txt', 'lee_101_502_a.py', 'kim_LATE_102_503_a.txt', 'ng_103_text.html'],
    { lee: 2, kim: 1, ng: 1 },
  ],
  [
    'Moodle, with two of one name',
    [
      'Ann Lee_7_assignsubmission_file/story.txt',
      'Ann Lee_7_assignsubmission_onlinetext/a.html',
      'Ann Lee_8_assignsubmission_file/story.txt',
      'Bo Li_9_assignsubmission_file/a.py',
    ],
    { 'Ann Lee (7)': 2, 'Ann Lee (8)': 1, 'Bo Li': 1 },
  ],
  [
    'Blackboard',
    ['A10_a_lee_attempt_2026-03-01-10-00-00_story.txt', 'A10_bo_attempt_2026-03-02-09-00-00_a.txt'],
    { a_lee: 1, bo: 1 },
  ],
  [
    'GitHub Classroom, with a stray folder',
    ['a-10-ann-lee/story.txt', 'a-10-bo/story.txt', 'a-10-cy-main/story.txt', 'notes/a.pdf'],
    { 'ann-lee': 1, bo: 1, cy: 1, notes: 1 },
  ],
  ['numbered folders', ['pupil_1/story.txt', 'pupil_2/story.txt'], { pupil_1: 1, pupil_2: 1 }],
  [
    'loose files',
    [
      'ann.txt',
      'ann_cave.json',
      'ann_adventure.py',
      'bo_story.txt',
      'cy.json',
      'game.txt',
      'v2.txt',
    ],
    { ann: 3, bo: 1, cy: 1, game: 1, v2: 1 },
  ],
  [
    'loose files that were downloaded again',
    ['ann.txt', 'cy.txt', 'cy (1).txt', 'cy(2).txt', 'cy (1).py', 'story.txt', 'story (1).txt'],
    { ann: 1, cy: 4, story: 1, 'story (1)': 1 },
  ],
  [
    "loose files with the assignment's name",
    ['ann.txt', 'hw.txt', 'hw (1).txt', 'hw (2).txt', 'hw (3).txt'],
    { ann: 1, hw: 1, 'hw (1)': 1, 'hw (2)': 1, 'hw (3)': 1 },
  ],
  ['loose files of one name', ['hw.txt', 'hw (1).txt'], { hw: 1, 'hw (1)': 1 }],
  [
    'sections',
    ['P1/Ann/story.txt', 'P1/Bo/a.pdf', 'P2/Ann/story.txt', 'P2/cy.txt', 'P2/di.txt'],
    { 'Ann (P1/Ann)': 1, Bo: 1, 'Ann (P2/Ann)': 1, 'cy (P2)': 1, 'di (P2)': 1 },
  ],
  [
    'folders with spare stories',
    [
      'ann/story.txt',
      'ann/story (2).txt',
      'bo/cave.txt',
      'bo/sample.txt',
      'cy/story.txt',
      'cy/a.txt',
    ],
    { ann: 2, bo: 2, cy: 2 },
  ],
  [
    'folders with two stories, of a student and of two latecomers',
    [
      ...['a', 'b', 'c'].map((name) => `${name}/story.txt`),
      'eve/cave.txt',
      'eve/troll.txt',
      'late/di.txt',
      'late/jo.txt',
    ],
    { a: 1, b: 1, c: 1, eve: 2, 'di (late)': 1, 'jo (late)': 1 },
  ],
  [
    "one student's folder",
    ['ann/story.txt', 'ann/story.json', 'ann/troll.txt', 'ann/adventure.py'],
    { ann: 4 },
  ],
])('finds and names the students of %s', (_, names, students) => {
  expect(classOf(names)).toEqual(students);
});

test("a room adventure's other files are its student's", () => {
  const rooms = 'A\nA hall\nA hall.\n-----\nOUT: EXIT\n';
  const folder = folderOf({ 'AnnRooms.txt': rooms, 'AnnSynonyms.txt': 'O=OUT', 'bo.txt': PIPE });
  const [ann] = findStories([folder]).students;
  expect(ann.files.map(({ name }) => slashed(name))).toEqual(['AnnRooms.txt', 'AnnSynonyms.txt']);
});

test('a key outlasts a late student, a late second try, a wrapping folder and a zip', () => {
  const keys = (students) => students.map(({ key }) => key).sort();
  const first = keys(studentsIn(['lee_101_501_story.txt', 'kim_102_502_story.txt']));
  const later = ['x/lee_LATE_101_900_story-1.txt', 'x/kim_102_502_story.txt', 'x/ng_103_9_a.txt'];
  const folder = folderOf({ 'all.zip': zipOf(filesOf(later)) });
  const second = keys(findStories([path.join(folder, 'all.zip')]).students);
  expect(second).toEqual([...first, expect.any(String)]);
});
