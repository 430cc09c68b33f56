import { parseTwee } from 'extwee';
import { describe, expect, it } from 'vitest';
import { cardOf } from '../card';
import { changeStory } from '../change-story';
import { loadTexts } from '../load-texts';
import { applyChanges } from '../../formats/texts';

const FILE = 'story.twee';
const IFID = '6B1F0C52-7A31-4E0D-9C55-0A1B2C3D4E5F';
const headingFor = (format) =>
  `:: StoryTitle\nTide\n\n:: StoryData\n{ "ifid": "${IFID}", "format": "${format}", "start": "A" }\n\n`;
const REST = '\n\n:: B\nBee.\n\n:: C\nSea.\n';
const set = (path, value) => ({ type: 'set-field', path, value });

function editedFiles(texts, edit) {
  const { edits, refused } = changeStory(FILE, texts, edit);
  if (refused) throw new Error(refused);
  return Object.fromEntries(
    Object.entries(texts).map(([part, text]) => [part, applyChanges(text, edits[part] ?? [])]),
  );
}
const edited = (main, edit) => editedFiles({ main }, edit).main;

/** Edits a story whose passage A has this body. Checks that nothing else changed, and gives A's body. */
function bodyAfter(body, edit, format = 'Harlowe') {
  const top = `${headingFor(format)}:: A\n`;
  const text = edited(top + body + REST, edit);
  expect([text.slice(0, top.length), text.slice(-REST.length)]).toEqual([top, REST]);
  return text.slice(top.length, -REST.length);
}

describe('typing in a passage', () => {
  it.each(['Low //tide//. [[B]]', '(set: $a to 1)[[B]]'])('gives the card the markup %s', (body) =>
    expect(cardOf(FILE, { main: `:: A\n${body}${REST}` }, 'A').page.fields.source).toBe(body),
  );

  it('changes only the word, and keeps the characters that the card does not show', () => {
    const main = `:: A\nCafe\u0301\u00a0tide\u200b was low, the wa\u00adter gone.\n\\:: x${REST}`;
    const { source } = cardOf(FILE, { main }, 'A').page.fields;
    const edit = set(['A', 'source'], source.replace('low', 'high'));
    expect(edited(main, edit)).toBe(main.replace('low', 'high'));
  });

  it('escapes a line that starts like a header', () => {
    const main = edited(`:: A\nx${REST}`, set(['A', 'source'], ':: B\n\\:: C'));
    expect(main).toBe(`:: A\n\\:: B\n\\\\:: C${REST}`);
    expect(cardOf(FILE, { main }, 'A').page.fields.source).toBe(':: B\n\\:: C');
  });

  it('takes spaces and blank lines at the end, and empties and fills a passage', () => {
    const typed = ['', ' ', 'a', 'a ', 'a \n', 'a \n\n', 'a \n\nb', ''];
    let main = `:: A\nx${REST}`;
    const bodies = typed.map((value) =>
      (main = edited(main, set(['A', 'source'], value))).slice(4, -REST.length),
    );
    expect(bodies).toEqual(['', '', '\na', '\na ', '\na ', '\na ', '\na \n\nb', '']);
  });

  it('takes the first macro of a story, which changes how every passage is read', () =>
    expect(bodyAfter('x', set(['A', 'source'], '(set: $a to 1)'))).toBe('(set: $a to 1)'));
});

