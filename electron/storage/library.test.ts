import { realpathSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { readStory } from '../../node/files/read-story';
import { createProfile } from '../testing/profile';

const FORK = 'START| YARD, END| Go a) out or b) home?\nYARD| START| A yard.\nEND|| Home.';

async function begun() {
  const profile = createProfile();
  const story = profile.write('fork.txt', FORK);
  const { player, type, autosave } = await profile.launch(story);
  type('b', 'undo', 'a');
  player.play.save('Outside');
  player.leave();
  return { profile, story, autosave, id: path.basename(path.dirname(autosave)) };
}

describe('the library', () => {
  it('knows a story through a link as the same story', async ({ skip }) => {
    skip(process.platform === 'win32', 'making a link needs extra rights');
    const { profile, story } = await begun();
    symlinkSync(story, `${profile.folder}/link.txt`);
    expect((await profile.launch(`${profile.folder}/link.txt`)).session.view().at).toBe('YARD');
  });

  it('follows a story that is opened after its file moved', async () => {
    const { profile, story } = await begun();
    renameSync(story, `${profile.folder}/moved.txt`);
    const { session, library, player } = await profile.launch(`${profile.folder}/moved.txt`);
    expect(session.view().at).toBe('YARD');
    expect(library.entries()).toMatchObject([{ isMissing: false, endingsFound: 1 }]);
    expect(player.play.saves.list()).toMatchObject([{ name: 'Outside' }]);
  });

  it('loses neither game when a story is found where another was begun', async () => {
    const { profile, story, id } = await begun();
    rmSync(story);
    const edited = profile.write('edited.txt', `${FORK} At last.`);
    const { player, library, type } = await profile.launch(edited);
    type('a', 'a');
    player.leave();
    library.relocate(id, readStory(edited));

    const { play } = (await profile.launch(edited)).player;
    expect(play.session.view().at).toBe('YARD');
    expect(
      play.saves
        .list()
        .map(({ name }) => name)
        .sort(),
    ).toEqual(['An earlier game', 'Outside']);
  });

  it('counts only the endings that the story still has, and remembers the others', async () => {
    const { profile, story } = await begun();
    const cardAfter = async (text: string) => {
      profile.write('fork.txt', text);
      return (await profile.launch(story)).library.entries()[0];
    };
    const moved = `${FORK.replace('END||', 'END| BED|')}\nBED|| Sleep.`;
    expect(await cardAfter(moved)).toMatchObject({ endingCount: 1, endingsFound: 0 });
    expect(await cardAfter(FORK)).toMatchObject({ endingCount: 1, endingsFound: 1 });
  });

  it('counts the pages seen in all games together', async () => {
    const { profile, story } = await begun();
    const { type, player, library } = await profile.launch(story);
    type('restart', 'yes');
    player.leave();
    expect(library.entries()).toMatchObject([{ progress: { isBegun: false, visited: 3 } }]);
  });

  it('finds what was stored under a name in another case', async () => {
    const { profile, story, id } = await begun();
    const onDisk = (file) => realpathSync(String(file).replace('FORK', 'fork')).toUpperCase();
    const native = vi.spyOn(realpathSync, 'native').mockImplementation(onDisk);
    onTestFinished(() => native.mockRestore());
    const { library } = await profile.launch();
    expect([story, story.replace('fork.txt', 'FORK.txt')].map((f) => library.idOf(f))).toEqual([
      id,
      id,
    ]);
  });

  it('lists every save, though one cannot be read', async () => {
    const { profile, story, id } = await begun();
    profile.write(`data/stories/${id}/saves/odd.wayfork-save/inside`, '');
    const names = (await profile.launch(story)).player.play.saves.list().map(({ name }) => name);
    expect(names.sort()).toEqual(['A damaged save', 'Outside']);
  });

  it('keeps the place of a story whose record is damaged', async () => {
    const { profile, story, autosave } = await begun();
    writeFileSync(path.join(path.dirname(autosave), 'record.json'), '[');
    expect((await profile.launch(story)).session.view().at).toBe('YARD');
    expect(profile.notices).toMatchObject([{ title: 'A library entry was damaged' }]);
  });
});
