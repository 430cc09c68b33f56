import { describe, expect, it } from 'vitest';
import { Session } from '../play/session/session';
import { goalOf } from '../story/goal';
import { load } from '../story/testing/stories';
import { Adviser } from './advise';
import { Budget } from './budget';
import { BreadthFirstSearch } from './search/breadth-first-search';
import { analyseStory, SearchContext } from './search/search-context';
import { explored, LOSE, MAZE, page, range, WIN } from './testing/explored';

const room = (items, ...adjacent) => ({ ...page(...adjacent), items });
const way = (verb, to, condition?, more = {}) => ({ verb, to, if: condition, ...more });
const BOX = { container: true, open: true };
const CHEST = { fixed: true, container: true, open: false };

describe('ways through a world of things', () => {
  it('fetches a key from a box in a chest, and unlocks a door', () => {
    const { win, complete, traps } = explored({
      $items: {
        chest: { ...CHEST, items: ['box'] },
        box: { ...CHEST, items: ['key'] },
        door: { locked: true, key: 'key' },
      },
      START: room(['chest'], way('north', 'WIN', undefined, { through: 'door' })),
      WIN,
    });
    expect(win.commands).toEqual(['open chest', 'open box', 'take key', 'unlock door', 'north']);
    expect([complete, traps]).toEqual([true, []]);
  });

  it('proves that a key locked in what it opens is out of reach', () => {
    const { win } = explored({
      $items: { chest: { ...CHEST, locked: true, key: 'key', items: ['key'] } },
      START: room(['chest'], way('north', 'WIN', 'has key')),
      WIN,
    });
    expect(win.reachable).toBe('no');
  });

  it('smuggles a knife past a guard, but only in a bag that closes', () => {
    const smuggling = (bag) =>
      explored({
        $items: { bag, knife: { carried: true } },
        START: room(['bag'], way('north', 'CELL', 'not has knife')),
        CELL: page(way('cut', 'WIN', 'has knife')),
        WIN,
      }).win;
    expect(smuggling(BOX).commands).toEqual(
      expect.arrayContaining(['put knife in bag', 'close bag']),
    );
    expect(smuggling({ container: true }).reachable).toBe('no');
  });

  it('puts a thing where a rule looks for it', () => {
    const { win } = explored({
      $items: { altar: { fixed: true, supporter: true } },
      START: room(['altar', 'gem'], way('north', 'WIN', 'gem on altar')),
      WIN,
    });
    expect(win.commands).toEqual(['take gem', 'put gem on altar', 'north']);
  });

  it('undoes a state where a rule wants it undone', () => {
    const { win } = explored({
      $items: { cloak: { worn: true }, gate: { open: true, key: 'key', fixed: true } },
      START: room(['gate', 'key'], way('north', 'WIN', 'gate is locked and not cloak is worn')),
      WIN,
    });
    expect(win.commands).toEqual(
      expect.arrayContaining(['take off cloak', 'close gate', 'lock gate']),
    );
  });

  it('runs an action that stands in for opening, though a bare one comes first', () => {
    const actions = [
      { verb: 'open', say: 'Nothing opens.' },
      { verb: 'open', item: 'chest', to: 'WIN' },
    ];
    const { win } = explored({
      $items: { chest: CHEST },
      START: { ...room(['chest']), actions },
      WIN,
    });
    expect(win.commands).toEqual(['open chest']);
  });

  it('gives hints after things have been shut away where no search would put them', () => {
    const { story } = load({
      $items: { box: { ...BOX, key: 'pin' } },
      START: room(['box', 'pin', 'gem'], way('north', 'WIN', 'has gem')),
      WIN,
    });
    const session = new Session(story);
    session.send('take gem. put gem in box. close box. take pin. lock box. drop pin');
    const adviser = new Adviser(story);
    const hints = range(5).map(() => {
      const { command } = adviser.advise([session.game.state], goalOf(story));
      session.send(command);
      return command;
    });
    expect(hints).toEqual(expect.arrayContaining(['take pin', 'unlock box', 'open box']));
    expect(session.game.state.status).toBe('ended');
  });
});

