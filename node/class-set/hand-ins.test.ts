import fs from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { reportsAsCsv } from '../../shared/check/report/csv';
import { countCompiles } from '../../shared/formats/testing/count-compiles';
import { folderOf, JSON_COPY, PIPE, reportsOf, rowsOf, slashed } from './testing/class-sets';

const OTHER = PIPE.replace('Fin', 'Done');

it('compiles each story once, and lists a shared folder no more often for a larger class', () => {
  const [compiles, list] = [countCompiles(), vi.spyOn(fs, 'readdirSync')];
  onTestFinished(() => list.mockRestore());
  const callsFor = (students) => {
    const files = Array.from({ length: students }, (_, at) => [
      [`kim_10${at}_500_tale.ink`, `Tale ${at}.`],
      [`lee_20${at}_500_MillRooms.txt`, 'A\nA hall\nA hall.\n-----\nOUT: EXIT\n'],
    ]);
    vi.clearAllMocks();
    reportsOf([folderOf(Object.fromEntries(files.flat()))], { rubric: true });
    return [compiles(), list.mock.calls.length];
  };
  const [, listings] = callsFor(2);
  expect(listings).toBeGreaterThan(0);
  expect(callsFor(6)).toEqual([6, listings]);
});

describe('owners', () => {
  const first = (files) => {
    const [{ rubric, sameAs }] = reportsOf([folderOf(files)], { rubric: true });
    return { hasBoth: rubric.checks.at(-1).passed, sameAs: sameAs.map(slashed) };
  };

  it.each([
    ['ann.txt', 'bob.json'],
    ['hw3_ann.txt', 'hw3_bob.json'],
    ['ann_lee.txt', 'ann_roe.json'],
    ['Ann/story.txt', 'Ann Lee/story.json'],
    ['new/story.txt', 'old/story.json'],
    ['j.lee.txt', 'j.roe.json'],
    ['1001.txt', '1002.json'],
    ['ann/story.txt', 'bob/story.json'],
    ['set/ann/story.txt', 'set/bob/story.json'],
    ['leeann_101_5001_cave.txt', 'roebob_102_5002_cave.json'],
    ['Ann Lee_71_assignsubmission_file_cave.txt', 'Bob Roe_72_assignsubmission_file_cave.json'],
  ])('of %s and %s are two, who handed in the same story', (pipe, json) => {
    expect(first({ [pipe]: PIPE, [json]: JSON_COPY })).toEqual({ hasBoth: false, sameAs: [json] });
  });

  it.each([
    ['ann.txt', 'ann_story.json'],
    ['AnnPipe.txt', 'ann_v2.json'],
    ['pipe_story.txt', 'story.json'],
    ['ann/cave.txt', 'ann/tale.json'],
    ['leeann_101_5001_cave.txt', 'leeann_101_5002_tale.json'],
  ])('of %s and %s are one', (pipe, json) => {
    expect(first({ [pipe]: PIPE, [json]: JSON_COPY })).toEqual({ hasBoth: true, sameAs: [] });
  });

  it('of two files of one kind are two, even if one name is part of the other', () => {
    expect(first({ 'ann.txt': PIPE, 'ann_lee.txt': PIPE }).sameAs).toEqual(['ann.txt']);
  });

  it.each(['Group A_5_assignsubmission_file', 'Section Smith', 'Classen'])(
    'of %s is one',
    (name) => {
      const files = {
        [`${name}/cave.txt`]: PIPE,
        [`${name}/maze.json`]: JSON_COPY,
        'z/a.txt': OTHER,
      };
      expect(first(files)).toEqual({ hasBoth: true, sameAs: [] });
    },
  );

  it('are told apart in a section’s folder, and a story is known with its pages renamed', () => {
    const rest = Object.fromEntries(['x', 'y', 'z'].map((name) => [`a/${name}.txt`, OTHER]));
    const files = {
      'a/ann.txt': PIPE,
      'a/bob.json': JSON_COPY.replaceAll('END', 'LAST'),
      ...rest,
      'b/x.txt': OTHER,
    };
    expect(first(files)).toEqual({ hasBoth: false, sameAs: ['a/bob.json'] });
  });

  it('keep their number from a course system, across files and folders', () => {
    const files = {
      'Ann_11_assignsubmission_file_/a.txt': PIPE,
      'Ann_11_assignsubmission_onlinetext_/note.html': '<p>Here it is.',
      'Ann_11_assignsubmission_more_/b.json': JSON_COPY,
      'bo_101_5001_HutRooms.txt': 'Hut\n-\nWarm.\n-----\nOUT: EXIT/KEY',
      'bo_101_5002_HutObjects.txt': 'KEY\na key\nHut',
    };
    const clean = { diagnostics: [], sameAs: [] };
    expect(reportsOf([folderOf(files)])).toMatchObject([clean, clean, clean]);
  });

  it('of the same story are named in the table', () => {
    const csv = reportsAsCsv(
      reportsOf([folderOf({ 'ann.txt': PIPE, 'bob.txt': PIPE, 'cy.txt': OTHER })]),
    );
    expect(csv.split('\r\n').map((row) => row.split(',').at(-1))).toEqual([
      'Same story as',
      'bob.txt',
      'ann.txt',
      '',
      '',
    ]);
  });
});

