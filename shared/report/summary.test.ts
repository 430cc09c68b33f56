import { expect, test } from 'vitest';
import { loadStory } from '../formats/load-story';
import { fileOf } from '../testing/stories';
import { exportWarnings } from './summary';
import { reportOn } from './report';

const warningsOn = (name, source, options = {}) =>
  exportWarnings(reportOn(loadStory({ main: fileOf(name, source) }), options));

const LOCKED = {
  START: { adjacent: ['PIT', { to: 'HOME', if: 'has key' }] },
  PIT: { ending: 'lose' },
  HOME: { ending: 'win', items: ['key'] },
  $items: { key: {} },
};

test('a sound story has none', () => {
  expect(warningsOn('a.txt', 'START| END| Rain.\nEND|| Sun.')).toEqual([]);
});

test('each way of being unwinnable is named', () => {
  const loop = 'START| A| Here.\nA| START| There.';
  expect(warningsOn('a.txt', loop)).toEqual(['The story has no ending.']);
  expect(warningsOn('a.txt', `${loop}\nEND|| Fin.`)).toEqual(['No ending can be reached.']);
  expect(warningsOn('a.json', LOCKED)).toEqual([expect.stringMatching(/cannot be won.*"HOME"/)]);
});

test('nothing is claimed of a search that was cut short, or of macros', () => {
  expect(warningsOn('a.json', LOCKED, { maxStates: 1 })).toEqual([]);
  expect(warningsOn('a.twee', ':: Start\n<<goto $next>> [[Start]]\n\n:: End\nFin.')).toEqual([]);
});

test('errors are counted, and the first is quoted', () => {
  expect(warningsOn('a.txt', 'START| END, X, Y, Z| Go.\nEND|| Fin.')).toEqual([
    expect.stringMatching(/^The story has 3 errors, the first in a\.txt on line 1: .*"X"/),
  ]);
});
