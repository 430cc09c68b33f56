import { describe, expect, it } from 'vitest';
import { Session } from '../play/session/session';
import { diagnosticsOf, filesOf, open, problemsIn, worldOf } from '../formats/testing/readers';
import { say } from '../story/testing/stories';

const room = (name, ...passages) => `${name}\n-\nText.\n-----\n${passages.join('\n')}\n\n`;
const KEY = 'KEY\na key\nHall';

describe('checkStory', () => {
  it('lists problems by line, each with its vertex', () => {
    const source = 'START| A, GONE| x\nA|| y\nISLE| ISLET| z\nISLET| ISLE| z\nA|| y';
    const found = diagnosticsOf(filesOf(source));
    expect(found.map(({ line, severity, code, vertex }) => [line, severity, code, vertex])).toEqual(
      [
        [1, 'error', 'missing-vertex', 'START'],
        [3, 'warning', 'unreachable-vertex', 'ISLE'],
        [4, 'warning', 'unreachable-vertex', 'ISLET'],
        [5, 'error', 'duplicate-vertex', 'A'],
      ],
    );
  });

  it('ignores conditions when it looks for unreachable vertices', () => {
    const source = { START: { adjacent: [{ to: 'B', if: 'visited B' }] }, B: {} };
    expect(problemsIn(filesOf(source))).toEqual([]);
  });
});

describe('a forced loop', () => {
  const hall = room('Hall', 'IN: A', 'OUT: EXIT');

  it('is reported once, where it closes, and the way in is refused', () => {
    const world = worldOf(hall + room('A', 'FORCED: B') + room('B', 'FORCED: A'));
    expect(diagnosticsOf(world)).toMatchObject([
      { code: 'forced-loop', line: 18, message: expect.stringContaining('A → B → A') },
    ]);
    const session = new Session(open(world).story);
    expect([say(session, 'in').result, say(session, 'out').result]).toEqual(['refused', 'done']);
  });

  it('does not hang the opening', () => {
    const world = worldOf(room('A', 'FORCED: A'));
    expect(problemsIn(world)).toEqual(['5 forced-loop']);
    expect(new Session(open(world).story).view().at).toBe('A');
  });

  it('is found when it needs a key, or the lack of one', () => {
    const withKey = hall + room('A', 'FORCED: A/KEY', 'FORCED: Hall');
    const without = hall + room('A', 'FORCED: Hall/KEY', 'FORCED: A');
    expect(problemsIn(worldOf(withKey, KEY))).toEqual(['12 forced-loop']);
    expect(problemsIn(worldOf(without, KEY))).toEqual(['13 forced-loop']);
  });

  it('is not claimed when no inventory goes all the way round', () => {
    const rooms =
      hall +
      room('A', 'FORCED: B/KEY', 'FORCED: Hall') +
      room('B', 'FORCED: Hall/KEY', 'FORCED: A');
    expect(problemsIn(worldOf(rooms, KEY))).toEqual([]);
  });

  it.each([
    [{ once: true }],
    [{ if: 'not egg at START', do: ['put egg here'] }],
    [{ if: 'has egg', do: ['put egg here'] }],
    [{ if: 'at END' }],
  ])('is not claimed of a passage with %j', (rules) => {
    const START = { adjacent: [{ verb: 'forced', to: 'START', ...rules }, 'END'] };
    expect(problemsIn(filesOf({ $items: { egg: { carried: true } }, START, END: {} }))).toEqual([]);
  });

  it('is claimed despite effects only when no condition can end it', () => {
    const again = { verb: 'forced', to: 'START', do: ['give egg'] };
    const leave = { verb: 'forced', to: null, if: 'has egg' };
    expect(diagnosticsOf(filesOf({ START: { adjacent: [again] } }))).toMatchObject([
      { code: 'forced-loop' },
    ]);
    expect(problemsIn(filesOf({ START: { adjacent: [leave, again] } }))).toEqual([]);
  });
});

describe.each([
  ['page', {}],
  ['place', { verb: 'north' }],
])('in a story whose vertices are %ss', (noun, link) => {
  const story = (fields, others = {}) =>
    filesOf({ START: { adjacent: [{ to: 'END', ...link }], ...fields }, END: {}, ...others });
  const messagesOf = (files) => diagnosticsOf(files).map(({ message }) => message);
  const fixedHook = { $items: { hook: { fixed: true } }, END: { items: ['hook'] } };

  it.each([
    [
      filesOf({ A: { adjacent: [{ to: null, ...link }] } }),
      `No ${noun} is named START, so play begins at "A". Name the first ${noun} START.`,
    ],
    [story({ adjacent: [{ to: 'END', ...link }, 'GONE'] }), `There is no ${noun} named "GONE".`],
    [story({ actions: [{ verb: 'hum', to: 'GONE' }] }), `There is no ${noun} named "GONE".`],
    [story({}, { END: { adjacent: ['START'] } }), `Add a ${noun} with no links`],
    [
      story({ details: [{ if: 'has key', text: 'y' }] }, { $items: { key: {} } }),
      `in a ${noun}'s "items"`,
    ],
    [story({ actions: [{ verb: 'pull', item: 'hook' }] }, fixedHook), `to this ${noun}'s "items"`],
    [story({ dirty: true }), `"broom" to a ${noun}'s "items"`],
    [
      story(
        {},
        { $story: { controls: link.verb ? 'keys' : 'choices' }, $map: [['START', 'START']] },
      ),
      `its own ${noun}.`,
    ],
    [story({}, { '': {} }), `This ${noun} has no name`],
  ])('a message uses that noun (%#)', (files, words) => {
    expect(messagesOf(files)).toEqual([expect.stringContaining(words)]);
  });

  it('the word "page" is left alone where the author wrote it', () => {
    const page = { adjacent: [{ verb: 'forced', to: 'page' }] };
    const adjacent = [{ to: 'END', ...link }, 'page', 'the "last page"'];
    const files = story({ text: '{page}', adjacent }, { page, $counters: { pages: {} } });
    expect(messagesOf(files)).toEqual(
      expect.arrayContaining(
        ['(page → page)', '{page} is shown', 'last page'].map((words) =>
          expect.stringContaining(words),
        ),
      ),
    );
  });
});

it('calls a room a place, and a question a page, while reading their files', () => {
  const [inRooms] = diagnosticsOf(worldOf(room('Hut', 'OUT: EXIT'), KEY));
  const quiz = '<question name="Q">Why?<answer response="so" next="EXIT"></question>';
  const [inQuiz] = diagnosticsOf(filesOf(`${quiz}\n<question name="">Eh?</question>`));
  expect(inRooms.message).toContain('There is no place named "Hall"');
  expect(inQuiz.message).toContain('This page has no name');
});
