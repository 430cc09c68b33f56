import { describe, expect, it } from 'vitest';
import { createProfile } from '../testing/profile';

const STORY = 'START| HALL| A porch.\nHALL| LOFT| A hall.\nLOFT| END| A loft.\nEND|| The end.\n';

async function inTheLoft() {
  const profile = createProfile();
  const { player, type } = await profile.launch(profile.write('story.txt', STORY));
  type('a', 'a');
  const saveAs = async (text: string) => {
    profile.write('story.txt', text);
    await player.reload();
    return player.session.view().at;
  };
  return { profile, player, saveAs };
}

describe('a story that is saved while it is played', () => {
  it('keeps its place, with one remark however often it is saved', async () => {
    const { player, saveAs } = await inTheLoft();
    for (const loft of ['A hayloft', 'An attic'])
      expect(await saveAs(STORY.replace('A loft', loft))).toBe('LOFT');
    expect(player.session.turns).toHaveLength(4);
    expect(player.session.turns[3].paragraphs.at(-1).text).toBe('An attic.');
  });

  it('goes on as it was when the file stops at any point before its last vertex', async () => {
    const { player, saveAs, profile } = await inTheLoft();
    const { play } = player;
    const edited = `Title\n${STORY}`;
    for (let length = 0; length < edited.indexOf('END||') + 4; length++) {
      await saveAs(edited.slice(0, length));
      expect(player.play, edited.slice(0, length)).toBe(play);
    }
    expect(profile.notices.at(-1).title).toContain('last good version');
  });

  it('gets back the turns that one save cut off, if the next allows them', async () => {
    const { saveAs } = await inTheLoft();
    expect(await saveAs(STORY.replace('HALL| LOFT', 'HALL| END'))).toBe('HALL');
    expect(await saveAs(STORY)).toBe('LOFT');
  });

  it('accepts an edit that removes the last vertex along with its links', async () => {
    const { player, saveAs } = await inTheLoft();
    await saveAs('START| HALL| A porch.\nHALL| LOFT| A hall.\nLOFT|| A loft.\n');
    expect(player.session.view()).toMatchObject({ at: 'LOFT', status: 'ended' });
  });
});

it('brings a file that is made later into the game being played', async () => {
  const { write, launch } = createProfile();
  const { player } = await launch(
    write('OldRooms.txt', 'Hall\nA hall\nIt is cold.\n-----\nN: Hall\n'),
  );
  write('OldItems.txt', 'KEY\na key\nHall\n');
  const objectsFile = () => player.play.loaded.files.objects?.name;
  await expect.poll(objectsFile, { timeout: 20_000 }).toBe('OldItems.txt');
});
