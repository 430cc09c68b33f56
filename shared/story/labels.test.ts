import { describe, expect, it } from 'vitest';
import { letterAt } from '../util/text/prose';
import { load } from './testing/stories';
import { choicesOf } from './labels';

const labelsOf = (start) => choicesOf(load({ START: start }).story.byId[0]).map((c) => c.label);

describe('choice labels', () => {
  it.each([
    'Do you a) row or b) swim?',
    'Do you (a) row, or (b) swim',
    'A) row B) swim.',
    'Cold.a)row ? b)swim ?',
    'Will you a) row, b) or swim? The tide is turning.',
    'Do you a) row, or would you like to (b) swim?',
    'You can a) row, or you could b) swim.',
    'Do you a) row? Do you b) swim?',
    'Choose: a). row b). swim',
    'a) row\n\nb) swim\n\nThe gulls wait.',
    'Take the oar(s) (or plan b) now. Do you a) row OR b) swim?',
    'It is sad :( Do you a) row or b) swim?',
    'Do you a) row or b) swim? Type a) or b).',
    'Do you b) swim or a) row?',
  ])('come from the markers in %j', (text) => {
    expect(labelsOf({ text, adjacent: ['X', 'Y'] })).toEqual(['row', 'swim']);
  });

  it.each([
    ['a) pay (two coins) or b) ask Dr. Wu', ['pay (two coins)', 'ask Dr. Wu']],
    ['a) wait or b) shout "Stop! Thief!" Hurry', ['wait', expect.stringContaining('Thief!"')]],
    ['a) ask what (s)he wants or b) bar the door', ['ask what (s)he wants', 'bar the door']],
    ['a) do what you can b) say what you will', ['do what you can', 'say what you will']],
  ])('keep the words of %j whole', (text, labels) => {
    expect(labelsOf({ text, adjacent: ['X', 'Y'] })).toEqual(labels);
  });

  it.each(['No markers.', 'Go left (a) or go right (b)?', 'To stay press (a). To go press (b).'])(
    'come from vertex names for %j',
    (text) => {
      expect(labelsOf({ text, adjacent: ['OLD_PIER', 'FishMarket'] })).toEqual([
        'Old pier',
        'Fish market',
      ]);
    },
  );

  it('say Continue for a lone link', () => {
    expect(labelsOf({ text: 'Time passes.', adjacent: ['X'] })).toEqual(['Continue']);
  });

  it('count choices only, and prefer a label to a marker', () => {
    const adjacent = [{ to: 'X', verb: 'up' }, { to: 'X', label: 'Dive' }, 'Y', 'Z'];
    const details = [{ text: 'You may c) fly.' }];
    expect(labelsOf({ text: 'a) row or b) swim', adjacent, details })).toEqual([
      'Dive',
      'swim',
      'fly',
    ]);
  });

  it('have no letter past z', () => {
    expect([0, 25, 26].map(letterAt)).toEqual(['a', 'z', null]);
  });
});
