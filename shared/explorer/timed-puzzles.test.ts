import { describe, expect, it } from 'vitest';
import { load } from '../story/testing/stories';
import { checkWorld } from './testing/check-world';
import { explored, LOSE, range, WIN } from './testing/explored';
import { statesAfter } from './testing/play-out';

// The timed puzzles that an author of parser games writes first.

const place = (fields) => ({ text: 'A place.', ...fields });
const way = (verb, to, fields = {}) => ({ verb, to, ...fields });
const tick = { do: ['clock += 1'] };

/** A cellar that cannot be left without the key. */
const pit = (everyTurn, more = {}) => ({
  $story: { everyTurn },
  START: place({ items: ['key'], adjacent: [way('down', 'CELLAR')] }),
  CELLAR: place({ adjacent: [way('east', 'VAULT'), way('out', 'WIN', { if: 'has key' })] }),
  VAULT: place({ adjacent: [way('west', 'CELLAR')] }),
  WIN,
  ...more,
});

const dawn = (forced = {}) =>
  pit([tick, { if: 'clock >= 9', to: 'DAWN' }], {
    $counters: { clock: { max: 9 } },
    DAWN: place({ adjacent: [way('forced', 'LOSE', forced), way('back', 'START')] }),
    LOSE,
  });

const flood = {
  $counters: { clock: { min: 0, max: 3 } },
  $story: { everyTurn: [{ if: 'at CAVE', ...tick }] },
  START: place({ adjacent: [way('down', 'CAVE'), way('out', 'WIN', { if: 'has pearl' })] }),
  CAVE: place({
    items: ['pearl'],
    adjacent: [way('forced', 'START', { if: 'clock >= 3' }), way('up', 'START')],
  }),
  WIN,
};

const slam = {
  $counters: { stay: { min: 0, max: 4 } },
  $items: { door: { open: false, locked: true, key: 'key' } },
  $story: {
    everyTurn: [
      { if: 'at VAULT', do: ['stay += 1'] },
      { if: 'not at VAULT', do: ['stay = 0'] },
      { if: 'stay == 3', do: ['lock door'] },
    ],
  },
  START: place({
    items: ['key'],
    adjacent: [way('north', 'VAULT', { through: 'door' }), way('out', 'WIN', { if: 'has gem' })],
  }),
  VAULT: place({ items: ['gem'], adjacent: [way('south', 'START', { through: 'door' })] }),
  WIN,
};

const bomb = {
  $counters: { fuse: { start: 3, min: 0 } },
  $story: {
    actions: [{ verb: 'light', item: 'bomb', if: 'not lit', do: ['set lit'] }],
    everyTurn: [
      { if: 'lit', do: ['fuse -= 1'] },
      {
        if: 'fuse == 0 and not gone',
        do: [{ if: 'bomb at WALL', do: ['set breach'] }, 'set gone'],
      },
    ],
  },
  START: place({ items: ['bomb'], adjacent: [way('north', 'WALL')] }),
  WALL: place({ adjacent: [way('south', 'START'), way('north', 'WIN', { if: 'breach' })] }),
  WIN,
};

/** The lamp can burn out, and the pit is a trap that has nothing to do with the lamp. */
const lamp = (burning = {}, dying = {}) => ({
  $counters: { oil: { start: 6, min: 0 } },
  $items: { lamp: { light: true, on: true, carried: true, droppable: false } },
  $story: {
    everyTurn: [
      { if: 'lamp is on', do: ['oil -= 1'], ...burning },
      { if: 'oil == 0', do: ['switch lamp off'], ...dying },
    ],
  },
  START: place({
    adjacent: [way('east', 'CAVE'), way('down', 'PIT'), way('out', 'WIN', { if: 'has gem' })],
  }),
  CAVE: place({ dark: true, items: ['gem'], adjacent: [way('west', 'START')] }),
  PIT: place({ adjacent: [way('north', 'PIT')] }),
  WIN,
});

const thief = (stealing = {}) => ({
  $items: { thief: { route: ['START', 'HALL', 'HALL'] }, gem: { droppable: false } },
  $story: {
    everyTurn: [{ if: 'thief at HALL and at HALL and has gem', do: ['remove gem'], ...stealing }],
  },
  START: place({ items: ['gem'], adjacent: [way('north', 'HALL'), way('down', 'PIT')] }),
  HALL: place({ adjacent: [way('south', 'START'), way('north', 'WIN', { if: 'has gem' })] }),
  PIT: place({ adjacent: [way('north', 'PIT')] }),
  WIN,
});

const unmeant = (source) =>
  explored(source).traps.flatMap(({ intended, commands }) => (intended ? [] : commands.at(-1)));

