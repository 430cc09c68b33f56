import { setImmediate } from 'node:timers/promises';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { inBatches, readOptions, runParts, testsThatRead, type RunPart } from './deep';
import { CommandFailure } from './task';

describe('a search in batches', () => {
  it('covers each seed once, with as many batches at a time as there are cores', async () => {
    const batches: number[][] = [];
    let [running, mostRunning] = [0, 0];
    const search = inBatches(async (seed, count) => {
      batches.push([seed, count]);
      mostRunning = Math.max(mostRunning, ++running);
      await setImmediate();
      running--;
    }, 2);
    await search(7, 50, 10);
    expect(batches).toEqual([7, 17, 27, 37, 47].map((seed) => [seed, 10]));
    expect(mostRunning).toBe(2);
  });

  it.each([
    ['runs the rest after a batch fails', 1, [20, 30, 40]],
    ['starts no more after Ctrl+C', 130, []],
  ])('%s, and then fails', async (_, status, rest) => {
    const ended: number[] = [];
    const search = inBatches(async (seed) => {
      if (seed < 20) throw new CommandFailure(seed === 0 ? 1 : status);
      await setImmediate();
      ended.push(seed);
    }, 1);
    await expect(search(0, 50, 10)).rejects.toMatchObject({ status });
    expect(ended).toEqual(rest);
  });
});

describe('the parts of a run', () => {
  beforeEach(() => void vi.spyOn(process.stderr, 'write').mockReturnValue(true));
  afterEach(() => void vi.restoreAllMocks());

  const part = (name: string, status = 0): RunPart => ({
    name,
    batchSize: 100,
    batches: 10,
    search: vi.fn(() => (status ? Promise.reject(new CommandFailure(status)) : Promise.resolve())),
    describe: (count) => `${count} stories`,
  });

  it.each([
    [1, 1000],
    [0.25, 300],
    [0.001, 100],
  ])('are scaled by %d to whole batches', async (scale, count) => {
    const only = part('Only');
    await runParts([only], 7, scale);
    expect(only.search).toHaveBeenCalledWith(7, count, 100);
  });

  it('go on after a failure, and each says how it went', async () => {
    expect(await runParts([part('First', 1), part('Second')], 7, 1)).toEqual([
      { passed: false, summary: 'First: FAILED within 1000 stories' },
      { passed: true, summary: 'Second: passed 1000 stories' },
    ]);
  });

  it('stop at Ctrl+C', async () => {
    const second = part('Second');
    await expect(runParts([part('First', 130), second], 7, 1)).rejects.toThrow(CommandFailure);
    expect(second.search).not.toHaveBeenCalled();
  });
});

describe('the options', () => {
  it('give a seed and a scale', () => {
    expect(readOptions(['--seed', '0', '--scale', '0.1'])).toEqual({ seed: 0, scale: 0.1 });
    expect(readOptions([])).toEqual({ seed: expect.any(Number), scale: 1 });
  });

  it.each(['--seed=', '--seed=-1', '--seed=1.5', '--scale=0', '--scale=half', '--sead=1'])(
    'refuse %s',
    (option) => expect(() => readOptions([option])).toThrow(option.split('=')[0]),
  );
});

it('finds the tests that read a variable', () => {
  const files = testsThatRead('WAYFORK_RANDOM_STORIES');
  expect(files).toContain('shared/explorer/properties.test.ts');
  expect(files).not.toContain('shared/formats/spans.test.ts');
});

// A test that ignored the seed would search the same stories in every batch of every run.
it.each(['WAYFORK_RANDOM_STORIES', 'WAYFORK_HARLOWE_STORIES', 'WAYFORK_INK_STORIES'])(
  'gives its seed to every test that reads %s',
  (variable) => {
    const files = testsThatRead(variable);
    expect(files).not.toEqual([]);
    expect(testsThatRead('WAYFORK_FIRST_SEED')).toEqual(expect.arrayContaining(files));
  },
);
