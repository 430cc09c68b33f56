import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { withinLimit } from './within-limit';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it('gives the result or the failure of work that ends in time, and leaves no timer', async () => {
  expect(await withinLimit(Promise.resolve(7), 100)).toBe(7);
  await expect(withinLimit(Promise.reject(new Error('No.')), 100)).rejects.toThrow('No.');
  await vi.advanceTimersByTimeAsync(0);
  expect(vi.getTimerCount()).toBe(0);
});

it('stops waiting at the limit', async () => {
  const done = vi.fn();
  void withinLimit(new Promise(() => undefined), 100).then(done);
  await vi.advanceTimersByTimeAsync(99);
  expect(done).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(done).toHaveBeenCalledWith(undefined);
});
