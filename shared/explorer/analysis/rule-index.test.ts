import { describe, expect, it } from 'vitest';
import { load } from '../../story/testing/stories';
import { page, WIN } from '../testing/explored';
import { RuleIndex, ruleIndexOf } from './rule-index';

const storyOf = (source) => load(JSON.stringify(source)).story;

describe('the rule index', () => {
  it('is built once for a story, and lists plain links with the rules that write', () => {
    const story = storyOf({ START: page('HALL'), HALL: page({ to: 'WIN', do: ['set lit'] }), WIN });
    const index = ruleIndexOf(story);
    expect(ruleIndexOf(story)).toBe(index);
    const [plain, writing] = ['START', 'HALL'].map((name) => story.vertices.get(name).adjacent[0]);
    const [[writer], ...others] = index.writersOf({ part: 'variable', key: 0 });
    expect(others).toEqual([]);
    expect(index.bySource.get(writing)).toBe(writer);
    expect(index.all.slice(0, 2)).toEqual([index.bySource.get(plain), writer]);
  });

  it('limits rules that supply each other, whichever is asked about first', () => {
    const trade = (from, to, more) => ({
      to: 'START',
      if: `has ${from}`,
      do: [`remove ${from}`, `give ${to}`],
      ...more,
    });
    const story = storyOf({
      $items: { egg: { carried: true } },
      START: page(trade('egg', 'hen', { once: true }), trade('hen', 'egg'), 'WIN'),
      WIN,
    });
    for (const order of [
      [0, 1],
      [1, 0],
    ]) {
      const index = new RuleIndex(story);
      const trades = index.rulesOf(story.start);
      expect(order.map((at) => index.mostTimes(trades[at]))).toEqual([1, 1]);
    }
  });

  it('limits such rules when a third, which needs both, is asked about first', () => {
    const trade = (from, to) => ({
      to: 'START',
      if: `has ${from}`,
      do: [`remove ${from}`, `give ${to}`, 'give feather'],
    });
    const sell = { to: 'START', if: 'has feather', do: ['remove feather', 'gold += 1'] };
    const story = storyOf({
      $items: { egg: { carried: true } },
      START: page(sell, { ...trade('egg', 'hen'), once: true }, trade('hen', 'egg')),
    });
    const index = new RuleIndex(story);
    expect(index.rulesOf(story.start).map((rule) => index.mostTimes(rule))).toEqual([2, 1, 1]);
  });
});
