import { describe, expect, it } from 'vitest';
import { explored, LOSE, MAZE, page, range, WIN } from './testing/explored';

const link = (verb, to, more = {}) => ({ verb, to, ...more });
const room = (actions, ...adjacent) => ({ ...page(...adjacent), actions });
const act = (verb, more) => ({ verb, say: 'So.', ...more });
const answersOf = ({ endings }) => endings.map(({ reachable }) => reachable);

describe('whole puzzles', () => {
  it('hangs up a coat that may not be dropped, to get through a locked way', () => {
    const { win, traps, complete } = explored({
      $items: {
        hook: { fixed: true, aliases: ['peg'] },
        coat: { description: 'a wet coat', carried: true },
        badge: { carried: true, droppable: false },
        porter: { fixed: true },
        lamp: {},
      },
      START: {
        ...room(
          [
            act(['hang', 'put'], { item: 'coat', target: 'hook', do: ['put coat here'] }),
            act('ask', { item: 'porter', topic: ['cellar', 'stairs'] }),
            act('drop', { item: 'coat' }),
          ],
          link('down', 'CELLAR', { if: 'not has coat', locked: 'Not in that coat.' }),
        ),
        items: ['hook', 'porter'],
        details: [{ if: 'coat at START', text: 'A puddle spreads.' }],
      },
      CELLAR: {
        ...room(
          [act('*', { if: 'not has lamp', do: ['bumps += 1'] })],
          link('up', 'START'),
          link('east', 'WIN', { if: 'has badge and coat at START' }),
        ),
        dark: 'not has lamp',
      },
      WIN,
    });
    expect(win.commands).toEqual(['hang coat on hook', 'down', 'east']);
    expect({ traps, complete }).toEqual({ traps: [], complete: true });
  });
});

describe('where things lie', () => {
  it('brings treasures to a vertex far from the rule that looks for them', () => {
    const gems = ['ruby', 'opal', 'jade', 'onyx', 'pearl'];
    const ring = range(15).map((n) => [
      `R${n}`,
      { ...page(`R${(n + 1) % 15}`, 'START'), items: n % 3 === 0 ? [gems[n / 3]] : [] },
    ]);
    const story = {
      START: page('R0', 'BANK', {
        to: 'WIN',
        if: gems.map((gem) => `${gem} at BANK`).join(' and '),
      }),
      BANK: page('START', { to: 'LOSE', if: 'has ruby and ruby at BANK' }),
      ...Object.fromEntries(ring),
      WIN,
      LOSE,
    };
    expect(answersOf(explored(story, { maxStates: 100_000 }))).toEqual(['yes', 'no']);
  });

  it('puts a thing down so that taking it can do something', () => {
    const { win } = explored({
      $items: { idol: { carried: true } },
      START: page('SHRINE'),
      SHRINE: room([act('take', { item: 'idol', to: 'WIN' })]),
      WIN,
    });
    expect(win.commands).toEqual(['a', 'drop idol', 'take idol']);
  });

  it.each([
    ['is fixed', { $items: { key: { fixed: true } } }, {}],
    ['lies in the dark', {}, { dark: true }],
    ['has an action on taking it', {}, { actions: [act('take', { item: 'key' })] }],
    ['lies where `*` takes every command', {}, { actions: [act('*')] }],
  ])('never takes a key that %s', (_, story, start) => {
    const START = { ...page({ to: 'WIN', if: 'has key' }), items: ['key'], ...start };
    expect(explored({ ...story, START, WIN })).toMatchObject({
      goalReachable: 'no',
      complete: true,
    });
  });

  it('keeps a coin from an action that will make do with one that cannot be picked up', () => {
    const { win } = explored({
      $items: { coin: { carried: true } },
      START: page('WELL', { to: 'WIN', if: 'has coin and wished' }),
      WELL: {
        ...room(
          [
            act('take', { item: 'coin' }),
            act('rub', { item: 'coin', do: ['remove coin', 'set wished'] }),
          ],
          'START',
        ),
        items: ['coin'],
      },
      WIN,
    });
    expect(win.commands).toEqual(['drop coin', 'a', 'rub coin', 'a', 'take coin', 'b']);
  });
});