describe('timed puzzles', () => {
  it.each(Object.entries({ dawn: dawn(), flood, slam, bomb, lamp: lamp(), thief: thief() }))(
    'agrees with the naive search about the %s',
    (_name, source) => {
      expect(checkWorld(load(source).story, 2000)).toContain('whole');
    },
  );

  it('follows a forced passage in the turn that opens it', () => {
    const { story } = load(flood);
    const states = statesAfter(story, ['down', 'wait', 'wait'], 0).slice(-2);
    expect(states.map(({ at }) => story.byId[at].name)).toEqual(['CAVE', 'START']);
    expect(story.byId[states[1].previous].name).toBe('CAVE');
  });

  it('counts the turns of a deadline in a story that opens with a forced passage', () => {
    const source = pit([tick, { if: 'clock >= 9', to: 'LOSE' }], { LOSE });
    source.START.adjacent.push(way('forced', 'WIN', { if: 'clock == 2' }));
    expect(explored(source).deadline.turns).toBe(9);
  });

  it('takes a rule for a deadline if forced passages surely lead on to an ending', () => {
    const { deadline, traps, unreached, complete } = explored(dawn());
    expect(deadline).toEqual({ ending: 'LOSE', turns: 9, winTurns: 3, isFewest: true });
    expect([traps[0].commands, unreached, complete]).toEqual([['down'], [], true]);
    expect(explored(dawn({ if: 'has key' })).deadline).toBeNull();
  });

  it('waits for such a deadline, among too many puzzles to search', () => {
    const flags = range(50).map((each) => `flag${each}`);
    const source = pit([tick, { if: 'clock >= 300', to: 'DAWN' }], {
      START: place({
        actions: flags.map((flag) => ({
          verb: `ring${flag}`,
          if: `not ${flag}`,
          do: [`set ${flag}`],
        })),
        adjacent: [way('out', 'WIN', { if: flags.join(' and ') })],
      }),
      DAWN: place({ adjacent: [way('forced', 'LOSE')] }),
      LOSE,
    });
    const { endings } = explored(source, { maxStates: 500_000 });
    expect(endings.find(({ vertex }) => vertex === 'LOSE').commands).toHaveLength(300);
  });

  it('says that it does not count the dead ends that hunger cuts short', () => {
    const starving = { if: 'clock >= 9', to: 'LOSE' };
    const hunger = pit([{ if: 'not has key', ...tick }, starving], { LOSE });
    expect(explored(hunger).trapKinds[0]).toContain('a turn rule is then sure to end the game');
    expect(explored(dawn()).trapKinds[0]).not.toContain('turn rule');
  });

  it('finds a key that is left outside a door which locks itself while the player stands still', () => {
    expect(explored(slam).traps).toMatchObject([
      {
        kind: 'left-item',
        item: 'key',
        why: expect.stringContaining('then typing "wait" at VAULT'),
      },
    ]);
  });

  it('finds a thing that is put in a holder and then destroyed there', () => {
    const { traps } = explored({
      $items: { furnace: { fixed: true, container: true } },
      START: place({
        items: ['furnace', 'gem'],
        actions: [{ verb: 'stoke', if: 'gem in furnace', do: ['remove gem'] }],
        adjacent: [way('out', 'WIN', { if: 'has gem' })],
      }),
      WIN,
    });
    expect(traps).toMatchObject([{ commands: ['take gem', 'put gem in furnace', 'stoke'] }]);
    expect(traps[0].why).toContain('Putting the gem in the furnace and then typing "stoke"');
  });

  it('does not blame a turn rule that holds only in the middle of a move', () => {
    const { traps } = explored(bomb);
    expect(traps.length).toBeGreaterThan(0);
    for (const { why } of traps) expect(why).toContain('"north" at WALL needs "breach" to be set');
  });

  it('judges a rule that works anywhere by every place that the player can reach', () => {
    const { neverOffered } = explored({
      $story: {
        actions: [{ verb: 'pray', if: 'at CHAPEL and blessed and not blessed', to: 'WIN' }],
      },
      START: place({ adjacent: [way('north', 'CHAPEL', { do: ['set blessed'] })] }),
      CHAPEL: place({ adjacent: [way('south', 'START')] }),
      WIN,
    });
    expect(neverOffered.map(({ why }) => why)).toEqual([expect.stringContaining('at once')]);
  });
});

describe('a turn rule that is marked as intended', () => {
  const marked = { intended: true };

  it('excuses running out of a counter that it changes or tests, and no other trap', () => {
    expect(unmeant(lamp())).toHaveLength(2);
    for (const source of [lamp(marked), lamp({}, marked)]) {
      expect(unmeant(source)).toEqual(['down']);
      expect(explored(source).traps.find(({ counter }) => counter)).toMatchObject(marked);
    }
  });

  it('excuses a move that loses only because the rule runs', () => {
    expect(unmeant(thief())).toEqual(['down', 'north']);
    expect(unmeant(thief(marked))).toEqual(['down']);
    expect(explored(thief(marked))).toMatchObject({ complete: true, traps: [{}, marked] });
  });
});
