import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { packageRoot } from '../../../../node/launch/folders';

const LOADER = path.join(packageRoot, 'shared/check/report/testing/course_loader.py');

export const hasPython = spawnSync('python3', ['--version']).status === 0;

/** What a real Python loader makes of each file. `takes` is whether it loses nothing and cannot crash. */
export function loadInPython(files: readonly { format: string; bytes: Uint8Array | string }[]) {
  const cwd = mkdtempSync(path.join(tmpdir(), 'wayfork-loader-'));
  try {
    const names = files.map(({ format }, at) => `${at}.${format}`);
    names.forEach((name, at) => writeFileSync(path.join(cwd, name), files[at].bytes));
    const output = execFileSync('python3', [LOADER, ...names], { cwd, maxBuffer: 2 ** 28 });
    return JSON.parse(output.toString()).map((result) => ({
      ...result,
      takes: !result.error && result.dropped.length + result.broken.length === 0,
    }));
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
