import { expect, it, vi } from 'vitest';
import { scratchFolder } from '../../node/testing/scratch-folder';
import { StoryReader } from './story-reader';

const LINES = 'The road goes on. '.repeat(600);

it.each([
  ['a.ink', 'Hi.', false],
  ['a.txt', `START|| ${LINES}`, false],
  ['a.ink', LINES, true],
  ['a.txt', `-> a\n=== a ===\n${LINES}`, true],
  ['a.json', `{"inkVersion":21,"root":[["^${LINES}","end",null],null]}`, true],
])('leaves all but the shortest ink to a thread: case %#, %s', async (name, text, isOnThread) => {
  const runner = { stop: vi.fn(), run: vi.fn() };
  await new StoryReader(runner, { send: vi.fn() }).read(scratchFolder().write(name, text));
  expect(runner.run).toHaveBeenCalledTimes(Number(isOnThread));
});
