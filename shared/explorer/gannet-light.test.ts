import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Session } from '../play/session/session';
import { load } from '../story/testing/stories';
import { Adviser } from './advise';
import { explored, range } from './testing/explored';
import { followAdvice } from './testing/play-out';

const source = () =>
  JSON.parse(readFileSync(new URL('../story/testing/gannet-light.json', import.meta.url), 'utf8'));

/** Types the commands, and gives a function that types one more line and returns the reply. */
function playedUpTo(commands) {
  const { story } = load(source());
  const adviser = new Adviser(story);
  const session = new Session(story, {
    advise: ({ states, goal }) => adviser.advise(states, goal),
  });
  for (const command of commands) expect(session.send(command).result, command).toBe('done');
  return (line) =>
    session
      .send(line)
      .turns.at(-1)
      .paragraphs.map(({ text }) => text)
      .join(' ');
}

const waits = (count) => range(count).map(() => 'wait');

describe('Gannet Light', () => {
  test('has a complete report, which blames the oil once', () => {
    const { complete, deadline, traps, unreached, neverOffered } = explored(source());
    expect([complete, unreached, neverOffered]).toEqual([true, [], []]);
    expect(deadline).toEqual({ ending: 'WRECK', turns: 60, winTurns: 21, isFewest: true });
    expect(traps.map(({ why }) => why)).toEqual([
      'Using up too much oil before fetching the wick puts it out of reach, and "put wick" at LANTERN needs the wick.',
      'Leaving the oilskin coat at GALLERY and going on to STAIR puts the oilskin coat out of reach, and "up" at STAIR needs the oilskin coat worn.',
      'Dropping the lamp at CELLAR puts the wick out of reach, and "put wick" at LANTERN needs the wick.',
    ]);
  });

  test('explains a door that never opens in the words of the story', () => {
    const story = source();
    story.$items.chest.locked = true;
    expect(explored(story).endings[0].why).toBe(
      '"east" at HALL needs the iron door unlocked. For that, "unlock door" needs the iron key, which cannot be brought there from the chest.',
    );
  });

  test('is won by following the hints', () => {
    expect(followAdvice(load(source()).story).won).toBe(true);
    const send = playedUpTo(['north', 'east', 'take coat']);
    expect(send('hint')).toMatch(/^Something will have to be done with the chest here\./);
    expect(send('hint')).toBe('Try "open chest".');
  });

  test('offers to rewind once the lamp is dead', () => {
    const send = playedUpTo(['north', 'north', 'west', 'take lamp', 'light lamp', ...waits(7)]);
    expect(send('hint')).toMatch(/^A winning ending is out of reach from here\. Rewind 3 turns/);
    send('yes');
    send('hint');
    expect(send('hint')).toBe('Try "turn off lamp".');
  });

  test('says when too few turns are left', () => {
    expect(playedUpTo(waits(39))('hint')).toMatch(/Ask again/);
    expect(playedUpTo(waits(45))('hint')).toMatch(/^Too few turns are left\. .* Rewind 7 turns/);
  });
});
