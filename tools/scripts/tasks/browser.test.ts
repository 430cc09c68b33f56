import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { prepareBrowsers } from './browser';

it.skipIf(process.platform !== 'linux')(
  "passes over Linux's snaps and their wrappers",
  async () => {
    const bin = mkdtempSync(path.join(tmpdir(), 'wayfork-'));
    onTestFinished(() => {
      vi.unstubAllEnvs();
      rmSync(bin, { recursive: true });
    });
    writeFileSync(path.join(bin, 'snap'), '');
    symlinkSync('snap', path.join(bin, 'chromium'));
    writeFileSync(path.join(bin, 'chromium-browser'), 'exec /snap/bin/chromium "$@"');
    writeFileSync(path.join(bin, 'google-chrome'), '');
    writeFileSync(path.join(bin, 'firefox'), '');
    vi.stubEnv('PATH', bin).stubEnv('WAYFORK_BROWSER', '').stubEnv('WAYFORK_FIREFOX', '');
    expect(await prepareBrowsers('WAYFORK_BROWSER', 'WAYFORK_FIREFOX')).toEqual({
      WAYFORK_BROWSER: path.join(bin, 'google-chrome'),
      WAYFORK_FIREFOX: path.join(bin, 'firefox'),
    });
  },
);
