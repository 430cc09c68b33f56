import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { packageRoot } from '../node/launch/folders';
import { expect, test } from './testing/app';
import { WITHOUT_GPU } from './testing/wayfork';
import { exportPage, WebPage } from './testing/web-page';
import { saved, startEditing } from './testing/writing';

const FONT = readFileSync(
  path.join(
    packageRoot,
    'node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2',
  ),
);
const COVER = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 200"/>';
const [NIGHT, CREAM, SEPIA] = ['rgb(7, 26, 36)', 'rgb(251, 249, 244)', 'rgb(243, 232, 208)'];
const LOOK = { background: '#071a24', text: '#d8eef2', accent: '#ffb454', font: 'type/Salt.woff2' };
const ALL_TOOLS = ['hints', 'undo', 'map', 'command box'];

const lighthouse = (look: object, more = {}) => ({
  $story: { title: 'The Light', author: 'A. Keeper', cover: 'cover.svg', look, ...more },
  START: { text: 'The tide is out.', adjacent: [{ to: 'STAIR', label: 'Cross the sand' }] },
  STAIR: { text: 'The stair winds up.', adjacent: [{ to: 'LAMP', label: 'Climb' }] },
  LAMP: { text: 'The lamp burns.', ending: 'win' },
});

const hasLoadedFont = (page: Page) =>
  page.evaluate(() =>
    [...document.fonts].some(({ family, status }) => /Story/.test(family) && status === 'loaded'),
  );

const executablePath = process.env.WAYFORK_BROWSER;
test.use({ launchOptions: { executablePath, args: WITHOUT_GPU } });

test.beforeEach(({ write }) => {
  write('type/Salt.woff2', FONT);
  write('cover.svg', COVER);
});

test('the app wears a look in Play and the preview, unless the reader says otherwise', async ({
  launch,
  write,
}) => {
  const file = write('light.json', lighthouse({ ...LOOK, layout: 'pages', hide: ALL_TOOLS }));
  const app = await launch(file);
  const body = app.page.locator('body');
  const radio = (group: string, name: string) =>
    app.page.getByRole('group', { name: group }).getByRole('radio', { name, exact: true });

  await test.step('Play has its colours and font, and every tool', async () => {
    await expect(body).toHaveCSS('background-color', NIGHT);
    await expect(app.lastTurn).toHaveCSS('font-family', /^"Story Font"/);
    await expect.poll(() => hasLoadedFont(app.page)).toBe(true);
    const behind = await app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0]?.getBackgroundColor(),
    );
    expect(behind).toBe('#071A24');
    await expect(app.button('Hint')).toBeVisible();
    await expect(app.region('Small map')).toBeVisible();
    await new WebPage(app.page).expectAccessible();
  });

  await test.step('one page shows at a time, through undo and find', async () => {
    await app.type('a');
    await expect(app.turns).toHaveText(['The stair winds up.']);
    await app.button('Find').click();
    await app.page.getByRole('textbox', { name: 'Find in the transcript' }).fill('tide');
    await expect(app.transcript.locator('mark')).toHaveText('tide');
    await app.button('Close find').click();
    await expect(app.turns).toHaveText(['The stair winds up.']);
    await app.click('Undo');
    await expect(app.turns).toHaveText([/You take back.*The tide is out\./]);
  });

  await test.step("the reader's choice wins, and can be taken back", async () => {
    await app.button('Appearance').click();
    await radio('Theme', 'Sepia').click();
    await expect(body).toHaveCSS('background-color', SEPIA);
    await radio('Typeface', 'Serif').click();
    await expect(app.lastTurn).toHaveCSS('font-family', /^"Literata/);
    await radio('Theme', "Story's own").click();
    await expect(body).toHaveCSS('background-color', NIGHT);
    await radio('Typeface', "Story's own").click();
    await expect(app.lastTurn).toHaveCSS('font-family', /^"Story Font"/);
    await app.button('Close').click();
  });

  await test.step('the preview wears it, and the editor does not', async () => {
    await startEditing(app);
    await expect(app.page.locator('.preview .stage')).toHaveCSS('background-color', NIGHT);
    await expect(body).toHaveCSS('background-color', SEPIA);
  });

  await test.step('the card changes a colour, and the preview follows', async () => {
    await app.button('Card').click();
    await app.page.locator('.cm-line', { hasText: '"title"' }).click();
    await app.page.getByLabel('Pick a colour for Background').fill('#201030');
    await expect(app.page.getByLabel('Background', { exact: true })).toHaveValue('#201030');
    expect(await saved(app, file)).toContain('"background": "#201030"');
    await app.button('Preview').click();
    const stage = app.page.locator('.preview .stage');
    await expect(stage).toHaveCSS('background-color', 'rgb(32, 16, 48)');
  });

  await test.step('nothing of it stays in the library or the next story', async () => {
    await app.chooseFromMenu('Library');
    await expect(app.page.locator('.preview')).toHaveCount(0);
    await app.chooseFromMenu('Light');
    await app.chooseFromMenu("Story's Own Colours");
    await app.drop(file);
    await expect(body).toHaveCSS('background-color', 'rgb(32, 16, 48)');
    await app.drop(write('plain.json', { START: { text: 'Plain paper.' } }));
    await expect(app.lastTurn).toContainText('Plain paper.');
    await expect(body).toHaveCSS('background-color', CREAM);
    await expect(app.lastTurn).toHaveCSS('font-family', /^"Literata/);
  });
});

