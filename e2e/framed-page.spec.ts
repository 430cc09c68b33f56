import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test as base } from './testing/app';
import { restOn } from './testing/pointer';
import { SHED } from './testing/stories';
import { WITHOUT_GPU } from './testing/wayfork';
import { exportPage } from './testing/web-page';

const FAR_DOWN = 3000;
const HOST = `<!doctype html><body style="margin: 0">
<input aria-label="Comment" style="position: fixed; right: 0" autofocus>
<div style="height: ${FAR_DOWN}px"></div>
<iframe src="story.html" width="900" height="600"></iframe>
<div style="height: ${FAR_DOWN}px"></div>`;

const test = base.extend({
  story: async ({ page, write, folder }, use) => {
    exportPage(write('shed.json', SHED), path.join(folder, 'story.html'));
    await page.goto(pathToFileURL(write('host.html', HOST)).href);
    const story = page.frameLocator('iframe');
    await story.getByRole('article').waitFor();
    await use(story);
  },
});

const browser = process.env.WAYFORK_BROWSER;
test.skip(!browser, 'no Chromium or Chrome is installed');
test.use({ launchOptions: { executablePath: browser, args: WITHOUT_GPU }, offline: true });

const hostOf = (page) => page.evaluate(() => [document.activeElement.tagName, scrollY]);
const button = (story, name) => story.getByRole('button', { name, exact: true });

test('a framed page leaves its host alone, at load and on later turns', async ({ page, story }) => {
  expect(await hostOf(page)).toEqual(['INPUT', 0]);
  // A turn can come while the reader is elsewhere, as a slow hint does.
  await story.locator('body').evaluate(async () => {
    await window.wayfork.request('command', { text: 'north', serial: null });
  });
  await expect(story.getByRole('article')).toHaveCount(2);
  await page.keyboard.type('nice');
  await expect(page.getByRole('textbox', { name: 'Comment' })).toHaveValue('nice');
  expect(await hostOf(page)).toEqual(['INPUT', 0]);
});

test('once clicked, it takes typing, and still does not scroll its host', async ({
  page,
  story,
}) => {
  // The command box is just below the bottom of the window.
  const top = FAR_DOWN - page.viewportSize().height + 450;
  await page.evaluate((y) => scrollTo(0, y), top);
  await button(story, 'Take key').click();
  await expect(story.getByRole('textbox', { name: 'Command' })).toBeFocused();
  await button(story, 'Restart').click();
  await button(story, 'Cancel').click();
  await button(story, 'Find').click();
  await page.keyboard.type('key');
  await expect(story.getByRole('status').filter({ hasText: '2 of 2' })).toBeVisible();
  await button(story, 'Close find').click();
  expect(await hostOf(page)).toEqual(['IFRAME', top]);

  await page.keyboard.type('north\n');
  await expect(story.getByRole('article').last()).toContainText('creosote');
});

test('an exported page takes a double click as one', async ({ page, story }) => {
  await page.evaluate((y) => scrollTo(0, y), FAR_DOWN);
  const click = await restOn(page, button(story, 'Hint'), 150);
  await click();
  await expect(story.getByRole('article').last()).toContainText('Ask again');
  await click();
  await page.keyboard.type('look\n');
  await expect(story.locator('.said')).toHaveText(['hint', 'look']);
});
