import { describe, expect, it } from 'vitest';
import { load } from '../../story/testing/stories';
import { differences } from './compare-stories';
import { convert } from './convert';

const HANG = {
  verb: ['hang', 'put'],
  item: 'coat',
  target: 'hook',
  if: 'at START and not coat at CELLAR',
  once: true,
  do: ['put coat here', 'put hook at CELLAR'],
  to: 'CELLAR',
};
const coat = { text: 'It drips.', carried: true, droppable: true };
const hook = { fixed: true };
const $story = { droppable: false, actions: [{ verb: 'say', topic: ['home'], to: 'START' }] };
const START = {
  text: 'Hooks.',
  items: ['hook'],
  details: [{ once: true, text: 'New.' }],
  actions: [HANG],
  adjacent: [{ to: 'CELLAR', if: 'not has coat', locked: 'Wet.', once: true, say: 'Down.' }],
};
const CELLAR = { text: 'Coal.', dark: true, adjacent: ['START'] };
const STORY = { $story, $items: { coat, hook }, START, CELLAR };

describe('the fields for puzzles', () => {
  const { story } = load(STORY);

  it('are written to JSON as they were', () => {
    expect(JSON.parse(convert(load(STORY), 'json').text)).toEqual(STORY);
  });

  it('are compared by name, whatever the order of the file', () => {
    const reordered = { $story, $items: { hook, coat }, CELLAR, START };
    expect(differences(story, load(reordered).story)).toEqual([]);
  });

  it.each([
    [[{ ...HANG, target: 'coat' }]],
    [[{ ...HANG, to: 'START' }]],
    [[{ ...HANG, to: undefined }]],
    [[{ ...HANG, once: false }]],
    [[{ ...HANG, topic: 'rain' }]],
    [HANG.verb.map((verb) => ({ ...HANG, verb }))],
  ])('differ from %j', (actions) => {
    const changed = load({ ...STORY, START: { ...START, actions } }).story;
    expect(differences(story, changed)).toEqual(['the actions of "START"']);
  });
});

describe.each(['pipe', 'twee'])('%s', (format) => {
  const page = (fields, link) => ({
    START: { text: 'Go.', adjacent: [{ to: 'END', ...link }], ...fields },
    END: { text: 'Gone.' },
  });

  it.each([
    ['darkness', page({ dark: true })],
    ['darkness', page({ dark: 'at START' })],
    ['actions', page({ actions: [{ verb: ['hop'], topic: 'it', to: 'END' }] })],
    ['details', page({ details: [{ once: true, text: 'New.' }] })],
    ['a link that works only once', page({}, { once: true })],
    ['a link that says something on the way', page({}, { say: 'Off.' })],
    ['a link with a reason for being locked', page({}, { locked: 'Shut.' })],
    ['items', { ...page(), $items: { hook } }],
    ['a rule against dropping things', { ...page(), $story: { droppable: false } }],
  ])('refuses %s', (words, source) => {
    expect(convert(load(source), format).refused).toEqual([
      expect.stringContaining(`has ${words}, which`),
    ]);
  });

  it('takes a field that says only what goes without saying', () => {
    const source = { ...page({ dark: false }, { once: false }), $story: { droppable: true } };
    expect(convert(load(source), format).text).toContain('Gone.');
  });
});
