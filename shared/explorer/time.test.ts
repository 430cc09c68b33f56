import { describe, expect, test } from 'vitest';
import { Session } from '../play/session/session';
import { load } from '../story/testing/stories';
import { Adviser } from './advise';
import { explored, LOSE, range, WIN } from './testing/explored';
import { statesAfter } from './testing/play-out';

const go = (verb, to, more = {}) => ({ verb, to, ...more });
const room = (adjacent, more = {}) => ({ text: 'A room.', adjacent, ...more });
const TICK = { do: ['clock += 1'] };
const endAt = (turn, more = {}) => ({ if: `clock == ${turn}`, to: 'LATE', ...more });
const waits = (count) => range(count).map(() => 'wait');
const verdicts = ({ endings }) =>
  Object.fromEntries(endings.map(({ vertex, reachable }) => [vertex, reachable]));

/** A corridor that is won in `length` moves. Going down from its last room is a trap. */
function corridor(length, everyTurn, story = {}) {
  const name = (at) => (at === 0 ? 'START' : at === length ? 'WIN' : `R${at}`);
  const rooms = range(length).map((at) => {
    const back = at > 0 ? [go('west', name(at - 1))] : [];
    const down = at === length - 1 ? [go('down', 'PIT')] : [];
    return [name(at), room([go('east', name(at + 1)), ...back, ...down])];
  });
  const pit = { PIT: room([go('north', 'SUMP')]), SUMP: room([go('south', 'PIT')]) };
  return { $story: { everyTurn, ...story }, ...Object.fromEntries(rooms), ...pit, WIN, LATE: LOSE };
}

/** The gate is open only on the third turn, so two turns have to be passed somehow. */
function gate(story, start = {}) {
  const everyTurn = [{ if: 'tide < 5', do: ['tide += 1'] }];
  const START = room([go('east', 'WIN', { if: 'tide == 2' })], start);
  return { $story: { everyTurn, ...story }, START, WIN, LOSE };
}

describe('turn rules', () => {
  test('a way that opens with time is reached by waiting', () => {
    expect(explored(gate({})).win.commands).toEqual(['wait', 'wait', 'east']);
  });

  test('an action that stands in for waiting passes a turn, though it only speaks', () => {
    const found = explored(gate({ actions: [{ verb: 'wait', say: 'You hum.' }] }));
    expect(found.win.commands).toHaveLength(3);
  });

  test('junk costs no states where such an action changes only what nothing reads', () => {
    const story = { actions: [{ verb: 'wait', do: ['yawns += 1'] }] };
    expect(explored(gate(story, { items: ['mug'] })).states).toBe(explored(gate(story)).states);
  });

  test.each([
    ['talking', { actions: [{ verb: 'sing', say: 'La.' }] }, 'yes'],
    ['handling junk', { items: ['mug'] }, 'yes'],
    ['nothing', {}, 'no'],
  ])('where to wait is fatal, turns are passed by %s', (_, start, reachable) => {
    const found = explored(gate({ actions: [{ verb: 'wait', to: 'LOSE' }] }, start));
    expect(found.win.reachable).toBe(reachable);
  });

  test('a rule that moves the player is a way from anywhere', () => {
    const everyTurn = [{ if: 'has ring', to: 'TOWER', once: true }];
    const START = room([go('north', 'START')], { items: ['ring'] });
    const found = explored({ $story: { everyTurn }, START, TOWER: room([go('up', 'WIN')]), WIN });
    expect(found.win.commands).toEqual(['take ring', 'up']);
    expect(found).toMatchObject({ unreached: [], deadline: null, complete: true });
  });

  test('a thing is dropped to keep it from a rule that would take it', () => {
    const everyTurn = [{ if: 'at BRIDGE', do: ['remove coin', 'set tolled'] }];
    const START = room([go('north', 'BRIDGE'), go('up', 'WIN', { if: 'tolled and has coin' })]);
    const $items = { coin: { carried: true } };
    const found = explored({
      $story: { everyTurn },
      $items,
      START,
      BRIDGE: room([go('south', 'START')]),
      WIN,
    });
    expect(found.win.commands).toEqual(['drop coin', 'north', 'south', 'take coin', 'up']);
  });

  test('a conditional effect does not surely shut its own rule', () => {
    const dig = {
      verb: 'dig',
      if: 'not tired',
      do: ['gold += 1', { if: 'gold == 3', do: ['set tired'] }],
    };
    const START = room([go('east', 'SHOP', { if: 'gold >= 3' })], { actions: [dig] });
    const found = explored({ START, SHOP: room([go('up', 'WIN')]), WIN });
    expect(found).toMatchObject({ unreached: [], neverOffered: [], goalReachable: 'yes' });
  });

  test('a walker whom no rule reads adds no states', () => {
    const story = corridor(4, []);
    const $items = { cat: { route: ['START', 'R1', 'R2', 'R1'] } };
    expect(explored({ ...story, $items }).states).toBe(explored(story).states);
  });
});

