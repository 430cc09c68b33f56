import { describe, expect, it } from 'vitest';
import { graphOf } from '../edit/graph/graph';
import { editorDataOf, outlineOf } from '../edit/outline';
import { diagnosticsOf, filesOf } from '../formats/testing/readers';
import { picturesOf } from '../story/pictures';
import { endingsOf } from '../story/story';
import gannetLight from '../story/testing/gannet-light.json';
import { load, say, sessionOf } from '../story/testing/stories';

/** A story of two places, START and YARD. The parts are added to it. */
const world = ({ START = {}, YARD = {}, ...rest }: Record<string, object>) => ({
  ...rest,
  START: { text: 'A hall.', adjacent: [{ verb: 'north', to: 'YARD' }], ...START },
  YARD: { text: 'A yard.', adjacent: [{ verb: 'out', to: null }], ...YARD },
});

/** Each problem as its code, and then the text of the line that it points at. */
function problems(story: object): string[] {
  const lines = JSON.stringify(story, null, 2).split('\n');
  return diagnosticsOf(filesOf(story)).map(
    ({ code, line }) => `${code} ${lines[(line ?? 0) - 1].trim().replace(/,$/, '')}`,
  );
}

const messages = (story: object) => diagnosticsOf(filesOf(story)).map(({ message }) => message);
const through = (more = {}) => ({
  adjacent: [{ verb: 'north', to: 'YARD', through: 'door', ...more }],
});
const box = (items: string[], more = {}) => ({ container: true, items, ...more });
const safe = (key: string, items: string[]) => box(items, { locked: true, key });
const on = (item: string, more = {}) => [{ verb: 'rub', item, say: 'Rubbed.', ...more }];

describe('Gannet Light', () => {
  const loaded = load(gannetLight);

  it('has no problem, and two endings', () => {
    expect(problems(gannetLight)).toEqual([]);
    expect(endingsOf(loaded.story).map(({ name }) => name)).toEqual(['SAVED', 'WRECK']);
  });

  it('offers the editor only the counters that its author named', () => {
    expect(outlineOf(loaded)).toMatchObject({
      counters: ['clock', 'oil', 'score'],
      variables: ['clock', 'oil', 'score', 'trimmed'],
    });
  });

  it('is drawn with a way to the ending of its deadline', () => {
    const { nodes } = graphOf({ ...loaded, draft: editorDataOf(loaded).draft }, []);
    const drawn = nodes
      .flatMap(({ links }) => links)
      .filter(({ to }) => nodes[to].name === 'WRECK');
    expect(drawn).toMatchObject([{ condition: 'clock == 60' }]);
  });
});

describe('an everyTurn rule', () => {
  const ring = { adjacent: [{ verb: 'south', to: 'START' }] };
  const late = (to: string) => ({ everyTurn: [{ do: ['t += 1'] }, { if: 't > 3', to }] });

  it('is a way to an ending', () => {
    expect(problems(world({ $story: late('END'), YARD: ring, END: {} }))).toEqual([]);
    expect(problems(world({ $story: late('ENDD'), YARD: ring }))).toEqual([
      'missing-vertex "to": "ENDD"',
    ]);
  });

  it('is a way on from a place with no links, if it asks that the player is there', () => {
    const everyTurn = [
      { if: 'at YARD', do: ['t += 1'] },
      { if: 'at YARD and t > 1', to: 'END' },
    ];
    const story = world({ $story: { everyTurn }, YARD: { adjacent: [] }, END: { text: 'Free.' } });
    expect(endingsOf(load(story).story).map(({ name }) => name)).toEqual(['END']);
    expect(say(sessionOf(story), 'north', 'wait').text).toContain('Free.');
  });

  it('has its words counted and its pictures found', () => {
    const everyTurn = [{ say: 'Tick.', do: [{ say: 'Tock tock. ![A clock](clock.png)' }] }];
    const loaded = load(world({ $story: { markdown: true, everyTurn } }));
    expect(editorDataOf(loaded).words.total).toBe(7);
    expect(picturesOf(loaded.story)).toEqual(['clock.png']);
  });

  it('is checked like any rule, down to its conditional entries', () => {
    const entries = ['n += 1', { say: '{glod}' }, { do: ['gold = gold * 2'] }, { if: 'has gem' }];
    const story = world({
      $story: { everyTurn: [{ do: entries }] },
      $counters: { gold: {} },
      $items: { gem: {} },
    });
    expect(diagnosticsOf(filesOf(story)).map(({ code, line }) => `${line} ${code}`)).toEqual([
      '8 unknown-counter',
      '10 number-overflows',
      '15 item-never-found',
    ]);
  });

  it('may double a counter under a condition that stops it', () => {
    const everyTurn = [{ if: 'n < 99', do: [{ if: 'at YARD', do: ['n = n * 2'] }] }];
    expect(problems(world({ $story: { everyTurn } }))).toEqual([]);
  });
});

