import { describe, expect, it } from 'vitest';
import { MINE, MOOR } from '../../story/testing/small-stories';
import { say, sessionOf } from '../../story/testing/stories';

const DUEL = {
  $story: { hero: { hp: 500, damage: [1, 20] } },
  START: { text: 'Do you a) go on?', adjacent: ['END'], monster: { hp: 200, damage: [1, 20] } },
  END: {},
};

const inputs = (session) => session.turns.map(({ input }) => input);
const saved = ({ history, turns }) => JSON.parse(JSON.stringify({ seed: history.seed, turns }));

describe('undo and rewind', () => {
  it('takes back moves one by one to the start, passing over looks and refusals', () => {
    const session = sessionOf(MINE);
    const start = session.game.state;
    say(session, 'in', 'take all', 'look', 'take nugget');
    expect(say(session, 'undo').text).toMatch(/^You take back "take all"\.\n\nA hut/);
    expect(session.view().here).toHaveLength(2);
    say(session, 'undo');
    expect(session.game.state).toEqual(start);
    expect(say(session, 'undo').result).toBe('refused');
  });

  it('takes back a death', () => {
    const session = sessionOf(MOOR);
    say(session, 'd', 'f', 'f', 's', 'f');
    expect(session.view().status).toBe('dead');
    say(session, 'undo');
    expect(session.view()).toMatchObject({ status: 'playing', at: 'LAIR', hero: { hp: 7 } });
  });

  it('rolls the same dice again', () => {
    const session = sessionOf(DUEL, { newSeed: () => 7 });
    const rounds = say(session, 'fight then fight then fight').text;
    expect(say(session, 'undo then undo then undo', 'fight then again then again').text).toBe(
      rounds,
    );
    const other = sessionOf(DUEL, { newSeed: () => 8 });
    expect(say(other, 'fight then fight then fight').text).not.toBe(rounds);
  });

  it.each([
    [1, [null, 'in'], 'HUT'],
    [-3, [null], 'GATE'],
    [99, [null, 'in', 'out', 'east'], 'DARK'],
  ])('rewinds to turn %i, or the nearest there is', (index, kept, at) => {
    const session = sessionOf(MINE);
    say(session, 'in', 'out', 'east');
    session.rewind(index);
    expect([inputs(session), session.view().at]).toEqual([kept, at]);
  });
});

describe('restart and quit', () => {
  it('asks first, then starts afresh with a new seed', () => {
    let seed = 0;
    const session = sessionOf(MINE, { newSeed: () => ++seed });
    expect(say(session, 'in', 'restart').result).toBe('refused');
    say(session, 'n');
    expect(session.view().at).toBe('HUT');
    expect(say(session, 'restart', 'yes').text).toMatch(/^You stand at the gate/);
    expect([inputs(session), session.history.seed]).toEqual([[null], 2]);
  });

  it('does not ask once the game is over', () => {
    const session = sessionOf(MINE);
    say(session, 'leave', 'restart');
    expect(session.view().status).toBe('playing');
  });

  it('does not keep a quit, so that the game resumes where it stood', () => {
    const session = sessionOf(MINE);
    say(session, 'in', 'quit');
    const resumed = sessionOf(MINE, { resume: saved(session) });
    expect(resumed.view()).toMatchObject({ status: 'playing', at: 'HUT' });
  });
});

describe('input', () => {
  it('names the limit on a command, and allows one at the limit', () => {
    const session = sessionOf(MINE);
    expect(say(session, 'look'.padEnd(1000)).result).toBe('done');
    expect(say(session, 'look'.padEnd(1001)).text).toContain('1,000 characters');
  });

  it('does not echo a terminal escape code', () => {
    expect(say(sessionOf(MINE), 'take \u001bc').text).toContain('"␛c"');
  });
});

