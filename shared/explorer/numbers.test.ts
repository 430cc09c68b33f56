import { describe, expect, it } from 'vitest';
import { load } from '../story/testing/stories';
import { explored, LOSE, MAZE, page, range, WIN } from './testing/explored';
import { followAdvice } from './testing/play-out';

const link = (to, condition, ...effects) => ({ to, if: condition, do: effects });
const entered = (effects, ...adjacent) => ({ ...page(...adjacent), do: effects });
const forced = (to, condition) => ({ to, verb: 'forced', if: condition });

const WARES = { rope: 4, lamp: 7, boots: 9 };
const FAIR = {
  $counters: {
    gold: { start: 5, min: 0, max: 30, show: 'Gold' },
    stake: { start: 2 },
    days: { show: 'Days' },
    fame: { show: 'Score' },
  },
  START: entered(
    ['days += 1'],
    'SHOP',
    link('TABLE', 'gold >= stake', 'gold -= stake', 'die = roll 1 to 6'),
    link('WIN', 'has rope and has lamp and has boots'),
  ),
  SHOP: page(
    ...Object.entries(WARES).map(([ware, price]) =>
      link('SHOP', `gold >= ${price} and not has ${ware}`, `gold -= ${price}`, `give ${ware}`),
    ),
    'START',
  ),
  $story: { droppable: false },
  TABLE: entered(
    ['fame = fame * 2 + roll 1 to 1000000'],
    link('START', 'die >= 4', 'gold += stake * 2'),
    link('START', 'die < 4'),
  ),
  WIN,
};

describe('a fair with a shop, a dice table and shown counters', () => {
  it('gets a complete report, with a seed for the win and for going broke', () => {
    const { win, traps, complete } = explored(FAIR);
    expect(win).toMatchObject({ reachable: 'yes', seed: expect.any(Number) });
    expect(traps).toMatchObject([{ vertex: 'SHOP', others: [{ vertex: 'START' }] }]);
    expect(complete).toBe(true);
  });

  it('gives hints that win with the dice of the game in hand, or none at all', () => {
    const games = range(8).map((seed) => followAdvice(load(FAIR).story, { seed }));
    expect(games.some(({ won }) => won)).toBe(true);
    for (const { won, given } of games) expect(won).toBe(given.length > 0);
  });
});

describe('counters', () => {
  it('are followed from one into another', () => {
    const story = (max) => ({
      $counters: { seed: { start: 1, max } },
      START: page(link('START', '', 'seed += 1'), link('MILL', '', 'crop = seed * 3')),
      MILL: entered(['flour = crop / 2'], link('WIN', 'flour == 6'), 'LOSE'),
      WIN,
      LOSE,
    });
    expect(explored(story(4)).win.commands).toEqual(['a', 'a', 'a', 'b', 'a']);
    expect(explored(story(3)).win.reachable).toBe('no');
  });

  it('stay finite when they only rise and are compared with one that is bounded', () => {
    const { win, complete } = explored({
      $counters: { toll: { start: 3 } },
      START: entered(['gold = gold + 1'], 'START', link('WIN', 'gold > toll')),
      WIN,
    });
    expect([win.commands.length, complete]).toEqual([4, true]);
  });

  it('may fall by a rule and an entry in one move', () => {
    const { win } = explored({
      START: page(link('START', '', 'gold += 40'), link('TOLL', 'gold > 0', 'gold -= 1')),
      TOLL: entered(['gold -= 30'], link('WIN', 'gold > 0'), 'LOSE'),
      WIN,
      LOSE,
    });
    expect(win.reachable).toBe('yes');
  });
});

