import { expect, it } from 'vitest';
import { sessionOf } from '../story/testing/stories';
import { latestOf } from './latest';

it('sends only turns that still stand, and says when they are of another game', () => {
  const session = sessionOf('START| YARD| A hall.\nYARD| START| A yard.');
  const shown = (line) => {
    const { turns, isAnotherGame } = latestOf(session, session.send(line).turns);
    return [turns.map(({ index }) => index), isAnotherGame];
  };
  latestOf(session);
  expect(shown('a then a then undo')).toEqual([[1, 2], false]);
  shown('restart');
  expect(shown('yes')).toEqual([[0], true]);
  expect(shown('undo')).toEqual([[1, 2, 3, 4], true]);
});
