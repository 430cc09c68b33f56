import { describe, expect, it } from 'vitest';
import { COTTAGE, MINE, MOOR } from '../../story/testing/small-stories';
import { load } from '../../story/testing/stories';
import { Game } from './game';
import { textOf } from './outcome';

const gameOf = (source, seed = 0) => new Game(load(source).story, { seed });
const said = ({ result, paragraphs }) => [result, textOf(paragraphs)];
const names = (things) => things.map(({ name }) => name);
const keys = (game) => game.view().choices.map(({ key }) => key);

describe('choices', () => {
  it.each(['b', 'B', '2'])('takes the second choice by %s', (key) => {
    const game = gameOf(COTTAGE);
    expect(said(game.choice(key))).toEqual(['done', 'The kitchen.']);
    expect(game.view().at).toBe('KITCHEN');
  });

  it('leaves a gap for a hidden choice, and refuses it like one that does not exist', () => {
    const game = gameOf(COTTAGE);
    game.choice('b');
    expect(keys(game)).toEqual(['a', 'c']);
    for (const key of ['b', '2', 'z']) {
      expect(said(game.choice(key))).toEqual([
        'refused',
        `There is no choice ${key} here. Choose a or c.`,
      ]);
    }
  });

  it('refuses a choice that leads to a missing vertex, and names it', () => {
    const game = gameOf(COTTAGE);
    game.choice('b');
    expect(said(game.choice('c'))).toEqual(['refused', expect.stringContaining('"ATTIC"')]);
    expect(game.view().at).toBe('KITCHEN');
  });

  it('shows a number past z', () => {
    const game = gameOf({ START: { adjacent: Array(28).fill('END') }, END: {} });
    expect(keys(game).slice(-3)).toEqual(['z', '27', '28']);
    expect(game.choice('28').result).toBe('done');
  });

  it.each([
    ['choices', 'a b c d e f'],
    ['words', 'a b c 4 5 f'],
    ['keys', '1 b c 4 e 6'],
  ])('under %s, shows a number where the letter is taken', (controls, shown) => {
    const story = { $story: { controls }, START: { adjacent: Array(6).fill('END') }, END: {} };
    expect(keys(gameOf(story)).join(' ')).toBe(shown);
  });

  it('ends at a vertex with no links, but not at one whose links are hidden', () => {
    const story = {
      START: { adjacent: ['END', 'WAIT'] },
      WAIT: { adjacent: [{ to: 'END', if: 'visited END' }] },
      END: {},
    };
    const [ended, waiting] = [gameOf(story), gameOf(story)];
    ended.choice('a');
    waiting.choice('b');
    expect(ended.view()).toMatchObject({ status: 'ended', ending: null });
    expect(said(ended.choice('a'))).toEqual(['refused', 'The story is over.']);
    expect(waiting.view()).toMatchObject({ status: 'playing', choices: [] });
  });
});

describe('items', () => {
  it('lists them after the text', () => {
    expect(textOf(gameOf(COTTAGE).look().paragraphs).split('\n').slice(2)).toEqual([
      'There is a tin lamp here.',
      'There is some lamp oil here.',
      'There is a floor mat here.',
    ]);
  });

  it('takes one, and leaves it where it is dropped', () => {
    const game = gameOf(COTTAGE);
    expect(said(game.inventoryList())).toEqual(['done', 'You are empty-handed.']);
    expect(said(game.take('lamp'))).toEqual(['done', 'Taken.']);
    expect(said(game.inventoryList())).toEqual(['done', 'You are carrying a tin lamp.']);
    game.choice('b');
    expect(said(game.drop('lamp'))).toEqual(['done', 'Dropped.']);
    game.choice('a');
    expect(names(game.view().here)).toEqual(['oil', 'mat']);
    game.choice('b');
    expect(names(game.view().here)).toEqual(['lamp']);
  });

  it('says why a take or a drop had no effect', () => {
    const game = gameOf(COTTAGE);
    game.take('lamp');
    expect(said(game.take('broom'))).toEqual(['refused', 'You see no broom here.']);
    expect(said(game.drop('mat'))).toEqual(['refused', 'You are not carrying the mat.']);
    expect(said(game.take(null))).toEqual(['refused', 'Take what?']);
    // The oil's description says "lamp" too, but a name comes first.
    expect(said(game.take('lamp'))).toEqual(['refused', 'You already have the lamp.']);
  });

  it.each(['lamp', 'LANTERN', 'tin lamp', 'tin'])('knows the lamp as %s', (noun) => {
    expect(said(gameOf(COTTAGE).examine(noun))).toEqual(['done', 'You see a tin lamp.']);
  });

  it('handles several alike one at a time, without asking which', () => {
    const game = gameOf(COTTAGE);
    expect(said(game.choice('a'))[1]).toContain('There is a coin here (2 of them).');
    const results = [game.take('coin'), game.take('coin'), game.take('coin'), game.drop('coin')];
    expect(results.map(({ result }) => result)).toEqual(['done', 'done', 'refused', 'done']);
    expect(names(game.view().inventory)).toEqual(['coin']);
  });
});