describe('links', () => {
  const add = { type: 'add-link', page: 'A', to: 'C' };
  const remove = (index) => ({ type: 'remove-link', page: 'A', index });
  const move = (index, toIndex) => ({ type: 'move-link', page: 'A', index, toIndex });
  const label = (value) => set(['A', 'adjacent', 0, 'label'], value);
  const retarget = set(['A', 'adjacent', 0, 'to'], 'C');

  it.each([
    ['Hi.', add, 'Hi.\n\n[[C]]'],
    ['See [[B]]', add, 'See [[B]]\n\n[[C]]'],
    ['Hi.\n\n[[B]]', add, 'Hi.\n\n[[B]]\n[[C]]'],
    ['[[A]]\n\n[[B]]', add, '[[A]]\n\n[[B]]\n\n[[C]]'],
    ['Hi.\n* [[Go->B]]', add, 'Hi.\n* [[Go->B]]\n* [[C]]'],
    ['Hi.\n\n[[B]]', remove(0), 'Hi.'],
    ['Hi.\n\n* [[B]]\n* [[C]]', remove(0), 'Hi.\n\n* [[C]]'],
    ['Hi.\n\n[[B]]\n\n[[C]]', remove(0), 'Hi.\n\n[[C]]'],
    ['Take the [[old\u00a0boat->B]] out.', remove(0), 'Take the old\u00a0boat out.'],
    ['\u200b\\:: [[B]] | [[C]]', remove(1), '\u200b\\:: [[B]] | C'],
    ['[[B]] | [[C]]', remove(0), '[[C]]'],
    ['[[B]] | [[C]]', remove(1), '[[B]]'],
    ['(if: $a)[[[Go->B]]]', remove(0), '(if: $a)[]'],
    ['(if: $a)[[B]]\n[[C]]', remove(0), '(if: $a)[]\n[[C]]'],
    ['Go (css: "")[[on->B]].', remove(0), 'Go (css: "")[on].'],
    ['(set: $a to 1)\n[[B]]', remove(0), '(set: $a to 1)'],
    ['<!-- [[B]] -->\n[[C]]', remove(0), '<!-- [[B]] -->'],
    ['[[B]]', label('Go'), '[[Go->B]]'],
    ['[[B]]\n[[Swim|C]]', label('Go '), '[[Go|B]]\n[[Swim|C]]'],
    ['[[B<-Go]]', label('a->b *c*'), '[[B<-a-&#62;b &#42;c&#42;]]'],
    ['[[Go->B]]', label(undefined), '[[B]]'],
    ['[[Go|B]]', retarget, '[[Go|C]]'],
    ['[[ <img src="b.png"> |B]]', retarget, '[[ <img src="b.png"> |C]]'],
    ['See [[B]].', retarget, 'See [[B->C]].'],
    ['1. [[A]]\n2. [[B]]\n3. [[C]]', move(0, 2), '1. [[B]]\n2. [[C]]\n3. [[A]]'],
    ['[[A]] [[B]] [[Go->C]]', move(2, 0), '[[Go->C]] [[A]] [[B]]'],
  ])('%j with %j becomes %j', (body, edit, expected) =>
    expect(bodyAfter(body, edit)).toBe(expected),
  );

  it("keeps a SugarCube link's setter", () =>
    expect(bodyAfter('[[Go|B][$a to 1]]', retarget, 'SugarCube')).toBe('[[Go|C][$a to 1]]'));

  it.each([
    ['(link-goto: "Go", "B")', remove(0), /macro/],
    ['(set: $to to "B")[[Go->$to]]', retarget, /macro/],
    ['<<goto [[B]]>>', remove(0), /macro/, 'SugarCube'],
    ['Go [[B]] or [[C]].', move(0, 1), /listed together/],
    ['(if: $a)[ [[B]] ]\n[[C]]', move(0, 1), /listed together/],
    ['(if: $a)[[B]]\n[[C]]', move(0, 1), /listed together/],
    ['[[B]]', set(['A', 'adjacent', 0, 'if'], 'has key'), /no place/],
    ['[[B]]', { ...add, verb: 'north' }, /no place/],
  ])('%j refuses %j', (body, edit, reason, format = 'Harlowe') =>
    expect(() => bodyAfter(body, edit, format)).toThrow(reason),
  );
});

