import { defineConfig } from 'vitest/config';
import { nearleyPlugin } from './scripts/build/nearley-plugin.ts';

export default defineConfig({
  plugins: [nearleyPlugin()],
  test: {
    include: ['{shared,electron,cli,renderer,scripts,fuzz,stories,docs}/**/*.test.ts'],
    testTimeout: 120_000,
    // Every core, and each module loaded once: no test leaves a change behind in one.
    maxWorkers: '100%',
    isolate: false,
  },
});