describe('sweep', () => {
  function inKitchen() {
    const game = gameOf(COTTAGE);
    game.take('mat');
    game.choice('a');
    game.take('broom');
    game.choice('a');
    game.choice('b');
    return game;
  }

  it.each([
    [null, null],
    ['floor', null],
    ['room', 'broom'],
    [null, 'broom'],
  ])('cleans once, given %s and %s, and uncovers a choice', (place, tool) => {
    const game = inKitchen();
    expect(said(game.sweep(place, tool))).toEqual([
      'done',
      'You sweep the floor clean.\n\nA hatch shows.',
    ]);
    expect(said(game.sweep(place, tool))).toEqual(['refused', 'The floor is already clean.']);
    expect(keys(game)).toEqual(['a', 'b', 'c']);
    game.choice('b');
    expect(game.view()).toMatchObject({ status: 'ended', ending: 'win' });
  });

  it('needs a broom, in hand', () => {
    const game = inKitchen();
    expect(said(game.sweep(null, 'mat'))[1]).toMatch(/^You cannot sweep with the mat/);
    game.drop('broom');
    expect(said(game.sweep('floor', null))).toEqual([
      'refused',
      'You need to be carrying a broom to sweep.',
    ]);
    expect(keys(game)).toEqual(['a', 'c']);
  });
});

describe('passages', () => {
  it('describes a place in full the first time and on look, else briefly', () => {
    const game = gameOf(MINE);
    expect(said(game.go('in'))[1]).toMatch(/^A hut, with/);
    expect(said(game.go('out'))[1]).toBe('At the gate');
    expect(said(game.look())[1]).toBe('You stand at the gate of a mine.');
  });

  it('follows a chain of forced passages, with each long description every time', () => {
    const game = gameOf(MINE);
    game.go('down');
    expect(said(game.go('down'))).toEqual([
      'done',
      'It is locked.\n\nThe chain rattles.\n\nAt the gate',
    ]);
  });

  it('takes the first passage that is open, and a forced one as soon as it applies', () => {
    const game = gameOf(MINE);
    game.go('in');
    game.take('keys');
    game.go('out');
    game.go('down');
    expect(game.view().at).toBe('SHAFT');
    expect(said(game.take('nugget'))).toEqual(['done', 'Taken.\n\nYou are rich.']);
  });

  it.each([
    ['north', 'PIT', 'ended'],
    ['zorple', 'PIT', 'ended'],
    ['out', 'GATE', 'playing'],
    ['polish', 'DARK', 'playing'],
  ])('gives * only motion that has no passage: %s', (verb, at, status) => {
    const game = gameOf(MINE);
    game.go('east');
    game.go(verb);
    expect(game.view()).toMatchObject({ at, status });
  });

  it('ends in the room that has the exit', () => {
    const game = gameOf(MINE);
    expect(game.go('leave').result).toBe('done');
    expect(game.view()).toMatchObject({ at: 'GATE', status: 'ended' });
  });

  it('refuses a way into a forced loop, and can start in one', () => {
    const loop = {
      A: { items: ['potion'], adjacent: [{ verb: 'forced', to: 'B' }] },
      B: { adjacent: [{ verb: 'forced', to: 'A' }] },
    };
    const outside = gameOf({ START: { adjacent: ['A'] }, ...loop });
    expect(said(outside.choice('a'))).toEqual(['refused', expect.stringContaining('loop')]);
    const inside = gameOf({ $story: { hero: {} }, ...loop });
    expect(inside.view()).toMatchObject({ at: 'A', here: [], hero: { potions: 1 } });
  });
});

