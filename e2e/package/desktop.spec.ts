// The app that the .deb installs, as an ordinary user meets it.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { aptGet } from '../../node/launch/system-packages';
import { CROSSROADS, SHED } from '../testing/stories';
import { deb } from './account';
import {
  APP_FOLDER,
  BUNDLED_TITLES,
  expect,
  expectWindow,
  launch,
  test,
  WAYFORK,
} from './installed-app';

const MOST_TURNS = 100;
const TWEE = ':: StoryTitle\nThe Gate\n\n:: Start\nA gate. [[Go on->End]]\n\n:: End\nHome.\n';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const turns = (page: Page) => page.getByRole('region', { name: 'Transcript' }).getByRole('article');
const firstChoice = (page: Page) =>
  page.getByRole('group', { name: 'Choices' }).getByRole('button').first();

test('the window runs as an ordinary user, inside the sandbox', async ({ account }) => {
  if (!account.allowsSandbox) {
    console.log('This machine refuses user namespaces, so these tests ran without the sandbox.');
    test.skip();
  }
  const { browser } = await launch(account);
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const { id } = processInfo.find(({ type }) => type === 'renderer');
  const status = readFileSync(`/proc/${id}/status`, 'utf8');
  expect(status).toMatch(/^Uid:\t[1-9]/m);
  expect(status, 'a system call filter').toMatch(/^Seccomp:\t2$/m);
  const depth = (text: string) => /^NSpid:(.*)$/m.exec(text)[1].split('\t').length;
  const ours = depth(readFileSync('/proc/self/status', 'utf8'));
  expect(depth(status), 'a process namespace of its own').toBeGreaterThan(ours);
});

test('the window says so when the sandbox is off, as an AppImage may have it', async ({
  account,
}) => {
  const { page } = await launch(account, '--no-sandbox');
  await expect(page.getByRole('status').filter({ hasText: 'without its sandbox' })).toBeVisible();
});

test('every bundled story opens, and one plays to an ending', async ({ account }) => {
  const { page } = await launch(account);
  const shelf = page.getByRole('region', { name: 'Included stories' });
  await expect(shelf.getByRole('listitem')).toHaveCount(BUNDLED_TITLES.length);
  for (const title of BUNDLED_TITLES) {
    await button(page, `Play ${title}`).click();
    await expect(page).toHaveTitle(`${title} – Wayfork`);
    await expect(turns(page)).toHaveText([/\w+ \w+/]);
    await button(page, 'Library').click();
  }

  await shelf.getByRole('button', { name: /^(Play|Continue) The Night Ferry/ }).click();
  await expect(turns(page)).toHaveText([/The bridge opens/]);
  const playAgain = button(page, 'Play again');
  for (let turn = 1; turn < MOST_TURNS && !(await playAgain.isVisible()); turn++) {
    const before = await turns(page).allInnerTexts();
    await firstChoice(page).click();
    await expect.poll(() => turns(page).allInnerTexts()).not.toEqual(before);
  }
  await expect(playAgain).toBeVisible();
});

test('files open by association, first in a new app and then in the running one', async ({
  account,
}) => {
  // `gio open` is what a file manager does: it asks the MIME database, then the desktop entry.
  account.start('gio', ['open', account.write('cross roads é.story', CROSSROADS)]);
  const first = await expectWindow('Crossroads');
  account.start('gio', ['open', account.write('gate.twee', TWEE)]);
  expect(await expectWindow('The Gate')).toBe(first);
  account.start('gio', ['open', account.write('stile.tw', TWEE.replace('Gate', 'Stile'))]);
  expect(await expectWindow('The Stile')).toBe(first);
  account.start('gio', ['open', account.write('ford.ink', '# title: The Ford\nWade in.\n')]);
  expect(await expectWindow('The Ford')).toBe(first);
});

test("the checker's worker runs from inside the archive", async ({ account }) => {
  const { page } = await launch(account, account.write('shed.json', JSON.stringify(SHED)));
  await button(page, 'Check').click();
  await button(page, 'Show the report').click();
  await expect(page.getByRole('region', { name: 'Endings' }).getByRole('row')).toHaveText([
    /VAULT.*Can be reached/s,
  ]);
});

test('an exported web page plays in a browser', async ({ account }) => {
  test.skip(!process.env.WAYFORK_BROWSER, 'There is no Chromium or Chrome');
  const story = account.write('crossroads.txt', CROSSROADS);
  expect(account.run(WAYFORK, ['convert', story, 'out.html']).status).toBe(0);

  const browser = await chromium.launch({ executablePath: process.env.WAYFORK_BROWSER });
  try {
    const page = await browser.newPage();
    await page.goto(pathToFileURL(path.join(account.home, 'out.html')).href);
    await firstChoice(page).click();
    await expect(turns(page).last()).toContainText('The wheel is still');
  } finally {
    await browser.close();
  }
});

test('saves survive a reinstall', async ({ account }) => {
  test.setTimeout(300_000);
  const before = await launch(account);
  await button(before.page, 'Play The Night Ferry').click();
  await firstChoice(before.page).click();
  await expect(turns(before.page)).toHaveText([/Holm Silver Band/]);
  const transcript = await turns(before.page).allInnerTexts();
  await before.quit();

  const waitForLock = ['-o', 'DPkg::Lock::Timeout=120'];
  expect(await aptGet(['purge', ...waitForLock, 'wayfork'])).toBe(0);
  const remains = [APP_FOLDER, WAYFORK].filter((file) => existsSync(file));
  expect(await aptGet(['install', ...waitForLock, deb])).toBe(0);
  expect(remains).toEqual([]);

  const after = await launch(account);
  await expect.poll(() => turns(after.page).allInnerTexts()).toEqual(transcript);
});
