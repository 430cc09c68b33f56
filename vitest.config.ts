import { realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { defineConfig } from 'vitest/config';
import { nearleyPlugin } from './tools/scripts/build/nearley-plugin.ts';

// It is behind a link on macOS and may have a short name on Windows, while Wayfork keeps real paths.
const scratch = realpathSync.native(tmpdir());

const TESTS = '{shared,node,electron,cli,renderer,tools,stories,docs}/**/*.test.ts';
/** `vi.mock` does nothing to a module that another test has loaded, so these load their own. */
const MOCKING = [
  'renderer/write/editor/open-files.test.ts',
  'shared/languages/harlowe/timers/real-time.test.ts',
];

export default defineConfig({
  plugins: [nearleyPlugin()],
  test: {
    env: { TMPDIR: scratch, TEMP: scratch },
    testTimeout: 120_000,
    maxWorkers: '100%',
    projects: [
      // Each module is loaded once, so no test may leave a change behind in one.
      { extends: true, test: { name: 'unit', include: [TESTS], exclude: MOCKING, isolate: false } },
      { extends: true, test: { name: 'isolated', include: MOCKING } },
    ],
  },
});
