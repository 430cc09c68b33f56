import { describe, expect, it } from 'vitest';
import { Session } from '../../play/session/session';
import { endingsOf } from '../../story/story';
import { filesOf, linksOf, open, problemsIn, vertexNamed, worldOf } from '../testing/readers';
import { fileOf, say } from '../../story/testing/stories';
import { loadStory } from '../load-story';

const ROOMS = `Yard
A yard
Flour dusts the cobbles
of the mill yard.
-----
UP: Loft/LADDER
UP: Slip
*: Race

Slip
-
You slide off the wall.
-----
FORCED: Yard

Loft
The Loft
Sacks lean together.
-----
DOWN: Yard
YODEL: Race

Race
Mill race
The water takes you.
-----
FORCED: EXIT
`;
const OBJECTS = 'LADDER\na short ladder\nYard\n\nCAP\na flat cap\nPLAYER\n';
const SYNONYMS = 'CLIMB=UP\nSTEPS=LADDER\n';

const NUMBERS = { Yard: '1', Slip: '2', Loft: '3', Race: '4', EXIT: '0' };
const numbered = (text) =>
  text.replace(/(?<=^|: )(Yard|Slip|Loft|Race|EXIT)\b/gm, (name) => NUMBERS[name]);
const NUMBERED = numbered(ROOMS).replaceAll(': ', '    ');
const DIALECTS = {
  named: [ROOMS, OBJECTS, SYNONYMS],
  numbered: [NUMBERED, numbered(OBJECTS), SYNONYMS],
  spaced: [NUMBERED.replace('/', ' '), numbered(OBJECTS), SYNONYMS.replaceAll('=', ' ')],
  'long-named': [ROOMS, OBJECTS, SYNONYMS].map((text) =>
    text.replace(/(?<=^|: )(Yard|Slip|Loft|Race)\b/gm, 'North $1'),
  ),
};
const PASSAGE = /^(UP|DOWN|YODEL|FORCED)\b/gm;

const storyOf = (...texts) => open(worldOf(...texts)).story;
const problems = (...texts) => problemsIn(worldOf(...texts));

describe('the rooms format', () => {
  it('reads rooms, passages, objects and synonyms', () => {
    const story = storyOf(ROOMS, OBJECTS, SYNONYMS);
    expect(story).toMatchObject({ title: 'Mill', controls: 'words', start: 0, carried: [1] });
    expect(story.byId[0]).toMatchObject({
      short: 'A yard',
      text: 'Flour dusts the cobbles of the mill yard.',
      items: [0],
    });
    expect(story.byId[1].short).toBeNull();
    expect(linksOf(story, 'Yard')).toEqual(['up>Loft/LADDER', 'up>Slip', '*>Race']);
    expect(endingsOf(story).map(({ name }) => name)).toEqual(['Race']);
    expect(story.synonyms.get('steps')).toBe('ladder');
  });

  it.each(['Yard', 'Gate', 'Front Gate'])('keeps the paragraphs of a first room %s', (name) => {
    const source = `${name}\nOutside\nOne.\n\nA sign says\nNORTH: the weir\n\nTwo more\nlines.\n-----\nUP: Yard`;
    expect(storyOf(source).byId).toMatchObject([
      { name, text: 'One.\n\nA sign says NORTH: the weir\n\nTwo more lines.' },
    ]);
  });

  it('reads a room with no long description, and one with no passages', () => {
    const story = storyOf('Hut\nA hut\n-----\nIN: Bed\n\nBed\nIn bed\nYou sleep.\n-----');
    expect(story.byId).toMatchObject([{ text: 'A hut' }, { text: 'You sleep.', adjacent: [] }]);
  });

  it('does not take a short description such as "East wing" for a passage', () => {
    const source = 'Wing\n-\nx\n-----\nIN: Annex\nAnnex\nEast wing\ny\n-----\nOUT: Wing';
    expect(problems(source)).toEqual(['1 no-ending']);
    expect(vertexNamed(storyOf(source), 'Annex').short).toBe('East wing');
  });

  it('tells a one-word title from a misspelt first name', () => {
    const rest = 'Cellar\nDamp.\n-----\nUP: Cellar';
    expect(storyOf(`Plunder\n${rest}`)).toMatchObject({
      title: 'Plunder',
      byId: [{ name: 'Cellar' }],
    });
    expect(problems(`Celar\n${rest}`)).toEqual(['5 missing-vertex']);
  });

  it('reads a key of several words, with or without a slash', () => {
    const story = storyOf('1\n-\nx\n-----\nUP 01 IRON KEY\nIN: 1 / iron key', 'IRON KEY\na key\n1');
    expect(linksOf(story, '1')).toEqual(['up>1/IRON KEY', 'in>1/IRON KEY']);
  });

  it('is not taken for a pipe story because of a drawing', () => {
    const source = 'Hut\n-\n  | | |\n  | | |\n  | | |\n-----\nOUT: EXIT';
    expect(open(filesOf(source)).format).toBe('rooms');
  });

  it('lets anything be called __proto__', () => {
    const world = ['__proto__\n-\nx\n-----\nUP: __proto__/__proto__', '__proto__\nit\n__proto__'];
    expect(problems(...world, '__proto__=UP\nconstructor=UP')).toEqual(['1 no-ending']);
    const session = new Session(storyOf(...world, 'constructor=UP'));
    expect(say(session, 'take __proto__', 'constructor').result).toBe('done');
  });
});

