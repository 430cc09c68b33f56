import { describe, expect, it } from 'vitest';
import { reportOn } from '../../check/report/report';
import { house } from '../../story/testing/houses';
import { load } from '../../story/testing/stories';
import { explored, MAZE, page, WIN } from '../testing/explored';

const messagesOf = (source) =>
  reportOn(load(source)).diagnostics.map(({ code, message }) => `${code}: ${message}`);
const buy = (ware, price) => ({
  to: 'START',
  label: `Buy the ${ware}`,
  if: `gold >= ${price}`,
  do: [`gold -= ${price}`],
  once: true,
});
const market = (start, ...wares) => ({
  $counters: { gold: { start } },
  START: page(...wares, 'QUAY'),
  QUAY: page({ to: 'WIN', label: 'Take the ferry', if: 'gold >= 5' }, 'START'),
  WIN,
});
const gate = (condition, START = {}, more = {}) => ({
  $story: { droppable: false },
  START: { ...page('GATE'), ...START },
  GATE: page('START', { to: 'WIN', verb: 'north', if: condition }),
  WIN,
  ...more,
});

const bakery = (...actions) => ({ items: ['bread'], actions });
const EAT = { verb: 'eat', item: 'bread', do: ['remove bread'] };
const behindItsDoor = (kind) =>
  house({ rooms: 9, puzzles: 20, kinds: [kind], flaw: 'key behind its door' });

describe('a trap', () => {
  it.each([
    [
      'Choosing "Buy the sword" at START leaves 2 gold, and "Take the ferry" at QUAY needs 5 gold.',
      market(10, buy('sword', 8)),
    ],
    [
      'Typing "eat bread" at START uses up the bread, and "north" at GATE needs the bread.',
      gate('has bread', bakery(EAT)),
    ],
    [
      'Typing "eat bread" at START uses up the bread, and "crumble bread" at START needs the bread.',
      gate('fed', bakery(EAT, { verb: 'crumble', item: 'bread', do: ['set fed'] })),
    ],
    [
      'Typing "curse" at START sets "rude" for good, and "north" at GATE needs "rude" not to be set.',
      gate('not rude', { actions: [{ verb: 'curse', do: ['set rude'] }] }),
    ],
    [
      'Going from START to GATE puts the key out of reach, and "Unlock it" at GATE needs the key.',
      gate(
        '',
        { items: ['key'] },
        { GATE: page({ to: 'WIN', if: 'has key', label: 'Unlock it' }) },
      ),
    ],
    [
      'Choosing "Jump" at START cannot be undone, and no way leads from MAZE to the goal.',
      { START: page('WIN', { to: 'MAZE', label: 'Jump' }), WIN, ...MAZE },
    ],
  ])('says what was lost and what needed it: %s', (why, source) => {
    expect(explored(source).traps).toMatchObject([{ why }]);
  });

  it('names the counter that falls short of a rising price', () => {
    const { traps } = explored({
      ...market(10, buy('sword', 4)),
      $counters: { gold: { start: 10 }, bid: { start: 5, max: 9 } },
      QUAY: page({ to: 'NOD', label: 'Bid', if: 'gold >= bid' }, 'START'),
      NOD: page(
        { verb: 'forced', to: 'WIN', if: 'bid >= 9' },
        { verb: 'forced', to: 'QUAY', do: ['bid += 4'] },
      ),
    });
    expect(traps.map(({ why }) => why)).toEqual([
      'Choosing "Buy the sword" at START leaves 6 gold, and the way to the goal needs more for "Bid" at QUAY.',
    ]);
  });

  it('is one entry, and one warning, with all others that have its cause', () => {
    const stall = (ware) => page(buy(ware, 8), 'START');
    const source = {
      ...market(10, 'FORGE', 'HATTER', 'BAKER'),
      FORGE: stall('sword'),
      HATTER: stall('hat'),
      BAKER: stall('cake'),
    };
    const [trap, ...more] = explored(source).traps;
    expect(more).toEqual([]);
    expect(trap.others.map(({ vertex }) => vertex)).toEqual(['HATTER', 'BAKER']);
    expect(trap.why).toContain('The same goes for choosing "Buy the hat" at HATTER and choosing');
    expect(messagesOf(source)).toHaveLength(1);
  });
});

