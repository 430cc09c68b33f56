import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from './testing/app';

test('the app opens whatever has become of its code cache', async ({ launch, profile }) => {
  const cache = path.join(profile, 'Code Cache', 'main-process');
  const openAndQuit = async () => {
    const app = await launch();
    await expect(app.page.getByText('The Night Ferry').first()).toBeVisible();
    await app.close();
  };
  await openAndQuit();
  const whole = readFileSync(cache);

  await test.step('a half-written cache is replaced', async () => {
    const half = whole.subarray(0, whole.length / 2);
    writeFileSync(cache, half);
    await openAndQuit();
    expect(statSync(cache).size).toBeGreaterThan(half.length);
  });
  await test.step('a cache that can be neither read nor written is done without', async () => {
    rmSync(cache);
    mkdirSync(cache);
    await openAndQuit();
  });
});
