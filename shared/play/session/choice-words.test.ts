import { describe, expect, it } from 'vitest';
import { say, sessionOf } from '../../story/testing/stories';

const LABELS = [
  'Take the road less-traveled',
  'Take the highway',
  'Refuse. Politely, of course',
  'Count the saloon',
  'Do not open the door',
];

const FORK = {
  START: {
    text: 'Crumbs lie on the flagstones of the kitchen.',
    items: ['broom'],
    adjacent: LABELS.map((label, at) => ({ label, to: `P${at}` })),
  },
  ...Object.fromEntries(
    LABELS.map((_, at) => [`P${at}`, { text: 'On.', adjacent: [{ label: 'Continue', to: null }] }]),
  ),
};

function after(...lines) {
  const session = sessionOf(FORK);
  return { ...say(session, ...lines), ...session.view() };
}

describe('a choice', () => {
  it.each([
    ['take the road less-traveled', 'P0'],
    ['road', 'P0'],
    ['take highway', 'P1'],
    ['refuse', 'P2'],
    ['Refuse. Politely, of course', 'P2'],
    ['count the saloon', 'P3'],
    ['do not open door', 'P4'],
  ])('is taken by words of its own: %s', (line, at) => {
    expect(after(line).at).toBe(at);
  });

  it('is not taken by the opposite of its words', () => {
    expect(after('open the door')).toMatchObject({ result: 'refused', at: 'START' });
  });

  it('gives way to a command that can be done', () => {
    expect(after('take broom')).toMatchObject({ at: 'START', inventory: [{ name: 'broom' }] });
  });

  it('called No is taken by n, as one called Yes is by y', () => {
    const session = sessionOf(FORMATS.json(['Yes', 'No'], false));
    say(session, 'n');
    expect(session.view().at).toBe('P1');
  });

  it('may be the only way on', () => {
    expect(after('highway', 'continue').status).toBe('ended');
  });
});

/** A page with these choices, as each format has it. Each leads to a page that goes on, or ends. */
const FORMATS = {
  pipe: (labels, ends) =>
    [
      `START| ${labels.map((_, at) => `P${at}`)}| A guard waits. Do you ${labels.map((label, at) => `${'abcd'[at]}) ${label}`).join(' or ')}?`,
      ...labels.map((_, at) => `P${at}| ${ends ? '' : 'START'}| On.`),
    ].join('\n'),
  twine: (labels, ends) =>
    [
      `:: Start\nA guard waits.\n${labels.map((label, at) => `[[${label}->P${at}]]`).join('\n')}`,
      ...labels.map((_, at) => `:: P${at}\nOn. ${ends ? '' : '[[Start]]'}`),
    ].join('\n\n'),
  json: (labels, ends, $story = {}, more = []) => ({
    $story,
    START: {
      text: 'A guard waits.',
      adjacent: [...labels.map((label, at) => ({ label, to: `P${at}` })), ...more],
    },
    ...Object.fromEntries(
      labels.map((_, at) => [`P${at}`, { text: 'On.', adjacent: ends ? [] : ['START'] }]),
    ),
  }),
  rooms: (labels, ends) =>
    FORMATS.json(labels, ends, { controls: 'words' }, [{ verb: 'southwest', to: 'START' }]),
};