describe.each(Object.entries(DIALECTS))('a %s world', (_, [rooms, objects, synonyms]) => {
  const clean = storyOf(rooms, objects, synonyms);

  it('plays to its ending', () => {
    const session = new Session(clean);
    expect(say(session, 'climb').text).toContain('You slide off the wall.');
    expect(say(session, 'take steps', 'climb').text).toContain('Sacks lean together.');
    expect(say(session, 'yodel').text).toContain('The water takes you.');
    expect(session.view().status).toBe('ended');
  });

  it.each([
    ['nothing changed', (text) => text],
    ['no blank lines', (text) => text.replaceAll('\n\n', '\n')],
    ['more blank lines', (text) => `\n${text.replaceAll('\n\n', '\n\n\n')}\n\n`],
    ['blank lines around the dashes', (text) => text.replaceAll('-----', '\n-----\n')],
    ['blank lines between passages', (text) => text.replace(PASSAGE, '\n$1')],
    ['indents', (text) => text.replace(/^/gm, '\t')],
    ['other dashes', (text) => text.replace('-----', '---').replace('-----', '——–')],
    ['doubled dashes', (text) => text.replaceAll('-----', '-----\n-----')],
    ['two dashes for no short description', (text) => text.replace('\n-\n', '\n--\n')],
    ['lower-case verbs', (text) => text.replace(PASSAGE, (verb) => verb.toLowerCase())],
    ['short directions', (text) => text.replace(/^(U)P|^(D)OWN/gm, '$1$2')],
    ['odd spacing', (text) => text.replace(': ', ' :').replace('/', ' / ').replace('=', ' = ')],
  ])('is the same with %s', (_, change) => {
    const texts = [rooms, objects, synonyms].map(change);
    expect(problems(...texts)).toEqual([]);
    expect(storyOf(...texts)).toEqual(clean);
  });

  it('is the same when double-spaced, but for its paragraphs', () => {
    const texts = [rooms, objects, synonyms].map((text) => text.replaceAll('\n', '\n\n'));
    const outline = ({ byId }) => byId.map((vertex) => ({ ...vertex, text: '' }));
    expect(problems(...texts)).toEqual([]);
    expect(outline(storyOf(...texts))).toEqual(outline(clean));
  });

  it.each([
    'The Old Mill\n\n',
    'The Old Mill\n',
    '# The Old Mill\nby Ann\n\n',
    'The Old Mill\n============\n\n',
    'The Old Mill\n------------\nby Ann\n\nMind the wheel.\nIt bites.\n\n',
  ])('takes its title from the heading %j', (heading) => {
    const story = storyOf(heading + rooms, objects, synonyms);
    expect([story.title, story.byId]).toEqual(['The Old Mill', clean.byId]);
  });

  it.each([
    [0, 1],
    [1, 10],
    [2, 16],
    [3, 23],
  ])('plays on when room %i has no dashes', (room, line) => {
    let count = 0;
    const source = rooms.replace(/-----\n/g, (dashes) => (count++ === room ? '' : dashes));
    expect(problems(source, objects)).toEqual([`${line} missing-dashes`]);
    expect(storyOf(source, objects, synonyms)).toEqual(clean);
  });

  it('plays on when no room has dashes', () => {
    const source = rooms.replaceAll('-----\n', '');
    expect(problems(source, objects)).toEqual([1, 9, 14, 20].map((n) => `${n} missing-dashes`));
    expect(storyOf(source, objects, synonyms)).toEqual(clean);
  });
});

