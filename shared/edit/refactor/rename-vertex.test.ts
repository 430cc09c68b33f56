import { describe, expect, test } from 'vitest';
import { templateTexts } from '../testing/templates';
import { renameVertex } from './refactorings';
import { edited, loadTexts } from './testing/texts';

const attempt = (texts, from, to) => renameVertex(texts, loadTexts(texts), from, to);
const renamed = (main, from, to) => edited({ main }, attempt({ main }, from, to)).main;

describe('pipe text', () => {
  test('changes the name and its links in any capitals, and no prose', () => {
    expect(
      renamed('MILL\nSTART |  mill ,MILLS| MILL, a| MILL\n MILL|MILL|MILL', 'Mill', 'OLD MILL'),
    ).toBe('MILL\nSTART |  OLD MILL ,MILLS| MILL, a| MILL\n OLD MILL|OLD MILL|MILL');
  });

  test('keeps a name with a comma whole', () => {
    const story = 'START| YES, PLEASE, YES| x\nYES, PLEASE|| y\nYES|| z';
    expect(renamed(story, 'YES', 'NO')).toBe('START| YES, PLEASE, NO| x\nYES, PLEASE|| y\nNO|| z');
    expect(renamed(story, 'YES, PLEASE', 'OK')).toBe('START| OK, YES| x\nOK|| y\nYES|| z');
  });

  test('counts positions in the text as typed, not as cleaned', () => {
    const story = 'START| cafe\u0301\u00a0bar| \u200b😀\ncafé bar|| x';
    expect(renamed(story, 'café bar', 'INN')).toBe('START| INN| \u200b😀\nINN|| x');
  });

  test('may mend a link by taking the name that it lacks', () => {
    expect(renamed('START| CELLAR| x\nCELAR|| y', 'CELAR', 'CELLAR')).toBe(
      'START| CELLAR| x\nCELLAR|| y',
    );
  });

  test('cannot move the start', () => {
    expect(() => renamed('START| A| x\nA|| y', 'START', 'B')).toThrow(/begins at the page named/);
    expect(() => renamed('B| A| x\nA|| y', 'A', 'START')).toThrow(/begins at the page named/);
    expect(renamed('B| A| x\nA| B| y', 'B', 'START')).toBe('START| A| x\nA| START| y');
  });
});

describe('JSON', () => {
  test("changes an action's to, and at in every rule, but not an item or a topic", () => {
    const story = (name, inRule) => `{
      "$story": { "actions": [{ "verb": "hall", "if": "at ${inRule}", "to": "${name}" }] },
      "START": { "items": ["HALL"], "dark": "HALL at ${inRule}", "actions": [{ "verb": ["ask"],
        "target": "HALL", "topic": "HALL", "do": ["put HALL at ${inRule}"], "to": "${name}" }] },
      "${name}": { "dark": true } }`;
    expect(renamed(story('HALL', 'HALL'), 'HALL', 'BIG HALL')).toBe(
      story('BIG HALL', '\\"BIG HALL\\"'),
    );
  });

  test('changes links, the map, the start and conditions, and nothing else', () => {
    const story = (name, inRule) => `{ // "HALL"
      "$story": { "start": "${name}", "title": "HALL", "synonyms": { "if": "clean HALL" },
        "actions": [{ "verb": "hum", "if": "visited ${inRule}", "say": "visited HALL" }] },
      "$items": { "HALL": {} }, "$map": [["${name}", /* "HALL" */ "YARD"]],
      "${name}": { "text": "HALL
        \\"HALL\\"", "items": ["HALL"], "adjacent": "${name}" },
      "YARD": { "details": [{ "if": "(clean ${inRule})or has HALL and HALL", "text": "HALL" }],
        "adjacent": ["${name}", { "to": "${name}", "label": "HALL", "do": ["set HALL"], },] } }`;
    expect(renamed(story('HALL', 'hall'), 'HALL', 'BIG HALL')).toBe(
      story('BIG HALL', '\\"BIG HALL\\"'),
    );
  });

  test('reads and writes escapes, numbers and quoted names', () => {
    const story = `{"START":{"adjacent":[7,"\\u0037",{"to":7,"if":"visited '7' or clean 7"}]},"7":{}}`;
    expect(renamed(story, '7', 'or')).toBe(
      `{"START":{"adjacent":["or","or",{"to":"or","if":"visited 'or' or clean \\"or\\""}]},"or":{}}`,
    );
    expect(renamed(story, '7', '8')).toContain('[8,"8",{"to":8');
  });

  test.each([
    [
      '{\n  // First.\n  "START": {}\n}',
      '{\n  "$story": { "start": "A" },\n  // First.\n  "A": {}\n}',
    ],
    ['{ "$story": {}, "START": {} }', '{ "$story": { "start": "A" }, "A": {} }'],
    ['{"START":{},"$story":{"title":"T"}}', '{"A":{},"$story":{"start": "A","title":"T"}}'],
  ])('says where play begins once START is renamed in %j', (before, after) => {
    expect(renamed(before, 'START', 'A')).toBe(after);
  });

  test('keeps the start when another vertex becomes START', () => {
    expect(renamed('{ "A": { "adjacent": ["B"] }, "B": {} }', 'B', 'START')).toContain(
      '"start": "A"',
    );
  });
});