describe.each(Object.keys(FORMATS))('a line, in a story of the kind %s,', (format) => {
  /** `a` if that choice is taken, `a?` or `ab?` if those are asked about, or `-` for neither. */
  function effectOf(page, line, ends = false) {
    const labels = page.split(' | ');
    const session = sessionOf(FORMATS[format](labels, ends));
    const { text } = say(session, line);
    const taken = /^P(\d)$/.exec(session.view().at);
    if (taken) return 'abcd'[taken[1]];
    const asked = labels.flatMap((label, at) => (text.includes(`) ${label}`) ? 'abcd'[at] : []));
    if (!/^(Did|Which do) you mean/.test(text) || asked.length === 0) return '-';
    if (asked.length === 1) {
      say(session, 'yes');
      expect(session.view().at).toBe(`P${'abcd'.indexOf(asked[0])}`);
    }
    return `${asked.join('')}?`;
  }

  it.each([
    ['Offer him the coin | Wait', 'give the coin to the guard', 'a'],
    ['Offer him the coin | Wait', 'hand guard coin', 'a'],
    ['Offer him the coin | Wait', 'z', 'b'],
    ['Offer him the coin | Wait', 'show coin', 'a?'],
    ['Punch him | Wait', 'hit the guard', 'a?'],
    ['Put out the lamp | Wait', 'turn the lamp off', 'a'],
    ['Step into the barn | Wait', 'I want to go to the barn', 'a'],
    ['Keep sleeping | Run away', 'sleep', 'a'],
    ['Keep sleeping | Run away', 'flee', 'b'],
    ['Pull the red lever | Wait', 'pull the blue lever', 'a?'],
    ['Put the coin in the box | Wait', 'put coin on box', 'a?'],
    ['Open the door and shut the window | Wait', 'open window', 'a?'],
    ['Open the door and shut the window | Wait', 'close the window', 'a'],
    ['Climb out | Wait', 'climb', 'a'],
    ['Climb out | Climb the mast', 'climb', 'ab?'],
    ['Get up | Wait', 'get', 'a'],
    ['Try to swim | Wait', 'try', 'a'],
    ['Go back | Wait', 'climb', 'a?'],
    ['Go back | Go north', 'return', 'a'],
    ['Sing | Wait', 'choose b', 'b'],
    ['2112 | 1122', '1122', 'b'],
    ['2 | 1', '1', 'a'],
    ['Front door | Back door', 'go to the back door', 'b'],
  ])('finds what says the same: %s, %j', (page, line, effect) => {
    expect(effectOf(page, line)).toBe(effect);
  });

  it.each([
    ['Pull him out | Leave him be', 'grab guard', 'a?'],
    ['Pull him out | Leave him be', 'take him', 'a?'],
    ['Pull him out | Talk to the guard', 'grab guard', 'ab?'],
    ['Pull him out | Talk to the guard', 'tug guard', 'a?'],
    ['Pull him out | Give it up', 'talk to guard', '-'],
    ['Pull him out | Wait', 'x guard', '-'],
    ['Give it up | Wait', 'take guard', '-'],
    ['Show him the pass | Talk to the woman', 'show pass to woman', 'a?'],
  ])('asks whom a label means by its pronoun: %s, %j', (page, line, effect) => {
    expect(effectOf(page, line)).toBe(effect);
  });

  it.each([
    ['About | Wait', 'about', 'a'],
    ['Inventory | Wait', 'inv', 'a'],
    ['Look around | Wait', 'look around', 'a'],
    ['Look around | Wait', 'look', '-'],
    ['Ask about the inventory | Wait', 'inventory', '-'],
  ])('takes a link that is named like a command: %s, %j', (page, line, effect) => {
    expect(effectOf(page, line)).toBe(effect);
  });

  it.each(['Help', 'Restart', 'Save'])(
    'keeps the command %s, and points to its namesake',
    (label) => {
      const session = sessionOf(FORMATS[format](['Wait', label], false));
      expect(say(session, label).text).toContain(`For the choice "${label}", type b.`);
      expect(session.turns.at(-1).moves).toEqual([]);
    },
  );

  it.each([
    ['Go north | Go south', 'north'],
    ['Turn left | Turn right', 'go left'],
  ])('does not give the fatal way away by a question: %s, %j', (page, line) => {
    expect([effectOf(page, line), effectOf(page, line, true)]).toEqual(['a', 'a']);
  });

  it.each([
    ['Open the door | Kick the door', 'door', 'ab?'],
    ['Open the door | Kick the door', 'punch door', 'b'],
    ['Open the door | Kick the door', 'burn the door', 'ab?'],
    ['Open the door | Wait', 'close the door', '-'],
    ['Open the door | Wait', "don't open the door", '-'],
    ['Open the door | Wait', 'open the door? never', '-'],
    ['Open the door | Do not open the door', "don't open door", 'b'],
    ['Open the door | Do not open the door', 'unzip door', 'a'],
    ['Open the door | Do not open the door', 'door', 'ab?'],
    ['Pay the toll | Refuse to pay', 'pay', 'a'],
    ['Pay the toll | Refuse to pay', "don't pay", 'b'],
    ['Take the sword but not the shield | Wait', 'take shield', 'a?'],
    ['Tell her everything | Wait', 'tell her nothing', '-'],
    ['Run away from the bear | Wait', 'go to the bear', '-'],
    ['Turn on the lamp | Wait', 'turn off the lamp', '-'],
  ])('minds opposites and rivals: %s, %j', (page, line, effect) => {
    expect(effectOf(page, line)).toBe(effect);
  });

  it.each([
    ['Burn the letter | Wait', 'read letter', '-'],
    ['Burn the letter | Wait', 'x letter', '-'],
    ['Read the letter aloud | Wait', 'examine letter', 'a?'],
    ['Read the letter aloud | Wait', 'read letter', 'a'],
    ['Search the desk | Wait', 'look at desk', 'a?'],
    ['Search the desk | Wait', 'search', 'a?'],
    ['Search the desk | Wait', 'look', '-'],
    ['Dresser | Wait', 'x dresser', 'a?'],
  ])('looks without guessing: %s, %j', (page, line, effect) => {
    expect(effectOf(page, line)).toBe(effect);
  });

  it.each([
    ['Give it up | Pick up the coin', 'up', '-'],
    ['Pull him out | Put out the lamp', 'go out', '-'],
    ['Get on with it | Sit down', 'up', '-'],
    ['Walk up to the desk | Wait', 'up', '-'],
    ['Get out the bandages | Get out of bed', 'out', 'b'],
    ['Get on with it | Sit down', 'down', '-'],
    ['Climb the stairs | Climb down the well', 'up', 'a'],
    ['Climb the stairs | Climb down the well', 'go down', 'b'],
    ['Head north | Ask about the south', 'n', 'a'],
    ['Head north | Ask about the south', 'south', '-'],
    ['Do not go north | Wait', 'north', '-'],
    ['Take the north road | Turn left', 'north', 'a?'],
    ['Take the north road | Turn left', 'go left', 'b'],
  ])('goes only where a choice says to go: %s, %j', (page, line, effect) => {
    expect(effectOf(page, line)).toBe(effect);
  });

  it.each([
    ['Jump down | Wait', 'down', 'a?'],
    ['Pull the lever | Wait', 'pull', 'a?'],
    ['Pull the lever | Wait', 'should I pull the lever', 'a?'],
    ['Catch the bus | Wait', 'is there a bus', 'a?'],
    ['Hide under the stairs | Wait', 'up the stairs', 'a?'],
    ['Drink the red potion | Wait', 'red', 'a?'],
    ['Drink the red potion | Wait', 'drink potion', 'a'],
    ['Take it on the chin | Wait', 'on', '-'],
    ['Take it on the chin | Wait', 'it', '-'],
    ['Yes | No', 'no', 'b'],
  ])('does not end the game by a stray word: %s, %j', (page, line, effect) => {
    expect(effectOf(page, line, true)).toBe(effect);
  });
});

