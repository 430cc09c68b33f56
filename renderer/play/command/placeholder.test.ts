import { expect, it } from 'vitest';
import { sessionOf } from '../../../shared/testing/stories';
import { placeholderFor } from './placeholder';

const GARDEN = {
  START: { text: 'Grass.', items: ['lantern'], adjacent: [{ verb: 'north', to: 'START' }] },
};

it('gives up examples until the hint fits, and keeps help to the last', () => {
  const view = sessionOf(GARDEN).view();
  expect([60, 34, 20, 3].map((room) => placeholderFor(view, room))).toEqual([
    'Type north, take lantern, look or help',
    'Type north, take lantern or help',
    'Type north or help',
    'Type help',
  ]);
});

it('has a shorter hint for a fight', () => {
  const view = { ...sessionOf(GARDEN).view(), controls: 'keys', monster: { name: 'goose' } };
  expect(placeholderFor(view, 60)).toBe('Type f to fight, r to run or p for a potion');
  expect(placeholderFor(view, 30)).toBe('Type f to fight or r to run');
});