describe('a no', () => {
  const troll = { name: 'troll', hp: 99, damage: [9, 9] };
  const lever = { actions: [{ verb: 'pull', if: 'has oil', do: ['set open'] }] };
  const fork = page(
    { to: 'GATE', if: 'not right', do: ['set left'] },
    { to: 'GATE', if: 'not left', do: ['set right'] },
  );
  it.each([
    ['"Take the ferry" at QUAY needs 5 gold, and by then it is never more than 4.', market(4)],
    [
      '"north" at GATE needs "open" to be set. For that, "pull" at START needs the oil, which cannot be brought there from WIN.',
      gate('open', lever, { WIN: { ...WIN, items: ['oil'] } }),
    ],
    [
      '"north" at GATE needs "left" to be set and "right" to be set at once, which never happens.',
      gate('left and right', fork),
    ],
    [
      'The hero cannot beat the troll at BRIDGE, even with the best dice.',
      {
        $story: { hero: { hp: 5, damage: [1, 1] } },
        START: page('BRIDGE'),
        BRIDGE: { ...page('START', 'WIN'), monster: troll },
        WIN,
      },
    ],
    ['What "in" at PORCH needs costs 100 gold, and only 95 can be had.', behindItsDoor('shop')],
    [
      '"in" at PORCH needs 20 score, and by then it is never more than 19.',
      behindItsDoor('treasure'),
    ],
  ])('names what blocks the way: %s', (why, source) => {
    expect(messagesOf(source)).toContain(
      `goal-out-of-reach: No way of playing reaches "WIN". ${why}`,
    );
  });

  it('names the limit on forced returns, and blames no counter for it', () => {
    const LOOP = page(
      { verb: 'forced', to: 'WIN', if: 'n > 5000' },
      { verb: 'forced', to: 'LOOP', do: ['n += 1'] },
    );
    const source = { START: page({ to: 'LOOP', do: ['n = 1'] }), LOOP, WIN };
    expect(explored(source).win).toMatchObject({ reachable: 'no', why: null });
    expect(messagesOf(source).join()).toMatch(/forced-limit: .* 1,000 times/);
  });
});

describe('what no game uses', () => {
  it('is named, be it a page, a choice or an action', () => {
    const source = {
      START: page({ to: 'HALL', do: ['set left'] }, { to: 'HALL', do: ['set right'] }),
      HALL: {
        ...page('WIN', { to: 'ATTIC', label: 'Climb', if: 'left and right' }),
        actions: [{ verb: 'hum', say: 'Hm.', if: 'left > 1' }],
      },
      ATTIC: page('WIN'),
      WIN,
    };
    expect(reportOn(load(source)).diagnostics).toMatchObject([
      { code: 'never-offered', vertex: 'HALL', message: expect.stringContaining('"Climb"') },
      { code: 'never-offered', vertex: 'HALL', message: expect.stringContaining('"hum"') },
      { code: 'never-reached', vertex: 'ATTIC' },
    ]);
  });
});

describe('an incomplete search', () => {
  const seesaw = page(
    { to: 'START', do: ['n += 2'] },
    { to: 'START', do: ['n -= 2'] },
    { to: 'WIN', if: 'n * 3 == 3' },
  );
  const longShot = {
    $story: { hero: { hp: 40, damage: [1, 2], potions: 0 } },
    START: { ...page('WIN'), monster: { hp: 80, damage: 1 } },
    WIN,
  };
  // A test for an exact sum keeps the sales and purchases from being proved harmless.
  const exactShop = (puzzles) => {
    const source = house({ rooms: 9, puzzles, kinds: ['shop'] });
    source.START.adjacent.push({ verb: 'beg', to: 'R1', if: 'gold == 5' });
    return source;
  };
  const rolls = ['die = roll 1 to 99', 'die += roll 1 to 99', 'die += roll 1 to 99'];
  it.each([
    ['needs rolls that none of the seeds', longShot],
    ['"n" has no limit', { START: seesaw, WIN }],
    [
      'can fall in too many ways',
      { START: page({ to: 'B', do: rolls }), B: page({ to: 'WIN', if: 'die == 297' }), WIN },
    ],
    ['"sell gemb" at START could not be shown to be harmless', exactShop(20)],
    ['The budget ran out', exactShop(10)],
    ['needs a move that no command was found for', gate('has "???"', { items: ['???'] })],
  ])('gives its true reason: %s', (reason, source) => {
    expect(explored(source, { maxStates: 100_000 }).whyIncomplete).toContain(reason);
  });

  it('names an item that cannot be typed', () => {
    expect(messagesOf(gate('has "???"', { items: ['???'] })).join()).toContain(
      'item-untypable: No command can name "???"',
    );
  });
});