describe('a question about a choice', () => {
  it('is dropped by no, and answered by the letter too', () => {
    expect(after('burn the saloon', 'no', 'yes').at).toBe('START');
    expect(after('burn the saloon', 'd').at).toBe('P3');
  });

  it.each(['y', 'ok', 'Yes, please', 'sure'])('is answered by %j', (reply) => {
    expect(after('burn the saloon', reply).at).toBe('P3');
  });

  it('stays open after yes and is dropped by no, where it names several', () => {
    const session = sessionOf(FORMATS.json(['Open the door', 'Kick the door', 'Yes', 'No'], true));
    expect(say(session, 'door', 'yes').text).toBe('Which one? Type its letter.');
    expect(session.answers()).toEqual([]);
    expect(say(session, 'no').text).toBe('Then play on.');
    expect(session.view().status).toBe('playing');
  });

  it('comes before the refusal to take a fixed thing', () => {
    const START = { items: ['toad'], adjacent: [{ label: 'Pull him out', to: null }] };
    const session = sessionOf({ $items: { toad: { fixed: true } }, START });
    expect(say(session, 'grab toad').text).toBe('Did you mean a) Pull him out?');
  });

  it('is asked of a command that was finished by an answer', () => {
    const START = {
      text: 'A guard.',
      items: ['coin'],
      adjacent: [
        { label: 'Offer him the coin', to: null },
        { label: 'Offer a bribe', to: null },
      ],
    };
    const session = sessionOf({ START });
    say(session, 'take coin', 'show');
    expect(say(session, 'coin').text).toBe('Did you mean a) Offer him the coin?');
  });
});

