import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkStory } from '../check/check-story';
import { Session } from '../session/session';
import { isFailure } from '../story/diagnostics';
import { choicesOf } from '../story/labels';
import { filesOf, worldOf } from '../testing/readers';
import { loadStory } from './load-story';

const RUNS = { seed: 20_240_611, numRuns: 400 };

const PIPE = 'Title\n\nSTART| A, B C| Do you a) go or (b) stay?\nA|| One\ntwo.\n\nB C| START| x';
const ROOMS =
  'Hut\nA hut\nWarm.\n-----\nUP: 2/KEY\n*: Hut\n\n2\n-\nCold.\n-----\nFORCED 0 KEY\nFORCED Hut';
const OBJECTS = 'KEY\na key\nHut\n\nCAP\na cap\nPLAYER';
const SYNONYMS = 'U=UP\nHAT CAP';
const STORY = {
  $story: { start: 'A', synonyms: { nab: 'take' }, hero: { damage: [1, 2], levelUp: { hp: 1 } } },
  $items: { key: { description: 'a key', aliases: ['iron'], carried: true } },
  $map: [['A', 'B']],
  A: {
    text: 'a) go',
    items: ['key'],
    details: [{ if: 'not (lit or gold > 1)', text: 'Dark.' }],
    adjacent: ['B', { to: null, verb: 'out', if: 'has key', do: ['gold += 1'] }],
    actions: [{ verb: 'rub', item: 'key', say: 'Ooh.', do: ['set lit'] }],
  },
  B: { monster: [{ name: 'rat', hp: 2, damage: [1, 2] }], ending: 'win' },
};

const SCRAPS = [
  ...'|,:/"\\{}[]()*=$0 \n\r\t\0\x1b\ufeffé',
  '\n\n',
  '\n-----\n',
  '//',
  '/*',
  'null',
];
const edits = fc.array(
  fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom('', '__proto__', ...SCRAPS)),
  { maxLength: 6 },
);
const mutated = (text) =>
  edits.map((list) =>
    list.reduce((result, [place, length, scrap]) => {
      const at = place % (result.length + 1);
      return result.slice(0, at) + scrap + result.slice(at + length);
    }, text),
  );

/** Text edits mostly break JSON's syntax, so these swap whole values to get further in. */
const swapped = fc
  .array(fc.tuple(fc.integer({ min: 1, max: 60 }), fc.jsonValue({ maxDepth: 2 })), { maxLength: 4 })
  .map((swaps) => {
    const values = new Map(swaps);
    let count = -1;
    return JSON.stringify(
      STORY,
      (_, value) => (values.has(++count) ? values.get(count) : value),
      1,
    );
  });

function expectAnAnswer(files) {
  const loaded = loadStory(files);
  const diagnostics = isFailure(loaded) ? [loaded.problem] : checkStory(loaded);
  for (const { message } of diagnostics) expect(message).not.toMatch(/undefined|[^\P{Cc}\n\t]/u);
  if (isFailure(loaded)) return;
  const { story } = loaded;
  const lineless = diagnostics.filter(({ line, code }) => !line && code !== 'not-plain-text');
  expect(lineless).toEqual([]);
  for (const { label } of story.byId.flatMap(choicesOf)) expect(label).toBeTypeOf('string');
  expect(story.vertices.has(new Session(story).view().at)).toBe(true);
}

describe('loadStory gives a story or a reason, and never throws,', () => {
  it.each([
    ['a damaged pipe story', mutated(PIPE).map((text) => filesOf(text))],
    ['damaged JSON', mutated(JSON.stringify(STORY, null, 1)).map((text) => filesOf(text))],
    ['JSON with wrong values', swapped.map((text) => filesOf(text))],
    [
      'a damaged world',
      fc.tuple(mutated(ROOMS), mutated(OBJECTS), mutated(SYNONYMS)).map((all) => worldOf(...all)),
    ],
    ['random bytes', fc.uint8Array({ maxLength: 200 }).map((bytes) => filesOf(bytes))],
  ])('for %s', (_, files) => {
    fc.assert(fc.property(files, expectAnAnswer), RUNS);
  });
});
