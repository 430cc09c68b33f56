import { describe, expect, it } from 'vitest';
import { explore } from '../../explorer/explore';
import { filesOf, open } from '../../formats/testing/readers';
import { engineOf } from '../languages';
import { checkKeys } from './testing/check-keys';

const storyOf = (source: string) =>
  open(filesOf(`${source}\n=== win ===\nWon. -> END\n=== lose ===\nLost. -> END`, 'test.ink'))
    .story;
const answers = ({ endings }) =>
  Object.fromEntries(endings.map(({ vertex, reachable }) => [vertex, reachable]));
/** Two games that differ by one line, and then meet at the same choice. */
const fork = (top: string, one: string, other: string, rest: string) =>
  `${top}\n-> a\n=== a ===\n+ [One]\n${one}\n+ [Other]\n${other}\n-\n+ [On]\n-\n${rest}`;
const LISTS = 'LIST hue = red, green\nLIST pet = cat, dog\nVAR bag = ()';

// The explorer tells a small story's states apart by all that they hold, so these ask the keys directly.
describe('the key of an ink game', () => {
  it.each([
    [
      'the origins that an emptied list keeps',
      fork(
        LISTS,
        '~ bag = red',
        '~ bag = cat',
        '~ bag = ()\n{LIST_ALL(bag) ? dog: -> win}\n-> lose',
      ),
    ],
    [
      'the origins that a list keeps when it is given an empty result',
      fork(
        LISTS,
        '~ bag = red',
        '~ bag = cat',
        '~ bag = red ^ green\n{LIST_INVERT(bag) ? dog: -> win}\n-> lose',
      ),
    ],
    [
      'whether a temporary that is assigned was declared',
      fork('', '~ temp t = 1', '', '~ t = 2\n-> win'),
    ],
    [
      'a number that is only shown, by a recursion that may never end',
      fork(
        'VAR n = 1',
        '~ n = -1',
        '',
        '{stars(n)} -> win\n=== function stars(k) ===\n{k != 0:{stars(k - 1)}}',
      ),
    ],
    [
      'the result of a division by zero, which fails only when it is used',
      fork('VAR n = 1\nVAR x = 0', '~ n = 0\n~ x = 6 / n', '', '{x % 2} -> win'),
    ],
    [
      'whether a temporary is read that only an inner call has declared',
      fork(
        'VAR n = 0',
        '~ n = 1',
        '',
        '{f(1)} -> win\n=== function f(k) ===\n{k:\n~ f(0)\n{n: {t}}\n- else:\n~ temp t = 1\n}',
      ),
    ],
    [
      'whether a ref parameter that refers to itself is read',
      fork('VAR n = 1', '~ n = 0', '', '~ temp x = 1\n-> k(x)\n=== k(ref x) ===\n{n: {x}} -> win'),
    ],
  ])('holds %s', (_, source) => {
    expect(checkKeys(storyOf(source), 50)).toBe(0);
  });

  it('forgets a list that is replaced by an item', () => {
    const rest = '~ bag = dog\n{LIST_ALL(bag) ? cat: -> win}\n-> lose';
    expect(checkKeys(storyOf(fork(LISTS, '~ bag = red', '~ bag = cat', rest)), 50)).toBe(1);
  });
});

describe('proving ink', () => {
  it.each(['~ x = 2', '{x}'])('reports %j on a ref parameter that refers to itself', (use) => {
    const story = storyOf(`~ temp x = 1\n+ [Go] -> k(x)\n=== k(ref x) ===\n${use}\n-> win`);
    expect(explore(story).runtimeErrors).toMatchObject([
      { why: expect.stringContaining("'x' refers to itself"), way: { labels: ['Go'] } },
    ]);
  });

  it('does not call a loop endless that rolls until it gets another number', () => {
    const source = '- (again)\n{RANDOM(1, 3):\n- 1: -> again\n- 2: -> win\n}\n-> lose';
    const findings = explore(storyOf(`+ [Roll]\n${source}`), { maxStates: 300_000 });
    expect(findings.runtimeErrors).toEqual([]);
    expect(answers(findings)).toEqual({ win: 'yes', lose: 'yes' });
  });

  it('rules nothing out beyond a turn that is only too long for Wayfork', () => {
    const spin = '=== function f(k) ===\n{k > 0:{f(k - 1)}}';
    const findings = explore(storyOf(`+ [Go] {f(2500)} -> win\n+ [Stop] -> lose\n${spin}`));
    expect(findings.runtimeErrors).toMatchObject([{ kind: 'limit' }]);
    expect([findings.complete, answers(findings)]).toEqual([
      false,
      { win: 'unknown', lose: 'yes' },
    ]);
  });

  it('does not blame the story when the dice fail', () => {
    const roll = () => {
      throw new TypeError('no dice');
    };
    const engine = engineOf(storyOf('{RANDOM(0, 1): -> win|-> lose}'));
    expect(() => engine.start(0, 0, { roll, flavour: roll })).toThrow('no dice');
  });

  it("rules nothing out that rests on what an EXTERNAL's fallback assigns", () => {
    const top = 'EXTERNAL ring()\nVAR rang = false\n+ [Go]\n~ ring()\n{rang: -> win|-> lose}';
    const story = storyOf(`${top}\n=== function ring() ===\n~ rang = true`);
    expect(answers(explore(story))).toEqual({ win: 'yes', lose: 'unknown' });
  });
});
