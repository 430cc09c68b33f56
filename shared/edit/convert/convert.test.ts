import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parseTwee } from 'extwee';
import { describe, expect, it } from 'vitest';
import { readStory } from '../../../node/files/read-story';
import { applyChanges } from '../../formats/texts';
import { Session } from '../../play/session/session';
import { open, worldOf } from '../../formats/testing/readers';
import { load } from '../../story/testing/stories';
import { renameVertex } from '../refactor/refactorings';
import { differences } from './compare-stories';
import { convert } from './convert';

const as = (target, source) => convert(load(source), target);
const refusals = (target, source) => as(target, source).refused.join('\n');
const ifidIn = (source) => parseTwee(as('twee', source).text).IFID;

const PIPE = `Low Tide

START| PIER, SAND [wet]| Gulls. Do you a) walk the pier or b) dig?

PIER| START| It ends.

Nothing else does.

SAND [wet]|| A coin | a crab.
`;
const TWEE = ':: START\nGulls.\n\n[[Walk->Pier]]\n[[Wait here->START]]\n\n:: Pier\nIt ends.\n';

describe('convert', () => {
  // Harlowe 3.3.9 shows each of these as the text on the left.
  it.each([
    ['Pay $tip or $5, my_key', 'Pay &#36;tip or $5, my&#95;key'],
    ['A [[sign]] {so}', 'A &#91;&#91;sign&#93;&#93; &#123;so&#125;'],
    ['Type <<set $x to 1>> (if: 1)', 'Type &#60;&#60;set &#36;x to 1>> &#40;if: 1)'],
    ['*3* &amp; <b> `a`', '&#42;3&#42; &#38;amp; &#60;b> &grave;a&grave;'],
    ["''a //b ~~c ^^d", "&#39;'a &#47;/b &#126;~c &#94;^d"],
    ['0. a\n==>\n# b\n:: c\\\n---', '&#48;. a\n&#61;=>\n&#35; b\n&#58;: c&#92;\n&#45;--'],
    ['One.  Two.\n  three', 'One.  Two.\n&nbsp;&nbsp;three'],
  ])('keeps %j as text in Twee', (text, written) => {
    const twee = as('twee', { START: { text } }).text;
    expect(parseTwee(twee)).toMatchObject({ format: 'Harlowe', passages: [{ text: written }] });
    expect(JSON.parse(as('json', twee).text).START.text).toBe(text);
  });

  it.each([
    ['A->B', 'A-&#62;B'],
    ['*Star*', '&#42;Star&#42;'],
    ['WATER_SPORTS', 'WATER&#95;SPORTS'],
  ])('spells a link to %j so that Harlowe finds it, and says so', (name, spelt) => {
    const { text, notes } = as('twee', {
      START: { adjacent: [{ to: name, label: 'go' }] },
      [name]: {},
    });
    expect(text).toContain(`[[go->${spelt}]]`);
    expect(notes).toEqual([expect.stringContaining(spelt)]);
    const session = new Session(load(text).story);
    session.send('a');
    expect(session.view().at).toBe(name);
  });

  it('writes Twee in which such a name can still be renamed', () => {
    const { text } = as('twee', 'START| SEA_WALL| Go.\nSEA_WALL|| Wet.');
    const { edits } = renameVertex({ main: text }, load(text), 'SEA_WALL', 'Quay');
    expect(applyChanges(text, edits.main)).toContain('->Quay]]\n\n:: Quay\n');
  });

  it('makes links of lettered options where they stand', () => {
    expect(as('twee', PIPE).text.split(/^}\n\n/m)[1]).toBe(`:: START
Gulls. Do you a) [[walk the pier->PIER]] or b) [[dig->SAND &#91;wet&#93;]]?

:: PIER
It ends.

Nothing else does.

[[Continue->START]]

:: SAND \\[wet\\]
A coin | a crab.
`);
  });

  it.each(['json', 'twee'])('brings pipe text back from %s to the letter', (target) => {
    expect(as('pipe', as(target, PIPE).text).text).toBe(PIPE);
  });

  it('writes lettered options for links, and takes them away again', () => {
    const { text } = as('pipe', TWEE);
    expect(text).toBe('START| Pier, START| Gulls.\n\na) Walk\n\nb) Wait here\n\nPier|| It ends.\n');
    expect(as('twee', text).text).toContain(TWEE);
  });

  it('writes plain JSON, in the order of the source', () => {
    expect(as('json', 'START| 2,| Up.\n2|| Top.').text).toBe(`{
  "START": {
    "text": "Up.",
    "adjacent": ["2"]
  },
  "2": {
    "text": "Top.",
    "adjacent": []
  }
}
`);
  });

  it('keeps broken links, and mends capitals for Twine, which needs them exact', () => {
    const { text } = as('twee', 'START| GONE, end| x\nEND|| y');
    expect(text).toContain('[[Gone->GONE]]\n[[End->END]]');
  });

  it('writes a Twee page that only offers to play again', () => {
    const twee = ':: Start\n[[End]]\n:: End\nOver.\n[[Play again->Start]]';
    expect(load(as('json', twee).text).story.vertices.get('End').playsAgain).toBe(true);
  });

  it('says what the author will find different', () => {
    const twee = ':: StoryAuthor\nMo\n:: Start [dark]\nOne\ntwo\n[[Run!->Start]]';
    expect(as('pipe', twee).notes).toEqual(
      ['author', 'starts at "Start"', 'paragraph', 'button', 'tags'].map((words) =>
        expect.stringContaining(words),
      ),
    );
    expect(as('pipe', '{"START": {} /* soon */}').notes.join()).toContain('comments');
  });

  it('merges the objects of a world that are alike, unless several are carried', () => {
    const hut = 'Hut\n-\nWarm.\n-----\nOUT: EXIT';
    const coins = (...places) =>
      convert(open(worldOf(hut, places.map((at) => `COIN\na penny\n${at}`).join('\n\n'))), 'json');
    expect(JSON.parse(coins('Hut', 'PLAYER', 'Hut').text)).toMatchObject({
      $items: { COIN: { description: 'a penny', carried: true } },
      Hut: { items: ['COIN', 'COIN'] },
    });
    expect(coins('PLAYER', 'PLAYER').refused.join()).toContain('more than one "COIN"');
  });

  const folder = path.resolve(import.meta.dirname, '../../../stories');
  it.each(readdirSync(folder).filter((name) => name.endsWith('.json')))(
    'keeps all of %s',
    (name) => {
      const source = readStory(path.join(folder, name));
      expect(load(convert(source, 'json').text, name).story).toEqual(source.story);
    },
  );
});

