import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { packageRoot } from '../../node/launch/folders';
import { LAST_WORDS } from './books';
import { report } from './measure';
import { LIMIT_CASES, type LimitInput } from './limit-cases';

const CLI = path.join(packageRoot, 'dist/cli/wayfork.cjs');
/** Node cannot ask for a child's processor time, so the child writes it down as it ends. */
const REPORT_TIME = `process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  require('node:fs').writeSync(3, String((user + system) / 1000));
});`;

/** Milliseconds of processor time for `wayfork play`, which must print the expected words. */
function play(folder: string, { story, commands = 'a' }: LimitInput, expected: string): number {
  const [file, reporter] = [path.join(folder, 'limit.story'), path.join(folder, 'time.cjs')];
  writeFileSync(file, story);
  writeFileSync(reporter, REPORT_TIME);
  const args = ['--max-old-space-size=512', '--require', reporter, CLI, 'play', file];
  const { stdout, stderr, output, signal } = spawnSync(process.execPath, args, {
    input: `${commands}\n`,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    env: { ...process.env, COLUMNS: '80' },
    maxBuffer: Infinity,
  });
  if (signal !== null || !(stdout.includes(expected) || stderr.includes(expected))) {
    throw new Error(
      `Play failed, or never said "${expected}":\n${stderr.toString().slice(0, 2000)}`,
    );
  }
  return Number(String(output[3]));
}

export function limits(folder: string): void {
  for (const [limit, refusal, attempt] of LIMIT_CASES) {
    const name = `${limit}: refusing one more, against playing it, in a 512 MB heap`;
    const refusing = play(folder, attempt(1), refusal);
    report(name, refusing, play(folder, attempt(0), LAST_WORDS), { atMost: 1 });
  }
}
