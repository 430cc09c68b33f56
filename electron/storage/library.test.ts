import { realpathSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { readStory } from '../files/read-story';
import { createDesk } from '../testing/desk';

const FORK = 'START| YARD, END| Go a) out or b) home?\nYARD| START| A yard.\nEND|| Home.';

async function begun() {
  const desk = createDesk();
  const story = desk.write('fork.txt', FORK);
  const { player, type, autosave } = await desk.launch(story);
  type('b', 'undo', 'a');
  player.play.save('Outside');
  player.leave();
  return { desk, story, autosave, id: path.basename(path.dirname(autosave)) };
}

describe('the library', () => {
  it('knows a story through a link as the same story', async ({ skip }) => {
    skip(process.platform === 'win32', 'making a link needs extra rights');
    const { desk, story } = await begun();
    symlinkSync(story, `${desk.folder}/link.txt`);
    expect((await desk.launch(`${desk.folder}/link.txt`)).session.view().at).toBe('YARD');
  });

  it('follows a story that is opened after its file moved', async () => {
    const { desk, story } = await begun();
    renameSync(story, `${desk.folder}/moved.txt`);
    const { session, library, player } = await desk.launch(`${desk.folder}/moved.txt`);
    expect(session.view().at).toBe('YARD');
    expect(library.entries()).toMatchObject([{ isMissing: false, endingsFound: 1 }]);
    expect(player.play.saves.list()).toMatchObject([{ name: 'Outside' }]);
  });

  it('loses neither game when a story is found where another was begun', async () => {
    const { desk, story, id } = await begun();
    rmSync(story);
    const edited = desk.write('edited.txt', `${FORK} At last.`);
    const { player, library, type } = await desk.launch(edited);
    type('a', 'a');
    player.leave();
    library.relocate(id, readStory(edited));

    const { play } = (await desk.launch(edited)).player;
    expect(play.session.view().at).toBe('YARD');
    expect(
      play.saves
        .list()
        .map(({ name }) => name)
        .sort(),
    ).toEqual(['An earlier game', 'Outside']);
  });

  it('counts only the endings that the story still has, and remembers the others', async () => {
    const { desk, story } = await begun();
    const cardAfter = async (text: string) => {
      desk.write('fork.txt', text);
      return (await desk.launch(story)).library.entries()[0];
    };
    const moved = `${FORK.replace('END||', 'END| BED|')}\nBED|| Sleep.`;
    expect(await cardAfter(moved)).toMatchObject({ endingCount: 1, endingsFound: 0 });
    expect(await cardAfter(FORK)).toMatchObject({ endingCount: 1, endingsFound: 1 });
  });

  it('counts the pages seen in all games together', async () => {
    const { desk, story } = await begun();
    const { type, player, library } = await desk.launch(story);
    type('restart', 'yes');
    player.leave();
    expect(library.entries()).toMatchObject([{ progress: { isBegun: false, visited: 3 } }]);
  });

  it('finds what was stored under a name in another case', async () => {
    const { desk, story, id } = await begun();
    const onDisk = (file) => realpathSync(String(file).replace('FORK', 'fork')).toUpperCase();
    const native = vi.spyOn(realpathSync, 'native').mockImplementation(onDisk);
    onTestFinished(() => native.mockRestore());
    const { library } = await desk.launch();
    expect([story, story.replace('fork.txt', 'FORK.txt')].map((f) => library.idOf(f))).toEqual([
      id,
      id,
    ]);
  });

  it('lists every save, though one cannot be read', async () => {
    const { desk, story, id } = await begun();
    desk.write(`data/stories/${id}/saves/odd.wayfork-save/inside`, '');
    const names = (await desk.launch(story)).player.play.saves.list().map(({ name }) => name);
    expect(names.sort()).toEqual(['A damaged save', 'Outside']);
  });

  it('keeps the place of a story whose record is damaged', async () => {
    const { desk, story, autosave } = await begun();
    writeFileSync(path.join(path.dirname(autosave), 'record.json'), '[');
    expect((await desk.launch(story)).session.view().at).toBe('YARD');
    expect(desk.notices).toMatchObject([{ title: 'A library entry was damaged' }]);
  });
});
