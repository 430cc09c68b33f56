import { describe, expect, it } from 'vitest';
import { Session } from '../session/session';
import { load } from '../../story/testing/stories';
import { Cartographer } from './cartographer';
import { mapped, placeNamed, room } from './testing/charts';

const CELLARS = {
  $items: { hook: { fixed: true } },
  START: room('Porch', { down: 'CELLAR' }, { items: ['lamp', 'hook'] }),
  CELLAR: room('Cellar', { up: 'START', east: 'CRYPT' }, { dark: 'not has lamp', items: ['wine'] }),
  CRYPT: room('Crypt', { west: 'CELLAR' }, { dark: 'not has lamp' }),
};
const names = ({ places }) => places.map(({ name, number }) => `${name} ${number}`);

describe('a dark place', () => {
  it('gives away neither its name nor its things', () => {
    const chart = mapped(CELLARS).play('d', 'e');
    expect(names(chart)).toEqual(['Porch null', 'Somewhere dark 1', 'Somewhere dark 2']);
    expect(JSON.stringify(chart)).not.toMatch(/cellar|crypt|wine/i);
  });

  it('is known once it is seen lit, and not as soon as a light is held', () => {
    const { play, session } = mapped(CELLARS);
    expect(names(play('d', 'u', 'take lamp'))).toEqual(['Porch null', 'Somewhere dark null']);
    const chart = play('d', 'u', 'drop lamp', 'd');
    expect(placeNamed(chart, 'Cellar').items).toEqual(['wine']);
    expect(new Cartographer(session.story).chart(session.history, session.game.state)).toEqual(
      chart,
    );
    expect(names(play('undo', 'undo', 'undo', 'undo'))).toContain('Somewhere dark null');
  });

  it('keeps its words off the path of a choice story', () => {
    const { play } = mapped({
      START: { text: 'A door.', items: ['lamp'], adjacent: ['VAULT'] },
      VAULT: { text: 'Gold is heaped here.', dark: 'not has lamp', adjacent: ['START'] },
    });
    expect(play('a').pages[1].title).toBe('Somewhere dark');
    expect(play('a', 'take lamp', 'a').pages[3].title).toBe('Gold is heaped here.');
  });
});

it('does not list scenery among the things left behind', () => {
  expect(placeNamed(mapped(CELLARS).play('d'), 'Porch').items).toEqual(['lamp']);
});

it('draws the way that an action led, in its words', () => {
  const { play } = mapped({
    $items: { ivy: { fixed: true } },
    START: room(
      'Yard',
      {},
      { items: ['ivy'], actions: [{ verb: 'climb', item: 'ivy', to: 'UP' }] },
    ),
    UP: room('Roof', { down: 'START' }),
  });
  const chart = play('climb ivy', 'down');
  expect(names(chart)).toEqual(['Yard null', 'Roof null']);
  expect(chart.connections).toMatchObject([{ out: ['climb ivy'], back: ['down'] }]);
});

it('shows a locked way as untried, and not a way that has been used up', () => {
  const adjacent = [
    { verb: 'north', to: 'HALL', if: 'has key', locked: 'It is locked.' },
    { verb: 'east', to: 'HALL', once: true },
  ];
  const { play } = mapped({
    START: { ...room('Porch', {}), adjacent },
    HALL: room('Hall', { south: 'START' }, { items: ['key'] }),
  });
  expect(placeNamed(play(), 'Porch').exits.map(({ way }) => way)).toEqual(['north', 'east']);
  const chart = play('e', 's');
  expect(placeNamed(chart, 'Porch').exits).toEqual([{ way: 'north', state: 'untried' }]);
  expect(chart.connections).toMatchObject([{ out: ['east'], back: ['south'] }]);
});

it('begins where the dice of this game put the player', () => {
  const { story } = load({
    START: {
      do: ['die = roll 1 to 2'],
      adjacent: [
        { to: 'HILL', verb: 'forced', if: 'die == 1' },
        { to: 'DALE', verb: 'forced' },
      ],
    },
    HILL: room('Hill', { down: 'DALE' }),
    DALE: room('Dale', { up: 'HILL' }),
  });
  const charts = [0, 1, 2, 3].map((seed) => {
    const { history, game } = new Session(story, { newSeed: () => seed });
    return names(new Cartographer(story, seed).chart(history, game.state)).join();
  });
  expect(new Set(charts)).toEqual(new Set(['Hill null', 'Dale null']));
});
