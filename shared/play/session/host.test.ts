import { expect, it } from 'vitest';
import { say, sessionOf } from '../../story/testing/stories';
import { Session } from './session';

const LOOP = {
  START: { short: 'Hall', text: 'A long hall.', adjacent: [{ verb: 'up', to: 'START' }] },
};

it.each(['save', 'restore'])('refuses to %s with no host', (command) => {
  expect(say(sessionOf(LOOP), command)).toEqual({
    result: 'refused',
    text: 'Games cannot be saved or restored here.',
  });
});

it('stays verbose through a resume and a restart, until told to be brief', () => {
  const resumed = (session) => new Session(session.story, { resume: session.history });
  const first = sessionOf(LOOP);
  say(first, 'Verbose', 'up');
  const second = resumed(first);
  expect(say(second, 'up').text).toBe('A long hall.');
  second.restart();
  expect(say(second, 'up').text).toBe('A long hall.');
  say(first, 'brief');
  expect(say(resumed(first), 'up').text).toBe('Hall');
});
