import { describe, expect, it } from 'vitest';
import { filesOf, linksOf, problemsIn } from '../formats/testing/readers';
import { load, say, sessionOf } from './testing/stories';

const problems = (...lines) => problemsIn(filesOf(lines.join('\n')));

describe('a story', () => {
  it('takes its settings from $story', () => {
    const $story = { title: 'Ebb', author: 'Ann', start: 'B', synonyms: { Nab: 'Pick up' } };
    expect(load({ $story, START: {}, B: {} }).story).toMatchObject({
      title: 'Ebb',
      author: 'Ann',
      start: 1,
      synonyms: new Map([['nab', 'pick up']]),
      hero: null,
    });
  });

  it.each([
    ['choices', { START: { adjacent: [{ to: null, verb: 'forced' }] } }],
    ['words', { START: { adjacent: [{ to: null, verb: 'out' }] } }],
    ['keys', { $map: [['START']], START: {} }],
    ['words', { $story: { controls: 'words' }, $map: [['START']], START: {} }],
  ])('has %s controls when it is %j', (controls, source) => {
    expect(load(source).story.controls).toBe(controls);
  });

  it('makes alike items of one name, and items of gifts', () => {
    const { story } = load({
      $items: { Coin: { description: 'a bent coin', carried: true } },
      START: { items: ['coin', 'COIN', 'old_broom'], actions: [{ verb: 'x', do: ['give egg'] }] },
    });
    expect(story.items.map((item) => item.description)).toEqual([
      'a bent coin',
      'an old broom',
      'an egg',
    ]);
    expect([story.carried, story.byId[0].items, story.brooms]).toEqual([[0], [0, 0, 1], [1]]);
  });

  it('joins neighbours on the map, except where a passage of its own stands', () => {
    const { story } = load({
      $map: [
        ['START', 'B'],
        [null, 'C'],
      ],
      START: { items: ['key'] },
      B: { adjacent: [{ verb: 'S', to: 'C', if: 'has key' }] },
      C: {},
    });
    expect(['START', 'B', 'C'].map((name) => linksOf(story, name))).toEqual([
      ['east>B'],
      ['south>C/key', 'west>START'],
      ['north>B'],
    ]);
  });

  it('fills in what a hero and a monster leave out', () => {
    const { story } = load({ START: { monster: [{ level: 2 }, { name: 'eel', damage: 4 }] } });
    expect(story.hero).toMatchObject({ hp: 10, damage: [1, 3], potions: 0, heal: 5 });
    expect(story.byId[0].monsters).toMatchObject([
      { name: 'monster', level: 2, hp: 6, damage: [1, 3] },
      { name: 'eel', level: 1, hp: 3, damage: [4, 4] },
    ]);
  });
});

describe('a story that does not hold together', () => {
  it('keeps a choice hidden when its condition is bad, and offers the rest', () => {
    const lines = [
      '{ "START": { "adjacent": [',
      '{ "to": "END", "if": "has lamp and" },',
      '{ "to": "END", "if": "has lamp" },',
      '{ "to": "END", "if": "visited ATTIC" },',
      '{ "to": "END", "if": "lit" },',
      '{ "to": "END", "do": ["gold + 1",',
      '"remove lamp"] } ] }, "END": { "text": "Out." } }',
    ];
    expect(problems(...lines)).toEqual([
      '2 bad-condition',
      '3 unknown-item',
      '4 missing-vertex',
      '5 flag-never-set',
      '6 bad-effect',
      '7 unknown-item',
    ]);
    const session = sessionOf(lines.join('\n'));
    expect(session.view().choices.map(({ key }) => key)).toEqual(['e']);
    expect(say(session, 'e').text).toContain('Out.');
  });

  it('plays on a ragged map', () => {
    const lines = [
      '{ "START": {}, "B": {}, "C": {}, "$map": [',
      '["START", "B"],',
      '["C"],',
      '["GONE", "B"] ] }',
    ];
    expect(problems(...lines)).toEqual([
      '1 no-ending',
      '3 ragged-map',
      '4 missing-vertex',
      '4 repeated-scene',
    ]);
    expect(linksOf(load(lines.join('\n')).story, 'START')).toEqual(['east>B', 'south>C']);
  });

  it('mends reversed damage and health below 1', () => {
    const lines = [
      '{ "$story": { "hero": { "hp": 0,',
      '"damage": [4, 2] } },',
      '"START": { "monster": [{},',
      '{ "hp": -2,',
      '"damage": [3, 1] }] } }',
    ];
    expect(problems(...lines)).toEqual([
      '1 bad-health',
      '2 reversed-damage',
      '4 bad-health',
      '5 reversed-damage',
    ]);
    const { story } = load(lines.join('\n'));
    expect(story.hero).toMatchObject({ hp: 10, damage: [2, 4] });
    expect(story.byId[0].monsters[1]).toMatchObject({ hp: 3, damage: [1, 3] });
  });

  it("does not let an effect change the hero's level", () => {
    const source =
      '{ "START": { "monster": {}, "actions": [{ "verb": "x", "do": ["level += 1"] }] } }';
    expect(problems(source)).toEqual(['1 bad-effect']);
  });

  it('falls back on START when the named start is missing', () => {
    const source = '{ "A": {},\n"$story": { "start": "GONE" }, "START": { "adjacent": ["A"] } }';
    expect([problems(source), load(source).story.start]).toEqual([['2 missing-vertex'], 1]);
  });
});
