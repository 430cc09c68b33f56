import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createProfile } from '../testing/profile';
import { quickResume } from './quick-resume';

const PROSE = 'Rain falls. '.repeat(100);
const LOOP = `START| YARD| A hall. ${PROSE}\nYARD| START| A yard. ${PROSE}`;
const TURNS = 351;

/** Plays a long game, alters its journal or its story, and opens it again. */
async function reopened({ journal = (text: string) => text, story = LOOP } = {}) {
  const profile = createProfile();
  const first = await profile.launch(profile.write('loop.txt', LOOP));
  first.type(...Array(TURNS).fill('a'));
  writeFileSync(first.autosave, journal(readFileSync(first.autosave, 'utf8')));
  profile.updates.length = 0;
  const app = await profile.launch(profile.write('loop.txt', story));
  const shown = profile.updates.flatMap((update) => (update.type === 'story' ? update.latest : []));
  return { ...app, ...profile, shown, lastShown: shown.map(({ turns }) => turns.at(-1).index) };
}

describe('a long game', () => {
  it('is shown from the end of its journal alone', async () => {
    const { library, player, session } = await reopened();
    const early = quickResume(library.folderOf(player.play.id), player.play.loaded);
    expect(early.view()).toEqual(session.view());
    expect(early.turns.slice(-50)).toEqual(session.turns.slice(-50));
    expect(early.turns[1].moves).toEqual([]);
  });

  it('is shown once, and a click on what was shown goes on with the whole game', async () => {
    const { player, session, updates, shown, lastShown } = await reopened();
    expect(lastShown).toEqual([TURNS]);
    player.advance((game) => game.send('a'), shown[0].serial);
    expect(updates.at(-1).latest).toMatchObject({
      isAnotherGame: false,
      turns: [{ index: TURNS + 1 }],
    });
    expect(session.turns.flatMap(({ moves }) => moves)).toHaveLength(TURNS + 1);
  });

  it('goes back to before damage that the quick resume did not reach, and says so', async () => {
    const app = await reopened({ journal: (text) => text.replace('"index":7,', '\0') });
    expect(app.lastShown).toEqual([TURNS, 6]);
    expect(app.notices).toMatchObject([{ text: expect.stringContaining('set aside') }]);
  });

  it.each([
    ['damage near its end', { journal: (text) => text.replace('"index":340,', '\0') }, 339],
    ['a torn last line', { journal: (text) => text.slice(0, -9) }, TURNS - 1],
    ['absurd indexes', { journal: (text) => text.replace(/"index":1\d\d/g, '$&e9') }, 99],
    ['an edited story', { story: LOOP.replace('A yard', 'A court') }, TURNS + 1],
  ])('is shown only as it really stands after %s', async (_case, change, last) => {
    expect((await reopened(change)).lastShown).toEqual([last]);
  });
});
