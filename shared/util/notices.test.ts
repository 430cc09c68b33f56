import { expect, it } from 'vitest';
import { withNotice } from './notices';

const notice = (title, topic?) => ({ tone: 'problem', title, text: '', topic });
const titlesAfter = (...notices) => notices.reduce(withNotice, []).map(({ title }) => title);

it('shows a repeated notice once', () => {
  expect(titlesAfter(notice('A'), notice('B'), notice('A'))).toEqual(['B', 'A']);
});

it('replaces or withdraws only the notice on the same topic', () => {
  const standing = [notice('A'), notice('B', 'disk'), notice('C', 'export')];
  expect(titlesAfter(...standing, notice('D', 'disk'))).toEqual(['A', 'C', 'D']);
  expect(titlesAfter(...standing, { withdraw: 'disk' })).toEqual(['A', 'C']);
});
