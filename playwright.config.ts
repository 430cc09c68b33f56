import { defineConfig } from '@playwright/test';

export default defineConfig({
  // The package's tests need it installed, which only `npm run test:package` does.
  ...(process.env.WAYFORK_INSTALLED_APP
    ? { testDir: 'e2e/package' }
    : { testDir: 'e2e', testIgnore: '**/e2e/package/**' }),
  testMatch: '*.spec.ts',
  // The tests share one display, and a native dialog needs its keyboard focus.
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
