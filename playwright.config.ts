import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';

export default defineConfig({
  // The package's tests need it installed, which only `npm run test:package` does.
  ...(process.env.WAYFORK_INSTALLED_APP
    ? { testDir: 'e2e/package' }
    : { testDir: 'e2e', testIgnore: '**/e2e/package/**' }),
  testMatch: '*.spec.ts',
  // Only on Linux can each worker have a display of its own.
  workers:
    process.platform === 'linux' && !process.env.WAYFORK_INSTALLED_APP
      ? Math.min(availableParallelism(), 4)
      : 1,
  fullyParallel: !process.env.WAYFORK_INSTALLED_APP,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
