import { describe, expect, it } from 'vitest';
import { NEVER } from '../../story/rules/syntax-tree';
import { diagnosticsOf, filesOf, linksOf, open, problemsIn } from '../testing/readers';
import { load, say, sessionOf } from '../../story/testing/stories';

const problems = (...lines) => problemsIn(filesOf(lines.join('\n')));

describe('the JSON format', () => {
  it('gives the same story as the pipe format', () => {
    const json = { START: { adjacent: ['END'], text: 'Go.' }, END: { adjacent: [], text: 'Bye.' } };
    expect(load(json).story).toEqual(load('START| END| Go.\nEND|| Bye.').story);
  });

  it('accepts comments, trailing commas, wrapped strings and $schema quietly', () => {
    const source = `// "A" note: {
      { "$schema": "story.schema.json", /* "START": */
        "START": { "text": "See http://x, /* this */ and
           \\"that\\",]

           too.", "adjacent": ["END", /* none */ ], },
        "END": { "text": "C:\\\\" }, // done
      }`;
    expect(load(source).story.byId.map(({ text }) => text)).toEqual([
      'See http://x, /* this */ and "that",]\n\ntoo.',
      'C:\\',
    ]);
    expect(problems(source)).toEqual([]);
  });

  it('keeps file order for numbered vertices, and links by number', () => {
    const { story } = load('{ "9": { "adjacent": [2] }, "2": { "text": "x" } }');
    expect(story.byId[story.start].name).toBe('9');
    expect(linksOf(story, '9')).toEqual(['2']);
  });

  it('matches names however they are escaped or spaced', () => {
    const links = '["CAFE\\u0301", " A\\u00a0B", "C D"]';
    expect(
      problems(`{"START": {"adjacent": ${links}}, "CAFÉ": {}, "A B": {}, "C\tD": {}}`),
    ).toEqual([]);
  });

  it.each(['__proto__', 'constructor', 'toString'])('lets anything be called %s', (name) => {
    const source = `{
      "$story": { "synonyms": { "${name}": "${name}" } },
      "$items": { "${name}": { "description": "an odd thing" } },
      "START": { "items": ["${name}"], "adjacent": [
        { "to": "${name}", "if": "has ${name} and not ${name}", "do": ["set ${name}"] } ] },
      "${name}": { "text": "Arrived." } }`;
    expect(problems(source)).toEqual([]);
    expect(load(source).story.synonyms.size).toBe(1);
    const session = sessionOf(source);
    expect(session.view().here).toEqual([{ name, description: 'an odd thing' }]);
    expect(say(session, `take ${name}`, 'a').text).toContain('Arrived.');
    expect(problems(`{ "START": { "text": "x", "${name}": {} } }`)).toEqual(['1 unknown-field']);
  });
});

