import { defineConfig } from 'vitest/config';
import { nearleyPlugin } from './scripts/build/nearley-plugin.ts';

export default defineConfig({
  plugins: [nearleyPlugin()],
  test: {
    include: ['{shared,electron,cli,renderer,scripts,fuzz,stories,docs}/**/*.test.ts'],
    testTimeout: 60_000,
  },
});
