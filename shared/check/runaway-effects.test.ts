import { describe, expect, it } from 'vitest';
import { load } from '../story/testing/stories';
import { checkStory } from './check-story';

const codesOf = (source) => checkStory(load(source)).map(({ code }) => code);
const forced = (to, condition) => ({ to, verb: 'forced', if: condition });

describe('entry effects in a forced loop', () => {
  const loop = (effect, condition, before = []) => ({
    START: { adjacent: [{ to: 'WHEEL', do: before }, 'END'] },
    WHEEL: { do: [effect], adjacent: [forced('WHEEL', condition), 'END'] },
    END: {},
  });

  it('are reported at their line when they never get the player out', () => {
    const story = loop('n += 1', 'n > 0');
    const line =
      JSON.stringify(story, null, 2)
        .split('\n')
        .findIndex((each) => each.includes('WHEEL": {')) + 2;
    expect(checkStory(load(story))).toMatchObject([{ code: 'effects-in-loop', line }]);
  });

  it('are reported once where the loop has no condition', () => {
    expect(codesOf(loop('n += 1'))).toEqual(['forced-loop']);
  });

  it('are fine when they count their way out, or end the hero', () => {
    expect(codesOf(loop('n += 1', 'n < 5'))).toEqual([]);
    expect(codesOf(loop('n -= 1', 'n != 0', ['n = 3']))).toEqual([]);
    expect(codesOf({ ...loop('hp -= 1'), $story: { hero: {} } })).toEqual([]);
  });
});

describe('a counter that is multiplied into itself', () => {
  const bank = (link, more) => ({
    START: { adjacent: [{ to: 'START', ...link }, 'END'] },
    END: {},
    ...more,
  });
  const DOUBLE = { do: ['gold = gold * 2'] };

  it.each([
    bank(DOUBLE),
    bank({ do: ['gold += gold / 10'], if: 'gold > 0' }),
    bank({ do: ['gold = rate * gold'] }, { $counters: { rate: { start: 3 } } }),
    bank({}, { START: { ...DOUBLE, adjacent: ['START', 'END'] } }),
    bank({}, { $story: { actions: [{ verb: 'wish', say: 'So.', ...DOUBLE }] } }),
  ])('overflows if that can be repeated: %#', (story) => {
    expect(codesOf(story)).toEqual(['number-overflows']);
  });

  it('overflows if once is enough', () => {
    const link = { to: 'END', do: ['gold = gold * 99999999999 * 99999999999'] };
    expect(codesOf(bank(link, { $counters: { gold: { start: 2 } } }))).toEqual([
      'number-overflows',
    ]);
  });

  it.each([
    bank(DOUBLE, { $counters: { gold: { max: 99 } } }),
    bank({ ...DOUBLE, once: true }),
    bank({ ...DOUBLE, if: 'gold < 100' }),
    bank({ ...DOUBLE, to: 'END' }),
    bank({ do: ['gold = gold * 9 / 10', 'toll = gold * 2', 'gold = gold + toll'] }),
    bank({}, { START: { ...DOUBLE, adjacent: ['END'] } }),
  ])('is fine if something stops it: %#', (story) => {
    expect(codesOf(story)).toEqual([]);
  });
});

it('knows that scenery which a monster drops is in reach there', () => {
  const START = {
    monster: { drops: ['carcass'] },
    actions: [{ verb: 'search', item: 'carcass', say: 'Nothing.' }],
    adjacent: ['END'],
  };
  expect(codesOf({ $items: { carcass: { fixed: true } }, START, END: {} })).toEqual([]);
});
