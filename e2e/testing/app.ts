import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { test as base, expect } from '@playwright/test';
import { startDisplay } from './display';
import { Wayfork } from './wayfork';

export { expect };
export { bundled, Wayfork } from './wayfork';

interface Fixtures {
  /** A scratch folder for this test. */
  folder: string;
  /** The app's data folder, which every launch in a test shares. */
  profile: string;
  /** Writes a file in the scratch folder, an object as JSON, and gives its path. */
  write: (name: string, content: string | Uint8Array | object) => string;
  launch: (file?: string) => Promise<Wayfork>;
}

export const test = base.extend<Fixtures, { display: undefined }>({
  // A native dialog needs the keyboard focus, so each worker has a display to itself.
  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
    async ({}, use) => {
      const stop = process.platform === 'linux' ? await startDisplay() : undefined;
      await use(undefined);
      stop?.();
    },
    { scope: 'worker', auto: true },
  ],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  folder: async ({}, use) => {
    // The temporary folder is behind a link on macOS, and may have a short name on Windows.
    const folder = mkdtempSync(path.join(realpathSync.native(tmpdir()), 'wayfork-'));
    await use(folder);
    // A killed app's helpers may still be writing, and only this form lists the folder again as it retries.
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  },
  profile: ({ folder }, use) => use(path.join(folder, 'profile')),
  write: ({ folder }, use) =>
    use((name, content) => {
      const file = path.join(folder, name);
      const isRaw = typeof content === 'string' || content instanceof Uint8Array;
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, isRaw ? content : JSON.stringify(content, null, 2));
      return file;
    }),
  launch: async ({ profile }, use) => {
    const apps: Wayfork[] = [];
    await use(async (file) => {
      const app = await Wayfork.launch(profile, file);
      apps.push(app);
      return app;
    });
    for (const app of apps) await app.close().catch(() => undefined);
    expect(apps.flatMap(({ errors }) => errors)).toEqual([]);
  },
});

/** A file of other people's stories. The test is skipped where there are none. */
export function corpusFile(name: string) {
  const corpus = process.env.WAYFORK_CORPUS;
  test.skip(!corpus, 'WAYFORK_CORPUS is not set');
  return path.resolve(corpus, name);
}
