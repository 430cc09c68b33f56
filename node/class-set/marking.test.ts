import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { BUNDLED_SCHEMES, DEFAULT_SCHEME } from '../../shared/check/marking/bundled-schemes';
import { feedbackSheet } from '../../shared/check/marking/feedback';
import {
  lastTries,
  likelyScheme,
  markStudents,
  programVerdicts,
} from '../../shared/check/marking/marks';
import { writeScheme } from '../../shared/check/marking/scheme';
import { studentsAsCsv } from '../../shared/check/report/csv';
import { eventsOf, folderOf, JSON_COPY, PIPE, slashed } from './testing/class-sets';
import { writeFeedback } from './write-feedback';

const FIVE = path.join(import.meta.dirname, 'testing/five-students');
const TEMPLATES = path.join(import.meta.dirname, '../../stories/templates');
const ANNS = readFileSync(path.join(FIVE, 'ann/story.txt'), 'utf8');

function rowsOf(folder, scheme, inputs = {}) {
  const events = eventsOf([folder], { rubric: true });
  const reports = events.flatMap(({ report }) => report ?? []);
  return markStudents(reports, events[0].students, scheme ?? likelyScheme(reports), inputs);
}
const toFix = (row) => /^To fix\n(?: .*\n)*/m.exec(feedbackSheet(row))[0];

