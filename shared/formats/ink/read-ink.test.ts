import { runInNewContext } from 'node:vm';
import { StringParserState } from 'inkjs/compiler/Parser/StringParser/StringParserState';
import { describe, expect, it, vi } from 'vitest';
import { checkStory } from '../../check/check-story';
import { notesOn } from '../../check/left-out';
import { compileInk } from '../../languages/ink/compiler';
import { Session } from '../../play/session/session';
import { reasonsIn } from '../../story/diagnostics';
import { picturesOf } from '../../story/pictures';
import { isEnding } from '../../story/story';
import { loadStory } from '../load-story';
import { filesOf, open, problemsIn, vertexNamed } from '../testing/readers';

const ink = (text: string, others: Record<string, string> = {}) => ({
  ...filesOf(text, 'main.ink'),
  ...Object.fromEntries(
    Object.entries(others).map(([name, each]) => [`./${name}`, filesOf(each, name).main]),
  ),
});
const compiled = (text: string) => compileInk('a', new Map([['a', text]])).compiled.json;
const opening = (files) =>
  new Session(open(files).story).turns[0].paragraphs.map(({ text }) => text).join(' ');
const reasons = (files) =>
  reasonsIn(loadStory(files)).map(({ file, line, message }) => `${file}:${line} ${message}`);

const INN = `# title: The Inn
# author: Ann
# show: gold, trust
VAR gold = 1
VAR trust = 0
VAR later = -> attic
-> bar
=== bar ===
The fire is low.
<- talk
* {gold > 0} Order {gold > 1:two}ale[.] and drink. -> toast -> bar
+ [Leave] -> road
* -> later
=== talk ===
+ [Chat]
  {gold > 5: -> road}
-> DONE
=== toast ===
{double(gold)}
->->
=== road ===
-> END
=== attic ===
Dust. -> DONE
=== function double(n) ===
~ return n * 2
=== function unused ===
{gold > 1:
  ~ gold = 0
}
`;

describe('knots', () => {
  const outline = (files) =>
    open(files).story.byId.map(({ name, adjacent, staticLinks }) => [
      name,
      ...adjacent.map(
        ({ target, label }, at) => `${staticLinks.ways[at].how} ${target} ${label ?? ''}`,
      ),
    ]);

  it('are the vertices, with their choices and diverts, and functions are not', () => {
    expect(outline(ink(INN))).toEqual([
      ['(start)', 'jump bar ', 'jump attic '],
      ['bar', 'link bar Order …ale.', 'link road Leave', 'part talk ', 'part toast '],
      ['talk', 'link talk Chat', 'jump road '],
      ['toast'],
      ['road'],
      ['attic'],
    ]);
    expect(problemsIn(ink(INN))).toEqual([]);
  });

  it('are endings only if the story can stop there, unlike a thread or a tunnel', () => {
    const { byId } = open(ink(INN)).story;
    expect(byId.filter(isEnding).map(({ name }) => name)).toEqual(['road', 'attic']);
  });

  it.each([
    [false, '-> b\n-> END'],
    [false, '* One[.] -> b\n* [Two] -> b\n- -> DONE'],
    [false, '{a:\n-> b\n- else:\n-> b\n}\n-> END'],
    [false, '-> b\n= unused\n-> END'],
    [true, '* One[.] more\n* [Two] -> b\n- -> DONE'],
    [true, '{a: -> b}\n-> END'],
    [true, '-> part\n= part\n<- b\n-> END'],
    [true, '-> last\n-> b\n- (last) -> END'],
  ])('are endings only if play can come to their END: %s for %j', (expected, body) => {
    const { story } = open(ink(`-> a\n=== a ===\n${body}\n=== b ===\n-> END`));
    expect(isEnding(vertexNamed(story, 'a'))).toBe(expected);
  });

  it('have their lines, and the conditions of their ways', () => {
    const { story, draft } = open(ink(INN));
    expect(draft.locate(['bar']).line).toBe(8);
    expect(draft.locate(['bar', 'adjacent', 1]).line).toBe(12);
    expect(vertexNamed(story, 'bar').staticLinks.ways[0].guard).toBe('{gold > 0}');
    expect(vertexNamed(story, 'talk').staticLinks.ways[1].guard).toBe('{gold > 5}');
  });

  it.each([
    ['story.json', (json) => `\ufeff${json}`],
    ['story.json', (json) => JSON.stringify(JSON.parse(json), null, 2)],
    ['story.json', (json) => JSON.stringify({ root: null, ...JSON.parse(json) })],
    ['story.js', (json) => `var storyContent = \ufeff${json};`],
  ])('are the same in compiled ink, as %s', (name, wrap) => {
    const files = filesOf(wrap(compiled(INN)), name);
    expect(open(files)).toMatchObject({ format: 'ink', draft: { isCompiled: true } });
    expect(outline(files)).toEqual(outline(ink(INN)));
    expect(problemsIn(files)).toEqual([]);
  });

  it('show a control character that compiled ink holds as an escape', () => {
    const json = compiled('Roll on.\n-> END').replace('Roll', 'Ro\\u001all');
    expect(opening(filesOf(json, 'story.json'))).toMatch(/Ro\P{Cc}ll on/u);
  });

  it("are not looked for in the other scripts of Inky's export", () => {
    const script = filesOf('var a = b || c;\nvar d = e || f;\n', 'main.js');
    expect(reasons(script)).toEqual([expect.stringContaining('It is a JavaScript program')]);
  });

  it('are reported if nothing leads to them, though their visits are counted', () => {
    expect(problemsIn(ink('{TURNS_SINCE(-> a)} -> END\n=== a ===\n-> END'))).toEqual([
      '2 unreachable-vertex',
    ]);
  });

  it('need a divert above them, and an END', () => {
    const messages = (text) => checkStory(loadStory(ink(text))).map(({ message }) => message);
    expect(messages('=== a ===\n-> END').join()).toContain('write a divert there');
    expect(messages('-> a\n=== a ===\n+ [Again] -> a')).toEqual([
      expect.stringContaining('Put -> END'),
    ]);
  });
});

