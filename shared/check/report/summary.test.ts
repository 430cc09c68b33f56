import { expect, test } from 'vitest';
import { loadStory } from '../../formats/load-story';
import { fileOf } from '../../story/testing/stories';
import { classCounts, exportWarnings, summaryOf, turnsToWin } from './summary';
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

test('a summary says what was left open, and more budget is advised only if it ran out', () => {
  const reportFor = (name, source, options = {}) =>
    reportOn(loadStory({ main: fileOf(name, source) }), options);
  const sound = reportFor('a.txt', 'START| END| Rain.\nEND|| Sun.');
  const cut = reportFor('a.json', LOCKED, { maxStates: 1 });
  const macros = reportFor('a.twee', ':: Start\n<<goto $next>> [[Start]]\n\n:: End\nFin.');
  const onlyTraps = {
    ...sound,
    trapsComplete: false,
    whyIncomplete: cut.whyIncomplete,
    budgetMayHelp: cut.budgetMayHelp,
  };
  const reports = [sound, cut, macros, onlyTraps];
  expect(reports.map((each) => summaryOf(each).doubts)).toEqual([
    '',
    '2 endings are undecided and traps were not ruled out',
    '1 ending is undecided and traps were not ruled out',
    'traps were not ruled out',
  ]);
  expect(reports.map((each) => each.budgetMayHelp)).toEqual([false, true, false, true]);
  expect(summaryOf({ ...onlyTraps, trapsComplete: true }).doubts).toBe('some games were not tried');
  expect(classCounts([summaryOf(sound)])).toBe('0 with errors');
  expect(classCounts(reports.map(summaryOf))).toBe(
    '0 with errors, 3 not fully searched (endings are undecided in 2; traps were not ruled out in 3)',
  );
});

test('traps are not put in doubt by an ending that is undecided', () => {
  const throws = Array.from({ length: 6 }, () => 'total += roll 1 to 20');
  const source = {
    $counters: { total: { min: 0, max: 120 } },
    START: { adjacent: [{ to: 'TABLE', do: throws }] },
    TABLE: { adjacent: ['HOME', { to: 'RICH', if: 'total == 120' }] },
    HOME: { ending: 'win' },
    RICH: { ending: 'win' },
  };
  const report = reportOn(loadStory({ main: fileOf('a.json', source) }));
  expect(summaryOf(report).doubts).toBe('1 ending is undecided');
});

test('errors are counted, and the first is quoted', () => {
  expect(warningsOn('a.txt', 'START| END, X, Y, Z| Go.\nEND|| Fin.')).toEqual([
    expect.stringMatching(/^The story has 3 errors, the first in a\.txt on line 1: .*"X"/),
  ]);
});

test.each([
  [
    { turns: 60, winTurns: 21, isFewest: true },
    'The quickest win takes 21 of the 60 turns before time runs out at LATE.',
  ],
  [
    { turns: 60, winTurns: 21 },
    'The win that was found takes 21 of the 60 turns before time runs out at LATE. There may be a quicker one.',
  ],
  [
    { turns: null, winTurns: 1, isFewest: true },
    'The quickest win takes 1 turn, and beats the deadline at LATE.',
  ],
  [{ turns: 60, winTurns: null }, 'Time runs out at LATE after 60 turns.'],
  [{ turns: null, winTurns: null }, ''],
])('the turns of a win claim no more than is known: %j', (deadline, sentence) => {
  expect(turnsToWin({ deadline: { ending: 'LATE', ...deadline } })).toBe(sentence);
});
