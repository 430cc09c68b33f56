import { renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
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
  it('knows a story through a link as the same story', async () => {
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