describe('no false alarm is raised for', () => {
  const fixed = { fixed: true };
  it.each(
    Object.entries({
      'a thing inside another': {
        $items: { bag: box(['pin']) },
        START: { items: ['bag'], actions: on('pin', { if: 'has pin' }) },
      },
      'scenery on a shelf': {
        $items: { shelf: { ...fixed, supporter: true, items: ['vase'] }, vase: fixed },
        START: { items: ['shelf'], actions: on('vase') },
      },
      'scenery in a bag that is carried off': {
        $items: { bag: box(['label']), label: fixed },
        START: { items: ['bag'] },
        YARD: { actions: on('label', { if: 'has label' }) },
      },
      'a door in the dark': {
        $items: { door: {} },
        START: { ...through(), dark: true, actions: on('door') },
      },
      'a walker, and what she holds': {
        $items: { cook: box(['hat'], { route: ['START', 'YARD'] }), hat: fixed },
        YARD: { actions: [...on('cook', { if: 'cook at YARD' }), ...on('hat')] },
      },
      'a fixed light in a dark place': {
        $items: { sconce: { ...fixed, light: true }, hook: fixed },
        START: { dark: true, items: ['sconce', 'hook'], actions: on('hook') },
      },
      'the reason for a locked door': {
        $items: { door: { locked: true } },
        START: through({ locked: 'No.' }),
      },
      'braces in a story whose only counters are hidden': {
        $items: { lamp: { on: true } },
        START: { text: '{sigh} {lamp is on}' },
      },
      'actions on the verbs for things': {
        $story: { everyTurn: [{ if: 'at START', to: 'YARD' }] },
        $items: {
          door: { open: false, key: 'key' },
          key: { carried: true },
          bag: box(['lamp'], { open: false, carried: true }),
          lamp: { on: false, wearable: true },
        },
        START: {
          ...through(),
          actions: [
            ...['open', 'close', 'shut', 'lock', 'unlock', 'look in'].map((verb) => ({
              verb,
              item: 'door',
            })),
            ...['wear', 'put on', 'take off', 'turn on', 'switch on', 'light', 'turn off'].map(
              (verb) => ({ verb, item: 'lamp' }),
            ),
            { verb: 'unlock', item: 'door', target: 'key' },
            { verb: 'put', item: 'key', target: 'bag' },
            { verb: 'wait' },
          ],
        },
      },
    }),
  )('%s', (_, parts) => {
    expect(problems(world(parts))).toEqual([]);
  });
});

describe('a mistake about things is reported on its own line, and the story plays on:', () => {
  const cat = { route: ['YARD'] };
  it.each<[string, Record<string, object>]>([
    ['unknown-item "key": "kye"', { $items: { box: { locked: true, key: 'kye' } } }],
    ['item-never-found "key": "key"', { $items: { box: { locked: true, key: 'key' }, key: {} } }],
    ['unknown-item "through": "door"', { START: through() }],
    ['never-locked {', { $items: { door: { open: false } }, START: through({ locked: 'No.' }) }],
    ['missing-vertex "MOON"', { $items: { cat: { route: ['YARD', 'MOON', 'START'] } } }],
    ['unclear-item "route": []', { $items: { cat: { route: [] } } }],
    ['unclear-item "route": [', { $items: { door: cat }, START: through() }],
    ['unclear-item "items": [', { $items: { bag: { items: ['pin'] } } }],
    ['unclear-item "supporter": true', { $items: { bed: { container: true, supporter: true } } }],
    ['unclear-item "open": true', { $items: { box: { locked: true, open: true } } }],
    ['wrong-type "open": "yes"', { $items: { box: { container: true, open: 'yes' } } }],
    [
      'no-such-state "if": "pin is open"',
      { START: { items: ['pin'], actions: on('pin', { if: 'pin is open' }) } },
    ],
    [
      'placed-by-itself "door"',
      { $items: { door: {} }, START: { ...through(), items: ['', 'pin', 'door'] } },
    ],
    ['placed-by-itself "cat"', { $items: { cat, bag: box(['pin', 'cat']) } }],
    ['placed-by-itself "cat"', { $items: { cat }, YARD: { monster: { drops: ['pin', 'cat'] } } }],
    ['placed-by-itself "carried": true', { $items: { cat: { ...cat, carried: true } } }],
    ['item-out-of-reach {', { $items: { cat }, START: { actions: on('cat') } }],
    [
      'item-never-found {',
      {
        $items: { bag: box([]), pin: {} },
        START: { items: ['bag'], details: [{ if: 'pin in bag', text: 'x' }] },
      },
    ],
  ])('%s', (problem, parts) => {
    expect(problems(world(parts))).toEqual([problem]);
    expect(say(sessionOf(world(parts)), 'north').text).toContain('A yard.');
  });
});