describe('convert refuses', () => {
  it.each([
    [{ items: ['mop'], dirty: true }, 'items and a dirty floor'],
    [{ short: 'Here' }, 'a short description'],
    [{ details: [{ text: 'y' }] }, 'details'],
    [{ actions: [{ verb: 'hum' }] }, 'actions'],
    [{ monster: {} }, 'a monster'],
    [{ adjacent: [{ to: 'START', verb: 'up' }] }, 'a passage with a verb'],
    [{ adjacent: [{ to: 'START', if: 'lit' }] }, 'a link with a condition'],
    [{ adjacent: [{ to: 'START', do: ['set lit'] }] }, 'a link with effects'],
    [{ adjacent: [{ to: null }] }, 'a link that ends the game'],
  ])('%j in a format of plain links', (fields, words) => {
    for (const target of ['pipe', 'twee']) {
      expect(refusals(target, { START: fields })).toContain(`"START" has ${words}, which`);
    }
  });

  it.each([
    ['pipe', { START: {}, $story: { hero: {}, synonyms: { a: 'b' } } }, 'a hero and synonyms'],
    ['pipe', { START: { ending: 'win' } }, 'an ending marked "win"'],
    ['pipe', { START: {}, 'A|B': {} }, '"A|B" has a bar in its name'],
    ['pipe', { START: { text: 'x\n\ny|z' } }, '"START" has a bar after'],
    ['pipe', { START: {}, B: {}, $story: { start: 'B' } }, 'starts at "B"'],
    [
      'pipe',
      ':: Start\n[[Plan b) it is->Start]] [[No->Start]] [[a) x->Start]]',
      '"Start" has a choice',
    ],
    ['pipe', { START: { adjacent: ['A, B'] }, A: {}, B: {}, 'A, B': {} }, 'links of "START"'],
    ['twee', 'START|| x\nStoryInit|| y', '"StoryInit" has the name'],
    ['json', 'START|| x\n$5|| y', '"$5" has a name'],
  ])('as %s, %j', (target, source, words) => {
    expect(refusals(target, source)).toContain(words);
  });

  it.each([
    ['START|| x\nEND| y', ':2: error one-bar'],
    ['START|| x\nSTART|| y', 'duplicate-vertex'],
    [{ START: { txet: 'x' } }, '"txet"'],
    [':: Start\n<<set $x to 1>>', 'uses-macros'],
    [':: Start\n:: Look [widget]\np {}', '"Look"'],
  ])('a source that was not read whole: %j', (source, words) => {
    expect(refusals('json', source)).toContain(words);
  });

  describe('a field that its writer has never heard of', () => {
    const withField = (place) => {
      const loaded = load({ START: { text: 'x', adjacent: [{ to: 'START', label: 'Continue' }] } });
      const { draft } = loaded;
      const [{ fields }] = draft.vertices;
      const places = { draft, settings: draft.settings, vertex: fields, link: fields.adjacent[0] };
      places[place].weather = false;
      return loaded;
    };

    it.each([
      ['draft', 'The story has the field "weather"', ['pipe', 'twee', 'json']],
      ['settings', 'The story has the field "weather"', ['pipe', 'twee']],
      ['vertex', '"START" has the field "weather"', ['pipe', 'twee']],
      ['link', '"START" has the field "adjacent.weather"', ['pipe', 'twee']],
    ])('in the %s', (place, words, targets) => {
      for (const target of targets) {
        expect(convert(withField(place), target).refused).toEqual([expect.stringContaining(words)]);
      }
    });

    it.each(['settings', 'vertex', 'link'])('except in the %s, which JSON copies', (place) => {
      expect(convert(withField(place), 'json').text).toContain('"weather": false');
    });

    it('or that did not come back in the copy', () => {
      const loaded = load('START|| x');
      loaded.story.byId[0].weather = 'rain';
      expect(convert(loaded, 'json').refused.join()).toContain('the weather of "START"');
    });
  });

  it('nothing that goes without saying', () => {
    const START = { text: 'x', dirty: false, items: [], monster: [], short: '' };
    const story = { $story: { controls: 'choices', synonyms: {} }, $items: {}, START };
    expect(as('pipe', story).text).toBe('START|| x\n');
  });

  it('by comparing names, whatever their numbers', () => {
    const { story } = load('START| A| x\nA|| y');
    expect(differences(story, load('A|| y\nSTART| A| x').story)).toEqual([]);
    expect(differences(story, load('START| B| z\nB|| y').story)).toEqual([
      'the text and links of "START"',
      'the name "A"',
    ]);
  });
});

