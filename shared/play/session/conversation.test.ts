import { describe, expect, it } from 'vitest';
import { COTTAGE, MINE, MOOR } from '../../story/testing/small-stories';
import { say, sessionOf } from '../../story/testing/stories';

const carried = (session) => session.view().inventory.map(({ name }) => name);

function after(source, ...lines) {
  const session = sessionOf(source);
  return { session, ...say(session, ...lines), carried: carried(session), at: session.view().at };
}

describe('lists and all', () => {
  it.each([
    [['take all'], ['water', 'keys', 'rod']],
    [['take all', 'drop all but the keys'], ['keys']],
    [['take all', 'drop keys and water'], ['rod']],
    [['take everything except the rod'], ['water', 'keys']],
  ])('%j leaves %j in hand', (lines, inHand) => {
    expect(after(MINE, 'go in', ...lines)).toMatchObject({ result: 'done', carried: inHand });
  });

  it('answers for each item', () => {
    expect(after(MINE, 'in', 'take nugget and keys').text).toBe(
      'Nugget: You see no nugget here.\nKeys: Taken.',
    );
    expect(after(MINE, 'take all')).toMatchObject({
      result: 'refused',
      text: 'There is nothing to take.',
    });
  });

  it('takes all of several alike', () => {
    expect(after(COTTAGE, 'a', 'take all').session.view().here).toEqual([]);
  });

  it('finds an item by words that a synonym has changed', () => {
    expect(after(MINE, 'zorple', 'take the gold nugget').carried).toContain('nugget');
    expect(after(MINE, 'take the gold nugget').text).toBe('You see no nugget here.');
  });
});

describe('questions', () => {
  it('takes a bare key as the answer to "Take what?"', () => {
    const session = sessionOf(MOOR);
    expect(say(session, 'd', 'take')).toEqual({ result: 'refused', text: 'Take what?' });
    expect(say(session, 'key')).toEqual({ result: 'done', text: 'Taken.' });
    expect(carried(session)).toEqual(['key']);
  });

  it('takes a word that is also a verb as the noun', () => {
    expect(after(MINE, 'in', 'put down', 'water')).toMatchObject({ text: 'Dropped.', carried: [] });
  });

  it('drops the question when another command comes', () => {
    expect(after(MINE, 'in', 'take', 'out').at).toBe('GATE');
    expect(after(MINE, 'in', 'take', 'look', 'keys').result).toBe('not-understood');
  });

  it('takes a verb that is also a noun as the answer to "Go where?"', () => {
    expect(after(MINE, 'in', 'go', 'water').text).toMatch(/^The bean drinks/);
  });

  it.each([
    ['iron', ['iron key']],
    ['the brass one', ['brass key']],
    ['brass key', ['brass key']],
    ['all', ['brass key', 'iron key']],
  ])('asks which key, and takes %j as the answer', (answer, inHand) => {
    expect(after(COTTAGE, 'a', 'take key')).toMatchObject({
      result: 'refused',
      text: 'Which do you mean, the brass key or the iron key?',
    });
    expect(after(COTTAGE, 'a', 'take key', answer).carried).toEqual(inHand);
  });
});

describe('it', () => {
  it('is the thing, or the things, last named', () => {
    expect(after(COTTAGE, 'examine lamp', 'take it').carried).toEqual(['lamp']);
    expect(after(COTTAGE, 'take mat', 'take lamp and oil', 'drop them').carried).toEqual(['mat']);
  });

  it('is the one thing here, or the monster, when nothing named fits', () => {
    expect(after(MINE, 'zorple', 'take it').carried).toContain('nugget');
    expect(after(MOOR, 'd', 'kill it').text).toMatch(/^You hit the toad/);
  });

  it('is one thing after several were taken, and is asked about', () => {
    expect(after(MINE, 'in', 'take all', 'drop it')).toMatchObject({
      text: expect.stringMatching(/^Which do you mean, the keys or the .*rod\?$/),
      carried: ['water', 'keys', 'rod'],
    });
    expect(after(MINE, 'in', 'take all', 'drop it', 'rod').carried).toEqual(['water', 'keys']);
    expect(after(MINE, 'in', 'take all', 'drop it and water').carried).toEqual(['keys']);
    expect(after(COTTAGE, 'a', 'take coins', 'drop it').carried).toEqual(['coin']);
  });

  it('is forgotten when its thing is left behind, and kept when it is carried', () => {
    expect(after(MINE, 'in', 'x keys', 'out', 'drop it')).toMatchObject({
      text: 'Drop what?',
      carried: ['water'],
    });
    expect(after(MINE, 'in', 'x keys', 'out', 'push them').text).toBe(
      'What do you mean by "them"?',
    );
    expect(after(MINE, 'in', 'take keys', 'out', 'drop it').carried).toEqual(['water']);
  });

  it('is not guessed for him or her', () => {
    expect(after(MINE, 'kiss her').text).toBe('What do you mean by "her"?');
  });

  it('never drops or drinks something else instead', () => {
    expect(after(MINE, 'take rod', 'drop it').carried).toEqual(['water']);
    expect(after(MOOR, 'd', 'f', 'drink it')).toMatchObject({
      result: 'refused',
      text: 'What do you mean by "it"?',
    });
  });
});

