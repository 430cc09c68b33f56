import { realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { defineConfig } from 'vitest/config';
import { nearleyPlugin } from './tools/scripts/build/nearley-plugin.ts';

// It is behind a link on macOS and may have a short name on Windows, while Wayfork keeps real paths.
const scratch = realpathSync.native(tmpdir());

export default defineConfig({
  plugins: [nearleyPlugin()],
  test: {
    include: ['{shared,node,electron,cli,renderer,tools,stories,docs}/**/*.test.ts'],
    env: { TMPDIR: scratch, TEMP: scratch },
    testTimeout: 120_000,
    // Every core, and each module loaded once: no test leaves a change behind in one.
    maxWorkers: '100%',
    isolate: false,
  },
});