test.describe('an exported page', () => {
  test.skip(!executablePath, 'no Chromium or Chrome is installed');
  test.use({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
  });
  const FINISHED = { ...LOOK, layout: 'pages', hide: ALL_TOOLS };

  test('opens on its cover, shows no tools, and keeps the place', async ({ page, write }) => {
    const story = write('light.json', lighthouse(FINISHED));
    const web = new WebPage(page);
    const turns = web.transcript.getByRole('article');
    await page.goto(pathToFileURL(exportPage(story, `${story}.html`)).href);

    await test.step('the cover', async () => {
      await expect(page.getByRole('heading')).toHaveText('The Light');
      await expect(page.getByText('by A. Keeper')).toBeVisible();
      await expect(page.locator('img')).toHaveJSProperty('naturalHeight', 150);
      await expect(page.getByRole('button')).toHaveText(['Begin']);
      await expect.poll(() => hasLoadedFont(page)).toBe(true);
      await web.expectAccessible();
      await web.expectFitsPhone();
    });

    await test.step('a page, played from the keyboard alone', async () => {
      await page.keyboard.press('Enter');
      await expect(web.transcript.locator(':focus')).toHaveCSS('outline-style', 'none');
      await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
      await expect(turns).toHaveText(['The stair winds up.']);
      await expect(page.locator('[aria-live]')).toHaveText('The stair winds up. Climb.');
      const names = ['Restart', 'Saves', 'Find', 'Appearance', 'Climb'];
      await expect(page.getByRole('button')).toHaveText(names);
      await expect(web.box).toHaveCount(0);
      await web.expectAccessible();
      await web.expectFitsPhone();
    });

    await test.step('Continue, and an ending that cannot be taken back', async () => {
      await page.reload();
      await web.button('Continue').press('Enter');
      await expect(turns).toHaveText(['The stair winds up.']);
      await web.button('Climb').press('Enter');
      await expect(web.transcript.getByRole('button')).toHaveText(['Play again']);
    });

    await test.step('Start again', async () => {
      await page.reload();
      await web.button('Start again').press('Enter');
      await page.getByRole('dialog').getByRole('button', { name: 'Start again' }).press('Enter');
      await expect(turns).toHaveText(['The tide is out.']);
    });
    expect(web.faults).toEqual([]);
  });

  test('plays in a small frame, and leaves the focus with its host', async ({ page, write }) => {
    const story = write('light.json', lighthouse(FINISHED));
    exportPage(story, `${story}.html`);
    const host = `<input autofocus><iframe src="light.json.html" width="340" height="360"></iframe>`;
    await page.goto(pathToFileURL(write('host.html', host)).href);
    const frame = page.frameLocator('iframe');
    const begin = frame.getByRole('button', { name: 'Begin' });
    await expect(begin).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('textbox')).toBeFocused();
    await begin.click();
    await expect(frame.getByRole('article')).toHaveText(['The tide is out.']);
  });

  test('has its colours before its script runs', async ({ browser, write }) => {
    const story = write('light.json', lighthouse(LOOK));
    const page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto(pathToFileURL(exportPage(story, `${story}.html`)).href);
    await expect(page.locator('body')).toHaveCSS('background-color', NIGHT);
    await page.close();
  });

  test('keeps the command box for a story with verbs', async ({ page, write }) => {
    const actions = [{ verb: 'whistle', say: 'A gull answers.' }];
    const story = write('light.json', lighthouse(FINISHED, { actions }));
    const web = new WebPage(page);
    await web.open(exportPage(story, `${story}.html`));
    await web.type('whistle');
    await expect(web.transcript).toContainText(/The tide is out.*A gull answers/);
    await web.type('hint');
    await expect(web.lastTurn).toContainText('This story has no hints.');
    await expect(web.button(/^Rewind/)).toHaveCount(0);
  });

  test("brings the command box out for a story's question", async ({ page, write }) => {
    const story = write(
      'name.twee',
      `:: StoryData\n{"format": "Harlowe", "start": "Gate"}\n
:: StoryWayfork\n${JSON.stringify({ look: FINISHED })}\n
:: Gate\nA gate.\n\n(link: "Knock")[(set: $name to (prompt: "Who?", ""))Welcome, $name.] [[In]]\n
:: In\nThe yard.`,
    );
    const web = new WebPage(page);
    await web.open(exportPage(story, `${story}.html`));
    await expect(web.box).toHaveCount(0);
    await web.button('Knock').last().press('Enter');
    await web.type('Ada');
    await expect(web.transcript.getByRole('article')).toHaveText([/A gate\.\s*Welcome, Ada\./]);
    await expect(web.box).toHaveCount(0);
  });
});
