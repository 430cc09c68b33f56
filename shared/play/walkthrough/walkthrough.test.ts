import { describe, expect, it } from 'vitest';
import { load, say, sessionOf } from '../../story/testing/stories';
import { acceptWalkthrough } from './accept';
import { parseWalkthrough } from './parse';
import { recordGame, recordRoute } from './record';
import { runWalkthrough } from './run';

const house = (hall = 'A long hall, with a stuffed bear in it.', changes = {}) => ({
  $story: { start: 'PORCH' },
  PORCH: {
    text: 'A cold porch, open to the rain.',
    items: ['lamp'],
    adjacent: [{ verb: 'north', to: 'HALL' }],
  },
  HALL: {
    text: hall,
    adjacent: [
      { verb: 'south', to: 'PORCH' },
      { verb: 'down', to: 'VAULT', if: 'has lamp', locked: 'It is too dark down there.' },
    ],
  },
  VAULT: { text: 'Gold, as far as the lamp can reach.', adjacent: [], ending: 'win' },
  ...changes,
});
const storyOf = (source) => load(source).story;
const failureOf = (source, text) => runWalkthrough(storyOf(source), text).failure;
const commandsIn = (text) => text.match(/(?<=^> ).*/gm);

describe('reading', () => {
  it('ignores spacing and comments, and counts every line', () => {
    expect(
      parseWalkthrough('#note\n Seed:7 \n\n>north \n# why\n  a   bear\n#1 fan\nseed: 2'),
    ).toEqual({
      seed: 7,
      steps: [
        {
          command: { line: 4, text: 'north' },
          expected: [
            { line: 6, text: 'a bear' },
            { line: 7, text: '#1 fan' },
            { line: 8, text: 'seed: 2' },
          ],
        },
      ],
    });
  });

  it.each([
    ['\nseed: lucky\n> n', 2, 'whole number'],
    ['seed:\n> n', 1, 'whole number'],
    ['seed: 1\nseed: 2\n> n', 2, 'twice'],
    ['\nA porch\n> n', 2, 'before any command'],
    ['> n\n>  \n', 2, 'no command after'],
    ['seed: 1\n', 1, 'no commands'],
    ['', 1, 'no commands'],
  ])('gives the line and the reason for %j', (text, line, words) => {
    expect(failureOf(house(), text)).toEqual({ line, reason: expect.stringContaining(words) });
  });
});

describe('running', () => {
  const WIN = '> take lamp\n> n\n> d\n';

  it.each([
    ['text whatever its spacing', '> n\nlong hall,   with\nbear'],
    ['a refusal that is expected', '> n\n> d\ntoo dark'],
    ['a question and its answer', '> examine\nwhat?\n> lamp'],
    ['an undo after the end', `${WIN}You have won\n> undo\n> s`],
    ['a save and a restore', '> save\n> take lamp\n> restore\n> take lamp\nTaken.'],
  ])('passes %s', (_, text) => {
    expect(failureOf(house('A long\nhall, with a bear.'), text)).toBeNull();
  });

  it.each([
    [
      '> n\nhall\nwolf\n> xyz',
      { line: 3, step: 0, expected: 'wolf', got: expect.stringContaining('bear') },
    ],
    ['> n\nbear\nhall', { line: 3, reason: expect.stringContaining('another order') }],
    ['> n\nbear\nbear', { line: 3 }],
    ['> n\n> d', { line: 2, step: 1, reason: '"d" was refused.' }],
    ['> frobnicate', { reason: '"frobnicate" was not understood.' }],
    ['> restore', { reason: '"restore" was refused.' }],
    [`${WIN}> look`, { line: 4, reason: 'The game was over before "look".' }],
  ])('fails %j', (text, failure) => {
    expect(failureOf(house(), text)).toMatchObject(failure);
  });

  it('tells the ending that a failing walkthrough reaches', () => {
    expect(runWalkthrough(storyOf(house()), `> look\nwolf\n${WIN}`).endings).toEqual(['VAULT']);
  });
});

