import { expect, it, vi } from 'vitest';
import { LayoutRunner } from './layout-runner';

function bench() {
  const workers = [];
  const layouts = new LayoutRunner(() => {
    workers.push({ postMessage: vi.fn(), terminate: vi.fn() });
    return workers.at(-1);
  });
  const ask = (nodeCount) => layouts.of({ nodeCount, edges: [] });
  return { workers, ask, answer: (data) => workers.at(-1).onmessage({ data }) };
}

it('lays one plan out once, and keeps its worker for the next', async () => {
  const { workers, ask, answer } = bench();
  const asked = [ask(1), ask(1)];
  answer('one');
  expect(await Promise.all([...asked, ask(1)])).toEqual(['one', 'one', 'one']);
  expect(workers[0].postMessage).toHaveBeenCalledOnce();
  ask(2);
  expect(workers).toHaveLength(1);
});

it('stops work on a plan that is out of date', async () => {
  const { workers, ask, answer } = bench();
  const asked = [ask(1), ask(2)];
  answer('two');
  expect(await Promise.all(asked)).toEqual([null, 'two']);
  expect(workers[0].terminate).toHaveBeenCalled();
});

it('reports a failure, and tries the same plan afresh', async () => {
  const { workers, ask, answer } = bench();
  const failed = ask(1);
  workers[0].onerror({ message: 'Too deep', preventDefault: vi.fn() });
  await expect(failed).rejects.toThrow('Too deep');
  const again = ask(1);
  answer('one');
  expect(await again).toBe('one');
});

it('tries again after a worker that would not start', () => {
  const start = vi.fn(() => {
    throw new Error('No threads');
  });
  const layouts = new LayoutRunner(start);
  const ask = () => layouts.of({ nodeCount: 1, edges: [] });
  expect(ask).toThrow('No threads');
  expect(ask).toThrow('No threads');
  expect(start).toHaveBeenCalledTimes(2);
});
