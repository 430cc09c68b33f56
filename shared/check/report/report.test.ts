import { describe, expect, it } from 'vitest';
import { load } from '../../story/testing/stories';
import { reportOn } from './report';
import { summaryOf } from './summary';

const report = (source, options) => reportOn(load(source), options);
const codesOf = (source, options) => report(source, options).diagnostics.map(({ code }) => code);
const locked = (condition, VAULT = {}, more = {}) => ({
  START: { adjacent: ['END', { to: 'VAULT', if: condition }], ...more },
  END: {},
  VAULT,
});

const WELL = [
  '{ "START": { "items": ["rope"], "adjacent": [',
  '    "TOWER",',
  '    "WELL"] },',
  '  "WELL": { "adjacent": [{ "to": "START", "if": "has rope" }] },',
  '  "TOWER": { "ending": "win" } }',
].join('\n');

describe('a report', () => {
  it('blames a broken link, and not the choice that leads up to it', () => {
    const story = 'START| BOAT, END| Go a) out or b) home?\nBOAT| EDN| Adrift.\nEND|| Home.';
    expect(codesOf(story)).toEqual(['missing-vertex']);
  });

  it('is plain data, with a warning at the link that springs each trap', () => {
    const found = report(WELL);
    expect(JSON.parse(JSON.stringify(found))).toEqual(found);
    expect(found).toMatchObject({
      file: 'test.story',
      format: 'json',
      vertices: 3,
      goal: ['TOWER'],
      endings: [{ vertex: 'TOWER', reachable: 'yes', commands: ['a'], seed: null }],
      complete: true,
    });
    expect(found.traps[0].commands).toEqual(['b']);
    expect(found.diagnostics).toHaveLength(found.traps.length);
    expect(found.diagnostics[0]).toMatchObject({ code: 'trap', line: 3, vertex: 'START' });
    expect(summaryOf(found)).toMatchObject({ errors: 0, endingsReached: 1, rubricPassed: null });
  });

  it('says once that the goal is out of reach', () => {
    expect(codesOf(locked('visited VAULT', { ending: 'win' }))).toEqual(['goal-out-of-reach']);
    expect(codesOf(locked('visited VAULT'), { goal: 'vault' })).toEqual(['goal-out-of-reach']);
  });

  it.each([
    ['unreachable-vertex', 'START|| x\nISLE|| y'],
    ['no-ending', 'START| START| x'],
    ['flag-never-set', locked('open')],
    ['unknown-item', locked('has key')],
    ['bad-condition', locked('not')],
    ['no-broom', locked('clean START', {}, { dirty: true })],
    ['item-never-found', { $items: { key: {} }, ...locked('has key and visited START') }],
  ])('adds nothing to %s', (code, source) => {
    expect(codesOf(source)).toEqual([code]);
  });

  it('still warns of an ending that another problem does not explain', () => {
    expect(codesOf(locked('visited VAULT', {}, { dirty: true }))).toEqual([
      'no-broom',
      'ending-out-of-reach',
    ]);
  });

  it('raises no alarm past its budget', () => {
    expect(report(WELL, { maxStates: 1 })).toMatchObject({ complete: false, diagnostics: [] });
  });

  it('leaves a story with macros unexplored', () => {
    const source =
      ':: Start\n<<goto "End">> a) x b) y [[Loop]]\n:: Loop\n[[Loop]] [[Back->$last]]\n:: End\nFin.';
    const found = report(source);
    expect(found).toMatchObject({ format: 'twee', complete: false, traps: [], states: 0 });
    expect(found.endings).toMatchObject([{ vertex: 'End', reachable: 'unknown' }]);
    expect(found.diagnostics).toMatchObject([{ code: expect.stringContaining('macro') }]);
  });
});

describe('a trap that is intended', () => {
  const pit = (START) => ({
    START,
    PIT: { adjacent: [{ to: 'END', if: 'visited END' }] },
    END: { ending: 'win' },
  });
  const meant = { to: 'PIT', intended: true };

  it.each([
    { adjacent: ['END', meant] },
    { adjacent: ['END'], actions: [{ verb: 'jump', ...meant }] },
    {
      adjacent: [
        'END',
        { to: 'START', do: ['set slip'] },
        { verb: 'forced', if: 'slip', ...meant },
      ],
    },
  ])('is marked, and gets no warning: %#', (START) => {
    expect(report(pit(START))).toMatchObject({
      traps: [{ intended: true }],
      diagnostics: [],
      complete: true,
    });
  });

  it('does not hide another way into it', () => {
    const { traps, diagnostics } = report(pit({ adjacent: ['END', meant, 'PIT'] }));
    expect(traps.map(({ commands, intended }) => [commands, intended])).toEqual([
      [['b'], true],
      [['c'], undefined],
    ]);
    expect(diagnostics.map(({ code }) => code)).toEqual(['trap']);
  });
});

it('reports an ending that the first value of a counter does not explain away', () => {
  const story = { ...locked('gold == 3 and visited END'), $counters: { gold: { start: 3 } } };
  expect(codesOf(story)).toEqual(['ending-out-of-reach']);
});
