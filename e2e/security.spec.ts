import { once } from 'node:events';
import { createServer } from 'node:http';
import path from 'node:path';
import { packageRoot } from '../node/launch/folders';
import { pathToFileURL } from 'node:url';
import { expect, test } from './testing/app';
import { CROSSROADS } from './testing/stories';

test('a story stays text, in an isolated page with no Node and no inline script', async ({
  launch,
  write,
}) => {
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

  await test.step('markup and escape codes in a story stay text', async () => {
    await expect(app.lastTurn).toContainText(`${markup} ␛[31m`);
    await expect(app.choices).toContainText(markup);
    await app.button('1 problem').click();
    await expect(app.page.getByRole('dialog')).toContainText('<img src=x');
    await expect(app.page.locator('body img, body b')).toHaveCount(0);
  });

  await test.step('the page is isolated and sandboxed', async () => {
    const preferences = await app.electron.evaluate(({ webContents }) =>
      webContents.getAllWebContents()[0].getLastWebPreferences(),
    );
    expect(preferences).toMatchObject({
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      nodeIntegrationInSubFrames: false,
      webSecurity: true,
      allowRunningInsecureContent: false,
      experimentalFeatures: false,
      enableBlinkFeatures: '',
      webviewTag: false,
    });
  });

  await test.step('the page has no Node and runs no inline script', async () => {
    const seen = await app.page.evaluate(() => {
      const script = Object.assign(document.createElement('script'), { text: 'window.ran = true' });
      document.body.append(script);
      return [typeof require, typeof process, 'ran' in window, Object.keys(window.wayfork).sort()];
    });
    expect(seen).toEqual(['undefined', 'undefined', false, ['onUpdate', 'openDropped', 'request']]);
    await expect.poll(() => app.errors.join()).toContain('Content Security Policy');
    app.errors.length = 0;
  });
});

test('a request is refused if it is malformed, names a path or comes from another window', async ({
  launch,
  write,
}) => {
  const story = write('crossroads.txt', CROSSROADS);
  const app = await launch();

  await test.step('malformed requests are refused, and the page cannot name a path', async () => {
    const responses = await app.page.evaluate((file) => {
      window.wayfork.openDropped(
        Object.defineProperty(new File([], file), 'path', { value: file }),
      );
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

  await test.step('a request from any other window is refused', async () => {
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
});

test('nothing in the page can request, navigate to or open anything', async ({ launch, write }) => {
  const requests = [];
  const server = createServer((request, response) =>
    response.end(requests.push(request.url).toString()),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  try {
    const story = write(
      'links.twee',
      `:: Start\n<img src="${url}"> <a href="${url}">a</a> [[Site->${url}]] [[End]]\n\n:: End\nDone.`,
    );
    const app = await launch(story);
    await expect(app.choices).toHaveText([/End/]);
    await expect(app.page.locator('main a, main img')).toHaveCount(0);

    const outcomes = await app.page.evaluate(async (target) => {
      const fetched = await fetch(target).then(
        () => 'fetched',
        () => 'blocked',
      );
      const permission = await Notification.requestPermission();
      const opened = window.open(target);
      location.href = target;
      return [fetched, permission, opened];
    }, url);
    expect(outcomes).toEqual(['blocked', 'denied', null]);

    // The content security policy is not the only guard: the main process refuses too.
    const seen = await app.electron.evaluate(
      async ({ BrowserWindow }, targets) => ({
        pages: BrowserWindow.getAllWindows().map(({ webContents }) => webContents.getURL()),
        loads: await Promise.all(
          targets.map(async (target) => {
            const { webContents } = new BrowserWindow({ show: false });
            let status = 0;
            webContents.on('did-navigate', (_event, _url, code) => (status = code));
            await webContents.loadURL(target).catch(() => undefined);
            return status === 200;
          }),
        ),
      }),
      [
        url,
        pathToFileURL(story).href,
        'wayfork://app/..%2f..%2fpackage.json',
        'wayfork://app/index.html',
      ],
    );
    expect(seen).toEqual({
      pages: ['wayfork://app/index.html'],
      loads: [false, false, false, true],
    });
    expect(requests).toEqual([]);
    app.errors.length = 0;
  } finally {
    server.close();
  }
});

test('the page in the Publish dialog has no bridge, Node, network or saved place', async ({
  launch,
  write,
}) => {
  const requests = [];
  const server = createServer((request, response) =>
    response.end(String(requests.push(request.url))),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  try {
    const app = await launch(write('crossroads.txt', CROSSROADS));
    await app.chooseFromMenu('Publish…');
    const page = app.page.frameLocator('iframe');
    await page.getByRole('group', { name: 'Choices' }).getByRole('button').first().press('Enter');
    await expect(page.getByRole('article')).toHaveCount(2);

    await test.step('it is cut off from the app', async () => {
      const seen = await page.locator('body').evaluate(async (_body, target) => {
        const outcomeOf = (act) =>
          Promise.resolve()
            .then(act)
            .then(
              () => 'allowed',
              () => 'blocked',
            );
        return {
          node: [typeof require, typeof process],
          origin: window.origin,
          // The page has a `wayfork` of its own, which answers only for its game.
          library: await window.wayfork.request('showLibrary'),
          parent: await outcomeOf(() => parent.wayfork),
          storage: await outcomeOf(() => indexedDB.open('probe')),
          fetch: await outcomeOf(() => fetch(target)),
          top: await outcomeOf(() => (top.location.href = target)),
          popup: window.open(target),
        };
      }, url);
      expect(seen).toEqual({
        node: ['undefined', 'undefined'],
        origin: 'null',
        library: { ok: false, reason: 'a web page cannot do that' },
        parent: 'blocked',
        storage: 'blocked',
        fetch: 'blocked',
        top: 'blocked',
        popup: null,
      });
    });

    await test.step('its frame cannot go to the web', async () => {
      await page
        .locator('body')
        .evaluate((_body, target) => void setTimeout(() => (location.href = target)), url);
      await expect.poll(() => app.errors.join()).toContain('frame-src');
      expect(requests).toEqual([]);
    });

    await test.step('its game is kept neither by the app nor for the next preview', async () => {
      await app.button('Cancel').click();
      await expect(app.page.getByRole('dialog')).toHaveCount(0);
      await expect(app.turns).toHaveCount(1);
      await app.chooseFromMenu('Publish…');
      await expect(page.getByRole('article')).toHaveCount(1);
    });
    app.errors.length = 0;
  } finally {
    server.close();
  }
});

test('a crashed page comes back with the game intact', async ({ launch, write }) => {
  const app = await launch(write('crossroads.txt', CROSSROADS));
  await app.type('a');
  const text = await app.electron.evaluate(async ({ webContents }) => {
    const [page] = webContents.getAllWebContents();
    const reloaded = new Promise((resolve) => page.once('did-finish-load', resolve));
    process.kill(page.getOSProcessId(), 'SIGKILL');
    await reloaded;
    // Playwright cannot reach a page again once it has crashed.
    for (;;) {
      const shown = await page.executeJavaScript('document.body.innerText');
      if (shown.includes('Library')) return shown;
    }
  });
  expect(text).toMatch(/The wheel is still[^]*had to be restarted/);
});
