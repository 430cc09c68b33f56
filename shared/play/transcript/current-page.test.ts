import { expect, it } from 'vitest';
import { latestOf } from '../../ipc/latest';
import { say, sessionOf } from '../../story/testing/stories';
import { currentPage } from './current-page';

const $story = { look: { layout: 'pages' } };
const PAGES = {
  $story,
  START: { text: 'A hall.', items: ['lamp'], adjacent: ['YARD', 'START'] },
  YARD: { text: 'A yard.', adjacent: ['START'] },
};
const ROOMS = {
  $story,
  START: { text: 'A hall.', adjacent: [{ verb: 'north', to: 'YARD' }] },
  YARD: { text: 'A yard.', items: ['lamp'], adjacent: [{ verb: 'south', to: 'START' }] },
};

function startsOf(source, ...lines) {
  const session = sessionOf(source);
  return lines.map((line) => session.send(line) && currentPage(session).start);
}

it('begins a page on arrival, and whenever the page is told again', () => {
  expect(startsOf(PAGES, 'take lamp', 'help', 'b', 'a', 'look')).toEqual([0, 0, 3, 4, 5]);
  expect(startsOf(PAGES, 'a', 'undo')).toEqual([1, 1]);
});

it('keeps all that has happened in a place, and returns to it on undo', () => {
  expect(startsOf(ROOMS, 'north', 'take lamp', 'look', 'south', 'undo')).toEqual([1, 1, 1, 4, 1]);
});

it('describes a place in full on a return visit, until the player asks for less', () => {
  const session = sessionOf({ ...ROOMS, START: { ...ROOMS.START, short: 'Hall' } });
  expect(say(session, 'north', 'south').text).toBe('A hall.');
  expect(say(session, 'brief', 'north', 'south').text).toBe('Hall');
});

it('gives the whole of a page that a script has changed', () => {
  const session = sessionOf(
    ':: StoryData\n{"format": "Harlowe"}\n\n:: Start\nOne.\n\n(link: "Open")[Two.] [[Start]]',
  );
  session.send('a');
  session.send('help');
  const { start, whole } = currentPage(session);
  expect([start, whole.map(({ text }) => text)]).toEqual([1, ['One.', 'Two. Start']]);
});

it('shows a resumed game from the top of its page', () => {
  const session = sessionOf(ROOMS);
  for (const line of ['north', 'i', 'i', 'i', 'i', 'i']) session.send(line);
  expect(latestOf(session).turns.map(({ index }) => index)).toEqual([1, 2, 3, 4, 5, 6]);
});
