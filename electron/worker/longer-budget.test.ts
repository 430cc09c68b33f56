import { expect, it, onTestFinished, vi } from 'vitest';
import { longerBudget } from './longer-budget';

it('doubles the budget, for as long as that may help and will fit in memory', () => {
  const rss = vi.spyOn(process.memoryUsage, 'rss').mockReturnValue(2e8);
  onTestFinished(() => rss.mockRestore());
  const cut = { budgetMayHelp: true };
  expect([longerBudget(cut), longerBudget(cut, 6e6)]).toEqual([6e6, 12e6]);
  expect(longerBudget({ budgetMayHelp: false })).toBeNull();
  rss.mockReturnValue(2e9);
  expect([longerBudget(cut), longerBudget(cut, 6e6)]).toEqual([6e6, null]);
});