describe('then and again', () => {
  it('runs each command in order', () => {
    expect(after(MINE, 'in then take keys, and then out. Then down').at).toBe('SHAFT');
  });

  it('stops at the first command that is not done', () => {
    expect(after(MINE, 'in then take nugget then out')).toMatchObject({
      result: 'refused',
      at: 'HUT',
    });
  });

  it('stops at a question, even one asked halfway through a list', () => {
    const { session, at } = after(COTTAGE, 'a then take broom and key then a');
    expect(at).toBe('CUPBOARD');
    say(session, 'iron');
    expect(carried(session)).toEqual(['broom', 'iron key']);
  });

  it('stops when the game ends', () => {
    expect(after(MINE, 'e then n then undo').session.view().status).toBe('ended');
  });

  it('repeats the last command that was understood', () => {
    expect(after(COTTAGE, 'a', 'take coin', 'blah', 'again').carried).toEqual(['coin', 'coin']);
    expect(after(COTTAGE, 'again').result).toBe('refused');
  });
});

describe('typos', () => {
  it.each([
    ['tkae keys', 'take keys'],
    ['take kesy', 'take keys'],
    ['pik up the rdo', 'pick up the rod'],
    ['go nroth', 'go north'],
    ['lok', 'look'],
    ['x kyes', 'x keys'],
  ])('answers %j with %j, and does nothing', (typo, likely) => {
    const session = sessionOf(MINE);
    say(session, 'in');
    const { state } = session.game;
    const { result, text } = say(session, typo);
    expect(result).toBe('not-understood');
    expect(text).toContain(`Did you mean ${likely}?`);
    expect(session.game.state).toBe(state);
  });

  it('carries the guess out only on a yes that comes next', () => {
    expect(after(MINE, 'in', 'tkae keys', 'yes').carried).toContain('keys');
    expect(after(MINE, 'in', 'tkae keys', 'no').carried).not.toContain('keys');
    expect(after(MINE, 'in', 'tkae keys', 'look', 'yes').carried).not.toContain('keys');
  });

  it('reads n after a guess as north only where n is north', () => {
    expect(after(MINE, 'lok', 'n').at).toBe('HUT');
    expect(after(COTTAGE, 'lok', 'n').text).toBe('Then play on.');
  });

  it('names an unknown word', () => {
    expect(after(MINE, 'take the trombone').text).toMatch(/^I don't know the word "trombone"/);
  });

  it('never gives a typo to *', () => {
    expect(after(MINE, 'e', 'nroth')).toMatchObject({ result: 'not-understood', at: 'DARK' });
  });

  it.each(['zorpel', 'frots rod', 'take nuget'])('suggests nothing unmet for %j', (typo) => {
    expect(after(MINE, 'in', typo).text).not.toContain('Did you mean');
  });

  it.each(['take foo', 'take foo keys', 'x foo', 'look foo', 'take inn', 'drop hem', 'push withh'])(
    'guesses nothing but a thing for the noun of %j',
    (typo) => {
      expect(after(MINE, 'in', typo).text).not.toContain('Did you mean');
    },
  );

  it.each([
    ['take evrything', 'take everything'],
    ['put keys dwon', 'put keys down'],
    ['look undr keys', 'look under keys'],
    ['sit dwon', 'sit down'],
  ])('still mends the small word of %j', (typo, likely) => {
    expect(after(MINE, 'in', typo).text).toContain(`Did you mean ${likely}?`);
  });

  it('keeps synonyms as typed in a guess, so that they apply once', () => {
    expect(after(MINE, 'tkae gold').text).toContain('Did you mean take gold?');
    expect(after(MINE, 'goo left', 'yes').text).toBe("You can't go that way.");
  });
});

describe('completion', () => {
  it('offers only nouns that the player has seen', () => {
    const session = sessionOf(MINE);
    expect(session.complete('take k')).toEqual([]);
    expect(session.complete('examine ')).toEqual(['examine water']);
    say(session, 'in');
    expect(session.complete('take ')).toEqual(['take keys', 'take rod', 'take all']);
    expect(session.complete('examine nu')).toEqual([]);
  });

  it('offers a magic word only once it has been read or has worked', () => {
    const session = sessionOf(MINE);
    say(session, 'in', 'take keys', 'out');
    expect([...session.complete(''), ...session.complete('go ')].join()).not.toMatch(
      /zorple|frotz/,
    );
    say(session, 'down');
    expect(session.complete('zo')).toEqual(['zorple']);
    say(session, 'up', 'in', 'frotz rod');
    expect(session.complete('fr')).toEqual(['frotz']);
  });

  it.each([
    ['swe', ['sweep']],
    ['sweep the f', ['sweep the floor']],
    ['sweep floor ', ['sweep floor with']],
    ['take brass k', ['take brass key']],
    ['look then take bro', ['look then take broom']],
    ['take f', []],
    ['fig', []],
  ])('completes %j from what the grammar allows', (line, lines) => {
    expect(after(COTTAGE, 'a').session.complete(line)).toEqual(lines);
  });

  it('offers a bare noun after a question', () => {
    expect(after(COTTAGE, 'take').session.complete('la')).toEqual(['lamp']);
  });
});