describe('resume', () => {
  it('goes on in the middle of a fight, and can undo past the point of resuming', () => {
    const session = sessionOf(DUEL, { newSeed: () => 3 });
    say(session, 'fight', 'fight');
    const resumed = sessionOf(DUEL, { resume: saved(session) });
    for (const line of ['fight', 'undo', 'undo']) {
      expect(say(resumed, line)).toEqual(say(session, line));
      expect(resumed.view()).toEqual(session.view());
    }
  });

  const fork = (...adjacent) => ({
    START: { adjacent },
    ...Object.fromEntries(['SEA', 'HILL', 'WOOD'].map((name) => [name, { adjacent: ['START'] }])),
  });
  const [sea, hill, wood] = ['SEA', 'HILL', 'WOOD'].map((to) => ({ to, label: `To the ${to}` }));

  function resumeOn(before, after) {
    const session = sessionOf(before);
    say(session, 'b');
    return sessionOf(after, { resume: saved(session) });
  }

  it.each([
    ['inserted', fork(wood, sea, hill), 'HILL'],
    ['reordered', fork(hill, sea), 'HILL'],
    ['renamed', fork(sea, { ...hill, label: 'Give up' }), 'START'],
    ['sent elsewhere', fork(sea, { ...hill, to: 'WOOD' }), 'START'],
    ['removed', fork(sea, wood), 'START'],
    ['hidden', fork(sea, { ...hill, if: 'visited WOOD' }), 'START'],
    ['doubled', fork(sea, { ...hill, do: ['give map'] }, hill), 'START'],
  ])('never replays a different choice after choices are %s', (_, edited, at) => {
    const resumed = resumeOn(fork(sea, hill), edited);
    expect(resumed.view().at).toBe(at);
    expect(resumed.turns).toHaveLength(at === 'START' ? 1 : 2);
  });

  it('never replays a different choice among those that differ only in their effects', () => {
    const [cup, hat, map] = ['cup', 'hat', 'map'].map((item) => ({
      ...hill,
      do: [`give ${item}`],
    }));
    const held = (edited) =>
      resumeOn(fork(cup, hat), edited)
        .view()
        .inventory.map(({ name }) => name);
    expect(held(fork(hat, cup))).toEqual(['hat']);
    expect(held(fork(map, cup, hat))).toEqual(['hat']);
    expect(held(fork(cup, map))).toEqual([]);
  });

  it('keeps the turns before the first move that no longer holds', () => {
    const session = sessionOf(MINE);
    say(session, 'in', 'take rod', 'take keys', 'out');
    const edited = { ...MINE, HUT: { ...MINE.HUT, items: ['mug', 'rod'] } };
    expect(inputs(sessionOf(edited, { resume: saved(session) }))).toEqual([null, 'in', 'take rod']);
  });
});

describe('a game that is replaced', () => {
  const watched = (source) => {
    const heard = [];
    const onReplace = ({ turns }, cause) => heard.push([cause, inputs({ turns })]);
    return { heard, session: sessionOf(source, { onReplace }) };
  };

  it('is asked about after a death', () => {
    const session = sessionOf(MOOR);
    expect(say(session, 'd', 'f', 'f', 's', 'f', 'restart').text).toMatch(/^Start again/);
    expect(session.view().status).toBe('dead');
  });

  it('comes back with undo, after any number of restarts', () => {
    const session = sessionOf(MINE);
    say(session, 'in', 'restart', 'yes', 'east', 'restart', 'yes', 'restart', 'yes');
    expect(session.canUndo).toBe(true);
    expect(say(session, 'undo').text).toMatch(/^You return to the game that you left/);
    expect(session.view().at).toBe('DARK');
    say(session, 'undo', 'undo');
    expect(session.view().at).toBe('HUT');
  });

  it('is reported while it is whole, and only if moves would be lost', () => {
    const { session, heard } = watched(MINE);
    session.restart();
    say(session, 'in', 'out', 'undo', 'look');
    session.rewind(1);
    expect(heard).toEqual([]);
    say(session, 'out');
    session.rewind(1);
    session.restart();
    expect(heard).toEqual([
      ['rewind', [null, 'in', 'out']],
      ['restart', [null, 'in']],
    ]);
  });
});

describe('a question on screen', () => {
  it.each([
    ['restart', 'yes', /^You stand at the gate/],
    ['invetory', 'yes', /empty-handed|carrying/],
    ['take', 'all', /Taken/],
  ])('is still open after %s, a resume and a rewind', (asking, reply, expected) => {
    const session = sessionOf(MINE);
    say(session, 'in', asking);
    const resumed = sessionOf(MINE, { resume: saved(session) });
    expect(resumed.answers()).toEqual(session.answers());
    expect(say(resumed, reply).text).toMatch(expected);
    say(session, 'look');
    session.rewind(2);
    expect(say(session, reply).text).toMatch(expected);
  });

  it('is said to be missing when there is none', () => {
    expect(say(sessionOf(MINE), 'yes').text).toMatch(/^There is no question to answer/);
  });
});