describe('passages', () => {
  const PLACED = `${headingFor('Harlowe')}:: A [cold] {"size":"200,100", "position": "100,100", "x":1}
Go [[on->B]].

[[B]]
(link-goto: "Jump", "B")

:: B {"position":"100,300"}
Bee.

:: C
Sea.
`;
  const imported = (text) =>
    Object.fromEntries(parseTwee(text).passages.map((passage) => [passage.name, passage]));

  it('deletes one with its plain links, and says what remains', () => {
    const edit = { type: 'delete-pages', names: ['B'] };
    expect(edited(PLACED, edit)).toBe(
      PLACED.replace('[[on->B]].\n\n[[B]]', 'on.\n').replace(/:: B.*\nBee.\n\n/, ''),
    );
    expect(changeStory(FILE, { main: PLACED }, edit).message).toBe(
      'Deleted B and 2 links to it. Macros still make 1 link to it, for you to change.',
    );
  });

  it('leaves no gap at the end of the file', () =>
    expect(edited(`:: A\nx${REST}`, { type: 'delete-pages', names: ['C', 'B'] })).toBe(
      ':: A\nx\n',
    ));

  it('moves them by their headers alone, and the story stays the same', () => {
    const positions = { A: { x: 25, y: 50.4 }, C: { x: 300, y: 0 } };
    const main = edited(PLACED, { type: 'move-pages', positions });
    expect(main).toBe(
      PLACED.replace('"100,100"', '"25,50"').replace(':: C', ':: C {"position":"300,0"}'),
    );
    expect(imported(main).A.metadata).toEqual({ size: '200,100', position: '25,50', x: 1 });
    const [before, after] = [PLACED, main].map((text) => loadTexts(FILE, { main: text }));
    expect(after.draft.positions.get('A')).toEqual({ x: 25, y: 50 });
    expect(after.story).toEqual(before.story);
  });

  it('gives a new one a free place, and a copy its tags and size', () => {
    const copied = edited(PLACED, { type: 'add-page', name: 'A {2}', copyOf: 'A' });
    expect(imported(copied)['A {2}']).toMatchObject({
      tags: ['cold'],
      metadata: { size: '200,100', position: '300,300', x: 1 },
      text: imported(PLACED).A.text,
    });
    const linked = { type: 'add-page', name: 'D', from: { page: 'C' }, at: { x: 5, y: 6 } };
    expect(edited(PLACED, linked)).toBe(`${PLACED}\n[[D]]\n\n:: D {"position":"5,6"}\n`);
    expect(imported(edited(PLACED, { type: 'add-page', name: 'D' })).D.metadata).toEqual({
      position: '100,500',
    });
  });

  it('edits each passage of a project in its own file', () => {
    const texts = { main: `:: StoryIncludes\nb.twee\n\n:: A\n[[B]]\n`, './b.twee': ':: B\nBee.\n' };
    expect(editedFiles(texts, { type: 'add-page', name: 'C', from: { page: 'B' } })).toEqual({
      ...texts,
      './b.twee': ':: B\nBee.\n\n[[C]]\n\n:: C\n',
    });
  });
});

describe("the story's own fields", () => {
  const STORY = `${headingFor('Harlowe')}:: A\nx${REST}`;

  it('sets the title as it is typed', () => {
    for (const title of ['Low', 'Low ', 'Low tide'])
      expect(edited(STORY, set(['$story', 'title'], title))).toBe(STORY.replace('Tide', title));
  });

  it('adds the author under the title, and takes it away again', () => {
    const signed = edited(STORY, set(['$story', 'author'], 'Ann'));
    expect(signed).toBe(STORY.replace(':: StoryData', ':: StoryAuthor\nAnn\n\n:: StoryData'));
    expect(edited(signed, set(['$story', 'author'], undefined))).toBe(STORY);
  });

  it('sets the start, with or without StoryData', () => {
    const start = set(['$story', 'start'], 'B');
    expect(parseTwee(edited(STORY, start)).start).toBe('B');
    expect(edited(STORY, start)).toBe(STORY.replace('"A"', '"B"'));
    expect(edited(`:: A\nx${REST}`, start)).toBe(
      `:: StoryData\n{ "start": "B" }\n\n:: A\nx${REST}`,
    );
  });
});

it('keeps the emphasis of a bare link that is retargeted or removed', () => {
  const body = "Go to [[''B'']] now.";
  expect(bodyAfter(body, set(['A', 'adjacent', 0, 'to'], 'C'))).toBe("Go to [[''B''->C]] now.");
  expect(bodyAfter(body, { type: 'remove-link', page: 'A', index: 0 })).toBe("Go to ''B'' now.");
});
