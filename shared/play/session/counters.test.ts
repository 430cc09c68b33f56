import { describe, expect, it } from 'vitest';
import { Cartographer } from '../map/cartographer';
import { load, say, sessionOf } from '../../story/testing/stories';
import { showTurn } from '../transcript/shown-turn';
import { Session } from './session';

const BRIDGE = {
  $counters: {
    gold: { start: 10, min: 0, max: 12, show: 'Gold' },
    Toll: { start: 3 },
    die: {},
    points: { show: 'Score' },
  },
  $items: { purse: { description: 'a purse of {gold} coins', carried: true } },
  START: {
    text: 'The keeper wants {toll} of your {GOLD} coins, {not these}.',
    do: ['toll += 1'],
    adjacent: [
      {
        to: 'FAR',
        label: 'Pay {toll}',
        if: 'gold >= toll',
        locked: 'You have only {gold}.',
        say: 'That leaves {gold}.',
        do: ['gold -= toll', 'points += toll * 2'],
      },
      { to: 'START', label: 'Throw', say: 'A {die}.', do: ['die = roll 1 to 6', 'gold += die'] },
    ],
  },
  FAR: { text: 'Over.', do: ['gold -= 1'], adjacent: ['START'] },
};

const valuesOf = (session) => session.view().counters.map(({ value }) => value);

describe('a counter', () => {
  it('shows in texts, labels and descriptions, after the effects of entering', () => {
    const session = sessionOf(BRIDGE);
    expect(say(session, 'look').text).toBe('The keeper wants 4 of your 10 coins, {not these}.');
    expect(session.view().choices[0].label).toBe('Pay 4');
    expect(say(session, 'i').text).toContain('a purse of 10 coins');
    expect(say(session, 'pay 4').text).toMatch(/^That leaves 6\./);
    expect(showTurn(session.turns.at(-1)).said).toBe('Pay 4');
  });

  it('shows on the map, which has each choice as it was taken', () => {
    const session = sessionOf(BRIDGE);
    say(session, 'b', 'a', 'a');
    const { pages } = new Cartographer(session.story).chart(session.history, session.game.state);
    expect(pages.map(({ taken }) => taken)).toEqual(['Throw', 'Pay 5', 'Continue', null]);
    expect(pages.at(-1).title).toContain('wants 6');
    expect(say(session, 'map').text).toContain('wants 6');
  });

  it('stops at its bounds', () => {
    const session = sessionOf(BRIDGE);
    say(session, 'b', 'b', 'b');
    expect(valuesOf(session)).toEqual([12, 0]);
    const poor = sessionOf(BRIDGE);
    say(poor, 'a', 'a', 'a', 'a');
    expect(valuesOf(poor)).toEqual([0, 18]);
    expect(poor.view().locked).toEqual([{ key: 'a', label: 'Pay 6', why: 'You have only 0.' }]);
  });

  it('answers stats and score if it is shown', () => {
    const session = sessionOf(BRIDGE);
    expect(say(session, 'a', 'stats').text).toMatch(/^Gold: 5\nScore: 8\n\n/);
    expect(say(session, 'score').text).toBe('Score: 8');
  });

  it('is the same after an undo, and in a save whose labels now show other numbers', () => {
    const session = sessionOf(BRIDGE, { newSeed: () => 5 });
    const thrown = say(session, 'a', 'a', 'b').text;
    expect(say(session, 'undo', 'b').text).toBe(thrown);
    const resume = JSON.parse(JSON.stringify({ seed: 5, turns: session.turns }));
    expect(new Session(session.story, { resume }).game.state).toEqual(session.game.state);
    const { story } = load({ ...BRIDGE, $counters: { ...BRIDGE.$counters, Toll: { start: 1 } } });
    expect(new Session(story, { resume }).turns).toHaveLength(session.turns.length);
  });

  it('leaves braces alone in a story that declares none', () => {
    const session = sessionOf({ START: { text: '{x}', do: ['x = 2'], adjacent: ['START'] } });
    expect(say(session, 'look').text).toBe('{x}');
  });
});

it('rolls every face, by the seed, even before the first move', () => {
  const story = { $counters: { die: { show: true } }, START: { do: ['die = roll 1 to 6'] } };
  const faces = [...Array(60).keys()].map((seed) => sessionOf(story, { newSeed: () => seed }));
  expect([...new Set(faces.flatMap(valuesOf))].sort()).toEqual([1, 2, 3, 4, 5, 6]);
});

describe('the hero', () => {
  const after = (effects, fields = {}) => {
    const session = sessionOf({
      $story: { hero: { hp: 10, damage: [2, 4] } },
      START: { adjacent: [{ to: 'NEXT', do: effects }] },
      NEXT: { text: 'Spikes.', adjacent: ['START'], ...fields },
    });
    return { ...say(session, 'a'), ...session.view() };
  };

  it.each([
    [['hp -= 3'], { hp: 7 }],
    [['hp -= 3', 'hp += 50'], { hp: 10 }],
    [['hero.potions += 2', 'hero.potions -= 5'], { potions: 0 }],
    [['hero.potions = hp / 4'], { potions: 2 }],
    [['hero.damage += 2'], { damage: [4, 6] }],
    [['hero.damage -= 3'], { damage: [0, 1] }],
  ])('is changed by %j', (effects, hero) => {
    expect(after(effects)).toMatchObject({ status: 'playing', hero });
  });

  it('dies at 0 hp, on the way or on arrival, whatever follows', () => {
    expect(after(['hp -= 99', 'hp = 5'])).toMatchObject({ status: 'dead', at: 'START' });
    expect(after([], { do: ['hp = 0'], ending: 'win' })).toMatchObject({
      status: 'dead',
      ending: null,
      text: 'Spikes.\n\nYou lose 10 hp. You have 0/10 hp.\n\nYou have died.',
    });
  });
});

describe('a monster', () => {
  const den = (monster) =>
    sessionOf({
      $counters: { gold: { show: 'Gold' } },
      START: { monster: { name: 'rat', hp: 1, ...monster }, adjacent: [{ to: null }] },
    });

  it('has a text, leaves things and has effects', () => {
    const session = den({ text: 'It bristles.', drops: ['key', 'potion'], do: ['gold += 5'] });
    expect(say(session, 'look').text).toContain('It bristles.');
    expect(say(session, 'x rat').text).toContain('It bristles.');
    expect(say(session, 'fight').text).toContain('The rat leaves a key and a potion.');
    expect(session.view()).toMatchObject({ here: [{ name: 'key' }], hero: { potions: 1 } });
    expect(valuesOf(session)).toEqual([5]);
  });

  it('may take the hero with it', () => {
    const session = den({ do: ['hp = 0'] });
    say(session, 'fight');
    expect(session.view().status).toBe('dead');
  });
});
