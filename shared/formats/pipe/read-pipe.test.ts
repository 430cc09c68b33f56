import { describe, expect, it } from 'vitest';
import { diagnosticsOf, filesOf, linksOf, open, problemsIn } from '../testing/readers';
import { load, say, sessionOf } from '../../story/testing/stories';

const CLEAN = `START| DRY DOCK, END| Fog. Do you a) row in or b) drift?
DRY DOCK| END| You tie up.
END|| Dawn comes.`;

describe('the pipe format', () => {
  it('reads names, links in order, and text', () => {
    const { story, format } = load(CLEAN, 'harbour.txt');
    expect([format, story.title, story.controls]).toEqual(['pipe', 'harbour', 'choices']);
    expect([...story.vertices.keys()]).toEqual(['START', 'DRY DOCK', 'END']);
    expect(linksOf(story, 'START')).toEqual(['DRY DOCK', 'END']);
    expect(story.byId[2]).toMatchObject({ text: 'Dawn comes.', adjacent: [] });
  });

  it.each([
    ['spaces around bars', CLEAN.replaceAll('|', ' | ')],
    ['no spaces', CLEAN.replace(/([|,]) /g, '$1')],
    ['tabs and indents', CLEAN.replace(/^/gm, '  ').replaceAll('| ', '|\t')],
    ['stray commas', CLEAN.replace('DOCK, END', 'DOCK,, END, ').replace('END||', 'END| , |')],
    ['doubled spaces in a name', CLEAN.replace('DRY DOCK', 'DRY  DOCK')],
    ['blank lines', `\n\n${CLEAN.replaceAll('\n', '\n\n')}\n\n`],
    ['wrapped lines', CLEAN.replace(' or ', '\n   or\n').replace(' You', '\nYou')],
  ])('reads the same story with %s', (_, source) => {
    expect(load(source).story).toEqual(load(CLEAN).story);
    expect(problemsIn(filesOf(source))).toEqual([]);
  });

  it('keeps later bars, and starts a paragraph after a blank line', () => {
    const { story } = load('START|| a | b || c\nd\n\n\ne');
    expect(story.byId[0].text).toBe('a | b || c d\n\ne');
  });

  it.each([
    'Low Tide\nby Ann Onymous\n',
    '# Low Tide\n\nby Ann\nOnymous\n\n',
    'Low Tide\n--------\nby Ann Onymous\n',
  ])('takes the title from the heading %j', (heading) => {
    const { story } = load(heading + CLEAN);
    expect(story).toMatchObject({ title: 'Low Tide', description: 'by Ann Onymous' });
    expect(story.byId).toEqual(load(CLEAN).story.byId);
  });

  it.each(['[[Low Tide]]', '{Part: one}', '[1] Low Tide', 'Low Tide\n=====\nby Ann\nJune 2020'])(
    'is not taken for another format under the heading %j',
    (heading) => {
      expect(load(`${heading}\nSTART|| The end.`).format).toBe('pipe');
    },
  );

  it('treats the names of built-in properties as any other', () => {
    const source = 'START| __proto__, toString| x\n__proto__| constructor| y\nconstructor|| z';
    expect(problemsIn(filesOf(source))).toEqual(['1 missing-vertex']);
    expect(say(sessionOf(source), 'a', 'a').text).toContain('z');
  });

  it('links to a name that has a comma in it', () => {
    const { story } = load('START| WAIT,WHAT?, A, B| x\nWAIT, WHAT?|| y\nA||\nB||\nA, B||');
    expect(linksOf(story, 'START')).toEqual(['WAIT, WHAT?', 'A', 'B']);
  });
});

describe('a flawed pipe story', () => {
  it('names a line with one bar, and the lines lost with it', () => {
    const source = 'START| END| Go.\nLOST| It rains\nand rains.\nEND|| Done.';
    expect(diagnosticsOf(filesOf(source))).toMatchObject([
      { code: 'one-bar', line: 2, message: expect.stringMatching(/Line 2 .* 1 line after/) },
    ]);
    expect(load(source).story.byId.map(({ text }) => text)).toEqual(['Go.', 'Done.']);
  });

  it('points at the first line when every line has one bar', () => {
    expect(problemsIn(filesOf('\nSTART| Hello\nEND| Bye'))).toEqual(['2 no-story']);
  });

  it('refuses a choice that leads nowhere, and plays the others', () => {
    const source = 'START| EDN, END| a) one b) two\nEND|| Done.';
    expect(diagnosticsOf(filesOf(source))[0].message).toContain('Did you mean "END"?');
    const session = sessionOf(source);
    expect([say(session, 'a').result, say(session, 'b').result]).toEqual(['refused', 'done']);
  });

  it('prefers an exact name, and warns when only the case differs', () => {
    const source = 'Start| end, END, Hut| x\nend|| 1\nEND|| 2\nHUT|| 3';
    expect(linksOf(load(source).story, 'Start')).toEqual(['end', 'END', 'HUT']);
    expect(problemsIn(filesOf(source))).toEqual(['1 name-case', '1 name-case']);
  });

  it('keeps the last of two vertices with one name', () => {
    const source = 'START| END| x\nEND| GONE| first\nEND|| second';
    expect(load(source).story.byId[1]).toMatchObject({ text: 'second', adjacent: [] });
    expect(problemsIn(filesOf(source))).toEqual(['3 duplicate-vertex']);
  });

  it('starts at START wherever it is, else at the first vertex', () => {
    expect(open(filesOf('END|| y\nSTART| END| x')).story.start).toBe(1);
    expect(sessionOf('GATE| END| x\nEND|| y').view().at).toBe('GATE');
  });
});
