import { describe, expect, it } from 'vitest';
import { History } from '../session/history';
import { Cartographer } from './cartographer';
import { MOST_PLACES } from './chart-places';
import { cellsOf, mapped, placeNamed, room } from './testing/charts';

const HOUSE = {
  START: room('Porch', { north: 'HALL', west: 'HEDGE', south: 'START', plover: 'VAULT' }),
  HALL: room('Hall', { south: 'START', down: 'CHUTE', east: 'STUDY' }, { items: ['lamp'] }),
  STUDY: room('Study', { north: 'HALL', east: 'CLIFF' }),
  HEDGE: room('Hedge', { forced: 'START' }),
  CHUTE: room('Chute', { forced: 'CELLAR' }),
  CLIFF: room('Cliff', { forced: null }),
  CELLAR: room('Cellar', { east: 'VAULT' }),
  VAULT: room('Vault', { plover: 'START' }),
};
const names = (chart) => chart.places.map(({ name }) => name);

describe('a map of places', () => {
  it('draws the way that the player went, and no way for a turn rule that carries them off', () => {
    const everyTurn = [
      { if: 'at HALL', to: 'CELLAR' },
      { if: 'at VAULT', to: 'DOOM' },
    ];
    const { play } = mapped({
      ...HOUSE,
      $story: { everyTurn },
      DOOM: { text: 'Too late.', ending: 'lose' },
    });
    const carried = play('north');
    expect(names(carried)).toEqual(['Porch', 'Hall', 'Cellar']);
    expect(carried).toMatchObject({ here: 2, connections: [{ from: 0, to: 1, out: ['north'] }] });
    const ended = play('east');
    expect(ended.connections.map(({ out }) => out)).toEqual([['north'], ['east']]);
    expect(ended.places[ended.here].name).toBe('Vault');
  });

  it('shows a door on an exit and then on its line, and what is in view on things', () => {
    const { play } = mapped({
      $items: { gate: { open: false }, box: { open: false, items: ['gem'] } },
      START: {
        text: 'A lane.',
        items: ['box'],
        adjacent: [{ verb: 'north', to: 'YARD', through: 'gate' }],
      },
      YARD: room('Yard', { south: 'START' }),
    });
    expect(play().places).toMatchObject([
      { exits: [{ way: 'north', door: 'gate' }], items: ['box'] },
    ]);
    const { places, connections } = play('open box', 'north');
    expect(connections).toMatchObject([{ out: ['north'], door: 'gate' }]);
    expect(places[0].items).toEqual(['box', 'gem']);
  });

  it('starts with one place and its directions, but not its magic word', () => {
    const untried = ['north', 'south', 'west'].map((way) => ({ way, state: 'untried' }));
    expect(mapped(HOUSE).play()).toEqual({
      kind: 'places',
      places: [
        {
          id: 0,
          x: 0,
          y: 0,
          name: 'Porch',
          number: null,
          exits: untried,
          items: [],
          monster: null,
        },
      ],
      connections: [],
      here: 0,
      omitted: 0,
    });
  });

  it('lays places out by the compass, and learns the way back', () => {
    const { play } = mapped(HOUSE);
    expect(play('n').connections).toEqual([
      { from: 0, to: 1, out: ['north'], back: [], isOneWay: false },
    ]);
    const chart = play('s');
    expect(cellsOf(chart)).toEqual(['0,0', '0,-1']);
    expect(chart.connections).toMatchObject([{ out: ['north'], back: ['south'] }]);
  });

  it('keeps both ends of a bent passage', () => {
    const { connections } = mapped(HOUSE).play('n', 'e', 'n');
    expect(connections[1]).toMatchObject({ out: ['east'], back: ['north'] });
  });

  it('tells a rebuff from a loop, and draws no place for either', () => {
    const chart = mapped(HOUSE).play('w', 's');
    expect(names(chart)).toEqual(['Porch']);
    expect(chart.places[0].exits).toEqual([
      { way: 'north', state: 'untried' },
      { way: 'south', state: 'loop' },
      { way: 'west', state: 'blocked' },
    ]);
  });

  it('calls a passage one-way only once every exit beyond it is tried', () => {
    const { play } = mapped(HOUSE);
    const fallen = play('n', 'd');
    expect(names(fallen)).toEqual(['Porch', 'Hall', 'Cellar']);
    expect(fallen.connections[1]).toMatchObject({ out: ['down'], isOneWay: false });
    expect(play('e').connections[1]).toMatchObject({ out: ['down'], isOneWay: true });
  });

  it('shows a magic word once it is used', () => {
    expect(mapped(HOUSE).play('plover').connections).toMatchObject([
      { out: ['plover'], isOneWay: false },
    ]);
  });

  it('marks the exit that ended the game, and leaves the player beside it', () => {
    const chart = mapped(HOUSE).play('n', 'e', 'e');
    expect(names(chart)).toEqual(['Porch', 'Hall', 'Study']);
    expect(chart.here).toBe(2);
    expect(chart.places[2].exits).toContainEqual({ way: 'east', state: 'ending' });
  });

  it('follows things as they are moved', () => {
    const { play } = mapped(HOUSE);
    expect(play('n', 's').places.map(({ items }) => items)).toEqual([[], ['lamp']]);
    const moved = play('n', 'take lamp', 's', 'drop lamp', 'n');
    expect(moved.places.map(({ items }) => items)).toEqual([['lamp'], []]);
  });

  it('forgets what undo, rewind and restart take back', () => {
    const { session, play } = mapped(HOUSE);
    const [start, hall] = [play(), play('n')];
    expect(play('e', 'undo')).toEqual(hall);
    play('d', 'e');
    session.rewind(1);
    expect(play()).toEqual(hall);
    session.restart();
    expect(play()).toEqual(start);
  });

  it('opens a blocked exit once the player gets through', () => {
    const gate = [
      { verb: 'east', to: 'YARD', if: 'has key' },
      { verb: 'east', to: 'LOCKED' },
    ];
    const { play } = mapped({
      START: room('Gate', {}, { adjacent: gate, items: ['key'] }),
      LOCKED: room(undefined, { forced: 'START' }),
      YARD: room('Yard', { west: 'START' }),
    });
    expect(play('e').places[0].exits).toEqual([{ way: 'east', state: 'blocked' }]);
    expect(play('take key', 'e').places[0].exits).toEqual([]);
  });

  it('keeps secret a door that opened while the player was away', () => {
    const adjacent = [
      { verb: 'east', to: 'SHED' },
      { verb: 'down', to: 'SHED', if: 'has key' },
    ];
    const { session, play } = mapped({
      START: room('Lawn', {}, { adjacent }),
      SHED: room('Shed', { west: 'START' }, { items: ['key'] }),
    });
    expect(play('e', 'take key').places[0].exits).toEqual([]);
    const seen = play('w', 'e');
    expect(seen.places[0].exits).toEqual([{ way: 'down', state: 'untried' }]);
    expect(new Cartographer(session.story).chart(session.history, session.game.state)).toEqual(
      seen,
    );
  });

  describe('an exit that closes', () => {
    const adjacent = [
      { verb: 'east', to: 'SHED' },
      { verb: 'down', to: 'SHED', if: 'not has anvil' },
    ];
    const FORGE = {
      START: room('Lawn', {}, { adjacent, items: ['anvil'] }),
      SHED: room('Shed', { west: 'START' }),
    };
    const untried = ({ places }) => places[0].exits.map(({ way }) => way);

    it('leaves the map at once, and comes back on undo', () => {
      const { play } = mapped(FORGE);
      expect(untried(play('take anvil'))).toEqual(['east']);
      expect(untried(play('undo'))).toEqual(['east', 'down']);
    });

    it('leaves the map when the player is elsewhere', () => {
      const { play } = mapped(FORGE);
      expect(untried(play('take anvil', 'e', 'drop anvil', 'w', 'e'))).toEqual(['down']);
      expect(untried(play('take anvil'))).toEqual([]);
    });

    it('stays off it until the player has seen it open again', () => {
      const { play } = mapped(FORGE);
      expect(untried(play('take anvil', 'e', 'drop anvil'))).toEqual([]);
      expect(untried(play('w'))).toEqual(['down']);
    });

    it('leaves with the state of the room that had it', () => {
      const doors = [
        { verb: 'north', to: 'LIT', if: 'has lamp' },
        { verb: 'north', to: 'UNLIT' },
      ];
      const { play } = mapped({
        START: room('Porch', {}, { adjacent: doors, items: ['lamp'] }),
        LIT: room('Hall', { south: 'START', up: 'START' }),
        UNLIT: room('Hall', { south: 'START' }),
      });
      expect(play('n', 's', 'take lamp', 'n', 's').places[1].exits).toHaveLength(1);
      expect(play('drop lamp', 'n', 's').places[1].exits).toEqual([]);
    });
  });

  it('draws two states of a room as one place, and numbers the rooms of a maze', () => {
    const adjacent = [
      { verb: 'north', to: 'LIT', if: 'has lamp' },
      { verb: 'north', to: 'UNLIT' },
      { verb: 'east', to: 'M1' },
    ];
    const chart = mapped({
      START: room('Porch', {}, { adjacent, items: ['lamp'] }),
      LIT: room('Hall', { south: 'START' }),
      UNLIT: room('Hall', { south: 'START' }),
      M1: room('You are in a maze.', { east: 'M2', west: 'START' }),
      M2: room('You are in a maze.', { west: 'START' }),
    }).play('n', 's', 'take lamp', 'n', 's', 'e', 'e');
    expect(chart.places.map(({ name, number }) => [name, number])).toEqual([
      ['Porch', null],
      ['Hall', null],
      ['Maze', 1],
      ['Maze', 2],
    ]);
  });

  it('stretches a passage so that a loop of rooms keeps its directions', () => {
    const chart = mapped({
      START: room('A', { west: 'B', north: 'C' }),
      B: room('B', { east: 'START' }),
      C: room('C', { south: 'START', west: 'D' }),
      D: room('D', { east: 'C', south: 'E' }),
      E: room('E', { north: 'D' }),
    }).play('n', 'w', 's', 'n', 'e', 's', 'w');
    const [a, b, c, d, e] = [...'ABCDE'].map((name) => placeNamed(chart, name));
    expect([c.x, d.y, e.x, b.y]).toEqual([a.x, c.y, d.x, a.y]);
    expect(new Set(cellsOf(chart)).size).toBe(5);
  });

  it('shows the choices of a story that has passages too', () => {
    const adjacent = [
      { verb: 'east', to: 'PIER' },
      { to: 'PIER', label: 'north' },
      { to: 'PIER', label: 'Swim' },
    ];
    const chart = mapped({
      START: room('Beach', {}, { adjacent }),
      PIER: room('Pier', { west: 'START' }),
    }).play('1');
    expect(chart.connections[0].out).toEqual(['“north”']);
    expect(chart.places[0].exits.map(({ way }) => way)).toEqual(['east', '“Swim”']);
  });

  it('names a numbered room from its description', () => {
    const { play } = mapped({
      START: room(undefined, { east: '2' }),
      2: room(
        undefined,
        { west: 'START' },
        { text: 'You are in a damp and narrow cleft. It drips.' },
      ),
    });
    expect(names(play('e'))).toEqual(['Start', 'Damp and narrow cleft']);
  });

  it('shows only the nearest places of a huge world', () => {
    const length = 2 * MOST_PLACES;
    const nameOf = (n) => (n === 0 ? 'START' : `R${n}`);
    const rooms = Array.from({ length }, (_, n) => [
      nameOf(n),
      room(`Mile ${n}`, { east: nameOf((n + 1) % length) }),
    ]);
    const { session, play } = mapped(Object.fromEntries(rooms));
    for (let n = 1; n < length; n++) session.send('e');
    const chart = play();
    expect([chart.places.length, chart.omitted]).toEqual([MOST_PLACES, MOST_PLACES]);
    expect(chart.places.at(-1)).toMatchObject({ id: chart.here, name: `Mile ${length - 1}` });
    expect(new Set(cellsOf(chart)).size).toBe(MOST_PLACES);
  });

  it('reads no turn twice', () => {
    const { session } = mapped(HOUSE);
    for (let n = 0; n < 50; n++) session.send(n % 2 ? 's' : 'n');
    let reads = 0;
    const turns = session.turns.map((turn) => ({
      ...turn,
      get moves() {
        reads++;
        return turn.moves;
      },
    }));
    const cartographer = new Cartographer(session.story);
    for (let n = 1; n <= turns.length; n++)
      cartographer.chart(
        new History(session.story, { seed: 0, turns: turns.slice(0, n) }),
        session.game.state,
      );
    expect(reads).toBe(turns.length);
  });
});