describe('recording', () => {
  const OPTIONS = [
    ['swim the river', 'WET'],
    ['cross the bridge', 'DRY'],
    ['pull', 'BELL'],
  ];
  const ENDS = { WET: 'You are soaked.', DRY: 'You stay dry.', BELL: 'A bell rings.' };
  const lettered = (options) =>
    `A river bars the way. Do you ${options.map(([label], at) => `${'abc'[at]}) ${label}`).join(', or ')}?`;
  const targets = (options) => options.map(([, to]) => to);
  const ends = (write) => Object.entries(ENDS).map(write);
  const FORMATS = {
    pipe: (options) =>
      [
        'START| BANK| You set out.',
        `BANK| ${targets(options).join(', ')}| ${lettered(options)}`,
        ...ends(([name, text]) => `${name}|| ${text}`),
      ].join('\n'),
    json: (options) => ({
      START: { text: 'You set out.', adjacent: ['BANK'] },
      BANK: { text: lettered(options), adjacent: targets(options) },
      ...Object.fromEntries(ends(([name, text]) => [name, { text, adjacent: [] }])),
    }),
    twee: (options) =>
      [
        ':: Start\nYou set out. [[BANK]]',
        `:: BANK\nA river bars the way.\n${options.map(([label, to]) => `Or [[${label}->${to}]].`).join('\n')}`,
        ...ends(([name, text]) => `:: ${name}\n${text}`),
      ].join('\n\n'),
  };

  describe.each(Object.entries(FORMATS))('in %s', (_, write) => {
    it.each(['a', 'b', 'c'])('survives reordered choices, and fails on a wrong link: %s', (key) => {
      const text = recordRoute(storyOf(write(OPTIONS)), ['a', key], null);
      expect(text).toContain('A river bars the way.');
      expect(failureOf(write(OPTIONS), text)).toBeNull();
      expect(failureOf(write([OPTIONS[1], OPTIONS[2], OPTIONS[0]]), text)).toBeNull();
      const crossed = OPTIONS.map(([label], at) => [label, OPTIONS[(at + 1) % 3][1]]);
      expect(failureOf(write(crossed), text)).toMatchObject({ step: 1 });
    });
  });

  it.each([
    [['Door', 'Door'], 'b'],
    [['Door', 'Undo'], 'b'],
    [['Door', 'Quit'], 'b'],
    [['Door', 'Wait. Then run'], 'Wait. Then run'],
  ])('uses the letter only where the words do not take the choice: %j', (labels, command) => {
    const source = `:: Start\n[[On]]\n:: On\n[[${labels[0]}->A]] [[${labels[1]}->B]]\n:: A\nOne.\n:: B\nTwo.`;
    expect(commandsIn(recordRoute(storyOf(source), ['a', 'b'], null))).toEqual(['On', command]);
  });

  it('looks past a header and a footer that every page has', () => {
    const story = (to) =>
      `:: StoryData\n{"format": "Harlowe"}\n:: Top [header]\nThe Long Saga of the North.\n\n\n:: Start\n(set: $a to 1)[[Go->${to}]]\n:: A\n<br><br>A tiger.<br><br>\n:: B\n<br><br>A lady.<br><br>\n:: Foot [footer]\nAll rights reserved.`;
    const text = recordRoute(storyOf(story('A')), ['a'], null);
    expect(failureOf(story('B'), text)).toMatchObject({ expected: 'A tiger.' });
  });

  it('tells apart pages that open alike', () => {
    const same = 'You open the door with a trembling hand.';
    const doors = (order) =>
      `START| ${order}| a) left b) right\nA|| ${same} A tiger.\nB|| ${same} A lady.`;
    const text = recordRoute(storyOf(doors('A, B')), ['a'], null);
    expect(failureOf(doors('B, A'), text)).toMatchObject({ expected: 'A tiger.' });
  });

  it.each(['> ACCESS DENIED', '# 1 of 3', 'seed: 12'])('can expect the reply %j', (hall) => {
    const text = recordRoute(storyOf(house(hall)), ['n'], null);
    expect(commandsIn(text)).toEqual(['n']);
    expect(failureOf(house(hall), text)).toBeNull();
    expect(failureOf(house(), text)).not.toBeNull();
  });

  it('leaves out slips and what was undone, and keeps a refusal', () => {
    const session = sessionOf(house());
    say(session, 'xyzzq', 'n', 'd', 's', 'n', 'undo', 'save', 'tkae lamp', 'yes', '', 'n. d');
    const text = recordGame(session.story, session.history);
    expect(commandsIn(text)).toEqual(['n', 'd', 's', 'take lamp', 'n', 'd']);
    expect(text).toMatch(/too dark down there.*You have won\n$/s);
    expect(failureOf(house(), text)).toBeNull();
  });

  it('keeps the seed, and the answer to a question', () => {
    const source = `:: StoryData\n{"format": "Harlowe"}\n:: Start\n[[On]]\n:: On\n(set: $n to (prompt: "Name?", "Ann"))Hello $n, number (random: 1, 1000000).`;
    const text = recordRoute(storyOf(source), ['a', ''], 7);
    expect(text).toMatch(/^seed: 7\n.*> Ann\n.*Hello Ann/s);
    expect(failureOf(source, text)).toBeNull();
    expect(failureOf(source, text.replace('seed: 7', ''))).not.toBeNull();
  });

  it('refuses a game that did not begin at the start', () => {
    const session = sessionOf({ ...house(), $story: { start: 'HALL' } });
    say(session, 's');
    expect(recordGame(storyOf(house()), session.history)).toBeNull();
  });
});

