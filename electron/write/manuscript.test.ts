import fs from 'node:fs';
import iconv from 'iconv-lite';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { storyPaths } from '../files/story-paths';
import { createDesk } from '../testing/desk';
import { canLimitWrites, runWithShortWrites } from '../testing/short-writes';
import { Manuscript } from './manuscript';

const STORY = '../Other\nSTART|| The end.\n';
const ROOMS = 'Hall\n-----\nN: Hall\n';

function writing(content: string | Buffer = STORY, name = 'story.txt') {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { folder, data, standing: notices, notify } = createDesk();
  const file = `${folder}/${name}`;
  const [replies, asked] = [[], []];
  const ask = async ({ message, detail }) => (asked.push(`${message} ${detail}`), replies.shift());
  const open = (path = file) =>
    new Manuscript(storyPaths(path, true), `${data}/draft.json`, ask, notify);
  const type = (manuscript, insert, part = 'main') =>
    manuscript.edit(part, [{ from: 0, to: 0, insert }]);
  const read = (path = file) => fs.readFileSync(path, 'utf8');
  fs.writeFileSync(file, content);
  return { folder, data, file, notices, replies, asked, open, type, read };
}

describe('saving', () => {
  it('writes only to the path that was opened, whatever the title', async () => {
    const { folder, open, type, read } = writing();
    const manuscript = open();
    type(manuscript, '../');
    expect(await manuscript.save()).toBe(true);
    expect(read()).toBe(`../${STORY}`);
    expect(fs.readdirSync(folder).sort()).toEqual(['bundled', 'story.txt']);
  });

  it('goes through a link, and takes neither that nor a touch for an outside edit', async ({
    skip,
  }) => {
    skip(process.platform === 'win32', 'making a link needs extra rights');
    const { folder, file, open, type, read, asked } = writing();
    fs.symlinkSync(file, `${folder}/link.txt`);
    const manuscript = open(`${folder}/link.txt`);
    type(manuscript, 'A');
    await manuscript.save();
    type(manuscript, 'B');
    fs.utimesSync(file, 1, 1);
    await manuscript.followDisk();
    await manuscript.save();
    expect(fs.lstatSync(`${folder}/link.txt`).isSymbolicLink()).toBe(true);
    expect([read(), asked]).toEqual([`BA${STORY}`, []]);
  });

  it('offers UTF-8 for a character that the encoding cannot hold', async () => {
    const before = iconv.encode('START|| Café.\r\n', 'windows-1252');
    const { file, open, type, read, replies } = writing(before);
    const manuscript = open();
    type(manuscript, 'Łódź\n');
    replies.push('Cancel', 'Save as UTF-8');
    expect(await manuscript.save()).toBe(false);
    expect(fs.readFileSync(file)).toEqual(before);
    expect(await manuscript.save()).toBe(true);
    expect(read()).toBe('Łódź\r\nSTART|| Café.\r\n');
  });

  it("makes a world's missing file only once something is written in it", async () => {
    const { folder, open, type } = writing(ROOMS, 'OldRooms.txt');
    const manuscript = open();
    type(manuscript, 'N=NORTH\n', 'synonyms');
    await manuscript.save();
    expect(fs.readdirSync(folder).sort()).toEqual(['OldRooms.txt', 'OldSynonyms.txt', 'bundled']);
  });

  it('keeps the writing, and stays open, when the file cannot be written', async () => {
    const { file, open, type, replies, notices } = writing();
    const manuscript = open();
    type(manuscript, 'A');
    fs.rmSync(file);
    fs.mkdirSync(file);
    replies.push('Save');
    expect(await manuscript.close()).toBe(false);
    expect(notices).toMatchObject([{ title: 'Could not save' }]);
    expect(manuscript.texts.main).toBe(`A${STORY}`);

    fs.rmdirSync(file);
    expect([await manuscript.save(), notices]).toEqual([true, []]);
  });

  it.runIf(canLimitWrites)('cuts no story, copy or draft short, and retries the draft', () => {
    const { folder, data, file, open, read } = writing();
    const printed = runWithShortWrites(`
      import fs from 'node:fs';
      const { Manuscript } = await load('write/manuscript.ts');
      const [file, draft] = ${JSON.stringify([file, `${data}/draft.json`])};
      const notify = ({ title }) => title && console.log(title);
      const manuscript = new Manuscript([['main', file]], draft, () => 'Use the Other', notify);
      limitFiles(24576);
      manuscript.edit('main', [{ from: 0, to: 0, insert: 'x'.repeat(40000) }]);
      await manuscript.save();
      fs.appendFileSync(file, 'Theirs');
      await manuscript.followDisk();
      limitFiles('unlimited');`);
    expect(printed.split('\n')).toEqual([
      'Could not save',
      'Wayfork cannot save a spare copy of your unsaved writing',
      'Could not keep both versions',
      'Saving works again',
    ]);
    expect(read()).toBe(`${STORY}Theirs`);
    expect(fs.readdirSync(folder).sort()).toEqual(['bundled', 'data', 'story.txt']);
    expect(open().texts.main).toBe('x'.repeat(40000) + STORY);
  });
});