describe('a monster map', () => {
  const MOOR = {
    $story: { hero: { hp: 50, damage: [9, 9] } },
    $map: [
      [null, 'DEN', 'TOR'],
      ['BOG', 'START', null],
    ],
    START: { text: 'Heather.', adjacent: [{ verb: 'down', to: 'CAVE' }] },
    BOG: { text: 'Wet.' },
    TOR: { text: 'High.' },
    CAVE: room('Cave', { up: 'START' }),
    DEN: {
      text: 'Bones.',
      monster: ['wolf', 'bear'].map((name) => ({ name, hp: 1, damage: [1, 1] })),
    },
  };

  it('uses the grid, and finds room for a place that is off it', () => {
    const chart = mapped(MOOR).play('down', 'up', 'west', 'east', 'north');
    expect(cellsOf(chart)).toEqual(['0,0', '0,1', '-1,0', '0,-1']);
  });

  it('shows the monster that was met until it is beaten', () => {
    const { play } = mapped(MOOR);
    const fled = play('north', 'run');
    expect(placeNamed(fled, 'Den').monster).toBe('wolf');
    expect(fled.connections).toMatchObject([{ out: ['north'], back: ['south'] }]);
    expect(JSON.stringify(fled)).not.toContain('bear');
    expect(placeNamed(play('north', 'fight', 'fight'), 'Den').monster).toBeNull();
  });
});
