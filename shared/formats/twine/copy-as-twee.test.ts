import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { escapeUTF8 } from 'entities';
import { parseTwee, parseTwine2HTML } from 'extwee';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { convert } from '../../edit/convert/convert';
import { load } from '../../story/testing/stories';
import { storyData } from './testing/published';

const IFID = '6B1F0C52-7A31-4E0D-9C55-0A1B2C3D4E5F';
const copyOf = (text, name = 'story.html') => convert(load(text, name), 'twee');
const dataIn = (twee) => JSON.parse(/^:: StoryData\n([^]*?\n\})/m.exec(twee)[1]);
const passagesIn = ({ passages }) =>
  passages.map(({ name, tags, metadata, text }) => ({ name, tags, metadata, text: text.trim() }));
const element = (kind, attributes, inside = '') =>
  `<${kind}${Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${escapeUTF8(value)}"`)
    .join('')}>${inside}</${kind}>`;

const UNSEEN = ['\u00a0', '\u00ad', '\u200b', '\u2060', '\u2009', 'e\u0301', '\t', '  '];
const SIGNS = ['[', ']', '{', '}', '\\', '&amp;', '<b>', '"', "'", '日本', '😀', '\ufffd', ':'];
const MORE = ['\n', '\n\n', '\n:: x', '\n\\:: x', '[[a]]', '(set: $a to 1)', '<<if $a>>', '\u2028'];
const textOf = (...scraps) =>
  fc.array(fc.constantFrom('word', ...scraps), { maxLength: 8 }).map((all) => all.join(''));
const nameOf = (...scraps) => textOf(...scraps).map((middle) => `A${middle}z`);

const randomStory = fc.record({
  title: nameOf(...UNSEEN, ...SIGNS),
  format: fc.constantFrom('Harlowe', 'SugarCube', 'Chapbook', 'Snowman', 'Paperthin'),
  code: nameOf(...UNSEEN, '&amp;', '\n', '{', '<'),
  passages: fc.uniqueArray(
    fc.record({
      name: nameOf(...UNSEEN, ...SIGNS),
      tags: fc.array(nameOf('\u00a0', ...SIGNS), { maxLength: 2 }),
      metadata: fc.record({ position: fc.constant('10.5,-20'), mood: nameOf(...SIGNS) }),
      text: textOf(...UNSEEN, ...SIGNS, ...MORE),
    }),
    { minLength: 1, maxLength: 4, selector: ({ name }) => name },
  ),
});

function pageOf({ title, format, code, passages }) {
  const parts = [
    element('style', {}, code),
    element('script', {}, `${code};`),
    element('tw-tag', { name: 'night', color: 'purple' }),
    ...passages.map(({ name, tags, metadata, text }, at) => {
      const attributes = { pid: `${at + 1}`, name, tags: tags.join(' '), ...metadata };
      return element('tw-passagedata', attributes, escapeUTF8(text));
    }),
  ];
  const about = { name: title, startnode: `${passages.length}`, ifid: IFID, format, zoom: '0.6' };
  const more = { 'format-version': '1.2.3', tags: 'draft term-2', shelf: 'top' };
  return element('tw-storydata', { ...about, ...more }, parts.join('\n'));
}

describe('the Twee copy of a published page', () => {
  it('has for extwee all that a random story has, and is copied again unchanged', () => {
    const property = fc.property(randomStory, fc.boolean(), (story, isWindows) => {
      const { title, format, code, passages } = story;
      const page = pageOf(story).replaceAll('\n', isWindows ? '\r\n' : '\n');
      const { text: twee } = copyOf(page);
      // extwee trims a passage and leaves its backslashes, so the file is searched for those parts.
      const escaped = (text) => text.replace(/^(?=[\u00ad\u200b\u2060]*\\*::)/gm, '\\');
      for (const { text } of passages) expect(twee).toContain(`}\n${escaped(text)}\n`);
      const read = parseTwee(twee);
      expect(passagesIn(read)).toEqual(
        passages.map((each) => ({ ...each, text: escaped(each.text).trim() })),
      );
      expect([read.name, read.storyStylesheet, read.storyJavaScript]).toEqual([
        title,
        code,
        `${code};`,
      ]);
      expect(dataIn(twee)).toEqual({
        ifid: IFID,
        format,
        'format-version': '1.2.3',
        start: passages.at(-1).name,
        tags: ['draft', 'term-2'],
        'tag-colors': { night: 'purple' },
        zoom: 0.6,
        shelf: 'top',
      });
      const namesIn = (text, name) => [...load(text, name).story.vertices.keys()];
      expect(namesIn(twee)).toEqual(namesIn(page, 'story.html'));
      expect(copyOf(twee, 'story.twee')).toEqual({ text: twee });
    });
    fc.assert(property, { seed: 20_270_102, numRuns: 150 });
  });

  it('is of the story that was asked for in an archive', () => {
    const archive = storyData('One', { A: 'a\u00a0b' }) + storyData('Two', { A: 'c\u00add' });
    expect(passagesIn(parseTwee(copyOf(archive, 'all.html#Two').text))).toMatchObject([
      { text: 'c\u00add' },
    ]);
  });

  it.each([
    [{ A: 'x\n\n' }, 'x\n\n\n', /blank lines at the end.*"A"/],
    [{ A: ':: x' }, '\n\\:: x\n', /backslash put before it.*"A"/],
    [{ '  A\t': 'x' }, ':: \\ \\ A\\\t {', /Spaces round a name/],
    [{ 'A\nB': 'x' }, ':: A B {', /is now "A B"/],
    [{ A: 'x', '': 'kept' }, ':: Untitled Passage {', /is now "Untitled Passage"/],
    [{ A: 'x', StoryData: 'kept' }, '}\nkept\n', /"StoryData", so it is now "StoryData 2"/],
  ])('says what Twee cannot hold of %j', (passages, written, note) => {
    const { text, notes } = copyOf(storyData('T', passages));
    expect(text).toContain(written);
    expect(notes).toEqual([expect.stringMatching(note)]);
  });

  it("does not give the stylesheet a passage's name", () => {
    const read = parseTwee(copyOf(storyData('T', { StoryStylesheet: 'A page.' })).text);
    expect([read.passages[0].text, read.storyStylesheet]).toEqual([
      'A page.',
      'body { display: none }',
    ]);
  });
});

it('copies Twee as it is, even the parts that play leaves out', () => {
  const twee =
    'A note\r\n:: Start [a] {"x":1}\r\n\r\n\tRa\u00adin.\u00a0\r\n:: Start\r\n:: B [x\r\n';
  expect(copyOf(twee, 'story.twee')).toEqual({ text: twee });
});

const corpus = process.env.WAYFORK_CORPUS;

describe.skipIf(!corpus)('the real stories beside the corpus', () => {
  const files = (corpus ? ['../targets/twine', 'twee'] : []).flatMap((folder) =>
    readdirSync(path.join(corpus, folder))
      .filter((name) => /\.(html|twee)$/.test(name))
      .map((name) => [name, path.join(corpus, folder, name)]),
  );

  it.each(files)('%s is for extwee the same story in its copy', (name, file) => {
    vi.spyOn(console, 'warn').mockImplementation(() => undefined);
    const source = readFileSync(file, 'utf8').replace(/^\ufeff/, '');
    const { text } = copyOf(source, name);
    if (name.endsWith('.twee')) return expect(text).toBe(source);
    const seen = (story) => ({
      about: [story.name.trim(), story.IFID, story.format, story.formatVersion, story.start.trim()],
      map: [story.zoom.toFixed(2), story.tagColors],
      code: [story.storyStylesheet.trim(), story.storyJavaScript.trim()],
      // extwee takes the space off an escaped space at the end of a name, and leaves the backslash.
      passages: passagesIn(story).map((each) => ({ ...each, name: each.name.replace(/\\$/, ' ') })),
    });
    const original = parseTwine2HTML(source.replace(/\r\n?/g, '\n'));
    const copy = parseTwee(text);
    // Twine takes away the backslash that guards a line starting with two colons. extwee does not.
    for (const passage of copy.passages) passage.text = passage.text.replace(/^\\::/gm, '::');
    expect(seen(copy)).toEqual(seen(original));
  });
});