describe('wins that need a put which no rule asks for', () => {
  const GEM = { gem: { carried: true } };
  const TABLE = { fixed: true, supporter: true };
  const cases = {
    'a table gets round an action that refuses a drop': {
      $story: { actions: [{ verb: 'drop', item: 'gem', say: 'Not on the floor.' }] },
      $items: { ...GEM, table: TABLE },
      START: room(['table'], way('north', 'WIN', 'not has gem')),
    },
    'an effect removes from a table what it would leave on the floor': {
      $items: { ...GEM, table: TABLE },
      START: room(['table'], way('north', 'HALL', 'gem at START', { do: ['remove gem'] })),
      HALL: page(way('north', 'WIN', 'not gem at START')),
    },
    'a lid hides a thing from a rule': {
      $items: { ...GEM, chest: CHEST },
      START: room(['chest'], way('north', 'WIN', 'not has gem and not gem at START')),
    },
    'a lid hides a tray with scenery on it': {
      $items: { tray: { supporter: true, items: ['bell'] }, bell: { fixed: true }, chest: CHEST },
      START: room(['chest', 'tray'], way('north', 'WIN', 'not has bell and not bell at START')),
    },
    'a door passes a thing to its other side': {
      $items: { ...GEM, hatch: { container: true } },
      START: page(way('north', 'HALL', 'not has gem', { through: 'hatch' })),
      HALL: page(way('north', 'WIN', 'has gem', { through: 'hatch' })),
    },
    'a walker carries a thing past a guard': {
      $items: { ...GEM, mule: { supporter: true, route: ['START', 'HALL'] } },
      START: page(way('north', 'HALL', 'not has gem')),
      HALL: page(way('north', 'WIN', 'has gem')),
    },
    'a bag lets two things be dropped at once': {
      $story: {
        everyTurn: [
          { if: 'gem at START and has bag', to: 'LOSE' },
          { if: 'bag at START and has gem', to: 'LOSE' },
        ],
      },
      $items: { ...GEM, bag: { container: true, carried: true } },
      START: page(way('north', 'WIN', 'gem at START')),
      LOSE,
    },
    'a thing in a bag is both had and there to be taken': {
      $items: { ...GEM, bag: { container: true, carried: true }, table: TABLE },
      START: {
        ...room(['table']),
        actions: [{ verb: 'take', item: 'gem', target: 'table', if: 'has gem', to: 'WIN' }],
      },
    },
  };

  it.each(Object.entries(cases))('%s', (_name, source) => {
    const { win } = explored({ ...source, WIN });
    expect(win.commands).toContainEqual(expect.stringMatching(/^put /));
  });
});

describe('traps in a world of things', () => {
  it('says that games with needless undoing are left out, only where some are', () => {
    const kindsWith = (door) =>
      explored({
        $items: { door },
        START: room(['key'], way('north', 'WIN', 'has key', { through: 'door' })),
        WIN,
      }).trapKinds;
    expect(kindsWith({ locked: true, key: 'key' })[0]).toContain('without need');
    expect(kindsWith({ open: false })[0]).not.toContain('without need');
  });

  it('finds a lid that cannot be opened again', () => {
    const { traps } = explored({
      $items: { chest: { ...CHEST, open: true, items: ['gem'] } },
      START: {
        ...room(['chest'], way('north', 'WIN', 'has gem')),
        actions: [{ verb: 'open', item: 'chest', say: 'It has jammed.' }],
      },
      WIN,
    });
    expect(traps.map(({ commands }) => commands)).toContainEqual(['close chest']);
  });

  it('finds a lamp that is switched off where it cannot be found again', () => {
    const { traps } = explored({
      $items: { lamp: { light: true, on: true, fixed: true } },
      START: { ...room(['lamp', 'gem'], way('north', 'WIN', 'has gem')), dark: true },
      WIN,
    });
    expect(traps.map(({ commands }) => commands)).toContainEqual(['turn off lamp']);
  });

  it('finds a holder that takes away what is put in it', () => {
    const { traps } = explored({
      $items: { cart: { fixed: true, container: true }, gem: { carried: true } },
      START: room(['cart'], way('north', 'HALL', undefined, { do: ['put cart at MAZE'] })),
      HALL: page(way('south', 'START'), way('north', 'WIN', 'has gem')),
      ...MAZE,
      WIN,
    });
    expect(traps).toMatchObject([{ kind: 'left-item', commands: ['put gem in cart', 'north'] }]);
  });
});

describe('the number of states', () => {
  const THINGS = range(10).map((n) => `coin${n}`);
  const FURNITURE = {
    table: { fixed: true, supporter: true },
    tray: { supporter: true },
    chest: CHEST,
    box: BOX,
    safe: { ...BOX, key: 'coin0' },
  };
  const statesWith = ($items, condition) => {
    const { states, complete } = explored({
      $items,
      START: room([...THINGS, ...Object.keys($items)], way('north', 'HALL')),
      HALL: page(way('south', 'START'), way('down', 'PIT')),
      PIT: page(way('north', 'WIN', condition), way('wander', 'PIT')),
      WIN,
    });
    expect(complete).toBe(true);
    return states;
  };

  it('is no larger with five holders that no rule asks about', () => {
    const hasAll = THINGS.map((thing) => `has ${thing}`).join(' and ');
    expect(statesWith(FURNITURE, hasAll)).toBe(statesWith({}, hasAll));
  });

  it('is no larger with fixed or lidless ones where a thing must be dropped', () => {
    const { table, tray, chest } = FURNITURE;
    const condition = 'has coin0 and has coin1 and not has coin2 and coin3 at HALL';
    expect(statesWith({ table, tray, chest }, condition)).toBe(statesWith({}, condition));
  });

  it('grows by four for each door and chest in a row, since none is shut again', () => {
    const source = { $items: {}, WIN };
    for (const n of range(12)) {
      source.$items[`chest${n}`] = { ...CHEST, items: [`key${n}`] };
      source.$items[`door${n}`] = { locked: true, key: `key${n}` };
      source[n ? `R${n}` : 'START'] = room(
        [`chest${n}`],
        way('north', n < 11 ? `R${n + 1}` : 'WIN', undefined, { through: `door${n}` }),
      );
    }
    const context = new SearchContext(analyseStory(load(source).story), new Budget(1e6));
    const space = context.space(context.exactDice);
    new BreadthFirstSearch(space).run(context.startsOf(space), { meet: () => 'expand' });
    expect(space.size).toBe(4 * 12 + 1);
  });
});
