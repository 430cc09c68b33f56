import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, it, vi, onTestFinished } from 'vitest';
import { checkFiles } from './check-files';
import { folderOf, PIPE } from './testing/class-sets';
import { slowStory } from './testing/slow-story';

const WAYFORK = path.resolve(import.meta.dirname, '../../dist/cli/wayfork.cjs');
const CLASS = {
  ...Object.fromEntries(
    ['a', 'c', 'd', 'f'].map((name, at) => [`${name}.json`, slowStory(56 - 2 * at)]),
  ),
  'b.txt': PIPE,
  'e.json': '{',
};

/** Checks a folder by a clock that moves on by `tick` whenever it is read. */
async function check(folder, tick, options = {}) {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += tick));
  onTestFinished(() => clock.mockRestore());
  const events = [];
  await checkFiles([folder], { scratch: null, rubric: true, jobs: 3, ...options }, (event) =>
    events.push(event),
  );
  return events.filter(({ states }) => !states);
}

/** A helper's script, which first leaves a mark. */
function helper(code) {
  const folder = folderOf({
    'helper.cjs': `require('fs').writeFileSync(__dirname + '/ran', ''); ${code}`,
  });
  return {
    script: path.join(folder, 'helper.cjs'),
    hasRun: () => existsSync(path.join(folder, 'ran')),
  };
}

it.each([
  ['work', `require(${JSON.stringify(WAYFORK)})`],
  [
    'die with a story in hand',
    'Atomics.add(require("worker_threads").workerData.claimed, 0, 1); throw 1',
  ],
])('gives the same events in the same order with helpers that %s', async (_, code) => {
  const [folder, { script, hasRun }] = [folderOf(CLASS), helper(code)];
  expect(await check(folder, 1000, { script })).toEqual(await check(folder, 0));
  expect(hasRun()).toBe(true);
});

it.each([
  ['a quick class', 0, {}],
  ['one job', 1000, { jobs: 1 }],
  ['searches that would not fit in memory together', 1000, { maxStates: 1e13 }],
])('starts no helper for %s', async (_, tick, options) => {
  const { script, hasRun } = helper('');
  await check(folderOf(CLASS), tick, { script, ...options });
  expect(hasRun()).toBe(false);
});
