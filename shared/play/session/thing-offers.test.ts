import { describe, expect, it } from 'vitest';
import GANNET from '../../story/testing/gannet-light.json';
import { say, sessionOf } from '../../story/testing/stories';
import { knownLocks, offersForThing } from './thing-offers';

function after(...lines: string[]) {
  const session = sessionOf(GANNET);
  say(session, ...lines);
  return session;
}

const labels = (session, name) => offersForThing(session, name).map(({ label }) => label);
const WITH_KEY = ['north', 'east', 'open chest', 'take key', 'west', 'north'];

describe('the offers for a thing', () => {
  it('follow its state, and where it is', () => {
    const session = after('north', 'east');
    expect(labels(session, 'chest')).toEqual(['Open', 'Examine']);
    expect(labels(session, 'key')).toEqual([]);
    say(session, 'open chest', 'take coat');
    expect(labels(session, 'key')).toEqual(['Take', 'Examine']);
    expect(labels(session, 'coat')).toEqual(['Wear', 'Drop', 'Put in chest', 'Examine']);
  });

  it('do not tell that the story would refuse one', () => {
    const session = after('north', 'north', 'west', 'turn on lamp', ...Array(9).fill('wait'));
    expect(labels(session, 'lamp')).toContain('Turn on');
    expect(say(session, 'turn on lamp').text).toContain('It is dry.');
  });

  it('each make the move that they name', () => {
    const made = new Set();
    const session = after(...WITH_KEY.slice(0, 4), 'take coat');
    for (const line of [
      'wear coat',
      'west',
      'north. east',
      'unlock door',
      'west',
      'light lamp',
      'look',
    ]) {
      const { here, scenery, inventory } = session.view();
      const offers = [...here, ...scenery, ...inventory].flatMap(({ name }) =>
        offersForThing(session, name).slice(0, -1),
      );
      for (const { command } of offers) {
        const [{ moves }] = session.send(command).turns;
        expect(moves, command).toHaveLength(1);
        expect(command.startsWith(`${moves[0].type} `), command).toBe(true);
        made.add(moves[0].type);
        session.send('undo');
      }
      say(session, line);
    }
    expect([...made].sort().join()).toBe(
      'close,drop,lock,open,put,take,take off,turn off,turn on,unlock,wear',
    );
  });
});

describe('a lock', () => {
  it.each(['east', 'open door'])('is a secret until "%s" is refused', (attempt) => {
    const session = after(...WITH_KEY);
    expect([knownLocks(session), labels(session, 'door')]).toEqual([[], ['Open', 'Examine']]);
    say(session, attempt, 'south', 'north');
    expect(knownLocks(session)).toEqual(['door']);
    expect(labels(session, 'door')).toEqual(['Unlock', 'Examine']);
  });

  it('is known to the player who turned it', () => {
    const session = after(...WITH_KEY, 'unlock door');
    expect(knownLocks(session)).toEqual([]);
    say(session, 'lock door');
    expect(knownLocks(session)).toEqual(['door']);
  });

  it('is a secret again when the story turns it', () => {
    const actions = [{ verb: 'sing', do: ['lock door'] }];
    const session = sessionOf({ ...GANNET, $story: { ...GANNET.$story, actions } });
    say(session, ...WITH_KEY, 'east', 'unlock door', 'sing');
    expect(knownLocks(session)).toEqual([]);
  });
});
