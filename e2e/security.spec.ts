import path from 'node:path';
import { packageRoot } from '../cli/desktop/folders';
import { expect, test } from './testing/app';
import { CROSSROADS } from './testing/stories';

test('markup and escape codes in a story stay text', async ({ launch, write }) => {
  const markup = '<img src=x onerror="document.title=1"><b>bold</b></script>';
  const app = await launch(
    write('markup.json', {
      $story: { title: markup },
      START: {
        text: `${markup} \u001b[31m`,
        items: [markup],
        adjacent: [{ to: markup, label: markup }],
      },
    }),
  );
  await expect(app.lastTurn).toContainText(`${markup} ␛[31m`);
  await expect(app.choices).toContainText(markup);
  await app.button('1 problem').click();
  await expect(app.page.getByRole('dialog')).toContainText('<img src=x');
  await expect(app.page.locator('body img, body b')).toHaveCount(0);
});

test('the page is isolated, has no Node and runs no inline script', async ({ launch }) => {
  const app = await launch();
  const preferences = await app.electron.evaluate(({ webContents }) =>
    webContents.getAllWebContents()[0].getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    contextIsolation: true,
    sandbox: true,
    nodeIntegration: false,
  });

  const seen = await app.page.evaluate(() => {
    const script = Object.assign(document.createElement('script'), { text: 'window.ran = true' });
    document.body.append(script);
    return [typeof require, typeof process, 'ran' in window, Object.keys(window.wayfork).sort()];
  });
  expect(seen).toEqual(['undefined', 'undefined', false, ['onUpdate', 'openDropped', 'request']]);
  await expect.poll(() => app.errors.join()).toContain('Content Security Policy');
  app.errors.length = 0;
});

test('malformed requests are refused, and the page cannot name a path', async ({
  launch,
  write,
}) => {
  const story = write('crossroads.txt', CROSSROADS);
  const app = await launch();
  const responses = await app.page.evaluate((file) => {
    window.wayfork.openDropped(Object.defineProperty(new File([], file), 'path', { value: file }));
    return Promise.all([
      window.wayfork.request('constructor', null),
      window.wayfork.request('command', { text: 7, serial: null }),
      window.wayfork.request('openStory', file),
      window.wayfork.request('removeStory', '..'),
    ]);
  }, story);
  expect(responses.map(({ ok }) => ok)).toEqual([false, false, false, false]);
  await expect(app.page.getByRole('alert')).toContainText('not a file on this computer');
});

test('a request from any other window is refused', async ({ launch }) => {
  const app = await launch();
  const response = await app.electron.evaluate(
    async ({ BrowserWindow }, preload) => {
      const other = new BrowserWindow({ show: false, webPreferences: { preload } });
      await other.loadURL('wayfork://app/index.html');
      return other.webContents.executeJavaScript('wayfork.request("listSaves")');
    },
    path.join(packageRoot, 'dist/electron/preload.cjs'),
  );
  expect(response).toEqual({ ok: false, reason: 'it came from an unknown page' });
});
