import { expect, it } from 'vitest';
import { diagnosticsOf, filesOf } from '../formats/testing/readers';

const codesOf = (START, END = {}) =>
  diagnosticsOf(
    filesOf({ START: { items: ['broom'], dirty: true, adjacent: ['END'], ...START }, END }),
  ).map(({ code, vertex }) => `${vertex} ${code}`);
const CLEAN = 'clean START';

it('names each dirty vertex whose sweeping nothing asks about', () => {
  expect(codesOf({})).toEqual(['START sweeping-changes-nothing']);
  expect(codesOf({ dark: `not ${CLEAN}` }, { dirty: true })).toEqual([
    'END sweeping-changes-nothing',
  ]);
});

it.each([
  [{ adjacent: [{ to: 'END', if: CLEAN }] }],
  [{}, { details: [{ if: `not ${CLEAN}`, text: 'Dust.' }] }],
  [{ actions: [{ verb: 'pry', if: CLEAN }] }],
  [{ actions: [{ verb: 'sweep', say: 'A coin!' }] }],
])('is content with %j', (START, END = {}) => {
  expect(codesOf(START, END)).toEqual([]);
});

it.each([
  [{ items: [] }, 'no-broom'],
  [{ dark: 'clean STRAT' }, 'missing-vertex'],
  [{ dark: 'clean START and' }, 'bad-condition'],
  [{ detials: [] }, 'unknown-field'],
])('says nothing more of %j', (START, code) => {
  expect(codesOf(START)).toEqual([`START ${code}`]);
});
