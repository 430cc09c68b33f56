import { expect, it } from 'vitest';
import { diagnosticsOf, filesOf } from '../testing/readers';

const adviceIn = (fields) =>
  diagnosticsOf(filesOf({ START: { text: 'x', ...fields } })).find(
    ({ code }) => code === 'unknown-field',
  ).message;

it.each([
  [{ hidden: 'PIT' }, '{ "to": "PIT", "if": "clean START" }'],
  [{ clean_adjacent: ['START', 'PIT'] }, '{ "to": "PIT", "if": "clean START" }'],
  [{ afterSweep: true }, '{ "to": "NAME", "if": "clean START" }'],
  [{ requires: 'lamp' }, '{ "to": "START", "if": "has lamp" }'],
  [{ 'required-item': ['old key'] }, '"has \\"old key\\""'],
  [{ adjacent: [{ to: null, needs: 'lamp' }] }, 'as in "if": "has lamp"'],
  [{ clean_text: 'Shiny.' }, '"details": [{ "if": "clean START"'],
  [{ next: 'PIT' }, '"adjacent"'],
  [{ isWin: true }, '"ending": "win"'],
  [{ reward: 'gem' }, '"give rope"'],
  [{ description: 'y' }, 'go in "text"'],
  [{ adjacent: [{ to: null, text: 'y' }] }, 'go in "label"'],
  [{ hp: 3 }, 'belongs in "monster"'],
  [{ author: 'Me' }, 'belongs in "$story"'],
  [{ monster: { colour: 'red' } }, 'The fields here are "name", "level",'],
  [{ dirt: true }, 'Did you mean "dirty"?'],
])('%j is told %s', (fields, words) => {
  expect(adviceIn(fields)).toContain(words);
});

it('gives links that mend the story when they are copied into it', () => {
  const linkIn = (fields) => JSON.parse(/\{.*\}/.exec(adviceIn(fields))[0]);
  const adjacent = [linkIn({ hidden: 'THE PIT' }), linkIn({ requires: 'old key' })];
  const START = { dirty: true, items: ['broom', 'old key'], adjacent };
  expect(diagnosticsOf(filesOf({ START, 'THE PIT': {} }))).toEqual([]);
});
