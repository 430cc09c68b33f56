import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { optionsIn } from '../story/options';
import { filesOf, open, worldOf } from './testing/readers';
import { spanReader } from './editing';
import { tokensOf } from './token';

/** What the editor marks as `kind` in one file of a story. */
function spansOf(kind, { format, story }, text, part = 'main') {
  return tokensOf(text, spanReader(format, part), (name) => story.vertices.has(name))
    .filter((token) => token.kind === kind)
    .map(({ from, to, name }) => name ?? text.slice(from, to));
}

const linksIn = ({ draft }) =>
  draft.vertices.flatMap(({ fields }) => fields.adjacent.map((link) => link.to ?? link.trim()));

const textOf = (...pieces) =>
  fc.array(fc.constantFrom(...pieces), { size: 'medium' }).map((all) => all.join(''));

const holds = (texts, check) => fc.assert(fc.property(texts, check), { seed: 1, numRuns: 200 });

describe.each([
  ['pipe text', (text) => `START|| ${text}\nEND|| b) Last`],
  ['JSON', (text) => JSON.stringify({ START: { text }, END: { text: 'b) Last' } })],
  ['wrapped JSON', (text) => `{ "START": { "text": "${text}" }, "END": { "text": "b) Last" } }`],
])('markers in %s', (_name, write) => {
  const markersOf = (text) => spansOf('marker', open(filesOf(write(text))), write(text));

  test.each([
    ['Choose:a) left,b) right', ['a)', 'b)']],
    ['Wait (or plan b)', []],
    ['Wait (or\nplan b) and\n(A) go', ['(A)']],
    ['Choose\na) left (', ['a)']],
  ])('of %j are %j', (text, markers) => {
    expect(markersOf(text)).toEqual([...markers, 'b)']);
  });

  test('are those that play finds', () => {
    holds(textOf(...'(():, \n\né.', 'a)', '(B)', 'plan c', '(s)he'), (text) => {
      const played = open(filesOf(write(text))).story.byId.flatMap((page) => optionsIn(page.text));
      const letters = markersOf(text).map((marker) => /\w/.exec(marker)[0].toLowerCase());
      expect(letters).toEqual(played.map(({ letter }) => letter));
    });
  });
});

test('a marker in JSON may be written with escapes', () => {
  const text = String.raw`{ "START": { "text": "\"Go\"\n\u0061) left\tb) right" } }`;
  expect(spansOf('marker', open(filesOf(text)), text)).toEqual([String.raw`\u0061)`, 'b)']);
});

test.each([':: Start\na) [[Go]] b) stay', 'Hall\n-\na) Go or b) stay\n-----\nOUT: EXIT'])(
  'nothing is a marker in %j, where no choice takes its label from the text',
  (text) => {
    expect(spansOf('marker', open(filesOf(text)), text)).toEqual([]);
  },
);

describe('the editor finds the names and links that the reader does', () => {
  const agree = (loaded, text) => {
    expect(spansOf('name', loaded, text)).toEqual(loaded.draft.vertices.map(({ name }) => name));
    expect(spansOf('link', loaded, text)).toEqual(linksIn(loaded).filter(Boolean));
  };

  test('in pipe text', () => {
    holds(textOf('YES', 'NO', ',', ', ', '\t'), (links) => {
      const text = `START|${links.replaceAll('\t', ', YES,NO,')}|\nYES, NO||\nYES||`;
      agree(open(filesOf(text)), text);
    });
  });

  test('in Twee', () => {
    holds(textOf(...'[]| \nAB', '[[', ']]', '->', '<-', 'mailto:'), (body) => {
      const text = `:: Start\n${body}`;
      const loaded = open(filesOf(text));
      const named = tokensOf(text, spanReader('twee'), () => false).filter(({ name }) => name);
      expect(named.map(({ name }) => name)).toEqual([
        'Start',
        ...linksIn(loaded).map((name) => name.trim().replace(/ +/g, ' ')),
      ]);
    });
  });

  test('in a room adventure, however it is laid out', () => {
    const lines = ['', 'Hall', 'Yard', 'It is cold.', '-', '-----', 'UP: Yard/KEY', 'IN\tHall KEY'];
    holds(textOf(...lines.map((line) => `${line}\n`)), (middle) => {
      const text = `Hall\n-\n-----\nUP: Yard\n${middle}`;
      agree(open(worldOf(text)), text);
    });
  });

  test("in a world's objects", () => {
    const objects = 'KEY\na key that is\nvery old\nHall\nRAKE\na rake\nPLAYER\n\nBROKEN\nHall';
    const loaded = open(worldOf('Hall\n-\n-----\nOUT: EXIT', objects));
    expect(spansOf('link', loaded, objects, 'objects')).toEqual(['Hall']);
    expect(spansOf('keyword', loaded, objects, 'objects')).toEqual(['PLAYER']);
  });
});