describe('actions', () => {
  const SHOP = {
    $story: { actions: [{ verb: 'jump', say: 'You hop.' }] },
    START: {
      items: ['pie', 'note'],
      details: [{ if: 'gold >= 2', text: 'Your purse is heavy.' }],
      actions: [
        { verb: 'beg', say: 'A coin!', do: ['gold += 1'] },
        { verb: 'buy', if: 'gold >= 2', say: 'Sold.', do: ['gold -= 2', 'give hat'] },
        { verb: 'eat', item: 'pie', say: 'Yum.', do: ['remove pie'] },
        { verb: 'examine', item: 'note', if: 'not read', say: 'It says no.', do: ['set read'] },
      ],
      adjacent: [{ verb: 'up', to: 'ROOF' }],
    },
    ROOF: { adjacent: [{ verb: 'jump', to: 'START' }] },
  };

  it('counts, tests and gives', () => {
    const game = gameOf(SHOP);
    game.go('beg');
    expect(said(game.go('buy'))).toEqual(['refused', 'You come to no deal just now.']);
    expect(said(game.go('beg'))[1]).toBe('A coin!\n\nYour purse is heavy.');
    expect(said(game.go('buy'))[1]).toBe('Sold.\n\nYou now have a hat.');
    expect(game.go('buy').result).toBe('refused');
  });

  it('works on an item that lies here, and no longer once it is gone', () => {
    const game = gameOf(SHOP);
    expect(said(game.go('eat', 'pie'))).toEqual(['done', 'Yum.']);
    expect(said(game.go('eat', 'pie'))).toEqual(['refused', 'You see no pie here.']);
  });

  it("lets the story answer examine, and falls back on the item's description", () => {
    const game = gameOf(SHOP);
    expect(said(game.examine('note'))[1]).toBe('It says no.');
    expect(said(game.examine('note'))[1]).toBe('You see a note.');
  });

  it('does not let a stock answer hide a passage', () => {
    const game = gameOf(SHOP);
    expect(said(game.go('jump'))[1]).toBe('You hop.');
    game.go('up');
    game.go('jump');
    expect(game.view().at).toBe('START');
  });
});

describe('combat', () => {
  function inBog() {
    const game = gameOf(MOOR);
    game.go('east');
    return game;
  }

  it('shows both blows and both healths', () => {
    expect(said(inBog().fight())[1]).toBe(
      'You hit the toad for 2 damage. The toad hits you for 3 damage.\n' +
        'The toad has 1/3 hp. You have 7/10 hp.',
    );
  });

  it('bars every way but back, and guards potions', () => {
    const game = inBog();
    expect(said(game.go('south'))[1]).toMatch(/^The toad bars the way/);
    expect(said(game.take('potion'))).toEqual(['refused', 'The toad is guarding it.']);
    expect(game.go('west').result).toBe('done');
  });

  it('gives a level and the potion for a win, and does not heal', () => {
    const game = inBog();
    game.fight();
    game.fight('toad');
    expect(game.view()).toMatchObject({
      monster: null,
      here: [{ name: 'key' }],
      hero: { level: 2, hp: 7, maxHp: 14, damage: [3, 3], potions: 2 },
    });
    expect(said(game.fight())).toEqual(['refused', 'There is nothing here to fight.']);
    expect(said(game.inventoryList())[1]).toBe('You are empty-handed. You have 2 potions left.');
  });

  it('lets the monster recover when the hero runs', () => {
    const game = inBog();
    game.fight();
    game.run();
    expect(game.view().at).toBe('CAMP');
    game.run();
    expect(game.view()).toMatchObject({ at: 'BOG', monster: { hp: 3 }, hero: { hp: 7 } });
  });

  it('refuses to run at the start, and where no open link leads back', () => {
    const game = gameOf({ START: { adjacent: ['A'] }, A: { adjacent: ['B'] }, B: {} });
    expect(said(game.run())).toEqual(['refused', expect.stringContaining('nowhere to go back to')]);
    game.choice('a');
    expect(said(game.run())).toEqual([
      'refused',
      expect.stringContaining('No choice here leads back'),
    ]);
  });

  it('heals up to the maximum, and not at full health or without a potion', () => {
    const game = inBog();
    expect(said(game.drink())).toEqual(['refused', 'You are already at full health.']);
    game.fight();
    expect(said(game.drink('key'))).toEqual([
      'refused',
      'You decide against drinking the key just now.',
    ]);
    expect(said(game.drink('potion'))[1]).toMatch(/regain 3 hp. You have 10\/10 hp/);
    game.fight();
    game.drink();
    expect(said(game.drink())).toEqual(['refused', 'You have no potions.']);
  });

  it('kills the hero at 0 health, and offers no more moves', () => {
    const game = inBog();
    game.fight();
    game.fight();
    game.go('south');
    expect(said(game.fight())[1]).toMatch(/You have died\.$/);
    expect(game.view()).toMatchObject({
      status: 'dead',
      hero: { hp: 0 },
      canRun: false,
      exits: [],
    });
    expect(game.run().result).toBe('refused');
  });

  it('opens a locked door on a map, and ends only when every monster there is beaten', () => {
    const game = gameOf(MOOR);
    expect(said(game.look())[1]).toContain('To the east is a bog, to the south the way is shut.');
    expect(said(game.go('south'))).toEqual(['refused', 'That way is shut.']);
    game.go('east');
    game.take('key');
    game.run();
    game.go('south');
    expect(said(game.fight())[1]).toContain('Morag (level 2) is here.');
    game.fight();
    expect(game.view()).toMatchObject({ status: 'playing', monster: { name: 'Morag', hp: 2 } });
    game.fight();
    expect(game.view()).toMatchObject({ status: 'ended', ending: 'win', hero: { level: 3 } });
  });

  it('rolls every amount in the range, and no other', () => {
    const story = { $story: { hero: { damage: [2, 4] } }, START: { monster: { hp: 100 } } };
    const blows = Array.from({ length: 40 }, (_, seed) => {
      const game = gameOf(story, seed);
      game.fight();
      return 100 - game.view().monster.hp;
    });
    expect(new Set(blows)).toEqual(new Set([2, 3, 4]));
  });
});