describe('five students, whose stories all have the right shape', () => {
  it('each get their own faults', () => {
    const NO_SHOT = 'A screenshot is missing.';
    const loader = (why) => `The loader cannot play story.txt or story.json${why}.`;
    expect(rowsOf(FIVE).map(({ name, mark, missing }) => [name, mark, ...missing])).toEqual([
      ['ann', 6.5, NO_SHOT],
      ['bob', 5.5, NO_SHOT, loader('')],
      ['cy', 6, NO_SHOT, 'Options are swapped at "GARDEN".'],
      ['dee', 5.5, NO_SHOT, loader(', because of a broken link')],
      ['eve', 6, 'The Python file is missing.', NO_SHOT, 'There is no program to test.'],
    ]);
  });

  it('are each told where to look', () => {
    const [ann, bob, cy, dee, eve] = rowsOf(FIVE).map(toFix);
    expect(ann).not.toContain('line');
    expect(bob).toMatch(
      /story\.txt, line 2: .*\n.*story\.txt, line 8: .*\n.*story\.json, line 2: /,
    );
    expect(cy).toMatch(/story\.txt, line 3: .*pond" leads to "TREE"/);
    expect(dee).toMatch(/story\.txt, line 10: .*"PRISON"/);
    expect(eve).toContain('Hand in adventure.py');
  });

  it('get no points for a program that was not run, and are told so', () => {
    const rows = rowsOf(FIVE);
    for (const row of rows.slice(0, 4)) {
      expect(row).toMatchObject({ outOf: 10, undecided: 3 });
      expect(feedbackSheet(row)).toMatch(/3 points not checked[^]*The program was not run/);
    }
    expect(studentsAsCsv(rows, DEFAULT_SCHEME).match(/,not checked\r\n/g)).toHaveLength(4);
    expect(rows[4]).toMatchObject({ name: 'eve', outOf: 10, undecided: 0 });
  });

  it("get their program's result, and the teacher's mark and comment", () => {
    const passing = { story: 'story.txt', failure: null, games: 7, links: 14, untested: [] };
    const failure = { kind: 'wrong-text', reason: 'No page.', inputs: ['a'], got: 'todo' };
    const programs = programVerdicts(
      new Map([
        ['ann/', passing],
        ['bob/', { ...passing, failure }],
      ]),
    );
    const changes = new Map([['bob/', { mark: 0, comment: '=1+1\nSee me.' }]]);
    const [ann, bob] = rowsOf(FIVE, DEFAULT_SCHEME, { programs, changes });
    expect(ann).toMatchObject({ mark: 9.5, undecided: 0 });
    const unpaid = rowsOf(FIVE, { ...DEFAULT_SCHEME, rules: [] }, { programs });
    expect(unpaid[1].missing).toContain('No page.');
    expect(toFix(bob)).toContain('No page.\n    typed: a\n    got: todo');
    expect(feedbackSheet(bob)).toMatch(/Mark: 0 of 10, set by the teacher[^]*\n {2}See me\.\n/);
    expect(studentsAsCsv([bob], DEFAULT_SCHEME)).toMatch(/\r\nbob,0,10,5\.5,0,.*,'=1\+1 See me\.,/);
  });

  it("follow a scheme's own numbers, points and files", () => {
    const files = [{ label: 'Code', names: ['ADV*.p*y'], points: 0.1 }];
    const rules = [
      { rule: 'twelve-vertices', number: 13, points: 5 },
      { rule: 'three-links', number: 2, points: 0.2 },
    ];
    const [ann] = rowsOf(FIVE, { ...DEFAULT_SCHEME, files, rules });
    expect(ann).toMatchObject({ points: 0.3, outOf: 5.3, missing: ['12 of 13 pages.'] });
  });
});

describe('a row', () => {
  it('is in natural order, with accents beside their letters', () => {
    const names = ['Émile', 'eve', 'Group 2', 'Group 10', 'Zoe'];
    const folder = folderOf(Object.fromEntries(names.map((name) => [`${name}/story.txt`, PIPE])));
    expect(rowsOf(folder).map(({ name }) => name)).toEqual(names);
  });

  it.each([
    ['the fuller story', { 'story.txt': PIPE, 'mine.txt': ANNS }, 'mine.txt', 'story.txt'],
    ['their own, not a sample', { 'a.txt': PIPE, 'sample.txt': ANNS }, 'a.txt', 'sample.txt'],
  ])('marks %s, and says so', (_, files, marked, spare) => {
    const [{ notes }, ...more] = rowsOf(folderOf({ ...files, 'adventure.py': '' }));
    expect([notes, more]).toEqual([[`${marked} was marked. Not marked: ${spare}.`], []]);
  });

  it.each([
    ['v1/', 'v2/'],
    ['A_ann_attempt_2026-03-01-09-00-00_', 'A_ann_attempt_2026-03-02-08-00-00_'],
  ])('marks the later of %s and %s, and keeps only its program to test', (early, late) => {
    const tryAs = (prefix) => ({ [`ann/${prefix}story.txt`]: PIPE, [`ann/${prefix}a.py`]: '' });
    const folder = folderOf({ ...tryAs(early), ...tryAs(late), 'bo/story.txt': PIPE });
    const rows = rowsOf(folder);
    expect(slashed(rows[0].story)).toBe(`ann/${late}story.txt`);
    const [{ files }] = lastTries(eventsOf([folder])[0].students, rows);
    expect(files.map(({ name }) => slashed(name))).toEqual(Object.keys(tryAs(late)));
  });

  it.each([
    ['Story.TXT', 'Story.JSON', 'Adventure.PY', 'Screen Shot.PNG'],
    ['story.txt.txt', 'story.json.txt', 'adventure.py.txt', 'screenshot.docx'],
    ['story (1).txt', 'story.json', 'adventure (1).py', 'game.webp'],
    ['part1/story.txt', 'part2/story.json', 'part1/adventure.py', 'a.png'],
    ['stories/story.txt', 'stories/story.json', 'code/adventure.py', 'docs/screenshot.pdf'],
  ])('loses nothing for %s, %s, %s and %s', (pipe, json, program, picture) => {
    const copy = readFileSync(path.join(FIVE, 'ann/story.json'));
    const files = { [pipe]: ANNS, [json]: copy, [program]: '', [picture]: 'x' };
    for (const prefix of pipe === 'Story.TXT' ? ['ann/', 'ann_'] : ['ann/']) {
      const own = Object.entries(files).map(([name, text]) => [prefix + name, text]);
      const rows = rowsOf(folderOf({ ...Object.fromEntries(own), 'bo/story.txt': PIPE }));
      const whole = { name: 'ann', points: 7, missing: [], problems: [], notes: [] };
      expect(rows).toMatchObject([whole, { name: 'bo' }]);
    }
  });

  it.each(['Game.java', 'game.pas', 'adventure.py.txt', 'code.7z'])(
    'leaves the points for a program open if %s may be one',
    (name) => {
      const rows = rowsOf(folderOf({ 'a/story.txt': PIPE, [`a/${name}`]: 'x', 'b/a.txt': PIPE }));
      expect(rows.map(({ undecided }) => undecided)).toEqual([3, 0]);
    },
  );

  it('marks the later of two loose downloads, and says so', () => {
    const [, cy] = rowsOf(folderOf({ 'ann.txt': ANNS, 'cy.txt': PIPE, 'cy (1).txt': PIPE }));
    expect(cy).toMatchObject({ name: 'cy', notes: ['cy (1).txt was marked. Not marked: cy.txt.'] });
  });

  it('gives nothing for a sample beside a story that does not open', () => {
    const [ann] = rowsOf(folderOf({ 'story.json': '{\n"START": }', 'sample.txt': ANNS }));
    expect(ann).toMatchObject({ story: null, points: 0.5 });
    const [bo] = rowsOf(folderOf({ 'a/notes.docx': 'x', 'a/sample.txt': ANNS, 'b/a.txt': PIPE }));
    expect(slashed(bo.story)).toBe('a/sample.txt');
  });

  it('gives the cause once when no story opens', () => {
    const [ann] = rowsOf(folderOf({ 'ann/story.json': '{\n"START": }', 'bo/story.txt': PIPE }));
    expect(ann).toMatchObject({ story: null, points: 0.5, missing: { length: 5 } });
    expect(toFix(ann)).toMatch(/^To fix\n.*no story that opens\.\n +story\.json, line 2: /);
    expect(toFix(ann)).not.toContain('START');
  });

  it('points at a copy that does not open, and at a page that differs', () => {
    const [ann, bo] = rowsOf(
      folderOf({
        ...{ 'ann/story.txt': PIPE, 'ann/story.json': '{\n"START": }' },
        ...{ 'bo/story.txt': PIPE, 'bo/story.json': JSON_COPY.replace('Fin', 'End') },
      }),
    );
    expect(toFix(ann)).toContain('story.json, line 2: This is not valid JSON');
    expect(toFix(bo)).toContain('story.txt, line 2: Make "END" the same');
  });

  it('adds the points for a bonus story on top', () => {
    const bonus = { START: { adjacent: [], text: 'x', items: ['broom'] } };
    const folder = folderOf({ 'story.txt': PIPE, 'story_bonus.json': JSON.stringify(bonus) });
    const rules = ['start', 'broom', 'dirty'].map((rule) => ({ rule, points: 1 }));
    const [row] = rowsOf(folder, { ...DEFAULT_SCHEME, files: [], rules });
    expect(row).toMatchObject({ story: 'story.txt', points: 2, outOf: 1, notes: [] });
  });
});

describe('the other assignments', () => {
  const template = (name) => readFileSync(path.join(TEMPLATES, name));

  it('marks a room adventure', () => {
    const files = { 'adventure.py': '', 'LakeRooms.txt': template('LakeRooms.txt') };
    const whole = { ...files, 'LakeObjects.txt': template('LakeObjects.txt') };
    const [row] = rowsOf(folderOf(whole));
    expect(row).toMatchObject({ points: 4, undecided: 6, missing: [] });
  });

  it('marks a monster map', () => {
    const folder = folderOf({
      'ann/a.json': template('The Orchard Wall.json'),
      'bo/a.json': JSON_COPY,
    });
    expect(rowsOf(path.join(folder, 'ann'))[0].points).toBe(10);
    const [ann, bo] = rowsOf(folder, BUNDLED_SCHEMES['monster-map']);
    expect(ann).toMatchObject({ points: 10, outOf: 10 });
    const failed = bo.items.filter(({ passed }) => !passed).map(({ rule }) => rule);
    expect(failed).toEqual(['map', 'monsters', 'potions', 'level-up']);
  });
});

describe('feedback sheets', () => {
  it('get safe names of their own, and replace nothing', () => {
    const [ann] = rowsOf(FIVE);
    const folder = folderOf({ 'ANN feedback.txt': 'hers' });
    const rows = ['ann', '../a', '/a', 'я'.repeat(200)].map((name) => ({ ...ann, name }));
    const written = writeFeedback(folder, rows).map((file) => slashed(path.relative(folder, file)));
    expect(written.slice(0, 3)).toEqual([
      'ann feedback 2.txt',
      '_a feedback.txt',
      '_a feedback 2.txt',
    ]);
    expect(readFileSync(path.join(folder, 'ANN feedback.txt'), 'utf8')).toBe('hers');
    writeFeedback(folder, rows);
    expect(readdirSync(folder)).toHaveLength(5);
  });

  it("and a scheme and the marks, kept in the class's folder, change no row", () => {
    const folder = folderOf({});
    cpSync(FIVE, folder, { recursive: true });
    const rows = rowsOf(folder);
    writeFeedback(path.join(folder, 'sheets'), rows);
    writeFeedback(folder, rows);
    writeFileSync(path.join(folder, 'scheme.json'), writeScheme(DEFAULT_SCHEME));
    writeFileSync(path.join(folder, 'a10.csv'), studentsAsCsv(rows, DEFAULT_SCHEME));
    writeFileSync(path.join(folder, 'marks.csv'), '');
    expect(rowsOf(folder)).toEqual(rows);
  });
});
