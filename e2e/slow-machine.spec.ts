import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from './testing/app';
import { openCanvas } from './testing/canvas';
import { enter, saved, showText } from './testing/writing';

// Each test holds back one thing that is only ever late on a slow machine, and acts in the meantime.

test('the text takes keys in order while the canvas is still being laid out', async ({
  launch,
  write,
}) => {
  const story = ':: Start\nA trapdoor. [[Cellar]]\n\n:: Cellar\nJars.';
  const file = write('house.twee', story);
  const app = await launch(file);
  await app.page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      // The layout's worker is sent a list of each page's links.
      if (Array.isArray(message)) document.body.dataset.layout = 'held';
      else post.call(this, message);
    };
  });
  await app.button('Edit').click();
  await expect(app.page.locator('body')).toHaveAttribute('data-layout', 'held');
  await showText(app);
  await enter(app, 'End', ' All empty.');
  expect(await saved(app, file)).toBe(`${story} All empty.`);
});

test('a JSON copy is made once, and gets the refused edit even if it opens late', async ({
  launch,
  write,
  folder,
}) => {
  const app = await launch(write('fork.txt', 'START| LEFT| Go a) left\nLEFT|| Home.\n'));
  const canvas = await openCanvas(app);
  const offer = app.button('Go on in a JSON copy');
  await canvas.node('LEFT').click();
  await expect(app.page.getByLabel('Name of this page')).toHaveValue('LEFT');
  await app.region('Card').getByRole('combobox', { name: 'More' }).last().click();
  await app.page.getByRole('option', { name: /^Dirt/ }).click();
  await expect(offer).toBeVisible();

  // Replies and updates reach the page by separate routes, so a reply can overtake earlier updates.
  const release = await app.electron.evaluateHandle(({ BrowserWindow }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows();
    const [send, held] = [webContents.send.bind(webContents), []];
    webContents.send = (...update) => held.push(update);
    return () => {
      webContents.send = send;
      for (const update of held) send(...update);
    };
  });
  await offer.evaluate((button: HTMLElement) => {
    button.click();
    button.click();
  });
  await expect(offer).toBeEnabled();
  await release.evaluate((sendAll) => sendAll());

  await expect(app.page.getByText('You are now in fork.json.')).toBeVisible();
  expect(JSON.parse(await saved(app, path.join(folder, 'fork.json'))).LEFT.dirty).toBe(true);
  expect(readdirSync(folder)).not.toContain('fork 2.json');
});