describe('things that contain each other', () => {
  const [bag, tin] = [box(['tin']), box(['bag'])];
  it.each([
    { bag, tin },
    { tin, bag },
  ])('are said to, and stay in the game', ($items) => {
    const story = world({ $items, START: { items: ['bag'] } });
    expect(problems(story)).toEqual(['inside-itself "bag"']);
    expect(messages(story)[0]).toContain('"bag" and "tin" contain each other');
    expect(say(sessionOf(story), 'take tin').result).toBe('done');
  });

  it.each([false, true])('are found at the end of a chain 5,000 deep', (isReversed) => {
    const chain = Array.from({ length: 5000 }, (_, at) => [`b${at}`, box([`b${(at + 1) % 5000}`])]);
    const $items = Object.fromEntries(isReversed ? chain.reverse() : chain);
    const { diagnostics } = load(world({ $items, START: { items: ['b0'] } }));
    expect(diagnostics).toMatchObject([{ message: expect.stringContaining('"b0" and "b4999"') }]);
  });
});

describe('a key that is locked in', () => {
  const deep = { safe: safe('key', ['tin']), tin: box(['key']) };
  const inHall = ($items: object, START = {}) =>
    world({ $items, START: { items: ['safe'], ...START } });

  it('is found at any depth', () => {
    expect(problems(inHall(deep))).toEqual(['key-locked-in "key": "key"']);
  });

  it("is found in another key's container", () => {
    const story = inHall(
      { safe: safe('a', ['b']), chest: safe('b', ['a']) },
      { items: ['safe', 'chest'] },
    );
    expect(messages(story)).toEqual([
      expect.stringContaining('"a" starts locked inside "chest"'),
      expect.stringContaining('"b" starts locked inside "safe"'),
    ]);
  });

  it('is not a key at the end of a chain of locks, nor one with a spare', () => {
    const chain = { safe: safe('a', ['gem']), chest: safe('b', ['a']) };
    expect(problems(inHall(chain, { items: ['safe', 'chest', 'b'] }))).toEqual([]);
    expect(problems(inHall(deep, { items: ['safe', 'key'] }))).toEqual([]);
  });

  it.each(['unlock safe', 'open safe', 'give key', 'put tin here', { do: ['give tin'] }])(
    'is freed by %j',
    (effect) => {
      expect(problems(inHall(deep, { actions: on('safe', { do: [effect] }) }))).toEqual([]);
    },
  );

  it('is not freed by an effect that locks', () => {
    expect(problems(inHall(deep, { do: ['lock safe'] }))).toEqual(['key-locked-in "key": "key"']);
  });
});

describe('a bad conditional entry', () => {
  const nest = (depth: number): object =>
    depth === 0 ? { say: 'Bad.' } : { do: [nest(depth - 1)] };
  it.each<[unknown, string]>([
    [{ if: 'has', say: 'Bad.' }, 'never holds'],
    [{ if: 3, say: 'Bad.' }, 'must be text'],
    [['set a'], 'must be text in quotes or an object'],
    [{ then: [{ say: 'Bad.' }] }, 'go in "do"'],
    [{ else: [{ say: 'Bad.' }] }, 'opposite condition'],
    [nest(4), 'nest only 4 deep'],
  ])('%j loses only itself', (entry, words) => {
    const story = world({ START: { actions: [{ verb: 'hum', do: [entry, { say: 'Good.' }] }] } });
    expect(messages(story)).toEqual([expect.stringContaining(words)]);
    expect(say(sessionOf(story), 'hum').text).toBe('Good.');
  });
});

describe('other spellings', () => {
  it.each(
    Object.entries({
      openable: '"open": false',
      closed: '"open": false',
      contains: '"items"',
      contents: '"items"',
      switchable: '"on": false',
      lockable: '"key"',
      lit: '"light": true',
      lightSource: '"light": true',
      surface: '"supporter"',
      door: '"through"',
      path: '"route"',
    }),
  )('of an item: %s is shown %s', (field, words) => {
    const [message] = messages(world({ $items: { box: { [field]: true } } }));
    expect(message).toContain(words);
    expect(message).not.toContain('The fields here');
  });

  it.each([
    [{ $story: { eachTurn: [] } }, 'rules in "everyTurn"'],
    [{ $story: { everyturn: [] } }, 'mean "everyTurn"?'],
    [{ START: { adjacent: [{ to: 'YARD', door: 'gate' }] } }, 'with "through"'],
  ])('%j is shown %s', (parts, words) => {
    expect(messages(world(parts))).toEqual([expect.stringContaining(words)]);
  });
});
