import { parseTwee, Story as TwineStory } from 'extwee';
import { describe, expect, it } from 'vitest';
import { reportOn } from '../../check/report/report';
import { changeStory } from '../../edit/change-story';
import { convert } from '../../edit/convert/convert';
import { loadTexts } from '../../edit/load-texts';
import { Adviser } from '../../explorer/advise';
import { Session } from '../../play/session/session';
import { load, say } from '../../story/testing/stories';
import { applyChanges } from '../texts';

const HEADING = `:: StoryTitle\nTide\n\n:: StoryData
{ "ifid": "6B1F0C52-7A31-4E0D-9C55-0A1B2C3D4E5F", "format": "Harlowe", "start": "Start" }\n\n`;
const twee = (text) => load(HEADING + text, 'tide.twee');
const own = (json) => `:: StoryWayfork\n${json}\n\n`;
const problemsOf = ({ diagnostics }) => diagnostics.map(({ code, line }) => [code, line]);

const SHOWN = own('{ "show": { "$nerve": "Nerve", "$name": "Name" }, "inventory": "$bag" }');
const BOAT = `:: Start
(set: $bag to (a:), $name to "Mo")[[Shed]]
:: Shed
(set: $nerve to it + 1, $bag to (a: "an oar", (dm: "name", "rope", "weight", 2)))[[Shed]] [[Sea]]
:: Sea [win]
Away.`;

describe('reading StoryWayfork', () => {
  it('takes the cover and the look, and makes no page', () => {
    const json = '{ "cover": "a.png", "look": { "background": "navy", "hide": ["map"], }, }';
    const { story, diagnostics } = twee(`${own(json)}:: Start\nHello.`);
    expect([...story.vertices.keys()]).toEqual(['Start']);
    expect(story).toMatchObject({ cover: 'a.png', look: { background: '#000080', hide: ['map'] } });
    expect(diagnostics).toEqual([]);
  });

  it('is not taken for a page or a macro in a published page', () => {
    const html = `<tw-storydata name="T" startnode="2" format="SugarCube">
<tw-passagedata pid="1" name="StoryWayfork">{ &quot;cover&quot;: &quot;(set: a).png&quot;,
"look": { "text": "inky" } }</tw-passagedata>
<tw-passagedata pid="2" name="One">Hi.</tw-passagedata></tw-storydata>`;
    const loaded = load(html, 't.html');
    expect(loaded.story).toMatchObject({ cover: '(set: a).png', hasMacros: false });
    expect([loaded.story.byId.length, problemsOf(loaded)]).toEqual([1, [['bad-colour', 3]]]);
  });

  it('is read and edited in any file of a project', () => {
    const main = ':: StoryIncludes\nown.twee\n\n:: Start\nHello.\n';
    const texts = { main, './own.twee': own('{ "cover": "a.png", "mood": 1 }') };
    const { story, diagnostics } = loadTexts('t.twee', texts);
    expect([story.cover, diagnostics]).toMatchObject(['a.png', [{ file: 'own.twee', line: 2 }]]);
    const edit = { type: 'set-field', path: ['$story', 'cover'], value: 'b.png' };
    expect(Object.keys(changeStory('t.twee', texts, edit).edits)).toEqual(['./own.twee']);
  });

  it.each([
    ['{\n"cover": "a.png"\n"look": {} }', 'bad-story-wayfork', 10],
    ['["cover"]', 'bad-story-wayfork', 8],
    ['{\n"covr": "a.png" }', 'unknown-field', 9],
    ['{ "look": {\n"layout": "book" } }', 'wrong-type', 9],
    ['{ "show": {\n\n"$nerv": "Nerve" } }', 'unknown-variable', 10],
    ['{ "show": ["$nerve"] }', 'wrong-type', 8],
  ])('reports %j at its line, and plays on', (json, code, line) => {
    const loaded = twee(own(json) + BOAT);
    expect(problemsOf(loaded)).toEqual([[code, line]]);
    expect(say(new Session(loaded.story), 'a', 'b').text).toBe('Away.');
  });
});

