import { describe, expect, it } from 'vitest';
import { Session } from '../play/session/session';
import { house, PUZZLES } from '../story/testing/houses';
import { load } from '../story/testing/stories';
import { goalOf } from '../story/goal';
import { Adviser } from './advise';
import { explored, page, range, WIN } from './testing/explored';
import { followAdvice } from './testing/play-out';

const SIZE = { rooms: 60, puzzles: 40 };
const WITHOUT_SHOP = PUZZLES.filter((kind) => kind !== 'shop');
const PROVABLE = [
  ...WITHOUT_SHOP.map((kind) => ({ kinds: [kind] })),
  { kinds: WITHOUT_SHOP, isChained: true },
  { kinds: ['use', 'lever', 'treasure'], isChained: true, hasLatches: true },
];
const SHOPS = [{ kinds: ['shop'] }, { kinds: PUZZLES, isChained: true }];
/** A third of the default, to keep these quick. The benchmarks have the larger houses. */
const BUDGET = { maxStates: 1_000_000 };

describe('a house of 40 puzzles', () => {
  it.each(PROVABLE)('is won, and shown to have no trap: %j', (plan) => {
    expect(explored(house({ ...SIZE, ...plan }), { maxStates: 300_000 })).toMatchObject({
      goalReachable: 'yes',
      traps: [],
      complete: true,
    });
  });

  it.each([...PROVABLE, ...SHOPS])('is lost with a key behind its own door: %j', (plan) => {
    const source = house({ ...SIZE, ...plan, flaw: 'key behind its door' });
    expect(explored(source, { maxStates: 100_000 })).toMatchObject({
      goalReachable: 'no',
      complete: true,
    });
  });

  it.each([PROVABLE[1], PROVABLE[4], SHOPS[0]])('has a trap in a one-way drop: %j', (plan) => {
    const { traps } = explored(house({ ...SIZE, ...plan, flaw: 'one-way drop' }), BUDGET);
    expect(traps[0]).toMatchObject({ kind: 'move', vertex: 'R59' });
    expect(traps[0].commands.at(-1)).toBe('down');
  });

  it.each([PROVABLE[4], SHOPS[0]])('is won by following advice: %j', (plan) => {
    expect(followAdvice(load(house({ ...SIZE, ...plan })).story).won).toBe(true);
  });

  it('has advice for a player who has strewn things about, and none past the drop', () => {
    const { story } = load(house({ ...SIZE, kinds: WITHOUT_SHOP, flaw: 'one-way drop' }));
    const session = new Session(story);
    const adviceAfter = (...lines) => {
      for (const line of lines) session.send(line);
      return new Adviser(story).advise([session.game.state], goalOf(story)).kind;
    };
    const stroll = ['south', 'take all', 'east', 'take all', 'south', 'drop all'];
    expect(adviceAfter(...stroll, ...stroll, ...stroll, 'south')).toBe('next');
    expect(adviceAfter('down')).toBe('out-of-reach');
  });
});

it('shows that pages which each set a flag and lead back are no traps', () => {
  const flags = range(40).map((n) => `f${n}`);
  const source = {
    START: page(...flags.map((flag) => ({ to: flag, if: `not ${flag}` })), {
      to: 'WIN',
      if: flags.join(' and '),
    }),
    ...Object.fromEntries(flags.map((flag) => [flag, { ...page('START'), do: [`set ${flag}`] }])),
    WIN,
  };
  expect(explored(source, { maxStates: 100_000 })).toMatchObject({
    goalReachable: 'yes',
    traps: [],
    complete: true,
  });
});

it('decides a job and a shop completely', () => {
  const source = {
    START: page({ to: 'START', do: ['gold += 1'] }, 'SHOP'),
    SHOP: page(
      'START',
      { to: 'SHOP', if: 'gold >= 1', do: ['gold -= 1'] },
      { to: 'WIN', if: 'gold >= 10' },
    ),
    WIN,
  };
  expect(explored(source)).toMatchObject({ goalReachable: 'yes', traps: [], complete: true });
});

it('lets no idle word get past an action that blocks a passage', () => {
  const north = { verb: 'north', to: 'WIN' };
  const source = {
    START: {
      ...page(north, { verb: 'east', to: 'B' }),
      items: ['bell'],
      actions: [{ verb: 'north', item: 'bell', say: 'It rings.' }],
    },
    B: page({ verb: 'west', to: 'START' }),
    WIN,
  };
  expect(explored(source).win.commands).toEqual([
    'take bell',
    'east',
    'drop bell',
    'west',
    'north',
  ]);
  for (const line of ['north broom', 'north me', 'go north quickly', 'north with me']) {
    const session = new Session(load(source).story);
    session.send(line);
    expect(session.game.state.status, line).toBe('playing');
  }
});
