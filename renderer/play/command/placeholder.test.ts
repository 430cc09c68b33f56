import { expect, it } from 'vitest';
import { sessionOf } from '../../../shared/story/testing/stories';
import { placeholderFor } from './placeholder';

const GARDEN = {
  START: { text: 'Grass.', items: ['lantern'], adjacent: [{ verb: 'north', to: 'START' }] },
};

it('gives up examples until the hint fits, and keeps help to the last', () => {
  const view = sessionOf(GARDEN).view();
  expect([60, 34, 20, 3].map((room) => placeholderFor({ view, answers: [] }, room))).toEqual([
    'Type north, take lantern, look or help',
    'Type north, take lantern or help',
    'Type north or help',
    'Type help',
  ]);
});

it.each([
  [[...'abcd'], 60, 'Type a, b, c, d or help'],
  [[...'abcd'], 20, 'Type a to d or help'],
  [[...'abcdefg'], 60, 'Type a to g or help'],
  [[...'abdefg'], 60, 'Type a choice or help'],
  [[...'abcdefghijklmnopqrstuvwxyz', '27'], 60, 'Type a choice or help'],
  [['dig', 'sing', 'swim', 'climb', 'pray'], 60, 'Type a choice or help'],
])('never names only some of the choices %j', (keys, room, hint) => {
  const view = sessionOf({ START: { adjacent: ['END'] }, END: {} }).view();
  const choices = keys.map((key) => ({ key, label: key }));
  expect(placeholderFor({ view: { ...view, choices }, answers: [] }, room)).toBe(hint);
});

it('names the answers to a question, in place of the choices that it hides', () => {
  const session = sessionOf(GARDEN);
  session.send('north');
  session.send('restart');
  expect(placeholderFor({ view: session.view(), answers: session.answers() }, 60)).toBe(
    'Type yes or no',
  );
});

it('has a shorter hint for a fight', () => {
  const view = { ...sessionOf(GARDEN).view(), controls: 'keys', monster: { name: 'goose' } };
  expect(placeholderFor({ view, answers: [] }, 60)).toBe(
    'Type f to fight, r to run or p for a potion',
  );
  expect(placeholderFor({ view, answers: [] }, 30)).toBe('Type f to fight or r to run');
});