describe('shown variables and the inventory', () => {
  it('follow the game in the view, `stats` and `inventory`', () => {
    const session = new Session(twee(SHOWN + BOAT).story);
    expect(say(session, 'stats').text).toBe('Nerve: 0\nName: Mo\n\nYou are empty-handed.');
    expect(say(session, 'a', 'inventory').text).toBe('You are carrying an oar and rope.');
    expect(say(session, 'drop rope').text).toMatch(/only its own choices/);
    expect(session.view()).toMatchObject({
      inventory: [{ name: 'an oar' }, { name: 'rope' }],
      counters: [{ name: '$nerve', label: 'Nerve', value: 1 }, { value: 'Mo' }],
    });
  });

  it.each([BOAT, ':: Start\nYou hold a key. [[Start]]'])('are not denied if unnamed', (text) => {
    expect(say(new Session(twee(text).story), 'inventory').text).toMatch(/^This story has no list/);
  });

  it('give the explorer no more states', () => {
    const [shown, plain] = [SHOWN + BOAT, BOAT].map((text) => reportOn(twee(text)));
    expect([shown.complete, shown.states]).toEqual([true, plain.states]);
  });
});

describe.each([
  ['plain links', ''],
  ['macros', '(set: $a to 1)'],
])('the tags win and lose, in a story of %s', (_, macro) => {
  const fork = (rest) => twee(`:: Start\n${macro}[[Rocks]] [[Bay]]\n:: Bay\n[[Home]]\n${rest}`);
  const hintIn = ({ story }, ...before) => {
    const adviser = new Adviser(story);
    const advise = ({ states, goal }) => adviser.advise(states, goal);
    return say(new Session(story, { advise }), ...before, 'hint', 'hint').text;
  };

  it('end the game as a win or a loss, and set the goal', () => {
    const loaded = fork(':: Rocks [lose]\nCrunch.\n:: Home [warm win]\nTea.');
    const session = new Session(loaded.story);
    say(session, 'b', 'a');
    expect(session.view()).toMatchObject({ status: 'ended', ending: 'win' });
    expect(reportOn(loaded)).toMatchObject({ goal: ['Home'], goalReachable: 'yes' });
    expect(hintIn(loaded)).toContain('Bay');
  });

  it('count where the passage has links, which can still be taken', () => {
    const loaded = fork(`:: Rocks [lose]\nCrunch. [[Swim->Bay]]
:: Home [win]\nTea. [[Try again->Start]] [[Credits]]\n:: Credits\nBy Mo.`);
    const session = new Session(loaded.story);
    expect(say(session, 'a').text).toMatch(/You have lost\.$/);
    expect(say(session, 'a', 'a').text).toMatch(/You have won\.$/);
    expect(say(session, 'b').text).toBe('By Mo.');
    const { goal, diagnostics, endings } = reportOn(loaded);
    expect([goal, diagnostics]).toEqual([['Home'], []]);
    expect(endings.map(({ reachable }) => reachable)).toEqual(['yes', 'yes', 'yes']);
    expect(hintIn(loaded)).toContain('Bay');
  });

  it('keep hints away from a loss that play goes on from, unless the win needs it', () => {
    const home = ':: Home [win]\nTea.\n:: Rocks [lose]\nCrunch. [[Swim->Home]]';
    const start = `:: Start\n${macro}[[Slide]] [[Bay]]\n:: Slide\n[[Rocks]]\n${home}`;
    const loaded = twee(`${start}\n:: Bay\n[[Cove]]\n:: Cove\n[[Quay]]\n:: Quay\n[[Home]]`);
    expect(hintIn(loaded)).toContain('Bay');
    expect(hintIn(loaded, 'a')).toContain('out of reach from here. Rewind');
    expect(hintIn(loaded, 'a', 'a')).toContain('Swim');
    expect(hintIn(twee(`${start}\n:: Bay\nSand.`))).toContain('Slide');
  });
});