it('takes the title, the author and the shown variables from tags', () => {
  expect(open(ink(INN)).story).toMatchObject({
    title: 'The Inn',
    author: 'Ann',
    script: { shown: ['gold', 'trust'].map((name) => [name, name]) },
  });
});

it('reports a shown variable that is not declared, and leaves it out', () => {
  const text =
    '# title: A\n# show: gold, trsut, bag\nVAR gold = 1\nVAR trust = 0\nLIST bag = a\nHi.';
  expect(problemsIn(ink(text))).toEqual(['2 unknown-variable']);
  for (const files of [ink(text), filesOf(compiled(text))]) {
    expect(checkStory(loadStory(files))[0].message).toMatch(/"trsut" is not shown.*"trust"/);
    expect(open(files).story.script.shown.map(([name]) => name)).toEqual(['gold', 'bag']);
  }
});

it('names the pictures of tags and HTML, but none whose name is computed', () => {
  const text =
    'VAR n = 1\nHi. # image: a.png\n<img src="b.png">\n# IMAGE: {n}.png\n# IMAGE: {x|y}.png';
  expect(picturesOf(open(ink(text)).story).toSorted()).toEqual(['a.png', 'b.png']);
  expect(problemsIn(ink('Hi.\n# IMAGE: ../a.png\n# IMAGE: ../a.png'))).toEqual(['2 bad-picture']);
});

it('keeps whole floats, in source and in JSON', () => {
  const text = 'VAR n = -2.0\n{7 / 2.0} {7 / -2.0} {7 / n} {7 / -2} {0.05} and 1.0, -2.0';
  const json = compiled(text).replace(/"(-?2\.0)f"/g, '$1');
  for (const files of [ink(text), filesOf(json)])
    expect(opening(files)).toContain('3.5 -3.5 -3.5 -4 0.05 and 1.0, -2.0');
});

it('knows ink under another name, and takes no other story for it', () => {
  expect(open(filesOf(INN, 'inn.txt')).format).toBe('ink');
  expect(open(filesOf('=== Tale ===\nSTART| END| Go -> on\nEND|| Bye', 'a.txt')).format).toBe(
    'pipe',
  );
  expect(open(filesOf({ START: { text: '"inkVersion": 21' } }, 'a.json')).format).toBe('json');
});

describe('an INCLUDE', () => {
  it('is found from the main file, or else from its own, in any capitals and with either slash', () => {
    const files = ink('INCLUDE Acts\\One // first\n/*\nINCLUDE gone\n*/\n-> END', {
      'acts/one': 'INCLUDE acts/two.ink\nINCLUDE three.ink\nOne.',
      'acts/two.ink': 'Two.',
      'acts/three.ink': 'Three.',
    });
    expect(problemsIn(files)).toEqual([]);
    expect(opening(files)).toContain('Two. Three. One.');
  });

  it('is reported with its line if it is missing, outside or in a circle', () => {
    const files = ink('INCLUDE gone.ink\nINCLUDE ../up.ink\nINCLUDE a.ink\nHi.', {
      'a.ink': '\nINCLUDE main.ink',
    });
    expect(problemsIn(files)).toEqual([
      '1 bad-include',
      '2 bad-include',
      'a.ink:2 circular-include',
    ]);
  });

  it('comes first among the reasons if the story then does not compile', () => {
    expect(reasons(ink('-> cellar\nINCLUDE cellar.ink'))).toEqual([
      expect.stringMatching(/^main.ink:2 "cellar.ink" is left out/),
      expect.stringMatching(/^main.ink:1 .*Divert target not found/),
    ]);
  });

  it('cannot double the story again and again', () => {
    const twice = (n) => `INCLUDE ${n}\nINCLUDE ${n}`;
    const others = Array.from({ length: 6 }, (_, n) => [n, n < 5 ? twice(n + 1) : 'Hi.']);
    expect(reasons(ink(twice(0), Object.fromEntries(others)))[0]).toContain('too many times');
  });
});

