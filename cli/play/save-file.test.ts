import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { readStory, storyForGames } from '../../node/files/read-story';
import { scratchFolder } from '../../node/testing/scratch-folder';
import { textOf } from '../../shared/engine/game/outcome';
import { readSave } from '../../shared/play/saves/journal';
import { Session } from '../../shared/play/session/session';
import { gamesNamedAfter, SaveFile } from './save-file';

const FERRY = `START| DECK| You wait on the quay in the rain.
DECK| CABIN| The deck is wet and crowded with bicycles.
CABIN| START| The cabin smells of diesel.`;
const OTHER = 'START| END| Snow closes the pass for a week.\nEND| START| Thaw.';

function setUp() {
  const { folder } = scratchFolder();
  const file = path.join(folder, 'story.wayfork-save');
  const start = (text = FERRY) => {
    fs.writeFileSync(path.join(folder, 'story.txt'), text);
    const loaded = readStory(path.join(folder, 'story.txt'));
    const session = new Session(loaded.story);
    const host = new SaveFile(loaded, session, folder);
    return (line: string) => {
      const { result, turns } = session.send(line, host);
      const text = textOf(turns.flatMap(({ paragraphs }) => paragraphs));
      return { result, text, at: session.view().at };
    };
  };
  const saves = () => fs.readdirSync(folder).filter((name) => name !== 'story.txt');
  return { file, start, saves };
}

describe('a save file', () => {
  it('that is named after another file of a project is restored if its moves hold there', () => {
    const { folder, write } = scratchFolder();
    const send = (file: string, line: string) => {
      const loaded = readStory(file);
      const session = new Session(loaded.story);
      session.send(line, new SaveFile(loaded, session, folder));
      return session.view().at;
    };
    send(
      write('start.twee', ':: Start\nA door. [[Hall]]\n\n:: Hall\nDust. [[Vault]] [[Start]]'),
      'a then save',
    );
    const vault = write('vault.twee', ':: Vault\nA chest. [[Gold]]\n\n:: Gold\nCoins. [[Vault]]');
    send(vault, 'a then save');
    const main = write('main.twee', ':: StoryData\n{}');
    expect(send(main, 'restore')).toBe('Hall');
    const whole = readStory(vault);
    expect(whole.path).toBe(main);
    expect(storyForGames(vault, whole, () => gamesNamedAfter(vault, folder)).path).toBe(vault);
  });

  it('is named in the reply, and restored in a later run with its moves to undo', () => {
    const { file, start, saves } = setUp();
    expect(start()('a then save then a then save').text).toContain(`Saved in ${file}.`);
    expect(saves()).toEqual(['story.wayfork-save']);
    expect(readSave(fs.readFileSync(file, 'utf8')).save.story.file).toBe('story.txt');
    const send = start();
    expect(send('restore')).toMatchObject({ result: 'done', at: 'CABIN' });
    expect(send('undo').at).toBe('DECK');
    expect(send('restore then a').at).toBe('START');
  });

  it('follows an edited story as far as it holds, and only then is replaced', () => {
    const { start, saves } = setUp();
    start()('a then a then save');
    const send = start(FERRY.replaceAll('CABIN', 'HOLD'));
    const { at, text } = send('restore');
    expect([at, text]).toEqual(['DECK', expect.stringContaining('has been edited')]);
    send('save');
    expect(saves()).toHaveLength(1);
    start(`${FERRY} And tea.`)('save');
    expect(saves()).toHaveLength(2);
  });

  describe('of a Harlowe story, from version 1', () => {
    function restored(name: string) {
      const { folder } = scratchFolder();
      const fixtures = new URL('../../electron/testing/version-1/harlowe', import.meta.url);
      fs.cpSync(fixtures, folder, { recursive: true });
      const loaded = readStory(path.join(folder, `${name}.twee`));
      const session = new Session(loaded.story);
      const host = new SaveFile(loaded, session, folder);
      const send = (line: string) =>
        textOf(session.send(line, host).turns.flatMap(({ paragraphs }) => paragraphs));
      const read = () => fs.readFileSync(path.join(folder, `${name}.wayfork-save`), 'utf8');
      return { text: send('restore'), session, send, read };
    }

    it('resumes whole, through slips, dice, a question and a timer', () => {
      const { text, session, send } = restored('mill');
      expect(text).not.toMatch(/edited|earlier/);
      expect(session.view().at).toBe('barley');
      expect(session.turns.flatMap(({ moves }) => moves)).toHaveLength(6);
      expect(send('save')).toContain('mill.wayfork-save.');
    });

    it('resumes at its place, is kept, and blames no edit, if it took a link that Harlowe hides', () => {
      const { text, session, send, read } = restored('weir');
      const whole = read();
      expect(text).toContain('earlier Wayfork');
      expect(text).not.toContain('edited');
      expect(text).toContain('Your last 2 turns could not all be played');
      expect(session.view().at).toBe('Hut');
      expect(send('a then save')).toContain('weir (2).wayfork-save');
      expect(send('save')).toContain('weir (2).wayfork-save');
      expect(read()).toBe(whole);
      expect(send('restore')).not.toContain('earlier Wayfork');
      expect(session.view().at).toBe('Island');
    });
  });

  it('says when there is none', () => {
    const { file, start } = setUp();
    expect(start()('restore')).toMatchObject({
      result: 'refused',
      text: `There is no ${file}. Type save to make it.`,
    });
  });

  it.each([
    ['is damaged, or is not a save', ({ file }) => fs.writeFileSync(file, 'Shopping list')],
    ['is a save of another story', ({ start }) => start(OTHER)('a then save')],
    ['is from a newer', ({ file }) => fs.writeFileSync(file, '{"wayfork":"save","version":99}\n')],
  ])('that %s is explained, and never written over', (fault, prepare) => {
    const { file, start } = setUp();
    prepare({ file, start });
    const before = fs.readFileSync(file, 'utf8');
    const send = start();
    const { result, text } = send('restore');
    expect([result, text]).toEqual(['refused', expect.stringContaining(`${file} ${fault}`)]);
    expect(send('a then save').text).toContain('story (2).wayfork-save');
    expect(fs.readFileSync(file, 'utf8')).toBe(before);
    expect(start()('restore').at).toBe('DECK');
  });

  it('stays whole when the folder cannot be written', () => {
    const { file, start } = setUp();
    const send = start();
    send('a then save then a');
    const readOnly = vi.spyOn(fs, 'renameSync').mockImplementation(() => {
      throw Object.assign(new Error('EROFS'), { code: 'EROFS' });
    });
    const reply = send('save');
    readOnly.mockRestore();
    expect(reply).toMatchObject({
      result: 'refused',
      text: `The game could not be saved in ${file}: the folder is read-only.`,
    });
    expect(send('restore').at).toBe('DECK');
  });
});
