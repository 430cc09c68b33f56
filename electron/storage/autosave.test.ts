import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { describe, expect, it, vi } from 'vitest';
import { createProfile } from '../testing/profile';

const LOOP = 'START| YARD| A hall.\nYARD| START| A yard.';

async function playing(...lines: string[]) {
  const profile = createProfile();
  const story = profile.write('loop.txt', LOOP);
  const app = await profile.launch(story);
  app.type(...lines);
  const stored = () => fs.readFileSync(app.autosave, 'utf8');
  return { ...app, profile, stored, relaunch: () => profile.launch(story) };
}

/** Makes every write stop after a few bytes, as on a full disk. Returns how to end that. */
function fillDisk() {
  const { appendFileSync } = fs;
  const fail = () => {
    throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' });
  };
  vi.spyOn(fs, 'appendFileSync').mockImplementation((file) => fail(appendFileSync(file, '{"ind')));
  vi.spyOn(fs, 'writeSync').mockImplementation(fail);
  syncBuiltinESMExports();
  return () => {
    vi.restoreAllMocks();
    syncBuiltinESMExports();
  };
}

describe('the autosave', () => {
  it('only appends, for undo too, and leaves out quitting', async () => {
    const app = await playing('a', 'a');
    const before = app.stored();
    app.type('undo', 'look then quit');
    expect(app.stored().startsWith(before)).toBe(true);
    const { session } = await app.relaunch();
    expect(session.turns.map(({ input }) => input)).toEqual([null, 'a', 'undo', 'look']);
    expect(session.view()).toMatchObject({ at: 'YARD', status: 'playing' });
  });

  it('drops a torn last line quietly, and goes on from a clean one', async () => {
    const app = await playing('a', 'a');
    fs.writeFileSync(app.autosave, app.stored().slice(0, -9));
    (await app.relaunch()).type('look');
    const { session } = await app.relaunch();
    expect(session.turns.map(({ input }) => input)).toEqual([null, 'a', 'look']);
    expect(app.profile.notices).toEqual([]);
  });

  it('keeps the turns before damage in its middle', async () => {
    const app = await playing('a', 'a', 'a');
    fs.writeFileSync(app.autosave, app.stored().replace('"index":2', '\0\0'));
    expect((await app.relaunch()).session.turns).toHaveLength(2);
    expect(app.profile.notices).toMatchObject([{ text: expect.stringContaining('set aside') }]);
  });

  it('resumes from a snapshot, and replays what came before only when it is needed', async () => {
    const { session } = await (await playing(...Array(205).fill('a'))).relaunch();
    expect(session.history.knownState(199)).toBeUndefined();
    session.rewind(51);
    expect(session.view().at).toBe('YARD');
  });

  it('reports a full disk once, keeps the old place, and catches up afterwards', async () => {
    const app = await playing('a');
    const makeRoom = fillDisk();
    app.type('a', 'a');
    makeRoom();
    expect(app.session.turns).toHaveLength(4);
    expect(app.profile.notices).toMatchObject([{ text: expect.stringContaining('disk is full') }]);
    expect(app.stored()).toMatch(/"index":1.*\n\{"ind$/);

    app.type('look');
    expect((await app.relaunch()).session.turns).toHaveLength(5);
  });

  it('is written whole again if it is deleted during play', async () => {
    const app = await playing('a');
    fs.rmSync(app.profile.data, { recursive: true });
    app.type('a');
    expect((await app.relaunch()).session.turns).toHaveLength(3);
  });
});