describe('an outside edit', () => {
  it('is taken in when nothing is unsaved, but an emptied file is not', async () => {
    const { file, open } = writing();
    const manuscript = open();
    for (const text of ['START|| New.', '']) {
      fs.writeFileSync(file, text);
      await manuscript.followDisk();
      expect(manuscript.files[0]).toMatchObject({ text: 'START|| New.', revision: 1 });
    }
  });

  it.each([
    ['Keep Mine', `Mine${STORY}`, 'story (changed elsewhere).txt', 'Theirs'],
    ['Use the Other', 'Theirs', 'story (unsaved).txt', `Mine${STORY}`],
  ])('loses neither side after %s', async (reply, kept, copy, other) => {
    const { folder, file, open, type, read, replies } = writing();
    const manuscript = open();
    type(manuscript, 'Mine');
    fs.writeFileSync(file, 'Theirs');
    replies.push('Decide Later', reply);
    expect(await manuscript.save()).toBe(false);
    expect(read()).toBe('Theirs');
    await manuscript.save();
    expect([read(), read(`${folder}/${copy}`)]).toEqual([kept, other]);
  });
});

describe('a conflict that is put off', () => {
  it('shows until it is settled, and is asked about again only on request', async () => {
    const { file, open, type, replies, asked } = writing();
    const manuscript = open();
    type(manuscript, 'Mine');
    fs.writeFileSync(file, 'Theirs');
    replies.push('Decide Later', 'Keep Mine');
    await manuscript.followDisk();
    await manuscript.followDisk();
    expect(asked).toHaveLength(1);
    expect(manuscript.troubles).toEqual([{ name: 'story.txt', trouble: 'conflict' }]);
    await manuscript.settleConflicts();
    expect([manuscript.troubles, manuscript.isDirty]).toEqual([[], true]);
  });

  it('is not taken for saved when the typing is undone', async () => {
    const { file, open, type, replies } = writing();
    const manuscript = open();
    type(manuscript, 'A');
    fs.writeFileSync(file, 'Theirs');
    replies.push('Decide Later');
    await manuscript.followDisk();
    manuscript.edit('main', [{ from: 0, to: 1, insert: '' }]);
    expect(manuscript.isDirty).toBe(true);
  });
});

describe("a world's file that is made later", () => {
  it.each([
    ['OldItems.txt', 'objects'],
    ['oldSYNONYMS.TXT', 'synonyms'],
  ])('is taken in and saved to as %s', async (name, part) => {
    const { folder, open, type, read } = writing(ROOMS, 'OldRooms.txt');
    const manuscript = open();
    fs.writeFileSync(`${folder}/${name}`, 'Theirs');
    await manuscript.followDisk();
    type(manuscript, 'Mine', part);
    await manuscript.save();
    expect(read(`${folder}/${name}`)).toBe('MineTheirs');
  });
});

describe.each([
  ['deleted', (file) => fs.rmSync(file)],
  ['emptied', (file) => fs.writeFileSync(file, '')],
  ['emptied', (file) => fs.writeFileSync(file, '\ufeff\r\n')],
])('a file that is %s (%#)', (trouble, wipe) => {
  function world(name) {
    const desk = writing(ROOMS, 'OldRooms.txt');
    fs.writeFileSync(`${desk.folder}/OldObjects.txt`, 'KEY\na key\nHall\n');
    const file = `${desk.folder}/${name}`;
    const [manuscript, text] = [desk.open(), desk.read(file)];
    wipe(file);
    return { ...desk, file, manuscript, text };
  }
  const names = ['OldRooms.txt', 'OldObjects.txt'];

  it.each(names)('is unsaved, survives a crash and is written by Save: %s', async (name) => {
    const { manuscript, open, file, read, text } = world(name);
    await manuscript.followDisk();
    expect([manuscript.isDirty, manuscript.troubles]).toEqual([true, [{ name, trouble }]]);
    expect(await open().save()).toBe(true);
    expect(read(file).replace(/[\ufeff\r]/g, '')).toBe(text);
  });

  it.each(names)('is asked about on leaving, though no watch saw it: %s', async (name) => {
    const { manuscript, replies, asked, file, read, text } = world(name);
    replies.push('Save');
    expect(await manuscript.close()).toBe(true);
    expect([asked, read(file)]).toEqual([[expect.stringContaining('the only copy')], text]);
  });

  it('counts as saved again once it is restored', async () => {
    const { manuscript, file, text } = world('OldRooms.txt');
    await manuscript.followDisk();
    fs.writeFileSync(file, text);
    await manuscript.followDisk();
    expect([manuscript.isDirty, manuscript.troubles]).toEqual([false, []]);
  });
});

describe('unsaved text', () => {
  it('comes back after a crash, and still knows of an edit made meanwhile', async () => {
    const { file, open, type, replies, asked } = writing();
    type(open(), 'Draft');
    vi.runAllTimers();
    fs.writeFileSync(file, 'Theirs');
    const manuscript = open();
    expect(manuscript.texts.main).toBe(`Draft${STORY}`);
    replies.push('Decide Later');
    await manuscript.followDisk();
    expect(asked).toEqual([expect.stringContaining('changed by another program')]);
  });

  it('is given up only when the author says so', async () => {
    const { open, type, replies } = writing();
    const manuscript = open();
    type(manuscript, 'Draft');
    replies.push('Cancel', "Don't Save");
    expect(await manuscript.close()).toBe(false);
    expect(open().isDirty).toBe(true);
    expect(await manuscript.close()).toBe(true);
    expect(open().isDirty).toBe(false);
  });
});