describe('rooms', () => {
  const world = (name) => ({
    main: `Yard\nShed\nShed\nIN: Shed\n-----\nIN: ${name}/Shed\nUP ${name}\n\n${name}\n-\nA shed.\n-----\nOUT: Yard`,
    objects: `Shed\nShed\n${name}\n\nRAKE\na rake\nYard\n`,
  });

  test("changes passages and objects' rooms, but no title, key or description", () => {
    expect(edited(world('Shed'), attempt(world('Shed'), 'Shed', 'Tool shed'))).toEqual(
      world('Tool shed'),
    );
  });

  test('knows a room number with zeros in front, and a key with no slash', () => {
    expect(renamed('1\nOne\n-----\nUP 02 KEY\nIN 2/KEY\n\n2\nTwo\n-----\nOUT 0', '2', '12')).toBe(
      '1\nOne\n-----\nUP 12 KEY\nIN 12/KEY\n\n12\nTwo\n-----\nOUT 0',
    );
  });
});

describe('Twee', () => {
  test('changes the names that Harlowe’s macros go to, and no other text', () => {
    const story = (name) =>
      `:: Start\n(if: (history:) contains "${name}")[(goto: "${name}")](link-goto: "Hut", '${name}')(print: "Hut")\n:: ${name}\nx`;
    expect(renamed(story('Hut'), 'Hut', 'Shed')).toBe(story('Shed'));
  });

  test('changes every form of link, and keeps what the player reads', () => {
    const story = `:: Start\nCave [[cave]] [[Cave->Cave]] [[ Cave <-in]] [[a|b|Cave][$x to 1]] [[Cave->Start]]
:: Cave [dark] {"position":"1,1"}\n[[Cave\n:: Code [script]\n[[Cave]]`;
    expect(renamed(story, 'Cave', 'Pit {1}')).toBe(
      `:: Start\nCave [[cave->Pit {1}]] [[Cave->Pit {1}]] [[Pit {1}<-in]] [[a|b|Pit {1}][$x to 1]] [[Cave->Start]]
:: Pit \\{1\\} [dark] {"position":"1,1"}\n[[Cave\n:: Code [script]\n[[Cave]]`,
    );
  });

  test.each([
    [':: StoryData\n{"start":"Start"}\n::Start\nx', ':: StoryData\n{"start":"A"}\n::A\nx'],
    [
      ':: StoryData\n{\n  "zoom": 1\n}\n::Start',
      ':: StoryData\n{\n  "start": "A",\n  "zoom": 1\n}\n::A',
    ],
    [':: StoryData\n\n::Start', ':: StoryData\n{ "start": "A" }\n\n::A'],
    [':: Start\nx', ':: StoryData\n{ "start": "A" }\n\n:: A\nx'],
  ])('says where play begins once Start is renamed in %j', (before, after) => {
    expect(renamed(before, 'Start', 'A')).toBe(after);
  });
});

test.each([
  ['choices', 'SHAKE', ' ', /empty/],
  ['choices', 'SHAKE', 'hedge', /"HEDGE" is already taken/],
  ['choices', 'SHAKE', 'A|B', /"A\|B".*a bar/],
  ['choices', 'SHAKE', 'HEDGE, START', /would not read the same/],
  ['choices', 'ATTIC', 'LOFT', /Nothing in the story is named "ATTIC"/],
  ['items', 'BENCH', '$5', /starts with \$/],
  ['rooms', 'Island', 'Exit', /end the game/],
  ['rooms', 'Island', 'This/That', /slash/],
  ['rooms', 'Island', '-----', /would not read the same/],
  ['twee', 'Office', 'A->B', /signs/],
  ['twee', 'Office', 'StoryTitle', /special passage/],
  ['twee', 'Office', 'https://example.com', /web address/],
])('in the %s template, %s cannot become %j', (id, from, to, reason) => {
  expect(attempt(templateTexts(id), from, to)).toEqual({
    refused: expect.stringMatching(reason),
  });
});

test('refuses a name that is defined twice', () => {
  expect(() => renamed('START| A| x\nA|| y\nA|| z', 'A', 'B')).toThrow(/defined twice/);
});

test("may change only a name's capitals, or nothing", () => {
  expect(renamed('START| A| x\nA|| y', 'A', 'a')).toBe('START| a| x\na|| y');
  expect(attempt({ main: 'START|| x' }, 'START', 'START')).toEqual({ edits: {} });
});

test("a rename reaches a vertex's and a monster's effects, and no counter of that name", () => {
  const story = (name) =>
    JSON.stringify({
      $counters: { den: {} },
      START: {
        text: '{den}',
        items: ['bone'],
        do: [`put bone at ${name}`, 'den = den + roll 1 to 6'],
        monster: [{ do: [`put bone at ${name}`] }],
      },
      [name]: {},
    });
  expect(renamed(story('DEN'), 'DEN', 'LAIR')).toBe(story('LAIR'));
});
