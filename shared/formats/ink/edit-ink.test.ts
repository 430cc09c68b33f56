import { expect, test } from 'vitest';
import { changeStory } from '../../edit/change-story';
import { convert } from '../../edit/convert/convert';
import { loadTexts } from '../../edit/load-texts';
import { READ_ONLY } from '../../edit/story-edit';
import { templateTexts } from '../../edit/testing/templates';
import { wordCountsOf } from '../../edit/word-count';
import { INK_EDITING } from './edit-ink';

const texts = templateTexts('ink');

test.each([
  { type: 'rename-page', from: 'quay', to: 'dock' },
  { type: 'add-page', name: 'dock' },
  { type: 'delete-pages', names: ['stall'] },
] as const)('$type is refused', (edit) => {
  expect(changeStory('ferry.ink', texts, edit)).toEqual(READ_ONLY);
});

test.each(['json', 'pipe', 'twee'] as const)('conversion to %s is refused', (target) => {
  const refused = [INK_EDITING.whyNotConverted];
  expect(convert(loadTexts('ferry.ink', texts), target)).toEqual({ refused });
});

test('each alternative counts as a word', () => {
  const loaded = loadTexts('coin.ink', { main: '{~Heads|Tails} it is. # not counted\n-> END' });
  expect(wordCountsOf(loaded, ['(start)']).total).toBe(4);
});
