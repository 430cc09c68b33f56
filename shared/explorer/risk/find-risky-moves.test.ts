import { describe, expect, it } from 'vitest';
import { load } from '../../story/testing/stories';
import { crossCheck } from '../testing/cross-check';
import { explored, page, WIN } from '../testing/explored';

const room = (actions, ...adjacent) => ({ ...page(...adjacent), actions });
const act = (verb, more) => ({ verb, say: 'So.', ...more });
const winIf = (condition) => ({ to: 'WIN', if: condition });
const tomb = room([act('dig', { once: true, do: ['give curse', 'set found'] })], 'START');
const curse = { $items: { curse: { droppable: false } } };

/** Each story has a move that looks harmless, and the commands that show it to be a trap. */
const TRAPS = {
  'a teleport that works once, used where it leads': [
    ['pray'],
    {
      $story: { actions: [act('pray', { once: true, if: 'not at LEDGE', to: 'START' })] },
      START: page({ verb: 'north', to: 'LEDGE' }, { verb: 'east', ...winIf('found') }),
      LEDGE: page({ verb: 'south', to: 'START' }, { verb: 'down', to: 'PIT', if: 'not found' }),
      PIT: { ...page({ verb: 'wait', to: 'PIT' }), do: ['set found'] },
    },
  ],
  'a teleport that uses up a thing, and leads back by a forced passage': [
    ['rub ring'],
    {
      $story: { actions: [act('rub', { item: 'ring', do: ['remove ring'], to: 'MIST' })] },
      $items: { ring: { carried: true, droppable: false } },
      START: page('PIT', winIf('found')),
      MIST: page({ verb: 'forced', to: 'START' }),
      PIT: { ...page('PIT'), do: ['set found'] },
    },
  ],
  'a cure that works once, taken before the curse': [
    ['pray'],
    {
      ...curse,
      START: room(
        [act('pray', { once: true, do: ['remove curse'] })],
        'TOMB',
        winIf('found and not has curse'),
      ),
      TOMB: tomb,
    },
  ],
  'a cure on the one visit to a shrine': [
    ['a'],
    {
      ...curse,
      START: page({ to: 'SHRINE', once: true }, 'TOMB', winIf('found and not has curse')),
      TOMB: tomb,
      SHRINE: { ...page({ verb: 'forced', to: 'START' }), do: ['remove curse'] },
    },
  ],
  'an action that uses its thing up only if it is carried': [
    ['take lamp', 'rub lamp'],
    {
      $counters: { gold: { min: 0, max: 2 } },
      START: {
        ...room([act('rub', { item: 'lamp', do: ['gold += 1'], to: 'SMOKE' })], winIf('gold >= 2')),
        items: ['lamp'],
      },
      SMOKE: { ...page({ verb: 'forced', to: 'START' }), do: ['remove lamp'] },
    },
  ],
  'a gift that works once, taken before a thief has been': [
    ['beg'],
    {
      $items: { coin: { droppable: false } },
      START: room(
        [act('beg', { once: true, do: ['give coin'] })],
        { to: 'START', do: ['remove coin', 'set found'] },
        winIf('found and has coin'),
      ),
    },
  ],
  'a gift that works once, taken with a full purse': [
    ['beg'],
    {
      $counters: { gold: { start: 1, min: 0, max: 1 } },
      START: room(
        [
          act('beg', { once: true, do: ['gold += 1'] }),
          act('pay', { once: true, if: 'gold >= 1', do: ['gold -= 1', 'set paid'] }),
        ],
        winIf('paid and gold >= 1'),
      ),
    },
  ],
  'a roll that is made once': [
    ['pray'],
    { START: room([act('pray', { once: true, do: ['die = roll 0 to 1'] })], winIf('die == 1')) },
  ],
  'a first visit that shuts a door': [
    ['a'],
    { START: page('YARD', winIf('not visited YARD')), YARD: page('START') },
  ],
  'a walk that brings on a forced passage': [
    ['a'],
    {
      START: page({ verb: 'forced', to: 'CELL', if: 'seen' }, 'YARD', 'WIN'),
      YARD: { ...page('START'), do: ['set seen'] },
      CELL: page('CELL'),
    },
  ],
  'a gift that lets an action take a passage over': [
    ['beg'],
    {
      ...curse,
      START: room(
        [act('beg', { once: true, do: ['give curse'] }), act('north', { item: 'curse' })],
        { verb: 'north', to: 'WIN' },
      ),
    },
  ],
  'a flag that lets an earlier action hide a later one': [
    ['pull'],
    {
      START: room(
        [
          act('pull', { do: ['set jammed'] }),
          act('push', { if: 'jammed' }),
          act('push', { do: ['set open'] }),
        ],
        winIf('open'),
      ),
    },
  ],
  'a needed purchase, made before the tool that earns its price': [
    ['buy hat'],
    {
      $story: { droppable: false },
      $counters: { gold: { start: 1, min: 0 } },
      START: room(
        [
          ...['hat', 'axe'].map((ware) =>
            act(`buy ${ware}`, {
              if: `gold >= 1 and not has ${ware}`,
              do: [`give ${ware}`, 'gold -= 1'],
            }),
          ),
          act('work', { if: 'has axe', once: true, do: ['gold += 1'] }),
        ],
        winIf('has hat and has axe'),
      ),
    },
  ],
  'a needed purchase, which leaves too little to show at a gate': [
    ['pay'],
    {
      $counters: { gold: { start: 2, min: 0 } },
      START: room(
        [
          act('pay', { once: true, if: 'gold >= 2', do: ['gold -= 2', 'set paid'] }),
          act('boast', { if: 'gold >= 1', do: ['set admired'] }),
        ],
        winIf('paid and admired'),
      ),
    },
  ],
  'an altar that takes a gem which another rule needs first': [
    ['offer gem'],
    {
      $items: { gem: { carried: true } },
      START: room(
        [
          act('offer', { item: 'gem', do: ['put gem at LIMBO', 'set offered'] }),
          act('rub', { item: 'gem', do: ['set rubbed'] }),
        ],
        winIf('offered and rubbed'),
      ),
      LIMBO: page('START'),
    },
  ],
  'an "already done" reply that also answers for another action': [
    ['pull'],
    {
      START: room(
        [
          act('pull', { if: 'down' }),
          act('pull', { if: 'oiled', do: ['set down', 'set open'] }),
          act('pull', { do: ['set down'] }),
          act('oil', { do: ['set oiled'] }),
        ],
        winIf('open'),
      ),
    },
  ],
  'a gift that puts the light out': [
    ['beg'],
    {
      ...curse,
      START: {
        ...room([act('beg', { once: true, do: ['give curse'] })], winIf('has key')),
        items: ['key'],
        dark: 'has curse',
      },
    },
  ],
};

describe('a move that looks harmless', () => {
  it.each(Object.entries(TRAPS))('is a trap: %s', (_, [commands, source]) => {
    const { traps, complete } = explored({ ...source, WIN });
    const all = traps.flatMap((trap) => [trap, ...(trap.others ?? [])]);
    expect(all.map((trap) => trap.commands)).toContainEqual(commands);
    expect(complete).toBe(true);
    expect(crossCheck(load({ ...source, WIN }).story, 500)).toContain('whole');
  });
});
