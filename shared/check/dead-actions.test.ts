import { describe, expect, it } from 'vitest';
import { diagnosticsOf, filesOf } from '../formats/testing/readers';

const $items = { coat: { carried: true }, hook: { fixed: true } };
const codesOf = (START, more = {}) => {
  const source = {
    $items,
    START: { adjacent: ['END'], ...START },
    END: { items: ['hook'] },
    ...more,
  };
  return diagnosticsOf(filesOf(source)).map(({ code }) => code);
};

describe('action-shadowed', () => {
  const rub = { verb: 'rub', item: 'coat' };
  const ask = (topic) => ({ verb: 'ask', item: 'coat', topic });

  it('names both lines', () => {
    const lines = [
      '{ "START": {}, "$story": { "actions": [',
      '{ "verb": "hum" },',
      '{ "verb": "HUM", "if": "at START" }] } }',
    ];
    expect(diagnosticsOf(filesOf(lines.join('\n')))).toMatchObject([
      { code: 'action-shadowed', line: 3, message: expect.stringContaining('line 2') },
    ]);
  });

  it.each([
    [rub, { verb: 'wave', item: 'coat' }, { verb: ['rub', 'wave'], item: 'coat' }],
    [ask(['rain', 'wind']), ask('sun'), ask(['sun', 'rain'])],
    [{ verb: '*' }, { verb: '*', once: true }],
  ])('is said of the last of %j, %j…', (...actions) => {
    expect(codesOf({ actions })).toEqual(['action-shadowed']);
  });

  it.each([
    [{ ...rub, if: 'has coat' }, rub],
    [{ ...rub, once: true }, rub],
    [rub, { ...rub, target: 'hook' }],
    [rub, { ...rub, verb: ['wave', 'rub'] }],
    [rub, { ...rub, verb: ['rub', 'wave'] }],
    [ask('rain'), ask(['rain', 'sun'])],
    [ask('rain'), ask([])],
  ])('is not said of %j, then %j', (...actions) => {
    expect(codesOf({ items: ['hook'], actions })).toEqual([]);
  });

  it('is not said of an action for everywhere that one vertex replaces', () => {
    expect(codesOf({ actions: [rub] }, { $story: { actions: [rub] } })).toEqual([]);
  });

  it('gives way to a misspelt field', () => {
    const actions = [{ ...rub, onse: true }, rub];
    expect(codesOf({ actions })).toEqual(['unknown-field']);
    expect(codesOf({}, { $story: { actions } })).toEqual(['unknown-field']);
  });
});

describe('item-out-of-reach', () => {
  const hang = { verb: ['hang', 'put'], item: 'coat', target: 'hook' };
  const fetch = (effect) => ({ verb: 'fetch', do: [effect] });

  it.each([
    [{ actions: [hang] }, ['item-out-of-reach']],
    [{ actions: [hang], items: ['hook'], dark: true }, ['item-out-of-reach']],
    [{ actions: [hang], items: ['hook'], dark: 'has coat' }, []],
    [{ actions: [hang, fetch('put hook here')] }, []],
    [{ actions: [hang, fetch('give hook')], dark: true }, []],
  ])('in %j gives %j', (START, codes) => {
    expect(codesOf(START)).toEqual(codes);
  });

  it('is not said of an action that works anywhere', () => {
    expect(codesOf({}, { $story: { actions: [hang] } })).toEqual([]);
  });
});