describe('the compiler', () => {
  it('gives every error with its file and line', () => {
    expect(reasons(ink('INCLUDE a.ink\n-> b', { 'a.ink': '=== a ===\n\n{gold} -> END' }))).toEqual([
      expect.stringMatching(/^main.ink:2 .*'-> b'/),
      expect.stringMatching(/^a.ink:3 .*gold/),
    ]);
  });

  it('gives a TODO as a note, which is no problem', () => {
    const files = ink('Hi.\nTODO: more');
    expect(problemsIn(files)).toEqual([]);
    expect(notesOn(open(files))).toMatchObject([{ code: 'todo', line: 2, message: 'TODO: more' }]);
  });

  it.each([
    ['throws', 'VAR x = 0.', 'breaks down'],
    ['overflows', `~ temp x = ${'('.repeat(5000)}`, 'nests too deeply'],
    ['backtracks for ever', `{${'"{'.repeat(12)}`, 'gets stuck'],
  ])('gives a message and a line when it %s', (_, line, words) => {
    expect(reasons(ink(`Hi.\n${line}\n`)).join()).toMatch(new RegExp(`main.ink:2 .*${words}`));
  });

  it('refuses more choices than fit in memory, and then compiles the next story', () => {
    expect(reasons(ink('* Go on\n'.repeat(60_000)))).toEqual([expect.stringContaining('memory')]);
    expect(problemsIn(ink('Hi.'))).toEqual([]);
  });

  it('stops counting the steps of a compile that was cut off', () => {
    const hook = () =>
      Object.getOwnPropertyDescriptor(StringParserState.prototype, 'currentElement');
    compiled('Hi.');
    const usual = hook();
    const stuck = () => {
      for (;;) compileInk('a', new Map([['a', `{${'"{'.repeat(12)}`]]));
    };
    expect(() => runInNewContext('stuck()', { stuck }, { timeout: 30 })).toThrow('timed out');
    expect(problemsIn(ink('Hi.'))).toEqual([]);
    expect(hook()).toEqual(usual);
  });

  it('sends each of a long run of choices to its own place', () => {
    const choices = Array.from({ length: 150 }, (_, n) => `* Door ${n}[] opens on ${n}. -> END`);
    const session = new Session(open(ink(choices.join('\n'))).story);
    session.send(session.view().choices[140].key);
    expect(JSON.stringify(session.turns.at(-1).paragraphs)).toContain('Door 140 opens on 140.');
  });

  it('is not taken to be stuck in a long story, and is spared one over the limit', () => {
    const line = 'The road goes on, and the rain does not stop.\n';
    expect(problemsIn(ink(line.repeat(10_000)))).toEqual([]);
    expect(reasons(ink(line.repeat(50_000)))[0]).toContain('2,000,000 characters of ink');
  });
});

it.each([
  ['too old, at version 17', '{"inkVersion":17,"root":[]}'],
  ['too new, at version 22', '{"inkVersion":22,"root":[]}'],
  ['1,000,000 values', `{"inkVersion":21,"root":[[${'[null],'.repeat(300_000)}null],null]}`],
  ['cut short', '{"inkVersion":21,"root":[["^Hi'],
  ['damaged', '{"inkVersion":21,"root":7}'],
  ['damaged', '{"inkVersion":21,"root":["done",{"global decl":[{"->":"global decl"},null]}]}'],
  ['damaged', '{"inkVersion":21,"root":[[{"->":"global decl"},{"#n":"global decl"}],null]}'],
  ...[
    '{"->":"lamp"}',
    '{"->t->":"lamp"}',
    '{"f()":"lamp"}',
    '{"*":"lamp"}',
    '{"CNT?":"lamp"}',
    '{"^->":"lamp"}',
  ].map((token) => [
    'damaged, since it refers to "lamp", which it does not have',
    `{"inkVersion":21,"root":[[${token},null],"done",null]}`,
  ]),
  ['it refers to a place', '{"inkVersion":21,"root":[[{"->":{}},null],"done",null]}'],
  ['it refers to "0.0"', '{"inkVersion":21,"root":[[{"CNT?":"0.0"},null],"done",null]}'],
  ['damaged', 'var storyContent = {"inkVersion":21,"root":[process.exit()]};'],
])('says that compiled ink is %s', (words, text) => {
  expect(reasons(filesOf(text))).toEqual([expect.stringContaining(words)]);
});

it('prints nothing about damaged compiled ink', () => {
  const spies = [vi.spyOn(console, 'warn'), vi.spyOn(console, 'trace')];
  const text = '{"inkVersion":21,"root":[[{"->":".nowhere"},null],"done",null]}';
  expect(reasons(filesOf(text))).toEqual([expect.stringContaining('damaged')]);
  for (const spy of spies) expect(spy).not.toHaveBeenCalled();
  vi.restoreAllMocks();
});