describe('what the player is shown', () => {
  it('has no magic word, key or target in the view or the help', () => {
    const game = gameOf(MINE);
    expect(game.view().exits).toEqual(['north', 'east', 'down', 'in']);
    const shown = JSON.stringify(game.view()) + textOf(game.help().paragraphs);
    expect(shown).not.toMatch(/zorple|frotz|keys|shaft|hut/i);
  });

  it('keeps a hidden trapdoor secret on a map', () => {
    const hatch = { verb: 'down', to: 'BOG', if: 'has key' };
    const game = gameOf({ ...MOOR, CAMP: { adjacent: [hatch] } });
    expect(said(game.look())[1]).toBe('To the east is a bog, to the south is the fort.');
    expect(said(game.go('down'))).toEqual(said(game.go('up')));
  });

  it('helps with the commands that this story has, and does not describe the place', () => {
    const [cottage, mine, moor] = [COTTAGE, MINE, MOOR].map((each) => said(gameOf(each).help())[1]);
    expect(cottage).toMatch(/sweep/);
    expect(cottage).not.toMatch(/fight|north|porch/);
    expect(mine).toMatch(/<verb> <item>: try polish\n/);
    expect(moor).toMatch(/^w: go north\n[^]*p: drink/);
  });

  it('opens a map with its keys', () => {
    expect(said(gameOf(MOOR).opening)[1]).toMatch(/^w: go north[^]*q: quit\n\nYour camp/);
  });

  it('gives the stats, and quits', () => {
    const game = gameOf(MOOR);
    expect(said(game.stats())[1]).toBe('You are level 1, with 10/10 hp, 2 damage and 1 potion.');
    expect(game.quit().result).toBe('done');
    expect(game.view().status).toBe('quit');
  });
});

describe('scenery', () => {
  it('is not denied when the description names it', () => {
    const game = gameOf({
      $items: { cat: {}, dog: {} },
      START: { text: 'A cat sleeps on the mat.', adjacent: ['START'] },
    });
    expect(said(game.take('cat'))).toEqual(['refused', 'You cannot take the cat.']);
    expect(said(game.examine('cat'))).toEqual(['refused', 'You notice no more about the cat.']);
    expect(said(game.take('dog'))).toEqual(['refused', 'You see no dog here.']);
  });
});