describe('the IFID', () => {
  it('is a version 4 UUID in capitals, which outlasts edits but not a new opening', () => {
    expect(ifidIn(PIPE)).toMatch(
      /^[\dA-F]{8}-[\dA-F]{4}-4[\dA-F]{3}-[89AB][\dA-F]{3}-[\dA-F]{12}$/,
    );
    expect(ifidIn(`${PIPE}MORE|| x`)).toBe(ifidIn(PIPE));
    expect(ifidIn(PIPE.replace('Gulls', 'Terns'))).not.toBe(ifidIn(PIPE));
  });

  it('is kept from a Twee source', () => {
    expect(ifidIn(as('twee', PIPE).text.replace('Gulls', 'Terns'))).toBe(ifidIn(PIPE));
  });
});

const corpus = process.env.WAYFORK_CORPUS;

describe.skipIf(!corpus)('the corpus that WAYFORK_CORPUS names', () => {
  const read = (name) => readStory(path.join(corpus, name));

  it.each(['named', 'numbered'])("has a %s Crowther's cave that is won as JSON", (dialect) => {
    const source = read(`rooms/${dialect}/CrowtherRooms.txt`);
    const [original, copy] = [source, load(convert(source, 'json').text)].map(
      ({ story }) => new Session(story),
    );
    const commands = readFileSync(path.join(corpus, 'rooms/crowther-win.txt'), 'utf8');
    for (const line of commands.trim().split(/\r?\n/)) {
      expect(copy.send(line)).toEqual(original.send(line));
    }
    expect(copy.view()).toMatchObject({ status: 'ended', at: expect.stringMatching(/Victory|77/) });
  });

  it('has link stories that all convert', () => {
    const pipes = readdirSync(path.join(corpus, 'pipe')).map((name) => `pipe/${name}`);
    const results = [...pipes, 'twee/knight.twee'].flatMap((name) =>
      ['pipe', 'json', 'twee'].map((target) => convert(read(name), target)),
    );
    expect(results.filter((result) => 'refused' in result)).toEqual([]);
  });
});
