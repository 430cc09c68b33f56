import { describe, expect, it } from 'vitest';
import { diagnosticsOf, filesOf, problemsIn } from '../formats/testing/readers';

const codesOf = (source) => diagnosticsOf(filesOf(source)).map(({ code }) => code);
const tests = (condition) => ({ details: [{ if: condition, text: 'x' }] });
const $items = { key: {} };

describe('item-never-found', () => {
  it('is said once for an item, at its first test', () => {
    const lines = [
      '{ "$items": { "key": {}, "unused": {} },',
      '"START": { "adjacent": ["END",',
      '{ "to": "END", "if": "visited END or not has key" }] },',
      '"END": { "actions": [{ "verb": "turn", "item": "key" }] } }',
    ];
    expect(problemsIn(filesOf(lines.join('\n')))).toEqual(['3 item-never-found']);
  });

  it('counts an action that works anywhere as a test', () => {
    const $story = { actions: [{ verb: 'turn', item: 'key' }] };
    expect(codesOf({ $story, $items, START: {} })).toEqual(['item-never-found']);
  });

  it.each([
    { $items, START: { ...tests('has key'), items: ['key'] } },
    { $items, START: { ...tests('has key'), actions: [{ verb: 'dig', do: ['give key'] }] } },
    { $items: { key: { carried: true } }, START: tests('has key') },
    { $story: { hero: { potions: 1 } }, START: tests('has potion') },
  ])('is not claimed for %j', (source) => {
    expect(codesOf(source)).toEqual([]);
  });

  it('does not repeat the fault that lost the item', () => {
    const START = { ...tests('has key'), itmes: ['key'] };
    expect(codesOf({ $items, START })).toEqual(['unknown-field']);
  });
});

describe('no-broom', () => {
  it('is said once, however many vertices are dirty', () => {
    const source = { START: { dirty: true, adjacent: ['END'] }, END: { dirty: true } };
    expect(codesOf(source)).toEqual(['no-broom']);
    expect(codesOf({ ...source, $items: { broom: {} } })).toEqual(['no-broom']);
  });

  it("is not hidden by a field of the author's own", () => {
    expect(codesOf({ START: { dirty: true, comment: 'x' } })).toEqual([
      'no-broom',
      'unknown-field',
    ]);
  });

  it('accepts a broom by another name', () => {
    const START = { dirty: true, items: ['besom'], dark: 'clean START' };
    expect(codesOf({ $items: { besom: { aliases: ['broom'] } }, START })).toEqual([]);
  });

  it('gives way to a diagnostic about the broom itself', () => {
    const START = { dirty: true, ...tests('has broom') };
    expect(codesOf({ START })).toEqual(['unknown-item']);
    expect(codesOf({ START, $items: { broom: {} } })).toEqual(['item-never-found']);
  });
});

describe('an item that is fixed, or only put somewhere', () => {
  const $items = { key: {}, hook: { fixed: true } };
  const act = (fields) => ({ verb: 'dig', ...fields });

  it.each([
    [{ ...tests('has key'), actions: [act({ do: ['put key here'] })] }, []],
    [{ ...tests('hook at START'), actions: [act({ do: ['put hook at START'] })] }, []],
    [{ items: ['hook'], actions: [act({ target: 'hook', do: ['put hook here'] })] }, []],
    [{ ...tests('has hook'), actions: [act({ do: ['give hook'] })] }, []],
    [{ items: ['hook'], actions: [{ verb: 'take', item: 'hook' }] }, []],
    [{ ...tests('has hook'), actions: [act({ do: ['put hook here'] })] }, ['item-is-fixed']],
    [{ items: ['hook'], actions: [{ verb: 'drop', item: 'hook' }] }, ['item-is-fixed']],
    [{ items: ['hook'], dark: 'not has hook' }, ['item-is-fixed']],
    [{ dark: 'not has key' }, ['item-never-found']],
    [tests('key at START'), ['item-never-found']],
    [{ actions: [act({ verb: ['dig', 'delve'], target: 'hook' })] }, ['item-never-found']],
  ])('in %j gives %j', (START, codes) => {
    expect(codesOf({ $items, START })).toEqual(codes);
  });

  it('cannot be swept with', () => {
    const START = { dirty: true, items: ['broom'] };
    expect(codesOf({ $items: { broom: { fixed: true } }, START })).toEqual(['item-is-fixed']);
  });
});
