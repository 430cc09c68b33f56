import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { afterEdits } from '../../shared/edit/testing/edit-steps';
import { createProfile } from '../testing/profile';

const JSON_STORY = {
  $story: { title: 'Porch' },
  Start: { text: 'A porch.', adjacent: ['Hall'] },
  Hall: { text: 'A café.', adjacent: ['Start'] },
};
const STORIES = [
  [
    'story.twee',
    ':: Start\nA porch. [[Hall]]\n\n:: Hall [big] {"size":"200,100"}\nA café. [[Start]]\n',
  ],
  ['story.json', JSON.stringify(JSON_STORY, null, 2)],
];

describe.each(STORIES)('a game saved in %s', (name, text) => {
  function moved(main: string, x: number) {
    const positions = { Start: { x, y: 10 }, Hall: { x, y: 200 } };
    const after = afterEdits(name, { main }, { type: 'move-pages', positions }).main;
    expect(after).not.toBe(main);
    return after;
  }

  /** Each call opens the story with this text, makes a move, and gives what had been said. */
  function sittings() {
    const { write, launch } = createProfile();
    return async (main: string) => {
      const { session, player, type, autosave } = await launch(write(name, main));
      const said = JSON.stringify(session.turns);
      const turns = session.turns.length;
      type('a');
      player.close();
      return { isToldOfEdit: said.includes('has been edited'), turns, autosave };
    };
  }

  it('is not told of an edit when pages get positions or move, but is when words change', async () => {
    const play = sittings();
    await play(text);
    expect(await play(moved(text, 10))).toMatchObject({ isToldOfEdit: false, turns: 2 });
    expect(await play(moved(moved(text, 10), 500))).toMatchObject({
      isToldOfEdit: false,
      turns: 3,
    });
    expect(await play(moved(text, 10).replace('café', 'cafè'))).toMatchObject({
      isToldOfEdit: true,
    });
  });

  it('still matches with the header that earlier versions wrote, which it then replaces', async () => {
    const play = sittings();
    const { autosave } = await play(moved(text, 10));
    const journal = readFileSync(autosave, 'utf8');
    expect(journal).toContain('contentFingerprint');
    writeFileSync(autosave, journal.replace(/,"contentFingerprint":"\w+"/, ''));
    expect(await play(moved(text, 10))).toMatchObject({ isToldOfEdit: false, turns: 2 });
    expect(await play(moved(text, 500))).toMatchObject({ isToldOfEdit: false, turns: 3 });
  });
});