describe('deadlines', () => {
  test('the ending is reported, a win is counted, and running out of time is no trap', () => {
    const found = explored(corridor(4, [TICK, endAt(9)]));
    expect(found.endings.find(({ vertex }) => vertex === 'LATE').commands).toEqual(waits(9));
    expect(found.deadline).toEqual({ ending: 'LATE', turns: 9, winTurns: 4, isFewest: true });
    expect(found.traps.map(({ commands }) => commands)).toEqual([['east', 'east', 'east', 'down']]);
    expect(found).toMatchObject({ complete: true, unreached: [] });
  });

  test('a win on the last turn counts, but a trap on the last turn does not', () => {
    const found = explored(corridor(4, [TICK, endAt(4, { once: true })]));
    expect(found).toMatchObject({ goalReachable: 'yes', traps: [], complete: true });
    expect(explored(corridor(4, [TICK, endAt(5)])).traps).toHaveLength(1);
  });

  test('a win that takes too long is out of reach, and the report says why', () => {
    const { win, complete } = explored(corridor(4, [TICK, endAt(3)]));
    expect([win.reachable, complete]).toEqual(['no', true]);
    expect(win.why).toBe(
      'Every way there takes too long: the game ends first at LATE, after turn 3.',
    );
  });

  test('a quicker way is found where the first is too slow, and only a proof says "fewest"', () => {
    const race = (turn) => {
      const story = { ...corridor(5, [TICK, endAt(turn)]), $items: { pack: { carried: true } } };
      story.START.adjacent.push(go('up', 'WIN', { if: 'not has pack' }));
      return explored(story);
    };
    expect(race(9).deadline).toMatchObject({ winTurns: 5, isFewest: false });
    expect(race(3).win.commands).toEqual(['drop pack', 'up']);
  });

  test('a deadline that a rule can skip is not taken to come on a fixed turn', () => {
    const story = corridor(5, [TICK, { if: 'at R2 and clock == 3', to: 'R1' }, endAt(3)]);
    const found = explored(story);
    expect(found.win.commands).toContain('wait');
    expect(found.deadline.turns).toBeNull();
  });

  test('a deadline that never comes is an ending out of reach', () => {
    const story = { ...corridor(2, [TICK, endAt(9)]), $counters: { clock: { max: 5 } } };
    expect(verdicts(explored(story))).toEqual({ WIN: 'yes', LATE: 'no' });
  });

  test('where no win is marked, a quick defeat is not counted as one', () => {
    const story = { ...corridor(4, [TICK, endAt(9)]), WIN: { text: 'Out.' }, LOSE };
    story.START.adjacent.push(go('jump', 'LOSE'));
    expect(explored(story).deadline).toMatchObject({ winTurns: 4, isFewest: true });
  });

  test('to last until a winning ending is no deadline', () => {
    const found = explored({ ...corridor(2, [TICK, endAt(5)]), LATE: WIN });
    expect(found).toMatchObject({ deadline: null, traps: [], complete: true });
  });

  test('a distant deadline is waited out without trying every amount of oil on every turn', () => {
    const story = corridor(3, [TICK, { if: 'at R1', do: ['oil -= 1'] }, endAt(600)]);
    story.R2.adjacent[0].if = 'oil > 0';
    const $counters = { oil: { start: 600, min: 0 } };
    expect(verdicts(explored({ ...story, $counters }, { maxStates: 50_000 })).LATE).toBe('yes');
  });

  test('dominance rules out a win without meeting each state at each time', () => {
    const story = corridor(300, [TICK, endAt(299)]);
    const found = explored(story, { maxStates: 30_000 });
    expect(verdicts(found)).toEqual({ WIN: 'no', LATE: 'yes' });
  });

  test('dominance is not assumed where having more takes away the chance to wait', () => {
    const everyTurn = [
      { if: 'at START', do: ['oil -= 1'] },
      { if: 'at QUAY', do: ['tide += 1'] },
    ];
    const story = {
      $story: { everyTurn },
      $counters: { oil: { start: 3, min: 0 }, tide: { max: 2 } },
      START: room([go('east', 'QUAY')]),
      QUAY: room([go('east', 'WIN', { if: 'tide == 2' })], {
        actions: [{ verb: 'wait', if: 'oil > 0', to: 'LOSE' }],
      }),
      WIN,
      LOSE,
    };
    expect(explored(story).win.commands).toEqual([...waits(3), 'east', 'wait', 'east']);
  });

  test('dominance is not assumed where a later time can be better', () => {
    const story = corridor(6, [TICK, endAt(5)]);
    story.START.adjacent.push(go('up', 'WIN', { if: 'clock >= 3' }));
    story.R1.adjacent.push(go('up', 'LOFT', { if: 'clock == 4' }));
    const found = explored({ ...story, LOFT: LOSE });
    expect(verdicts(found)).toEqual({ WIN: 'yes', LATE: 'yes', LOFT: 'yes' });
  });
});

