import { describe, expect, it } from 'vitest';
import { diagnosticsOf, filesOf, problemsIn, worldOf } from '../formats/testing/readers';

const codesOf = (source) => diagnosticsOf(filesOf(source)).map(({ code }) => code);
const page = (text, links, more = {}) => ({
  START: { text, adjacent: typeof links === 'number' ? Array(links).fill('END') : links, ...more },
  ...(links === 0 ? {} : { END: {} }),
});

describe('option-mismatch', () => {
  it.each([
    ['a) row or b) swim', 3],
    ['a) row or b) swim', 1],
    ['a) row or b) swim', 0],
    ['b) row or a) swim', 2],
    ['a) row or c) swim', 2],
    ['a) row or a) swim', 2],
    ['a) row or a) swim', 1],
    ['a) row, b) swim or b) fly', 3],
    ['a) row, b) swim or d) fly', 2],
    ['Row or b) swim', 2],
    ['(A) row (or try plan b) now', 2],
  ])('is found in %j with %i links', (text, links) => {
    expect(codesOf(page(text, links))).toEqual(['option-mismatch']);
  });

  it.each([
    ['No markers at all.', 3],
    ['(a) row, B) swim or c)fly', 3],
    ['Take the oar(s) (or plan b) now. Do you a) row or b) swim?', 2],
    ['Do you a) row or b) swim? Type a) or b).', 2],
    ['Do you a) row or b) swim? Type (a) to row and (b) to swim.', 2],
    ['Go left (a) or right (b)?', 2],
    ['A cross (x) marks it. Do you a) dig or b) leave?', 2],
    ['You are rich x) and free.', 1],
    ['The end. (c) Ann', 0],
    ['So much for plan (b).', 0],
  ])('is not claimed for %j with %i links', (text, links) => {
    expect(codesOf(page(text, links))).toEqual([]);
  });

  it('lets a label or a detail stand for an option, at its own letter', () => {
    const labelled = { to: 'END', label: 'Dive' };
    const details = [{ text: 'Or b) swim.' }, { text: 'Or b) wade.' }];
    expect(codesOf(page('a) row', ['END', labelled]))).toEqual([]);
    expect(codesOf(page('b) row', [labelled, 'END']))).toEqual([]);
    expect(codesOf(page('a) row', 2, { details }))).toEqual([]);
    expect(codesOf(page('a) row', [labelled, 'END']))).toEqual(['option-mismatch']);
  });

  it('leaves Twee alone, where markers are only prose', () => {
    expect(
      codesOf(':: Start\nIt was a) cold, b) wet and c) late.\n[[End]]\n\n:: End\nDone.'),
    ).toEqual([]);
  });

  it('counts choices only, and leaves the prose of rooms alone', () => {
    expect(codesOf(page('a) row', [{ to: 'END', verb: 'up' }, 'END']))).toEqual([]);
    expect(problemsIn(worldOf('Hut\n-\nRules: a) wipe feet b) knock\n-----\nOUT: EXIT'))).toEqual(
      [],
    );
  });

  it('does not repeat a lost comma or a misspelt field', () => {
    expect(codesOf('START| START START| a) x b) y')).toEqual(['missing-vertex']);
    expect(codesOf({ START: { text: 'a) x', ajdacent: ['START'] } })).toEqual(['unknown-field']);
  });
});
