import fs from 'node:fs';
import iconv from 'iconv-lite';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { storyPaths } from '../../node/files/story-paths';
import { createProfile } from '../testing/profile';
import { canLimitWrites, runWithShortWrites } from '../../node/testing/short-writes';
import { EditedStory } from './edited-story';

const STORY = '../Other\nSTART|| The end.\n';
const ROOMS = 'Hall\n-----\nN: Hall\n';

function writing(content: string | Buffer = STORY, name = 'story.txt') {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { folder, data, standing: notices, notify } = createProfile();
  const file = `${folder}/${name}`;
  const [replies, asked] = [[], []];
  const ask = async ({ message, detail }) => (asked.push(`${message} ${detail}`), replies.shift());
  const open = (path = file) =>
    new EditedStory(storyPaths(path, true), `${data}/draft.json`, ask, notify);
  const type = (editedStory, insert, part = 'main') =>
    editedStory.edit(part, [{ from: 0, to: 0, insert }]);
  const read = (path = file) => fs.readFileSync(path, 'utf8');
  fs.writeFileSync(file, content);
  return { folder, data, file, notices, replies, asked, open, type, read };
}

describe('a project', () => {
  const listing = (...names: string[]) => `:: StoryIncludes\n${names.join('\n')}\n\n:: Start\n`;
  const names = ({ files }) => files.map(({ name }) => name);

  it('gains and loses files with its list, but never one with unsaved writing', async () => {
    const { folder, file, open, type } = writing(listing('a.twee'), 'main.twee');
    for (const name of ['a', 'b']) fs.writeFileSync(`${folder}/${name}.twee`, `:: ${name}\n`);
    const editedStory = open();
    type(editedStory, ':: New\n', './a.twee');
    fs.writeFileSync(file, listing('b.twee'));
    await editedStory.followDisk();
    expect(names(editedStory)).toEqual(['main.twee', 'a.twee', 'b.twee']);

    const afterCrash = open();
    expect(afterCrash.texts).toMatchObject({ './a.twee': ':: New\n:: a\n', './b.twee': ':: b\n' });
    await afterCrash.save();
    await afterCrash.followDisk();
    expect(names(afterCrash)).toEqual(['main.twee', 'b.twee']);
    expect(fs.readFileSync(`${folder}/a.twee`, 'utf8')).toBe(':: New\n:: a\n');
  });

  it('makes a file that an unsaved text includes, but no other', async () => {
    const { folder, open, type, read } = writing('Hello.\n', 'main.ink');
    const editedStory = open();
    fs.writeFileSync(`${folder}/old.ink`, 'Kept.');
    type(editedStory, 'INCLUDE ../out.ink\nINCLUDE old.ink\nINCLUDE acts/new.ink\n');
    expect(editedStory.missingFiles).toEqual(['acts/new.ink']);
    for (const name of ['stray.ink', 'old.ink', 'acts/new.ink'])
      await editedStory.createIncluded(name);
    expect(names(editedStory)).toEqual(['main.ink', 'old.ink', 'acts/new.ink']);
    expect([read(`${folder}/old.ink`), read(`${folder}/acts/new.ink`)]).toEqual(['Kept.', '']);
    expect(fs.existsSync(`${folder}/stray.ink`)).toBe(false);
  });
});