describe('dice', () => {
  it('are steered where the shortest way needs more luck than any seed has', () => {
    const { win, traps, complete } = explored({
      $counters: { run: { max: 12 } },
      START: page(
        link('TABLE', '', 'die = roll 1 to 20'),
        link('WIN', 'run == 12'),
        link('MAZE', 'run == 12'),
      ),
      TABLE: page(link('START', 'die == 20', 'run += 1'), link('START', 'die < 20')),
      ...MAZE,
      WIN,
    });
    expect([win.reachable, traps.length, complete]).toEqual(['yes', 1, true]);
  });

  it('are sampled when they have too many sides, which proves no ending out of reach', () => {
    const { endings, traps, complete } = explored(
      {
        START: entered(
          ['x = roll 1 to 1000000000'],
          link('WIN', 'x > 500000000'),
          link('LOSE', 'x == 77'),
          'MAZE',
        ),
        ...MAZE,
        WIN,
        LOSE,
      },
      { maxStates: 50_000 },
    );
    expect(endings.map(({ reachable }) => reachable)).toEqual(['yes', 'unknown']);
    expect([traps, complete]).toEqual([[], false]);
  });

  it('are forgotten once nothing can read them', () => {
    const throwing = (die) => link(die.toUpperCase(), '', `${die} = roll 1 to 20`);
    const dice = ['red', 'green', 'blue', 'black'];
    const { complete, states } = explored({
      START: page(...dice.map(throwing)),
      ...Object.fromEntries(
        dice.map((die) => [die.toUpperCase(), page('START', link('WIN', `${die} == 20`))]),
      ),
      WIN,
    });
    expect(complete).toBe(true);
    expect(states).toBeLessThan(100);
  });

  it('may be rolled again by a forced loop', () => {
    const { win } = explored({
      START: page('ROLL'),
      ROLL: entered(['die = roll 1 to 6'], forced('ROLL', 'die < 6'), 'WIN'),
      WIN,
    });
    expect(win.reachable).toBe('yes');
  });
});

describe('the hero', () => {
  const thorns = (hp, more) => ({
    $story: { hero: { hp, potions: 0 } },
    START: page('THORNS'),
    THORNS: entered(['hp -= 2'], link('WIN', '', 'hp -= 2')),
    WIN,
    ...more,
  });

  it.each([{}, { DEN: { ...page('START'), monster: { name: 'rat' } } }])(
    'can die of effects',
    (more) => {
      expect(explored(thorns(5, more)).win.reachable).toBe('yes');
      expect(explored(thorns(4, more)).win.reachable).toBe('no');
    },
  );

  it('may need to be hurt', () => {
    const { win } = explored({
      $story: { hero: { hp: 5, damage: [1, 2] } },
      START: { ...page(link('GATE', '', 'pity = 5 - hp')), monster: { hp: 2, damage: 1 } },
      GATE: page(link('WIN', 'pity > 0'), 'LOSE'),
      WIN,
      LOSE,
    });
    expect(win.reachable).toBe('yes');
  });

  it('can train without end, and takes what a monster drops', () => {
    const { win, complete } = explored({
      $story: { hero: { hp: 1, damage: 1 } },
      START: page(link('START', '', 'hero.damage += 1'), 'DEN'),
      DEN: {
        ...page('START', link('WIN', 'has key and slain')),
        monster: { hp: 4, damage: 9, drops: ['key'], do: ['set slain'] },
      },
      WIN,
    });
    expect(win.commands).toEqual(expect.arrayContaining(['fight', 'take key']));
    expect(complete).toBe(true);
  });
});

it('blames no move where a forced loop is tried again with the same dice', () => {
  const forced = (to, more) => ({ to, verb: 'forced', ...more });
  // After a roll of 0 the game is lost already, though a search that rolls anew blames `drink`.
  const { traps, complete } = explored({
    $story: { hero: { hp: 3, damage: 1, potions: 2, heal: 2, levelUp: { hp: 1, damage: 0 } } },
    START: {
      ...page(
        forced('START', { once: true, do: ['die = roll 0 to 2'] }),
        forced('WIN', { if: 'die >= 1' }),
        forced('START', { if: 'has potion' }),
      ),
      monster: { hp: 2, damage: 0 },
    },
    WIN,
  });
  expect(traps).toEqual([]);
  expect(complete).toBe(false);
});