describe('accepting', () => {
  const accept = (source, text) => acceptWalkthrough(storyOf(source), text);

  it('rewrites only the failing line, from the sentence most like it', () => {
    const hall =
      'A long hall, swept by a draught. Dust lies thick on everything. A stuffed wolf stands here. A clock ticks.';
    const text = '# Mine\n>n \nlong hall\n\n  stuffed bear\n# why\nclock\n> s\n';
    expect(accept(house(hall), text).text).toBe(
      text.replace('stuffed bear', 'A stuffed wolf stands here.'),
    );
  });

  it('removes a line whose text is gone, and mends lines that are out of order', () => {
    for (const text of [
      '> n\nA long hall, with a stuffed bear in it.\nwolf',
      '> n\nbear\nhall\nlong',
    ])
      expect(failureOf(house(), accept(house(), text).text)).toBeNull();
  });

  it('loses no line when only the order is wrong', () => {
    expect(accept(house(), '> n\nbear\n# why\nhall\nlong').text).toBe(
      '> n\nlong\n# why\nhall\nbear',
    );
  });

  it('mends a full stop after the ending', () => {
    const win = '> take lamp\n> n\n> d\nYou have won';
    expect(accept(house(), `${win}.`).text).toBe(win);
  });

  it.each(['Caught at last.', ''])('holds a tagged ending with links to its result: %j', (text) => {
    const twee = (tag) =>
      `:: Start\n[[Flee->End]]\n\n:: End [${tag}]\n${text} [[Play again->Start]]`;
    const recorded = recordRoute(storyOf(twee('lose')), ['a'], null);
    expect(recorded).toMatch(/\nYou have lost\n$/);
    expect(failureOf(twee('lose'), recorded)).toBeNull();
    for (const written of [recorded, '> a\nYou have lost.'])
      expect(accept(twee('win'), written)).toHaveProperty('reason');
  });

  it("warns when it accepts the author's own refusal", () => {
    expect(accept(house(), '> n\n> d\nPitch black.').changes).toMatchObject([
      { line: 3, now: 'It is too dark down there.', warning: expect.stringContaining('refused') },
    ]);
  });

  it.each([
    ['a command that had to be done', {}, '> n\nwolf\n> d', 3],
    ['a thing that is gone', {}, '> take sword\nTaken.', 2],
    ['a way that is gone', {}, '> west\nThe garden.', 2],
    [
      'a win that is now a loss',
      { VAULT: { text: 'Gold.', adjacent: [], ending: 'lose' } },
      '> take lamp\n> n\n> d\nYou have won',
      4,
    ],
    ['a game that no longer ends', {}, '> n\nThe end', 2],
    ['a game that ends early', {}, '> take lamp\n> n\n> d\n> look\nA cellar.', 5],
  ])('does not bless %s', (_, changes, text, line) => {
    expect(accept(house(undefined, changes), text)).toMatchObject({
      line,
      reason: expect.any(String),
    });
  });
});
