import fs from 'node:fs';
import iconv from 'iconv-lite';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { storyPaths } from '../files/story-paths';
import { createDesk } from '../testing/desk';
import { Manuscript } from './manuscript';

const STORY = '../Other\nSTART|| The end.\n';

function writing(content: string | Buffer = STORY, name = 'story.txt') {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { folder, data, notices } = createDesk();
  const file = `${folder}/${name}`;
  const [replies, asked] = [[], []];
  const ask = async ({ message }) => (asked.push(message), replies.shift());
  const open = (path = file) =>
    new Manuscript(storyPaths(path, true), `${data}/draft.json`, ask, (n) => void notices.push(n));
  const type = (manuscript, insert, part = 'main') =>
    manuscript.edit(part, [{ from: 0, to: 0, insert }]);
  const read = (path = file) => fs.readFileSync(path, 'utf8');
  fs.writeFileSync(file, content);
  return { folder, file, notices, replies, asked, open, type, read };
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

  it('goes through a link, and takes neither that nor a touch for an outside edit', async () => {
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
    const { folder, open, type } = writing('Hall\n-----\nN: Hall\n', 'OldRooms.txt');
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

describe('unsaved text', () => {
  it('includes all of a file that has been deleted', async () => {
    const { file, open, read, replies, notices } = writing();
    const manuscript = open();
    fs.rmSync(file);
    await manuscript.followDisk();
    expect(notices).toMatchObject([{ title: 'story.txt has been moved or deleted' }]);
    expect(open().texts.main).toBe(STORY);
    replies.push('Save');
    await manuscript.close();
    expect(read()).toBe(STORY);
  });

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
