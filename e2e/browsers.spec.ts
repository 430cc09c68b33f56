import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { packageRoot } from '../node/launch/folders';
import { bundled, expect, test } from './testing/app';
import { BROWSERS, launchBrowser, press, see } from './testing/browsers';
import { exportPage } from './testing/web-page';

const SIZES = { phone: { width: 360, height: 640 }, desktop: { width: 1280, height: 800 } };
const FONT = 'node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2';
const SALT = {
  $story: {
    title: 'Salt',
    markdown: true,
    cover: 'cover.svg',
    look: {
      background: '#071a24',
      text: '#d8eef2',
      font: 'Salt.woff2',
      layout: 'pages',
      hide: ['hints', 'command box'],
    },
  },
  START: {
    text: '![A pike](pike.svg)\n\nThe tide is out.',
    adjacent: [{ to: 'FLATS', label: 'Walk out' }],
  },
  FLATS: { text: 'Mud for miles.', adjacent: [{ to: 'END', label: 'Turn back' }] },
  END: { text: 'Dry socks.' },
};
const MILL = `:: StoryData
{"ifid":"D674C58C-DEFA-4F70-B7A2-27742230C0FC","format":"Harlowe","format-version":"3.3.8"}

:: Start
(set: $sacks to 2)The mill is still. [[Count the sacks->Loft]]

:: Loft
You count (print: $sacks * 3) sacks.
`;

/** Serves one page from an origin of its own, and gives its address. */
async function serve(servers, html) {
  const server = createServer((_request, response) =>
    response.setHeader('Content-Type', 'text/html').end(html),
  );
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Waits for the picture and the story's font to load, and says how the page is drawn. */
async function appearanceOf(frame) {
  await frame.waitForFunction(
    () =>
      document.querySelector('main img')?.naturalWidth > 0 &&
      [...document.fonts].some(
        ({ family, status }) => family.includes('Story') && status === 'loaded',
      ),
    { polling: 50 },
  );
  return frame.evaluate(() => ({
    paper: getComputedStyle(document.body).backgroundColor,
    ink: getComputedStyle(document.querySelector('main h1, main article p')).color,
    font: getComputedStyle(document.querySelector('main h1, main article p')).fontFamily,
    misfits: [...document.querySelectorAll('header, main, img, button')]
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        return left < 0 || right > innerWidth + 1;
      })
      .map(({ outerHTML }) => outerHTML.slice(0, 80)),
  }));
}

const DRESSED = {
  paper: 'rgb(7, 26, 36)',
  ink: 'rgb(216, 238, 242)',
  font: expect.stringMatching(/^"?Story Font/),
  misfits: [],
};

for (const [name, { executablePath }] of Object.entries(BROWSERS)) {
  test(`published pages play in ${name}, on a phone and a desktop`, async ({ write, folder }) => {
    test.skip(!executablePath, `${name} is not installed`);
    write('Salt.woff2', readFileSync(path.join(packageRoot, FONT)));
    write('cover.svg', readFileSync(bundled('the-night-ferry/cover.svg')));
    write('pike.svg', readFileSync(bundled('lot-forty/pike.svg')));
    const salt = exportPage(write('salt.json', SALT), path.join(folder, 'salt.html'));
    const mill = exportPage(write('mill.twee', MILL), path.join(folder, 'mill.html'));
    const [servers, errors] = [[], []];
    const browser = await launchBrowser(name);
    try {
      for (const [size, viewport] of Object.entries(SIZES)) {
        const page = await (await browser.createBrowserContext()).newPage();
        page.on('pageerror', (error) => errors.push(error.message));
        await page.setViewport(viewport);
        const main = page.mainFrame();

        await test.step(`${size}: the cover, the look, the font and a picture`, async () => {
          await page.goto(pathToFileURL(salt).href);
          await see(main, 'Begin');
          expect(await appearanceOf(main)).toEqual(DRESSED);
          await press(main, 'Begin', 'The tide is out.');
          expect(await appearanceOf(main)).toEqual(DRESSED);
          expect(await page.$$('input, [aria-label="Hint"]')).toHaveLength(0);
        });

        await test.step(`${size}: the place is kept`, async () => {
          await press(main, 'Walk out', 'Mud for miles.');
          await page.reload();
          await press(main, 'Continue', 'Mud for miles.');
          await press(main, 'Turn back', 'Dry socks.');
        });

        await test.step(`${size}: a Harlowe story`, async () => {
          await page.goto(pathToFileURL(mill).href);
          await press(main, 'Count the sacks', 'You count 6 sacks.');
        });

        await test.step(`${size}: in a frame from another origin`, async () => {
          const story = await serve(servers, readFileSync(salt));
          const host = `<!doctype html><body style="margin: 0"><iframe src="${story}" width="100%" height="600" frameborder="0"></iframe>`;
          const framed = async () => (await page.$('iframe')).contentFrame();
          await page.goto(await serve(servers, host));
          await press(await framed(), 'Begin', 'The tide is out.');
          await press(await framed(), 'Walk out', 'Mud for miles.');
          await page.reload();
          await press(await framed(), 'Continue', 'Mud for miles.');
        });
      }
      expect(errors).toEqual([]);
    } finally {
      await browser.close();
      for (const server of servers) server.close();
    }
  });
}
