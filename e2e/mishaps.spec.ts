import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from './testing/app';
import { CROSSROADS } from './testing/stories';

function storedFiles(profile: string) {
  const [id] = readdirSync(path.join(profile, 'stories'));
  return [path.join(profile, 'settings.json'), path.join(profile, 'stories', id, 'autosave.jsonl')];
}

test('damaged files are set aside and newer ones left untouched, each with a message', async ({
  launch,
  write,
  profile,
}) => {
  const story = write('crossroads.txt', CROSSROADS);
  await (await launch(story)).close();
  for (const file of storedFiles(profile)) writeFileSync(file, '\0\0{"half');

  await test.step('damaged settings and a damaged save are set aside', async () => {
    const app = await launch(story);
    await expect(app.page.getByRole('alert')).toHaveText([
      /settings file was damaged/,
      /saved place was damaged/,
    ]);
    await app.type('a');
    for (const file of storedFiles(profile)) {
      const aside = readdirSync(path.dirname(file)).find((name) => name.includes('.damaged-'));
      expect(readFileSync(path.join(path.dirname(file), aside), 'utf8')).toBe('\0\0{"half');
    }

    await app.chooseFromMenu('Smaller Text');
    await app.close();
  });

  await test.step('files from a newer version are left untouched', async () => {
    const newer = storedFiles(profile).map((file) => {
      writeFileSync(file, readFileSync(file, 'utf8').replace(/"version":\d+/, '"version":99'));
      return readFileSync(file, 'utf8');
    });

    const older = await launch(story);
    await expect(older.page.getByRole('alert')).toHaveText([
      /settings.*newer/,
      /saved place.*newer/,
    ]);
    await older.type('a');
    await older.chooseFromMenu('Larger Text');
    await older.close();
    expect(storedFiles(profile).map((file) => readFileSync(file, 'utf8'))).toEqual(newer);
  });
});

test('a folder that cannot be written is reported, play goes on, and saving catches up', async ({
  launch,
  write,
  profile,
}) => {
  // Root may write anywhere, but nobody can make a folder where a file stands.
  mkdirSync(profile);
  writeFileSync(path.join(profile, 'stories'), '');
  const first = await launch(write('crossroads.txt', CROSSROADS));
  await expect(first.page.getByRole('alert').first()).toContainText('cannot save your place');
  await first.type('a', 'b');

  await first.button('Saves').click();
  const alerts = first.page.getByRole('alert');
  await expect(alerts).toHaveCount(2);
  await alerts.last().getByRole('button', { name: 'Dismiss' }).click();
  await expect(first.page.getByRole('dialog')).toBeVisible();
  await first.page.keyboard.press('Escape');
  await expect(alerts).toHaveCount(1);

  rmSync(path.join(profile, 'stories'));
  await expect(first.page.getByText('Saving works again').first()).toBeVisible();
  await expect(alerts).toHaveCount(0);
  await first.kill();
  await expect((await launch()).turns).toHaveCount(3);
});

test('a write that is still failing is tried once more at quit', async ({
  launch,
  write,
  profile,
}) => {
  const blocker = write('profile/stories', '');
  const first = await launch(write('crossroads.txt', CROSSROADS));
  await first.chooseFromMenu('Library');
  await expect(first.region('Recent stories')).toBeVisible();
  // Mended at the last moment, so that the retry on a timer cannot come first.
  await first.electron.evaluate(({ app }, file) => {
    const fs = process.getBuiltinModule('fs');
    app.prependListener('quit', () => fs.rmSync(file));
  }, blocker);
  await first.close();
  expect(readdirSync(path.dirname(storedFiles(profile)[1]))).toContain('record.json');
});

test('killed at 20 random moments, the app resumes at the last turn shown or the one before', async ({
  launch,
  write,
}) => {
  test.setTimeout(240_000);
  const pages = Array.from({ length: 3000 }, (_, at) => `P${at}| P${at + 1}| Page ${at}.`);
  const story = write('chain.txt', pages.join('\n').replace('P0|', 'START|'));
  const delays = fc.sample(fc.noBias(fc.integer({ min: 0, max: 300 })), { seed: 4, numRuns: 20 });
  const pageIn = (text: string) => Number(/Page (\d+)/.exec(text)[1]);

  let app = await launch(story);
  for (const delay of delays) {
    let shown = pageIn(await app.lastTurn.innerText());
    await app.page.exposeFunction('report', (text) => (shown = pageIn(text)));
    // Clicks again as soon as a turn is on screen, so that the kill lands in the thick of play.
    await app.page.evaluate(() => {
      const click = () => document.querySelector('[aria-label=Choices] button').click();
      const live = document.querySelector('[aria-live]');
      const next = () => window.report(live.textContent).then(click);
      new MutationObserver(next).observe(live, { childList: true });
      click();
    });
    await app.page.waitForTimeout(delay);
    await app.kill();
    const lastShown = shown;

    app = await launch();
    // A turn is written before it is shown, so the one in flight may be there too.
    expect([lastShown, lastShown + 1]).toContain(pageIn(await app.lastTurn.innerText()));
    await expect(app.page.getByRole('alert')).toHaveCount(0);
  }
  expect(pageIn(await app.lastTurn.innerText())).toBeGreaterThan(delays.length);
});
