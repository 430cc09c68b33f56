import { describe, expect, it } from 'vitest';
import { checkStory } from '../../check/check-story';
import { convert } from '../../edit/convert/convert';
import { labelsIn } from '../../languages/harlowe/testing/stories';
import { Session } from '../../play/session/session';
import { fileOf, load, say } from '../../story/testing/stories';
import { loadStory } from '../load-story';
import { published, storyData } from './testing/published';

const CELLAR = {
  'Top & "bottom"': '(set: $n to 1)It is <i>dark</i>.\n[[Down->Cellar]]',
  Cellar: '(if: $n < 2)[One step.]\n:: not a header',
};
const refusal = (name, text) => loadStory({ main: fileOf(name, text) }).problem;
const transcript = ({ story }) => {
  const session = new Session(story);
  return [say(session, 'look').text, labelsIn(session), say(session, 'a').text, session.view().at];
};

describe('a published page', () => {
  const page = load(published('The Cellar', CELLAR), 'index.html');

  it('gives its story data and nothing else', () => {
    expect(page).toMatchObject({
      format: 'twine',
      story: { title: 'The Cellar' },
      diagnostics: [],
    });
    expect(transcript(page)).toEqual([
      'It is dark.',
      ['Down'],
      'One step.\n:: not a header',
      'Cellar',
    ]);
  });

  it('has a Twee copy that keeps its macros as written and plays the same', () => {
    const { text } = convert(page, 'twee');
    expect(text).toContain('(if: $n < 2)[One step.]');
    expect(text).toContain('body { display: none }');
    expect(transcript(load(text))).toEqual(transcript(page));
  });

  it('gives a problem the line of the page that it is on', () => {
    const loaded = load(published('T', { A: 'One\ntwo [[B]]', B: 'Three\n[[Nowhere]]' }), 't.html');
    expect(checkStory(loaded)[0]).toMatchObject({ code: 'missing-vertex', line: 6, vertex: 'B' });
  });

  it.each([
    ['other capitals', { A: '[[end]]', End: '.' }, 'refused'],
    ['other spaces', { A: '[[End ]]', End: '.' }, 'refused'],
    ['the same spaces', { A: '[[End ]]', End: '[[A]]', 'End ': '.' }, 'done'],
  ])('follows a link with %s as Harlowe does', (_name, passages, result) => {
    const session = new Session(load(published('T', passages), 't.html').story);
    expect(say(session, 'a').result).toBe(result);
    expect(session.view()).toMatchObject({ status: 'ended', at: result === 'done' ? 'End ' : 'A' });
  });
});

describe('an archive', () => {
  const ARCHIVE = ['Well', 'Twin', 'Twin']
    .map((title, at) => storyData(title, { A: `Story ${at + 1}.` }))
    .join('\n\n');

  it.each([
    ['Well', 1],
    ['1', 1],
    ['3', 3],
  ])('opens its story #%s', (mark, number) => {
    expect(load(ARCHIVE, `all.html#${mark}`).story.byId[0].text).toBe(`Story ${number}.`);
  });

  it.each(['all.html', 'all.html#Gone'])('lists its stories when opened as %s', (name) => {
    expect(refusal(name, ARCHIVE)).toMatchObject({
      code: 'several-stories',
      message: expect.stringContaining('"Well", "2" and "3"'),
    });
  });
});

it.each([
  ['<meta name="generator" content="Wayfork">', /Wayfork exported/],
  ['<div tiddler="Start">Hello</div>', /Twine 1/],
  ['<p>Sign in</p>', /no Twine story/],
])('says what a page with %s is', (body, message) => {
  expect(refusal('page.html', `<!doctype html><html>${body}</html>`).message).toMatch(message);
});

it('knows a page of Twine 1 that has no doctype', () => {
  const page = '<html><body><div id="storeArea"><div tiddler="Start">Hi</div></div></body></html>';
  expect(refusal('old.html', page).message).toMatch(/Twine 1 published.*Twee Source Code/);
});

it.each([
  { name: 'T', 'tag-colors': { ending: 'red' }, passages: [{ name: 'A', text: 'Hi' }] },
  { passages: [{ text: 'Hi', name: 'A', pid: '1' }, {}], startnode: '1' },
  [{ name: 'T', passages: [{ name: 'A', tags: [], text: 'Hi' }] }],
])("says that %j is Twine's JSON, and how to get a file that opens", (json) => {
  expect(refusal('story.json', JSON.stringify(json)).message).toMatch(
    /exported as JSON.*Publish to File/,
  );
});

it('opens a JSON story that has a vertex called "passages"', () => {
  expect(load({ passages: { text: 'Dark.' } }).format).toBe('json');
});

it('takes a replacement sign in valid UTF-8 for a character like any other', () => {
  const page = `${published('Pond', { A: 'Frogs \ufffd' })}<script>sign = "\ufffd"</script>`;
  const loaded = load(page, 'pond.html');
  expect(loaded.diagnostics).toEqual([]);
  expect(convert(loaded, 'twee').text).toContain('Frogs \ufffd');
});