describe('a flawed JSON story', () => {
  it('suggests the nearest field or section', () => {
    const source = { $stroy: {}, START: { text: 'x', adjacnet: [] } };
    expect(diagnosticsOf(filesOf(source))).toMatchObject([
      { line: 2, vertex: null, message: expect.stringContaining('Did you mean "$story"?') },
      { line: 5, vertex: 'START', message: expect.stringContaining('Did you mean "adjacent"?') },
    ]);
  });

  it('opens when every field of START is misspelt', () => {
    expect(problems('{ "START": { "txt": "x" } }')).toEqual(['1 unknown-field']);
  });

  it('reports duplicate keys, and the faults of the last only', () => {
    const lines = [
      '{ "START": { "text": "1" },',
      '"START": { "text": "2", "dirty": true,',
      '"dirty": 0, "text": "3" } }',
    ];
    expect(load(lines.join('\n')).story.byId).toMatchObject([{ text: '3' }]);
    expect(problems(...lines)).toEqual([
      '2 duplicate-vertex',
      '3 duplicate-field',
      '3 duplicate-field',
      '3 wrong-type',
    ]);
  });

  it('keeps the letters of the choices after one that cannot be read', () => {
    const adjacent = [null, { label: 'x' }, [], 'END'];
    const session = sessionOf({ START: { adjacent }, END: { text: 'x' } });
    expect(session.view().choices).toEqual([{ key: 'd', label: 'End' }]);
  });

  it('leaves out a wrong entry of any list, and keeps the rest', () => {
    const source = {
      $items: { rope: { aliases: [1, 'cord'] }, bad: 3 },
      $map: [7.5, [{}, 'START']],
      START: {
        items: [null, 'rope'],
        details: [4, {}, { text: 'Damp.' }],
        actions: [true, { verb: 'hum', do: [0, 'set x'] }],
        monster: ['rat', { name: 'bat' }],
      },
    };
    const { story } = load(source);
    expect(story.items[0].aliases).toEqual(['cord']);
    expect(story.byId[0]).toMatchObject({
      items: [0],
      details: [{ text: 'Damp.' }],
      actions: [{ verb: 'hum', effects: [{ type: 'assign' }] }],
      monsters: [{ name: 'bat' }],
    });
    const codes = diagnosticsOf(filesOf(source)).map(({ code }) => code);
    expect(codes.filter((code) => code === 'wrong-type')).toHaveLength(8);
  });

  it.each([
    [{ text: 3 }, '"text" is ignored, because it must be text in quotes.'],
    [{ ending: true }, '"ending" is ignored, because it must be "win" or "lose".'],
    [
      { adjacent: [true] },
      'Entry 1 of "adjacent" is ignored, because it must be text in quotes or an object in { }.',
    ],
  ])('says what %j should be', (START, message) => {
    expect(diagnosticsOf(filesOf({ START }))).toMatchObject([{ message }]);
  });

  it('reads a lone value as a list of one', () => {
    const { story } = load({ START: { adjacent: 'END', items: 'key' }, END: {} });
    expect([linksOf(story, 'START'), story.items[0].name]).toEqual([['END'], 'key']);
  });

  it('finds the line of a link after a wrapped string and an empty name', () => {
    expect(
      problems('{ "START": { "text": "one', 'two", "adjacent": [', '"",', '"GONE"', '] } }'),
    ).toEqual(['4 missing-vertex']);
  });

  it.each([
    [['{ /* one', 'two */ "$story": { "title": "\t", }, "START": {', '"txt": 1, // why', '} }'], 3],
    [['{ "START"', ':', '{ "txt": 1 } }'], 3],
    [['{ "START": {', '"two', 'words": 1 } }'], 2],
  ])('finds the line of the unknown field in %j', (lines, line) => {
    expect(problems(...lines)).toEqual([`${line} unknown-field`]);
  });

  it.each([
    ['{\n"START": { "text": "x" }\n"END": {} }', 3, 'comma is missing'],
    ['{\n"START": { "text": "x"', 2, 'cut short'],
    ['{\n“START”: {} }', 2, 'curly quotes'],
    ["{\n'START': {} }", 2, 'single quotes'],
    ['{ "START": {\n"dirty": True } }', 2, 'lower case'],
    ['{ "START": {\n"text": "C:\\games" } }', 2, 'backslash'],
    ['{\n# note\n"START": {} }', 2, 'starts with //'],
    ['{ "START": {} }\n{ "END": {} }', 2, 'after the last }'],
    ['{ "START": {} }\n/* "END": {}', 2, 'never closed'],
    ['Title\n{ "START": { "text": "x" } }', 1, 'outside the outer'],
  ])('does not open %j, and says why', (source, line, words) => {
    expect(diagnosticsOf(filesOf(source))).toMatchObject([
      { code: 'broken-json', line, message: expect.stringContaining(words) },
    ]);
  });
});

it.each([[true], [1], [['lit']], [{}]])(
  'an "if" of %j is reported once, and never holds',
  (test) => {
    const files = filesOf({
      START: {
        adjacent: [
          { to: 'END', if: test },
          { to: 'END', if: null },
        ],
        details: [{ if: test, text: 'Secret.' }],
        actions: [{ verb: 'hum', if: test }],
      },
      END: {},
    });
    const { story, diagnostics } = open(files);
    const { adjacent, details, actions } = story.byId[0];
    const conditions = [...adjacent, ...details, ...actions].map(({ condition }) => condition);
    expect(conditions).toEqual([NEVER, null, NEVER, NEVER]);
    expect(diagnostics.map(({ code }) => code)).toEqual(Array(3).fill('wrong-type'));
  },
);
