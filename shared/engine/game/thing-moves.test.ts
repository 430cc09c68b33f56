import { describe, expect, it } from 'vitest';
import gannet from '../../story/testing/gannet-light.json';
import { load } from '../../story/testing/stories';
import { parseCondition } from '../../story/rules/parse';
import type { Move } from './commands';
import { fairDice } from './dice';
import { isRefusal } from './events';
import { narrate } from './narration/narrate';
import { textOf } from './outcome';
import { contentsOf, heldItems, itemsInView } from './state';
import { begin, step } from './step';

/** Plays by moves and not by words. A move is written as its type and its things: `put: key, box`. */
function gameOf(source) {
  const { story, diagnostics } = load(source);
  let { state } = begin(story, 0);
  const id = (name: string) => story.items.findIndex((item) => item.name === name);
  const names = (items) => items.map((item) => story.items[item].name);
  const moveOf = (line: string): Move => {
    const [type, ...things] = line.split(/[:,] /);
    if (type === 'go') return { type, verb: things[0] };
    const [item = null, target = null] = things.map(id);
    if (type.startsWith('*'))
      return { type: 'act', verb: type.slice(1), item, target, topic: null };
    return { type, ...(item !== null && { item }), ...(target !== null && { target }) } as Move;
  };
  const play = (line: string): string => {
    const stepped = step(story, state, moveOf(line), fairDice);
    if (isRefusal(stepped)) {
      const { reason } = stepped;
      return `refused: ${typeof reason === 'string' ? reason : reason()}`;
    }
    const text = textOf(narrate(story, state, stepped));
    state = stepped.state;
    return text;
  };
  return {
    codes: diagnostics.map(({ code }) => code),
    play: (...lines: string[]) => lines.map(play).at(-1),
    at: () => story.byId[state.at].name,
    held: () => names(heldItems(story, state)),
    here: () => names(itemsInView(story, state)),
    inside: (holder: string) => names(contentsOf(story, state, id(holder))),
  };
}

const room = ($items, fields = {}, $story = {}) => ({
  $story,
  $items,
  START: { text: 'A room.', adjacent: [{ verb: 'north', to: 'START' }], ...fields },
});
const BAG = { container: true, open: true, carried: true };
const TO_THE_HALL = [
  'go: north',
  'go: east',
  'open: chest',
  'take: key',
  'take: coat',
  'go: west',
  'go: north',
];

describe('Gannet Light', () => {
  it('loads with no problem, and is won', () => {
    const game = gameOf(gannet);
    expect(game.codes).toEqual([]);
    game.play(...TO_THE_HALL, 'go: west', 'take: lamp', 'go: east');
    expect(game.play('go: east')).toBe('refused: The iron door is locked.');
    expect(game.play('unlock: door', 'go: east')).toMatch(/^\(first opening the iron door\)/);
    expect(game.play('go: down', 'take: wick')).toMatch(/^refused/);
    game.play('turn on: lamp', 'take: wick', 'go: up', 'wear: coat', 'go: up', 'go: up');
    game.play('*put: wick, beacon', '*light: beacon');
    expect(game.at()).toBe('SAVED');
  });

  it('is lost on the sixtieth turn, and a refusal takes none', () => {
    const game = gameOf(gannet);
    game.play(...Array(59).fill('wait'), 'go: up');
    expect(game.at()).toBe('JETTY');
    game.play('wait');
    expect(game.at()).toBe('WRECK');
  });

  it('has the coat come off before it goes in the chest', () => {
    const game = gameOf(gannet);
    game.play('go: north', 'go: east', 'open: chest', 'take: coat', 'wear: coat');
    expect(game.play('put: coat, chest')).toContain('(first taking off the oilskin coat)');
    expect(game.play('take: coat', 'take off: coat')).toMatch(/^refused: You are not wearing/);
  });

  it('walks the keeper round his route', () => {
    const game = gameOf(gannet);
    const isHere = () => game.play('wait') && game.here().includes('keeper');
    game.play('go: north');
    expect([isHere(), isHere(), isHere(), isHere()]).toEqual([false, false, true, false]);
  });
});