describe('a counter that the turns spend', () => {
  const torch = () => {
    const story = corridor(4, [{ do: ['oil -= 1'] }]);
    story.R3.adjacent[0].if = 'oil > 0';
    story.R1.items = ['mug'];
    delete story.LATE;
    return { ...story, $counters: { oil: { start: 6, min: 0 } } };
  };

  test('is blamed once, and hides no other trap', () => {
    const { traps, complete } = explored(torch());
    expect(
      traps.map(({ counter, others, commands }) => [counter, others, commands.at(-1)]),
    ).toEqual([
      ['oil', undefined, 'wait'],
      [undefined, undefined, 'down'],
    ]);
    expect(traps[0].why).toMatch(/^Using up too much oil /);
    expect(complete).toBe(true);
  });
});

describe('hints', () => {
  const { story } = load(corridor(4, [TICK, endAt(6)]));
  const adviceAfter = (commands) =>
    new Adviser(story).advise(statesAfter(story, commands, 0), [story.vertices.get('WIN').id]);

  test('obey the deadline to the very turn', () => {
    expect(adviceAfter(waits(2))).toMatchObject({ kind: 'next', command: 'east', remaining: 4 });
    expect(adviceAfter(waits(4))).toEqual({ kind: 'out-of-reach', rewindTo: 2, isOutOfTime: true });
  });

  test('do not blame the time for a trap', () => {
    expect(adviceAfter(['east', 'east', 'east', 'down'])).toEqual({
      kind: 'out-of-reach',
      rewindTo: 3,
    });
  });

  test('say that too few turns are left, and offer to rewind', () => {
    const adviser = new Adviser(story);
    const session = new Session(story, {
      advise: ({ states, goal }) => adviser.advise(states, goal),
    });
    for (const command of waits(3)) session.send(command);
    const [{ paragraphs, asks }] = session.send('hint').turns;
    expect(paragraphs[0].text).toMatch(/^Too few turns are left\. .* Rewind 2 turns/);
    expect(asks).toEqual({ about: 'rewind', turn: 2 });
  });
});