describe('actions', () => {
  const things = { $items: { badge: { carried: true }, porter: { fixed: true } } };
  const hall = (...actions) => ({
    ...things,
    START: { ...room(actions, { to: 'WIN', if: 'open' }), items: ['porter'] },
    WIN,
  });

  it.each([
    [{ verb: 'show', item: 'badge', target: 'porter' }, 'show badge to porter'],
    [{ verb: 'throw', item: 'badge', target: 'porter' }, 'throw badge at porter'],
    [{ verb: 'bribe', item: 'porter', target: 'badge' }, 'bribe porter with badge'],
    [{ verb: 'ask', item: 'porter', topic: ['cellar', 'stairs'] }, 'ask porter about cellar'],
    [{ verb: 'say', topic: 'swordfish' }, 'say swordfish'],
    [{ verb: 'drop', item: 'badge' }, 'drop badge'],
    [{ verb: '*', item: 'porter' }, 'examine porter'],
  ])('words %j as a person would', (action, command) => {
    const { win } = explored(hall({ ...action, say: 'So.', do: ['set open'] }));
    expect(win.commands).toEqual([command, 'a']);
  });

  it('uses another verb or topic where an earlier action has the first', () => {
    const opens = act(['ask', 'tell'], {
      item: 'porter',
      topic: ['keys', 'door'],
      do: ['set open'],
    });
    const earlier = [
      act('ask', { item: 'porter', topic: ['keys', 'door'] }),
      act('tell', { item: 'porter', topic: 'key' }),
    ];
    expect(explored(hall(...earlier, opens)).win.commands).toEqual(['tell porter about door', 'a']);
  });

  it('gives no line that the command box would part in two', () => {
    const opens = act('say', { topic: 'now and then', do: ['set open'] });
    expect(explored(hall(opens)).win.commands).toBeNull();
  });

  it('uses up an action that works once and stands in the way', () => {
    const pushes = [{ once: true }, { do: ['set open'] }].map((more) => act('push', more));
    expect(explored(hall(...pushes)).win.commands).toEqual(['push', 'push', 'a']);
  });

  it('spends no state on scenery, or on actions that only speak', () => {
    const opens = act('ask', { item: 'porter', topic: 'door', do: ['set open'] });
    const props = range(30).map((n) => `prop${n}`);
    const chatter = props.flatMap((prop, n) => [
      act('ask', { item: 'porter', topic: `rumour${n}`, once: true, do: [`set heard${n}`] }),
      act(['examine', 'take'], { item: prop, if: `heard${n} and not has badge` }),
      act('ask', { item: prop, topic: 'door', once: true }),
    ]);
    const busy = hall(...chatter, opens);
    const scenery = props.map((prop, n) => [prop, { fixed: n % 2 === 0 }]);
    busy.$items = { ...busy.$items, ...Object.fromEntries(scenery) };
    busy.START.items.push(...props);
    expect(explored(busy)).toEqual(explored(hall(opens)));
  });
});

describe('a roll before the first move', () => {
  const story = (...adjacent) => ({
    START: page(link('forced', 'HALL', { do: ['die = roll 0 to 2'] })),
    HALL: page(...adjacent),
    ...MAZE,
    WIN,
    LOSE,
  });

  it('is tried with every value, and comes with a seed that rolls it', () => {
    const links = (low) => [
      { to: 'WIN', if: 'die == 2' },
      { to: 'LOSE', if: `die < ${low}` },
    ];
    const found = explored(story(...links(1)));
    expect(answersOf(found)).toEqual(['yes', 'yes']);
    expect(new Set(found.endings.map(({ seed }) => seed)).size).toBe(2);
    expect(answersOf(explored(story(...links(0))))).toEqual(['yes', 'no']);
  });

  it('gives a seed where a broken chain of forced passages takes the roll back', () => {
    const { win } = explored({
      START: page(link('forced', 'HALL', { do: ['die = roll 0 to 2'] }), 'WIN'),
      HALL: page(link('forced', 'GONE', { if: 'die == 0' }), 'LOSE'),
      WIN,
      LOSE,
    });
    expect(win.seed).toEqual(expect.any(Number));
  });

  it('hides no trap that only one of its values opens', () => {
    const { traps, complete } = explored(story('WIN', { to: 'MAZE', if: 'die == 1' }));
    expect(traps).toMatchObject([{ commands: ['b'], seed: expect.any(Number) }]);
    expect(complete).toBe(true);
  });
});

describe('unused parts', () => {
  it('do not include an action that matters only by its second verb', () => {
    const refusal = { verb: ['shout', 'north'], if: 'has key', say: 'No.' };
    const START = { ...room([refusal], link('north', 'WIN')), items: ['key'] };
    expect(explored({ START, WIN }).neverOffered).toEqual([]);
  });
});