describe('things in things', () => {
  it('are had only while no lid is closed on them, but are removed at any depth', () => {
    const actions = [{ verb: 'pray', do: ['remove gem'] }];
    const game = gameOf(
      room({ bag: { ...BAG, items: ['box'] }, box: { items: ['gem'] } }, { actions }),
    );
    expect(game.held()).toEqual(['bag', 'box', 'gem']);
    game.play('close: bag');
    expect(game.held()).toEqual(['bag']);
    game.play('*pray');
    expect(game.inside('box')).toEqual([]);
  });

  it('never go inside themselves, by a command or by an effect', () => {
    const actions = [{ verb: 'pray', do: ['put bag in box'] }];
    const game = gameOf(
      room({ bag: { ...BAG, items: ['box'] }, box: { container: true } }, { actions }),
    );
    expect(game.play('put: bag, box')).toBe('refused: You cannot put the bag in itself.');
    game.play('*pray');
    expect(game.held()).toEqual(['bag', 'box']);
  });

  it('are moved, and not copied, when one with a state of its own is given', () => {
    const actions = [{ verb: 'pray', do: ['give lamp'] }];
    const game = gameOf(room({ lamp: { on: false } }, { actions, items: ['lamp'] }));
    game.play('*pray', '*pray');
    expect([game.held(), game.here()]).toEqual([['lamp'], []]);
  });

  it('give light only from outside anything closed', () => {
    const game = gameOf(
      room(
        { bag: { ...BAG, items: ['torch'] }, torch: { light: true } },
        { dark: true, items: ['gem'] },
      ),
    );
    expect(game.play('close: bag', 'take: gem')).toMatch(/^refused/);
    expect(game.play('open: bag', 'drop: bag', 'take: gem')).toBe('Taken.');
  });
});

describe("a story's own action", () => {
  it('is not bypassed by walking through a door, or by dropping what is worn', () => {
    const actions = [
      { verb: 'open', item: 'door', if: 'not oiled', say: 'Rusted.' },
      { verb: 'remove', item: 'ring', say: 'Stuck.' },
      { verb: 'pray', do: ['set oiled'] },
    ];
    const adjacent = [{ verb: 'north', to: 'START', through: 'door' }];
    const game = gameOf(
      room({ door: { open: false }, ring: { worn: true } }, { actions, adjacent }),
    );
    expect(game.play('go: north')).toBe('refused: You will have to open the door first.');
    expect(game.play('drop: ring')).toBe('refused: You will have to take off the ring first.');
    expect(game.play('*pray', 'go: north')).toContain('(first opening the door)');
  });
});

describe('rules', () => {
  it('run a conditional entry only if it holds by then', () => {
    const entries = [
      'n += 1',
      { if: 'n == 2', say: 'Two.', do: [{ say: 'Inner.', do: ['give gem'] }] },
    ];
    const game = gameOf(room({}, { actions: [{ verb: 'pray', say: 'Amen.', do: entries }] }));
    expect(game.play('*pray')).toBe('Amen.');
    expect(game.play('*pray')).toBe('Amen.\n\nTwo.\n\nInner.\n\nYou now have a gem.');
  });

  it('stop at the first `to` of a turn, and run a `once` rule once', () => {
    const everyTurn = [{ once: true, to: 'START' }, { say: 'Tick.' }];
    const game = gameOf(room({}, {}, { everyTurn }));
    expect(game.play('wait')).not.toContain('Tick.');
    expect(game.play('wait')).toContain('Tick.');
  });

  it('still read a counter that is called `open`', () => {
    expect(parseCondition('open and on')).toHaveProperty('rule.type', 'and');
  });
});
