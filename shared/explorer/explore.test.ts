import { describe, expect, it } from 'vitest';
import { load } from '../story/testing/stories';
import { explore } from './explore';
import { explored, LOSE, MAZE, page, range, WIN } from './testing/explored';
import { TRAP_KINDS } from './traps/find-traps';

describe('endings', () => {
  it('gives a shortest way to each that can be reached', () => {
    const found = explored({
      START: page('B', { to: 'LOSE', if: 'never' }),
      B: page('WIN'),
      WIN,
      LOSE,
    });
    expect(found).toMatchObject({ goal: ['WIN'], goalReachable: 'yes', traps: [], complete: true });
    expect(found.endings).toMatchObject([
      {
        vertex: 'WIN',
        reachable: 'yes',
        commands: ['a', 'a'],
        labels: ['B', 'Continue'],
        seed: null,
        winShare: null,
      },
      { vertex: 'LOSE', reachable: 'no', commands: null, seed: null, winShare: null },
    ]);
  });

  it('carries an item past a way that forbids it only if there is a way round', () => {
    const story = (...round) => ({
      START: { ...page({ to: 'B', if: 'not has pole' }, ...round), items: ['pole'] },
      B: page({ to: 'WIN', if: 'has pole' }, 'START'),
      WIN,
    });
    expect(explored(story())).toMatchObject({ goalReachable: 'no', complete: true });
    expect(explored(story('B')).goalReachable).toBe('yes');
  });

  it('puts an item down far from any test of it, to keep it from a thief', () => {
    const { win } = explored({
      $items: { gem: { carried: true } },
      START: page('BRIDGE', { to: 'WIN', if: 'has gem and robbed' }),
      BRIDGE: page('DEN'),
      DEN: page({ to: 'START', do: ['remove gem', 'set robbed'] }),
      WIN,
    });
    expect(win.commands).toEqual(['drop gem', 'a', 'a', 'a', 'take gem', 'b']);
  });

  it('runs back through a passage whose verb an action has taken', () => {
    const { win } = explored({
      START: page({ verb: 'north', to: 'B' }, { to: 'WIN', if: 'back' }),
      B: {
        ...page({ verb: 'south', to: 'START', do: ['set back'] }),
        actions: [{ verb: 'south', if: 'not back', say: 'No.' }],
      },
      WIN,
    });
    expect(win.commands).toEqual(['north', 'run', 'a']);
  });

  it('proves no and finds yes though a counter has no bound', () => {
    const earning = [
      { to: 'START', do: ['gold += 3'] },
      { to: 'START', if: 'gold > 0', do: ['gold -= 1'] },
    ];
    const links = [
      { to: 'WIN', if: 'gold == 40' },
      { to: 'LOSE', if: 'gold < 0' },
    ];
    const { endings } = explored(
      { START: page(...earning, ...links), WIN, LOSE },
      { maxStates: 20_000 },
    );
    expect(endings.map(({ reachable }) => reachable)).toEqual(['yes', 'no']);
  });

  it('finds words for moves that synonyms and story verbs hide', () => {
    const { win } = explored({
      $story: { controls: 'keys', synonyms: { yodel: 'hop', hop: 'yodel' } },
      START: {
        ...page({ verb: 'sweep', to: 'LOSE' }, { verb: 'yodel', to: 'WIN', if: 'clean START' }),
        items: ['broom'],
        dirty: true,
      },
      WIN,
      LOSE,
    });
    expect(win.commands).toEqual(['take broom', expect.stringMatching(/^sweep ./), 'hop']);
  });

  it('says no where a synonym leaves the only verb untypable, unless another of its family will do', () => {
    const hiding = (verb) => ({
      $story: { synonyms: { [verb]: 'look' } },
      START: page({ verb, to: 'WIN' }),
      WIN,
    });
    expect(explored(hiding('yodel')).goalReachable).toBe('no');
    expect(explored(hiding('hop')).win.commands).toEqual(['jump']);
  });

  it('follows a chain too long for recursion, and a page with many endings', () => {
    const chain = range(20_000).map((n) => [`P${n}`, page(n < 19_999 ? `P${n + 1}` : 'P0')]);
    const ends = range(150).map((n) => [`E${n}`, page()]);
    const START = page('P0', ...ends.map(([name]) => name));
    const found = explored(Object.fromEntries([['START', START], ...chain, ...ends]));
    expect(found.endings.filter(({ reachable }) => reachable === 'yes')).toHaveLength(150);
    expect(found.traps.map(({ commands }) => commands)).toEqual([['a']]);
  });
});