describe('a student with no story', () => {
  const classRows = (files) => rowsOf([folderOf(files)], { rubric: true });

  it('has a row that says why, where each has a file', () => {
    const files = {
      'ann.txt': PIPE,
      'ann.py': '',
      'ann_thoughts.txt': 'It was fun.',
      'bob.txt': PIPE.replaceAll('|', ';'),
      'mark.txt': 'Sorry, I ran out of time.',
      'doe_103_5003_cave.pdf': '%PDF-',
      'eve.json': '{"a": {"text": "x", "next": "b"}, "b": {"text": "y"}}',
      'feedback.txt': 'Well done, all.',
    };
    expect(classRows(files).sort()).toEqual([
      'ann.txt: pipe',
      expect.stringMatching(/^ann_thoughts.txt: No story/),
      expect.stringMatching(/^bob.txt: .*";" where a story has "\|"/),
      expect.stringMatching(/^doe_103_5003_cave.pdf: This is a PDF/),
      expect.stringMatching(/^eve.json: .*"adjacent"/),
      expect.stringMatching(/^feedback.txt: No story/),
      expect.stringMatching(/^mark.txt: No story/),
    ]);
  });

  it.each([
    ['Kim Park - Assignment 3.pdf', /This is a PDF/],
    ['Kim Marks/story.pdf', /^Kim Marks: .*only story.pdf/],
    ['dee.tar.gz', /unpack it/],
    ['ngcy_1003_text.html', /^ngcy_1003_text.html: /],
  ])('has one for %s, even beside a single story', (name, row) => {
    const files = { 'ann.txt': PIPE, 'ann.pdf': '%PDF-', [name]: '%PDF-' };
    expect(classRows(files)).toEqual(['ann.txt: pipe', expect.stringMatching(row)]);
  });

  it('has one when every name starts as if a course system had given it', () => {
    const files = { 'cs_101_2024_ann.txt': PIPE, 'cs_101_2024_bob.pdf': '%PDF-' };
    expect(classRows(files)).toHaveLength(2);
  });

  it('has one in a class that has notes beside its folder', () => {
    const files = { 'a.md': '', 'set/ann.txt': PIPE, 'set/bob.txt': OTHER, 'set/cy.py': '' };
    expect(classRows(files).at(-1)).toMatch(/^set\/cy.py: .*source code/);
  });

  it.each([
    [['story.txt', 'bob.txt'], ['cy.py'], ['cy.py']],
    [['story.txt'], ['bob/a.py', 'cy/a.py'], ['bob', 'cy']],
    [['ann.txt'], ['bob/a.png', 'cy/a.png'], ['bob', 'cy']],
    [['story.txt', 'bonus.txt'], ['a.py', 'b.png', 'art/a.png'], []],
    [['story.txt'], ['cy.pdf', 'bob/a.py'], ['cy.pdf', 'bob']],
    [['ann/cave/a.txt', 'ann/maze/a.txt', 'bob/a.txt'], ['ann/a.py'], []],
  ])('beside %j, and among %j, is each of %j', (stories, others, missing) => {
    const files = [...stories.map((name) => [name, PIPE]), ...others.map((name) => [name, 'x'])];
    const rows = classRows(Object.fromEntries(files)).slice(stories.length);
    expect(rows.map((row) => row.split(':')[0])).toEqual(missing);
  });

  it('has none in a plain check of a folder, unless a course system named the file', () => {
    const files = {
      'a/a.txt': PIPE,
      'b/b.txt': OTHER,
      'src/x.py': '',
      'c.pdf': '',
      'd_101_5001_d.py': '',
    };
    expect(rowsOf([folderOf(files)]).slice(2)).toEqual([expect.stringMatching(/^d_101/)]);
  });

  it('has one in a section of the class', () => {
    const files = {
      'example.txt': OTHER,
      'monday/ann/a.txt': PIPE,
      'monday/bob/a.txt': PIPE,
      'monday/cy/main.py': '',
    };
    expect(classRows(files).at(-1)).toMatch(/^monday\/cy: .*main\.py/);
  });

  it('has one where each has a folder', () => {
    const files = {
      'set/ann/a.txt': PIPE,
      'set/ann/art/x.png': '',
      'set/bob/cave.py': '',
      'set/images/x.png': '',
    };
    expect(classRows(files)).toEqual([
      'set/ann/a.txt: pipe',
      'set/bob: This folder holds no story, only cave.py.',
      'set/images: This folder holds no story, only x.png.',
    ]);
  });
});
