import { describe, expect, it } from 'vitest';
import { createDesk } from '../testing/desk';

const STORY = 'START| HALL| A porch.\nHALL| LOFT| A hall.\nLOFT| END| A loft.\nEND|| The end.\n';

async function inTheLoft() {
  const desk = createDesk();
  const { player, type } = await desk.launch(desk.write('story.txt', STORY));
  type('a', 'a');
  const saveAs = async (text: string) => {
    desk.write('story.txt', text);
    await player.reload();
    return player.session.view().at;
  };
  return { desk, player, saveAs };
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
    const { player, saveAs, desk } = await inTheLoft();
    const { play } = player;
    const edited = `Title\n${STORY}`;
    for (let length = 0; length < edited.indexOf('END||') + 4; length++) {
      await saveAs(edited.slice(0, length));
      expect(player.play, edited.slice(0, length)).toBe(play);
    }
    expect(desk.notices.at(-1).title).toContain('last good version');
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
