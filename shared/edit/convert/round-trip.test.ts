import { parseTwee } from 'extwee';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { labelsOf, visibleText } from '../../formats/writer';
import { Session } from '../../play/session/session';
import { lineFor, randomInput } from '../../engine/testing/random-commands';
import { randomStory } from '../../story/testing/random-stories';
import { randomWorldStory } from '../../story/testing/random-worlds';
import { load } from '../../story/testing/stories';
import { convert } from './convert';

const RUNS = { seed: 20_240_917, numRuns: 80 };

const NAMES = ['START', 'Back Stairs', 'Café', '7', 'Hut [2]', '{x}', 'a\\b', 'Yes, sir', '"Q"'];
const HARD_NAMES = ['A|B', 'A->B', 'A<-B', 'x]]', '::', '__proto__', 'StoryData', 'start'];
const SCRAPS = ['Rain.', 'a) run', 'or b) hide?', '(c)', '(', '\n\n', '\n', '"so"', '\\', '日本'];
const HARD_SCRAPS = ['|', '\n:: x', '\n\\:: x', '[[', ']]', '->', '<<b>>', '\n-----\n', '//', '*'];

const mostly = (usual, hard) =>
  fc.oneof(
    { weight: 14, arbitrary: fc.constantFrom(...usual) },
    { weight: 1, arbitrary: fc.constantFrom(...hard) },
  );
const prose = (maxLength) =>
  fc.array(mostly(SCRAPS, HARD_SCRAPS), { maxLength }).map((scraps) => scraps.join(' '));
const label = mostly([undefined, 'Go on', 'Run!', 'Say "no"', '[sic]'], ['a|b', 'x->y', 'b) c']);

const linkStory = fc
  .uniqueArray(mostly(NAMES, HARD_NAMES), { minLength: 1, maxLength: 5 })
  .chain((names) => {
    const link = fc.record({ to: fc.constantFrom(...names), label });
    const page = fc.record({ text: prose(6), adjacent: fc.array(link, { maxLength: 3 }) });
    return fc.tuple(...names.map((name) => fc.tuple(fc.constant(name), page)));
  })
  .map((pages) => load(Object.fromEntries(pages)));

/** Where each choice leads, and the words of each page with those of its buttons. */
function walk({ story }, picks) {
  const session = new Session(story);
  return picks.map((pick) => {
    const { at, status, choices } = session.view();
    session.send(status === 'playing' ? choices[pick % choices.length].key : 'undo');
    const words = [story.vertices.get(at).text, ...choices.map((choice) => choice.label)];
    return { at, status, choices: choices.length, words: words.join(' ').match(/\p{L}+/gu) ?? [] };
  });
}

describe('a story of awkward names and texts', () => {
  it.each([
    ['pipe', 'json'],
    ['twee', 'json'],
    ['twee', 'pipe', 'twee'],
    ['pipe', 'twee', 'pipe'],
  ])('plays the same through %s and %s, or is refused by name', (...targets) => {
    let completed = 0;
    const picks = fc.array(fc.nat(5), { minLength: 6, maxLength: 6 });
    const property = fc.property(linkStory, picks, (source, moves) => {
      const expected = walk(source, moves).map((turn) => ({
        ...turn,
        words: expect.arrayContaining(turn.words),
      }));
      let copy = source;
      for (const target of targets) {
        const result = convert(copy, target);
        if (result.refused) {
          const names = [...source.story.vertices.keys()];
          expect(names.some((name) => result.refused.join().includes(`"${name}"`))).toBe(true);
          return;
        }
        copy = load(result.text);
        expect(walk(copy, moves)).toEqual(expected);
      }
      completed++;
    });
    fc.assert(property, RUNS);
    expect(completed).toBeGreaterThan(RUNS.numRuns / 2);
  });

  it('has the same passages and start for extwee', () => {
    const property = fc.property(linkStory, (source) => {
      const { text } = convert(source, 'twee');
      fc.pre(text !== undefined);
      const { story } = source;
      const { name, start, passages } = parseTwee(text);
      expect([name, start]).toEqual([story.title, story.byId[story.start].name]);
      expect(passages.map((passage) => passage.name)).toEqual([...story.vertices.keys()]);
    });
    fc.assert(property, RUNS);
  });
});

describe('a story full of what Harlowe takes for markup', () => {
  const SIGNS = [..."*_`[]{}&<>|'/~^$()\\#=-:0. aé", '$tip', '(if: $a)', '&amp;', '<<b>>', '->'];
  const words = (maxLength, ...more) =>
    fc
      .array(fc.constantFrom(...SIGNS, ...more), { maxLength, size: 'max' })
      .map((signs) => `${signs.join('')}z`.trim());

  it('is never refused as Twee, and comes back with the same text, labels and names', () => {
    const name = words(4).filter((each) => !each.startsWith('$'));
    const text = words(30, '\n', '\n0. ', '\n==>\n', '\n--\n', '   ', '\t', 'http://a.b/');
    const property = fc.property(text, name, words(4), (text, to, label) => {
      const source = load({ START: { text, adjacent: [{ to, label }] }, [to]: { text: 'End.' } });
      const twee = load(convert(source, 'twee').text);
      expect(twee.diagnostics).toEqual([]);
      const seen = ({ story }) =>
        story.byId.map((vertex) => [vertex.name, visibleText(vertex.text), labelsOf(vertex)]);
      expect(seen(load(convert(twee, 'json').text))).toEqual(seen(source));
      expect(walk(twee, [0, 0]).map(({ at }) => at)).toEqual([...source.story.vertices.keys()]);
    });
    fc.assert(property, { ...RUNS, numRuns: 300 });
  });
});

describe('a story with every feature', () => {
  const kinds = Object.entries({
    'no world model': randomStory,
    'a world model': randomWorldStory,
  });

  it.each(kinds)('gives the same replies when written as JSON again, with %s', (_, stories) => {
    const inputs = fc.array(randomInput, { minLength: 10, maxLength: 10 });
    const property = fc.property(stories, inputs, (written, lines) => {
      const source = load(written);
      const [original, copy] = [source, load(convert(source, 'json').text)].map(
        ({ story }) => new Session(story, { newSeed: () => 1 }),
      );
      for (const input of lines) {
        const line = lineFor(input, original.view());
        expect(copy.send(line)).toEqual(original.send(line));
      }
    });
    fc.assert(property, { ...RUNS, numRuns: 20 });
  });
});