describe('a flawed world', () => {
  it.each([
    ['SOUTH: Nowhere', 'missing-vertex'],
    ['SOUTH: Yard/WAND', 'unknown-item'],
    ['SOUTH: yard', 'name-case'],
    ['LOOK: Yard', 'reserved-verb'],
    ['SOUTH', 'bad-passage'],
    ['SOUTH:', 'bad-passage'],
    ['Yard', 'bad-passage'],
    ['# check this', 'bad-passage'],
    ['remember to add a window here', 'bad-passage'],
  ])('reports %j first, amid or last among the passages', (passage, code) => {
    for (const line of [20, 21, 22]) {
      const lines = ROOMS.split('\n');
      lines.splice(line - 1, 0, passage);
      expect(problems(lines.join('\n'), OBJECTS)).toEqual([`${line} ${code}`]);
      expect(linksOf(storyOf(lines.join('\n'), OBJECTS), 'Loft')).toEqual(
        expect.arrayContaining(['down>Yard', 'yodel>Race']),
      );
    }
  });

  it('keeps a passage with an unknown key locked', () => {
    expect(say(new Session(storyOf(ROOMS)), 'up').text).toContain('You slide off the wall.');
  });

  it('reports a comment above a room, and still finds the room', () => {
    const source = ROOMS.replace('\nLoft\n', '\n# Upstairs\nLoft\n');
    expect(problems(source, OBJECTS)).toEqual(['16 stray-line']);
    expect(vertexNamed(storyOf(source), 'Loft').short).toBe('The Loft');
  });

  it('finds a room that nothing leads to, with or without a blank line above it', () => {
    const attic = 'Attic\nThe attic\nDust.\n-----\nDOWN: Loft';
    expect(problems(ROOMS + attic, OBJECTS)).toEqual(['28 unreachable-vertex']);
    expect(problems(`${ROOMS}\n${attic}`, OBJECTS)).toEqual(['29 unreachable-vertex']);
  });

  it.each([
    ['PIN\na pin\nCellar', '3 missing-vertex'],
    ['PIN\na pin\nloft', '3 name-case'],
    ['PIN\na pin', '1 bad-object'],
    ['PIN\nLoft', '1 bad-object'],
  ])('reports the object %j and places the others', (object, problem) => {
    for (const gap of ['\n', '\n\n']) {
      const objects = object + gap + OBJECTS.replace('\n\n', gap);
      expect(problems(ROOMS, objects)).toEqual([`MillObjects.txt:${problem}`]);
      expect(new Session(storyOf(ROOMS, objects)).view()).toMatchObject({
        here: [{ name: 'LADDER', description: 'a short ladder' }],
        inventory: [{ name: 'CAP' }],
      });
    }
  });

  it('joins the lines of a wrapped object description', () => {
    const { items } = storyOf(ROOMS, OBJECTS.replace('a short ', 'a\nshort\n'));
    expect(items.map(({ description }) => description)).toEqual(['a short ladder', 'a flat cap']);
  });

  it('warns of a second object of one name only if it is described otherwise', () => {
    expect(problems(ROOMS, `${OBJECTS}\nCAP\na flat cap\nLoft`)).toEqual([]);
    expect(problems(ROOMS, `${OBJECTS}\nCAP\na bottle cap\nLoft`)).toEqual([
      'MillObjects.txt:9 duplicate-item',
    ]);
  });

  it('reports synonyms that are lost', () => {
    expect(problems(ROOMS, OBJECTS, 'HOP\nA=B=C\n?=HELP\nGO=UP\nGO=UP\nGO=DOWN')).toEqual([
      'MillSynonyms.txt:1 bad-synonym',
      'MillSynonyms.txt:2 bad-synonym',
      'MillSynonyms.txt:6 duplicate-field',
    ]);
  });

  it('plays without an objects file that cannot be read', () => {
    expect(problems('Hut\n-\nx\n-----\nOUT: EXIT', '{\\rtf1 KEY}')).toEqual([
      'MillObjects.txt:- not-plain-text',
    ]);
  });

  it('does not take prose for a world because of its file name', () => {
    expect(problemsIn(filesOf('Chanterelles\nare yellow.', 'Mushrooms.txt'))).toEqual([
      '- no-story',
    ]);
  });
});

it('reports a name that comes to nothing, on its own line', () => {
  const rooms = 'Hut\n-\nWarm.\n-----\nOUT: EXIT\n\n\u202e\n-\nCold.\n-----\nOUT: EXIT';
  expect(problemsIn(worldOf(rooms, '\u202e\na cap\nHut', "'''=UP\nU='''"))).toEqual([
    '7 unnamed-vertex',
    'MillObjects.txt:1 bad-object',
    'MillSynonyms.txt:1 bad-synonym',
    'MillSynonyms.txt:2 bad-synonym',
  ]);
});

it.each([
  [
    'numbers',
    '//Place 0\n-1 1 2 -1\n4\nA stop.\nEND\n\n//Place 1\n0 2 2 -1\n3\nA kiosk.\nEND\n1 0 -1 0\n4',
  ],
  ['bars', '1|Hall|A long hall|2|0\n2|Yard|A wide yard|0|1'],
  ['names', 'Name: Hall\nNorth: Yard\n-----\nName: Yard\nSouth: Hall\n-----'],
  [
    'fields',
    ['Stop', 'Kiosk', 'Bench']
      .map((name) => `${name}\n-----\nSize: 4 m\nOwner: the town\nLit: no\n`)
      .join('\n'),
  ],
])('a Rooms.txt of another program’s %s is no story', (_name, text) => {
  expect(loadStory({ main: fileOf('Rooms.txt', text) }).problem.code).toBe('no-story');
});
