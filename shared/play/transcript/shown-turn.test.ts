import { expect, it } from 'vitest';
import { say, sessionOf } from '../../story/testing/stories';
import { findInTranscript } from './find';
import { transcriptText } from './shown-turn';

const HOUSE = {
  START: {
    short: "You're in the hall.",
    text: 'Coats hang here.',
    adjacent: [{ verb: 'north', to: 'DINING_ROOM' }],
  },
  DINING_ROOM: { text: 'A table is laid.', adjacent: [{ verb: 'south', to: 'START' }] },
};

it('heads each place with its name, and does not say the name twice', () => {
  const session = sessionOf(HOUSE);
  expect(say(session, 'n', 's').text).toBe("You're in the hall.");
  expect(transcriptText('House', session.turns).trim().split('\n\n')).toEqual([
    ...['House', 'Hall', 'Coats hang here.'],
    ...['> n', 'Dining room', 'A table is laid.'],
    ...['> s', 'Hall'],
  ]);
});

it('finds what is on screen, and nothing else', () => {
  const session = sessionOf(HOUSE);
  say(session, 'n', 's');
  expect(findInTranscript(session.turns, 'dining')).toEqual([1]);
  expect(findInTranscript(session.turns, 'in the hall')).toEqual([]);
});