it('judges traps against the tagged win', () => {
  const text = (tag) => `:: Start\n(set: $oar to true)[[Burn the oar->Fire]] [[Boat]]
:: Fire\n(set: $oar to false)[[Boat]]
:: Boat\n(if: $oar)[ [[Row->Home]] ] [[Drift]] [[Look]]
:: Look\n[[Boat]]\n:: Drift\nLost.\n:: Home ${tag}\nTea.`;
  expect(reportOn(twee(text(''))).traps).toEqual([]);
  expect(reportOn(twee(text('[win]'))).traps).toHaveLength(1);
});

it.each(['(display: "End")', '(goto: "End")'])('ignores a tag that %s only passes', (macro) => {
  const end = macro.includes('goto') ? '(after: 2s)[(goto: "Credits")]' : 'Tea.';
  const report = reportOn(twee(`:: Start\n${macro}\n:: End [win]\n${end}\n:: Credits\nBy Mo.`));
  expect(report.diagnostics.map(({ code }) => code)).toContain('passed-ending');
  expect(report.goalReachable).toBe('yes');
});

describe('editing', () => {
  function edited(main, path, value) {
    const { edits, refused } = changeStory('t.twee', { main }, { type: 'set-field', path, value });
    return refused ?? applyChanges(main, edits.main ?? []);
  }
  const PLAIN = `${HEADING}:: Start {"position":"100,100"}\nHello.\n`;

  it('adds the passage with its first field, and removes it with its last', () => {
    const text = edited(PLAIN, ['$story', 'cover'], '[[a]].png');
    expect(text).toContain(
      ':: StoryWayfork {"position":"100,300"}\n{\n  "cover": "[\\u005ba]].png"\n}\n\n',
    );
    expect(parseTwee(text)).toBeInstanceOf(TwineStory);
    expect(edited(text, ['$story', 'cover'], undefined)).toBe(PLAIN);
  });

  it('keeps the layout, the comments and the unknown fields', () => {
    const text = PLAIN + own('{"look":{"text":"red"}, /* mine */ "mood":1}');
    expect(edited(text, ['$story', 'look', 'text'], 'tan')).toBe(text.replace('red', 'tan'));
  });

  it('leaves broken JSON for the author', () => {
    expect(edited(PLAIN + own('{ look'), ['$story', 'cover'], 'a.png')).toMatch(/cannot be read/);
  });

  it.each([
    [':: Start', 'win', ':: Start [win]'],
    [':: Start [Win]', undefined, ':: Start'],
    ['::Start [a win] {"size":"1,1"}', 'lose', '::Start [a lose] {"size":"1,1"}'],
    [':: Start {"size":"1,1"}', 'win', ':: Start [win] {"size":"1,1"}'],
  ])('retags %s', (header, ending, expected) => {
    expect(edited(`${header}\nHi.\n`, ['Start', 'ending'], ending)).toBe(`${expected}\nHi.\n`);
  });
});

describe('conversion', () => {
  const story = (adjacent) => ({
    $story: { title: 'T', cover: 'a.png', look: { text: '#777', font: 'mono', hide: ['map'] } },
    START: { text: 'Go.', adjacent: ['WON', 'LOST'] },
    WON: { text: 'Yes.', ending: 'win', adjacent },
    LOST: { text: 'No.', ending: 'lose' },
  });

  it('carries the look, the cover and the endings to Twee and back', () => {
    const { text } = convert(load(story([])), 'twee');
    const back = JSON.parse(convert(load(text, 't.twee'), 'json').text);
    expect(back).toMatchObject({ ...story([]), START: {} });
  });

  it("notes an ending's link to the start, and refuses any other", () => {
    expect(convert(load(story(['START'])), 'twee').notes).toEqual([expect.stringMatching(/"WON"/)]);
    expect(convert(load(story(['LOST'])), 'twee').refused).toEqual([
      expect.stringMatching(/"WON"/),
    ]);
  });
});
