import { symlinkSync, truncateSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { published, storyData } from '../../shared/formats/twine/testing/published';
import { LIMITS } from '../../shared/util/limits';
import {
  eventsOf,
  findStories,
  folderOf,
  JSON_COPY,
  PIPE,
  reportsOf,
  slashed,
} from './testing/class-sets';

const WORLD = {
  'MillRooms.txt': 'Hut\n-\nWarm.\n-----\nOUT: EXIT',
  'MillObjects.txt': 'KEY\na key\nHut',
  'MillSynonyms.txt': 'O=OUT',
};

const namesOf = (files) => files.map(({ name }) => slashed(name));

describe('findStories', () => {
  it('takes a Twine page and each story of an archive, and skips other web pages', () => {
    const folder = folderOf({
      'ann.html': published('Hers', { A: 'Hello.' }),
      'bob.html': storyData('One', { A: 'One.' }) + storyData('Two', { A: 'Two.' }),
      'notes.html': '<!doctype html><p>Notes',
    });
    expect(reportsOf([folder]).map(({ file, title }) => [path.basename(file), title])).toEqual([
      ['ann.html', 'Hers'],
      ['bob.html#One', 'One'],
      ['bob.html#Two', 'Two'],
    ]);
  });

  it("lists a folder's files, then its subfolders, in natural order", () => {
    const names = ['z.txt', 'ann/2.txt', 'ann/10.txt', 'Bo 9/a.txt', 'bo 10/a.txt'];
    const folder = folderOf(Object.fromEntries(names.map((name) => [name, PIPE])));
    expect(namesOf(findStories([folder]).stories)).toEqual(names);
  });

  it.each([
    ['adventure.py', `story = """\n${PIPE}\n"""`, 'source code'],
    ['play', `#!/bin/sh\n${PIPE}`, 'source code'],
    ['story.md', PIPE, 'Markdown'],
    ['README.txt', PIPE, 'notes'],
    ['requirements.txt', '', 'notes'],
    ['package.json', '{"name": "x"}', 'another program'],
    ['labels.json', '{"ok": {"text": "OK"}}', 'no story'],
    ['data.json', '[1, 2]', 'no story'],
    ['feedback.txt', 'It took 3 hours | mostly typing.', 'no story'],
    ['marks.txt', 'ann|9|good\nbo|8|late', 'no story'],
    ['notes.txt', 'Notes\n-----\nAuthor: Ann', 'no story'],
    ['shot.PNG', 'x', 'image'],
    ['blob', Buffer.from([0x7f, 0x45, 0x4c, 0x46]), 'not a text file'],
    ['hand-in.rar', 'Rar!', 'archive'],
    ['scores.dat', Buffer.alloc(9), 'not a text file'],
    ['._story.txt', PIPE, 'hidden'],
    ['~$story.docx', 'x', 'temporary'],
    ['.git/story.txt', PIPE, 'hidden folder'],
    ['__MACOSX/story.txt', PIPE, 'a program made'],
    ['node_modules/story.txt', PIPE, 'a program made'],
    ['env/pyvenv.cfg', '', 'Python'],
  ])('skips %s, with the reason', (name, content, reason) => {
    expect(findStories([folderOf({ [name]: content })])).toMatchObject({
      stories: [],
      skipped: [{ name: name.split('/')[0], reason: expect.stringContaining(reason) }],
    });
  });

  it.each([
    ['no-extension', PIPE],
    ['tale.dat', JSON_COPY],
    ['wide.txt', Buffer.from(`\ufeff${PIPE}`, 'utf16le')],
    ['gate.txt', 'GATE| END| x\nEND|| y'],
    ['LostItems.txt', PIPE],
    ['knight.twee', ':: Start\nFin.'],
    ['broken.tw', 'No passage at all.'],
  ])('finds %s', (name, content) => {
    expect(namesOf(findStories([folderOf({ [name]: content })]).stories)).toEqual([name]);
  });

  it('counts a room adventure once, also when all its files are named', () => {
    const folder = folderOf(WORLD);
    const { stories, skipped } = findStories([folder]);
    expect(namesOf(stories)).toEqual(['MillRooms.txt']);
    expect(skipped.map(({ reason }) => reason)).toEqual(
      Array(2).fill('it is part of MillRooms.txt'),
    );
    const named = Object.keys(WORLD).map((name) => path.join(folder, name));
    expect(namesOf(findStories(named.reverse()).stories)).toEqual(['MillRooms.txt']);
  });

  it('never skips a file that is named', () => {
    const folder = folderOf({ 'story.md': PIPE });
    const found = findStories([folder, path.join(folder, 'story.md')]);
    expect(found).toMatchObject({ stories: [{ name: 'story.md' }], skipped: [] });
  });

  it.skipIf(process.platform === 'win32')('follows links, but not round or upwards', () => {
    const root = folderOf({ 'set/bo/a.txt': PIPE, 'late/b.txt': PIPE, 'other.txt': PIPE });
    const links = { again: 'bo', 'bo/up': '../..', late: '../late', self: 'self' };
    for (const [link, to] of Object.entries(links)) symlinkSync(to, path.join(root, 'set', link));
    const { stories, skipped } = findStories([path.join(root, 'set')]);
    expect(namesOf(stories)).toEqual(['bo/a.txt', 'late/b.txt']);
    expect(namesOf(skipped).sort()).toEqual(['again', 'bo/up', 'self']);
  });
});

describe('checkFiles', () => {
  it('announces the files, then gives progress and a report for each', () => {
    const folder = folderOf({ 'a.txt': PIPE, 'b.py': '' });
    const events = eventsOf([folder]);
    expect(structuredClone(events)).toEqual(events);
    expect([events[0], events[1], events.at(-1)]).toMatchObject([
      { type: 'found', stories: [{ name: 'a.txt' }], skipped: [{ name: 'b.py' }] },
      { type: 'progress', done: 0, total: 1 },
      { type: 'report', path: path.join(folder, 'a.txt'), report: { file: 'a.txt', rubric: null } },
    ]);
  });

  it('gives a failing row to each story that does not open, and goes on', () => {
    const folder = folderOf({
      'a.docx': 'PK\x03\x04word/document.xml',
      'b.txt': '{\\rtf1 x}',
      'c.json': '{"START": {',
      'd.txt': '',
      'e.txt': '',
      'f-story.txt': 'Once upon a time.',
      'g.txt': PIPE,
    });
    truncateSync(path.join(folder, 'e.txt'), LIMITS.fileBytes + 1);
    const rows = reportsOf([folder, path.join(folder, 'gone.txt')], { rubric: true });
    expect(rows.map(({ format, diagnostics }) => format ?? diagnostics[0].code)).toEqual([
      ...['not-plain-text', 'not-plain-text', 'broken-json', 'empty-file', 'file-too-large'],
      ...['no-story', 'pipe', 'unreadable-file'],
    ]);
    expect(rows[0].rubric.passed).toBe(false);
  });

  it("looks for a story's copy in its own folder only, even if the copy is not named", () => {
    const folder = folderOf({ 'ann/a.txt': PIPE, 'ann/b.json': JSON_COPY, 'bo/a.txt': PIPE });
    const named = ['ann/a.txt', 'bo/a.txt'].map((name) => path.join(folder, name));
    expect(
      reportsOf(named, { rubric: true }).map(({ rubric }) => rubric.checks.at(-1)),
    ).toMatchObject([
      { rule: 'copies', passed: true, detail: 'It agrees with b.json.' },
      { rule: 'copies', passed: false, detail: 'Its folder has no JSON copy of it.' },
    ]);
  });
});