describe('saving', () => {
  it('writes only to the path that was opened, whatever the title', async () => {
    const { folder, open, type, read } = writing();
    const editedStory = open();
    type(editedStory, '../');
    expect(await editedStory.save()).toBe(true);
    expect(read()).toBe(`../${STORY}`);
    expect(fs.readdirSync(folder).sort()).toEqual(['bundled', 'story.txt']);
  });

  it('keeps the original of a file with bytes that could not be read, once', async () => {
    const bytes = Buffer.concat([Buffer.from('\ufeffSTART|| A café'), Buffer.from([0xe9, 0x2e])]);
    const { folder, open, type } = writing(bytes);
    const editedStory = open();
    for (const line of ['One\n', 'Two\n']) {
      type(editedStory, line);
      expect(await editedStory.save()).toBe(true);
    }
    expect(fs.readFileSync(`${folder}/story (original).txt`)).toEqual(bytes);
    expect(fs.readdirSync(folder)).toHaveLength(3);
  });

  it('goes through a link, and takes neither that nor a touch for an outside edit', async ({
    skip,
  }) => {
    skip(process.platform === 'win32', 'making a link needs extra rights');
    const { folder, file, open, type, read, asked } = writing();
    fs.symlinkSync(file, `${folder}/link.txt`);
    const editedStory = open(`${folder}/link.txt`);
    type(editedStory, 'A');
    await editedStory.save();
    type(editedStory, 'B');
    fs.utimesSync(file, 1, 1);
    await editedStory.followDisk();
    await editedStory.save();
    expect(fs.lstatSync(`${folder}/link.txt`).isSymbolicLink()).toBe(true);
    expect([read(), asked]).toEqual([`BA${STORY}`, []]);
  });

  it('offers UTF-8 for a character that the encoding cannot hold', async () => {
    const before = iconv.encode('START|| Café.\r\n', 'windows-1252');
    const { file, open, type, read, replies } = writing(before);
    const editedStory = open();
    type(editedStory, 'Łódź\n');
    replies.push('Cancel', 'Save as UTF-8');
    expect(await editedStory.save()).toBe(false);
    expect(fs.readFileSync(file)).toEqual(before);
    expect(await editedStory.save()).toBe(true);
    expect(read()).toBe('Łódź\r\nSTART|| Café.\r\n');
    expect(fs.readFileSync(file.replace('.txt', ' (original).txt'))).toEqual(before);
  });

  it("makes a world's missing file only once something is written in it", async () => {
    const { folder, open, type } = writing(ROOMS, 'OldRooms.txt');
    const editedStory = open();
    type(editedStory, 'N=NORTH\n', 'synonyms');
    await editedStory.save();
    expect(fs.readdirSync(folder).sort()).toEqual(['OldRooms.txt', 'OldSynonyms.txt', 'bundled']);
  });

  it('keeps the writing, and stays open, when the file cannot be written', async () => {
    const { file, open, type, replies, notices } = writing();
    const editedStory = open();
    type(editedStory, 'A');
    fs.rmSync(file);
    fs.mkdirSync(file);
    replies.push('Save');
    expect(await editedStory.close()).toBe(false);
    expect(notices).toMatchObject([{ title: 'Could not save' }]);
    expect(editedStory.texts.main).toBe(`A${STORY}`);

    fs.rmdirSync(file);
    expect([await editedStory.save(), notices]).toEqual([true, []]);
  });

  it.runIf(canLimitWrites)('cuts no story, copy or draft short, and retries the draft', () => {
    const { folder, data, file, open, read } = writing();
    const printed = runWithShortWrites(`
      import fs from 'node:fs';
      const { EditedStory } = await load('electron/write/edited-story.ts');
      const [file, draft] = ${JSON.stringify([file, `${data}/draft.json`])};
      const notify = ({ title }) => title && console.log(title);
      const editedStory = new EditedStory([['main', file]], draft, () => 'Use the Other', notify);
      limitFiles(24576);
      editedStory.edit('main', [{ from: 0, to: 0, insert: 'x'.repeat(40000) }]);
      await editedStory.save();
      fs.appendFileSync(file, 'Theirs');
      await editedStory.followDisk();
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
    const editedStory = open();
    for (const text of ['START|| New.', '']) {
      fs.writeFileSync(file, text);
      await editedStory.followDisk();
      expect(editedStory.files[0]).toMatchObject({ text: 'START|| New.', revision: 1 });
    }
  });

  it.each([
    ['Keep Mine', `Mine${STORY}`, 'story (changed elsewhere).txt', 'Theirs'],
    ['Use the Other', 'Theirs', 'story (unsaved).txt', `Mine${STORY}`],
  ])('loses neither side after %s', async (reply, kept, copy, other) => {
    const { folder, file, open, type, read, replies } = writing();
    const editedStory = open();
    type(editedStory, 'Mine');
    fs.writeFileSync(file, 'Theirs');
    replies.push('Decide Later', reply);
    expect(await editedStory.save()).toBe(false);
    expect(read()).toBe('Theirs');
    await editedStory.save();
    expect([read(), read(`${folder}/${copy}`)]).toEqual([kept, other]);
  });
});

describe('a conflict that is put off', () => {
  it('shows until it is settled, and is asked about again only on request', async () => {
    const { file, open, type, replies, asked } = writing();
    const editedStory = open();
    type(editedStory, 'Mine');
    fs.writeFileSync(file, 'Theirs');
    replies.push('Decide Later', 'Keep Mine');
    await editedStory.followDisk();
    await editedStory.followDisk();
    expect(asked).toHaveLength(1);
    expect(editedStory.troubles).toEqual([{ name: 'story.txt', trouble: 'conflict' }]);
    await editedStory.settleConflicts();
    expect([editedStory.troubles, editedStory.isDirty]).toEqual([[], true]);
  });

  it('is not taken for saved when the typing is undone', async () => {
    const { file, open, type, replies } = writing();
    const editedStory = open();
    type(editedStory, 'A');
    fs.writeFileSync(file, 'Theirs');
    replies.push('Decide Later');
    await editedStory.followDisk();
    editedStory.edit('main', [{ from: 0, to: 1, insert: '' }]);
    expect(editedStory.isDirty).toBe(true);
  });
});

describe("a world's file that is made later", () => {
  it.each([
    ['OldItems.txt', 'objects'],
    ['oldSYNONYMS.TXT', 'synonyms'],
  ])('is taken in and saved to as %s', async (name, part) => {
    const { folder, open, type, read } = writing(ROOMS, 'OldRooms.txt');
    const editedStory = open();
    fs.writeFileSync(`${folder}/${name}`, 'Theirs');
    await editedStory.followDisk();
    type(editedStory, 'Mine', part);
    await editedStory.save();
    expect(read(`${folder}/${name}`)).toBe('MineTheirs');
  });
});

describe.each([
  ['deleted', (file) => fs.rmSync(file)],
  ['emptied', (file) => fs.writeFileSync(file, '')],
  ['emptied', (file) => fs.writeFileSync(file, '\ufeff\r\n')],
])('a file that is %s (%#)', (trouble, wipe) => {
  function world(name) {
    const profile = writing(ROOMS, 'OldRooms.txt');
    fs.writeFileSync(`${profile.folder}/OldObjects.txt`, 'KEY\na key\nHall\n');
    const file = `${profile.folder}/${name}`;
    const [editedStory, text] = [profile.open(), profile.read(file)];
    wipe(file);
    return { ...profile, file, editedStory, text };
  }
  const names = ['OldRooms.txt', 'OldObjects.txt'];

  it.each(names)('is unsaved, survives a crash and is written by Save: %s', async (name) => {
    const { editedStory, open, file, read, text } = world(name);
    await editedStory.followDisk();
    expect([editedStory.isDirty, editedStory.troubles]).toEqual([true, [{ name, trouble }]]);
    expect(await open().save()).toBe(true);
    expect(read(file).replace(/[\ufeff\r]/g, '')).toBe(text);
  });

  it.each(names)('is asked about on leaving, though no watch saw it: %s', async (name) => {
    const { editedStory, replies, asked, file, read, text } = world(name);
    replies.push('Save');
    expect(await editedStory.close()).toBe(true);
    expect([asked, read(file)]).toEqual([[expect.stringContaining('the only copy')], text]);
  });

  it('counts as saved again once it is restored', async () => {
    const { editedStory, file, text } = world('OldRooms.txt');
    await editedStory.followDisk();
    fs.writeFileSync(file, text);
    await editedStory.followDisk();
    expect([editedStory.isDirty, editedStory.troubles]).toEqual([false, []]);
  });
});

describe('unsaved text', () => {
  it('comes back after a crash, and still knows of an edit made meanwhile', async () => {
    const { file, open, type, replies, asked } = writing();
    type(open(), 'Draft');
    vi.runAllTimers();
    fs.writeFileSync(file, 'Theirs');
    const editedStory = open();
    expect(editedStory.texts.main).toBe(`Draft${STORY}`);
    replies.push('Decide Later');
    await editedStory.followDisk();
    expect(asked).toEqual([expect.stringContaining('changed by another program')]);
  });

  it('is given up only when the author says so', async () => {
    const { open, type, replies } = writing();
    const editedStory = open();
    type(editedStory, 'Draft');
    replies.push('Cancel', "Don't Save");
    expect(await editedStory.close()).toBe(false);
    expect(open().isDirty).toBe(true);
    expect(await editedStory.close()).toBe(true);
    expect(open().isDirty).toBe(false);
  });
});

describe('the card', () => {
  it('keeps both versions if it was typed in before it showed an outside edit', async () => {
    const { folder, file, open, replies, read } = writing();
    const editedStory = open();
    fs.writeFileSync(file, 'Theirs');
    await editedStory.followDisk();
    editedStory.edit('main', [{ from: 0, to: 'Theirs'.length, insert: 'Mine' }]);
    replies.push('Keep Mine');
    await editedStory.reopenConflict();
    await editedStory.save();
    expect([read(), read(`${folder}/story (changed elsewhere).txt`)]).toEqual(['Mine', 'Theirs']);
  });
});