describe('again, after a choice taken by its words,', () => {
  it('repeats the words and not the letter', () => {
    expect(after('road', 'again')).toMatchObject({ at: 'P0', status: 'playing' });
  });
});

describe('back, in a choice story,', () => {
  it('is told and kept as the choice that leads back', () => {
    const session = sessionOf({
      START: { text: 'A lane.', adjacent: ['MILL'] },
      MILL: {
        text: 'A mill.',
        adjacent: [
          { label: 'Back door', to: null },
          { label: 'Return to the lane', to: 'START' },
        ],
      },
    });
    expect(say(session, 'a', 'go back').text).toBe('A lane.');
    expect(session.turns.at(-1).moves).toMatchObject([{ label: 'Return to the lane' }]);
  });

  it('asks first where that choice ends the game', () => {
    const session = sessionOf({
      START: {
        text: 'A lane.',
        adjacent: ['MILL', { verb: 'forced', to: null, if: 'visited MILL' }],
      },
      MILL: { text: 'A mill.', adjacent: [{ label: 'Home', to: 'START' }] },
    });
    expect(say(session, 'a', 'back').text).toBe('Did you mean a) Home?');
  });

  it('asks first where that choice does more than go back', () => {
    const session = sessionOf({
      START: { text: 'A lane.', adjacent: ['MILL'] },
      MILL: { text: 'A mill.', adjacent: [{ label: 'Sell the cow', to: 'START' }] },
    });
    expect(say(session, 'a', 'back').text).toBe('Did you mean a) Sell the cow?');
  });

  it('is not denied where a choice says to turn back', () => {
    const session = sessionOf(FORMATS.json(['Turn back', 'Wait'], true));
    expect(say(session, 'back').text).toBe('Did you mean a) Turn back?');
  });

  it('points to undo where no choice does', () => {
    expect(after('road', 'back').text).toMatch(/^No choice here leads back\. Type undo/);
  });
});

describe('two pronouns in one command', () => {
  it('are settled by a question', () => {
    const give = { verb: 'give', item: 'coin', target: 'cook', say: 'Thanks.' };
    const START = {
      items: ['coin', 'cook'],
      actions: [give],
      adjacent: [{ verb: 'north', to: null }],
    };
    const session = sessionOf({ $items: { cook: { fixed: true } }, START });
    expect(say(session, 'take coin', 'give it to her').text).toBe('Whom or what do you mean?');
    expect(say(session, 'cook').text).toBe('Thanks.');
  });
});

describe('sweep', () => {
  it.each(['sweep the kitchen', 'sweep the kitchen floor', 'sweep the yard with the broom'])(
    'does not reach another place: %s',
    (line) => {
      const session = sessionOf({
        START: {
          text: 'The hall is dusty. You can smell the kitchen.',
          dirty: true,
          items: ['broom'],
          adjacent: [{ label: 'Go out to the yard', to: 'P2' }],
        },
        P2: { adjacent: ['KITCHEN'] },
        KITCHEN: {},
      });
      expect(say(session, 'take broom', line).text).toMatch(
        /^You are not in the (kitchen|yard)\.$/,
      );
      expect(say(session, 'sweep the hall').result).toBe('done');
    },
  );

  it.each(['sweep the floor', 'sweep room with broom'])('is not a passage in %j', (line) => {
    const START = { dirty: true, items: ['broom'], adjacent: [{ verb: 'sweep', to: null }] };
    expect(say(sessionOf({ START }), 'take broom', line).text).toBe('You sweep the floor clean.');
  });

  it.each(['sweep the kitchen', 'sweep flagstones', 'sweep up the crumbs with the broom'])(
    "takes the page's words for its floor: %s",
    (line) => {
      expect(after('take broom', line).text).toBe(after('take broom', 'sweep').text);
    },
  );
});