describe('traps', () => {
  it('are moves after which the player wanders or is stuck, not those that run on to an ending', () => {
    const { traps } = explored({
      START: page('WIN', 'SLIDE', 'MAZE', 'CELL'),
      SLIDE: page('LOSE'),
      CELL: page({ to: 'START', if: 'never' }),
      ...MAZE,
      WIN,
      LOSE,
    });
    expect(traps.map(({ commands }) => commands)).toEqual([['c'], ['d']]);
    expect(traps[0]).toMatchObject({ kind: 'move', vertex: 'START', item: null, seed: null });
    expect(traps[0].why).toContain('Choosing "Maze" at START');
  });

  it('are reported once for an item, wherever it is left', () => {
    const { traps } = explored({
      $items: { key: { carried: true } },
      START: page('B'),
      B: page('C'),
      C: page({ to: 'WIN', if: 'has key' }),
      WIN,
    });
    expect(traps).toMatchObject([{ kind: 'left-item', item: 'key', commands: ['drop key', 'a'] }]);
  });

  it('include a door that shuts long after an item had to be put down', () => {
    const { traps, trapKinds } = explored({
      $items: { pole: { carried: true } },
      START: page({ to: 'CRAWL', if: 'not has pole' }, { to: 'WIN', if: 'has pole' }),
      CRAWL: page('START', 'MAZE'),
      ...MAZE,
      WIN,
    });
    expect(trapKinds).toContain(TRAP_KINDS.leftEarlier);
    expect(traps).toMatchObject([{ item: 'pole', commands: ['drop pole', 'a', 'b'] }]);
  });

  it('depend on the goal, which must be an ending', () => {
    const { story } = load({
      START: page('B', 'LOSE'),
      B: page('C'),
      C: page('B', 'WIN'),
      WIN,
      LOSE,
    });
    expect(explore(story).traps).toEqual([]);
    expect(explore(story, { goal: story.vertices.get('LOSE').id }).traps).toHaveLength(1);
    expect(() => explore(story, { goal: story.start })).toThrow(RangeError);
  });
});

describe('fights', () => {
  const duel = (hp, monster) => ({
    $story: { hero: { hp, damage: [1, 2] } },
    START: page('LAIR'),
    LAIR: { ...page('WIN', 'START'), monster },
    WIN,
  });

  it('come with a seed and the share of games won', () => {
    const { win } = explored(duel(1, { hp: 2, damage: 1 }));
    expect(win.seed).toBeTypeOf('number');
    expect(win.winShare).toBeCloseTo(0.5, 0.8);
  });

  it('are won with luck that none of the seeded games has', () => {
    expect(explored(duel(12, { hp: 24, damage: 1 })).win).toMatchObject({
      reachable: 'yes',
      winShare: 0,
    });
  });

  it('are no when the best dice lose, and unknown when no seed is lucky enough', () => {
    expect(explored(duel(3, { hp: 7, damage: 1 })).win.reachable).toBe('no');
    expect(explored(duel(40, { hp: 80, damage: 1 })).win.reachable).toBe('unknown');
  });

  it('make a trap of a one-way door that is passed too early', () => {
    const { traps, trapKinds } = explored({
      $story: { hero: { hp: 2, damage: 1, levelUp: { damage: 9 } } },
      START: page('YARD', 'HALL'),
      YARD: { ...page('START'), monster: { hp: 1, damage: 1 } },
      HALL: page('LAIR'),
      LAIR: { ...page('WIN', 'HALL'), monster: { hp: 10, damage: 2 } },
      WIN,
    });
    expect(trapKinds).toContain(TRAP_KINDS.weakness);
    expect(traps).toMatchObject([{ vertex: 'START', commands: ['b'], seed: null }]);
  });

  it('leave the other traps to be found when health has too many states', () => {
    const source = { ...duel(300, { hp: 100, damage: [1, 3] }), ...MAZE };
    source.LAIR.adjacent.push('MAZE');
    const { traps, trapKinds, complete } = explored(source, { maxStates: 100_000 });
    expect(trapKinds).not.toContain(TRAP_KINDS.weakness);
    expect(traps).toMatchObject([{ vertex: 'LAIR', seed: 0 }]);
    expect(complete).toBe(true);
  });
});

describe('the budget', () => {
  const flags = range(12).map((n) => `f${n}`);
  const switches = flags.map((flag) => ({ to: 'START', do: [`set ${flag}`] }));
  const source = {
    START: page(...switches, { to: 'WIN', if: flags.join(' and ') }, 'LOSE'),
    WIN,
    LOSE,
  };

  it('leaves unknown what it did not cover, and reports progress within itself', () => {
    const reports = [];
    const found = explored(source, {
      maxStates: 200,
      onProgress: (states) => reports.push(states),
    });
    expect(found.endings.map(({ reachable }) => reachable)).toEqual(['unknown', 'yes']);
    expect(found).toMatchObject({ goalReachable: 'unknown', traps: [], complete: false });
    expect(reports.length).toBeGreaterThan(10);
    expect(reports).toEqual([...reports].sort((a, b) => a - b));
    expect(Math.max(found.states, ...reports)).toBeLessThanOrEqual(200);
  });

  it('never changes an answer, only withholds it', () => {
    for (const maxStates of [0, 1, 10, 100, 1000, 30_000]) {
      expect(explored(source, { maxStates }).goalReachable).not.toBe('no');
    }
    expect(explored(source)).toMatchObject({ goalReachable: 'yes', complete: true });
  });
});
