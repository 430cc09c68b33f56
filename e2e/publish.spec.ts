import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { inflateSync } from 'node:zlib';
import { packageRoot } from '../node/launch/folders';
import { expectAccessible } from './testing/accessibility';
import { bundled, expect, test } from './testing/app';
import { answerDialogsWith } from './testing/dialogs';
import { startEditing } from './testing/writing';

const FONT = 'node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2';
const HARBOUR = { background: '#071a24', text: '#d8eef2', accent: '#ffb454' };
const TIDE = {
  $story: { title: 'Tide' },
  START: { text: 'The tide is out.', adjacent: [{ to: 'FLATS', label: 'Walk out' }] },
  FLATS: { text: 'Mud for miles.', adjacent: [{ to: 'END', label: 'Turn back' }] },
  END: { text: 'Dry socks.' },
};

const read = (file) => readFileSync(file, 'utf8');

/** The look and the cover that a written page carries. */
function designIn(page) {
  const [, packed] = /id="story">([^<]*)/.exec(read(page));
  return JSON.parse(inflateSync(Buffer.from(packed, 'base64')).toString()).design;
}

async function openPublish(app) {
  await app.chooseFromMenu('Publish…');
  const dialog = app.page.getByRole('dialog', { name: 'Publish' });
  await expect(dialog).toContainText('The checker found');
  const page = dialog.frameLocator('iframe');
  await page.getByRole('main').waitFor();
  const button = (name) => dialog.getByRole('button', { name, exact: true });
  const close = async (name) => {
    await button(name).click();
    await expect(dialog).toHaveCount(0);
  };
  return { dialog, page, button, close };
}

test('Publish shows the page live, and puts its settings in the story as one step', async ({
  launch,
  write,
  folder,
}) => {
  write('art/sea.svg', readFileSync(bundled('the-night-ferry/cover.svg')));
  write('Salt.woff2', readFileSync(path.join(packageRoot, FONT)));
  const story = write('tide.json', TIDE);
  const [original, out] = [read(story), path.join(folder, 'tide.html')];
  const app = await launch(story);
  await startEditing(app);
  await answerDialogsWith(app, out);
  const state = app.page.locator('header').getByRole('status');

  await test.step('Cancel changes nothing', async () => {
    const { page, button, close } = await openPublish(app);
    await button('Velvet').click();
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(30, 16, 25)');
    await close('Cancel');
    await expect(state).toHaveText('Saved');
    expect(existsSync(out)).toBe(false);
  });

  const { dialog, page, button, close } = await openPublish(app);
  const pick = (name, option) => dialog.getByRole('combobox', { name }).selectOption(option);

  await test.step('each control shows in the page', async () => {
    await expect(button('Usual')).toHaveAttribute('aria-pressed', 'true');
    await button('Harbour').press('Enter');
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(7, 26, 36)');
    await pick('Font', 'Salt.woff2');
    await expect(page.getByRole('heading')).toHaveCSS('font-family', /Story Font/);
    await pick('Cover', 'art/sea.svg');
    await expect(page.locator('main img')).toBeVisible();
    await pick('Layout', 'Pages');
    await expect(page.getByRole('button', { name: 'Hint' })).toBeVisible();
    // Playwright aims a click wrongly in a frame that is scaled.
    await page.getByRole('button', { name: 'Walk out' }).press('Enter');
    await expect(page.getByRole('article')).toHaveText([/Mud for miles/]);
    await dialog.getByRole('checkbox', { name: 'Hints' }).uncheck();
    await expect(page.locator('body:has(article):not(:has([aria-label="Hint"]))')).toContainText(
      'Mud for miles',
    );
    await button('Phone').click();
    await expect.poll(() => page.locator('body').evaluate(() => innerWidth)).toBe(375);
  });

  await test.step('a bad colour is named', async () => {
    const accent = dialog.getByRole('textbox', { name: 'Accent', exact: true });
    await accent.fill('blurple');
    await expect(dialog.getByRole('status')).toContainText('blurple');
    await accent.fill(HARBOUR.accent);
    await expect(dialog.getByRole('status')).not.toContainText('blurple');
  });

  await test.step('it fits the smallest window, and is accessible', async () => {
    await app.resize(640, 480);
    for (const each of [button('Publish…'), button('Phone'), dialog.getByRole('status')])
      await expect(each).toBeInViewport({ ratio: 1 });
    await expectAccessible(app, 'Publish');
  });

  await test.step('the page and the story get the settings, and one Undo takes them out', async () => {
    await close('Publish…');
    const look = { ...HARBOUR, layout: 'pages', hide: ['hints'] };
    expect(designIn(out)).toMatchObject({
      cover: 'art/sea.svg',
      look: { ...look, fontFile: 'Salt.woff2' },
    });
    await expect(state).toHaveText('Not saved');
    await app.chooseFromMenu('Save');
    await expect(state).toHaveText('Saved');
    expect(JSON.parse(read(story)).$story).toEqual({
      title: 'Tide',
      cover: 'art/sea.svg',
      look: { ...look, font: 'Salt.woff2' },
    });
    await app.chooseFromMenu('Undo');
    await expect(state).toHaveText('Not saved');
    await app.chooseFromMenu('Save');
    await expect.poll(() => read(story)).toBe(original);
  });
});

test('a story that cannot hold a look is warned of, published with one, and remembered', async ({
  launch,
  write,
  folder,
}) => {
  const text = 'START| A| Here.\nA| START| There.\nEND|| Fin.';
  const [story, out] = [write('story/loop.txt', text), path.join(folder, 'loop.html')];
  const app = await launch(story);
  await answerDialogsWith(app, out);
  const first = await openPublish(app);
  await expect(first.dialog).toContainText(
    /No ending can be reached.*format has no place for them/s,
  );
  await first.button('Harbour').click();
  await first.close('Publish anyway…');
  expect(designIn(out).look).toMatchObject(HARBOUR);
  expect([read(story), readdirSync(path.dirname(story))]).toEqual([text, ['loop.txt']]);
  await app.close();

  const second = await openPublish(await launch(story));
  await expect(second.button('Harbour')).toHaveAttribute('aria-pressed', 'true');
});

test('the bundled Night Ferry wears its look in Play and in its page', async ({ launch }) => {
  const app = await launch(bundled('the-night-ferry.txt'));
  await expect(app.page.locator('body')).toHaveCSS('background-color', 'rgb(11, 26, 38)');
  await app.type('a');
  await expect(app.turns).toHaveText([/Holm Silver Band/]);
  const { dialog, page } = await openPublish(app);
  await expect(dialog).toContainText('A bundled story is never changed.');
  await expect(page.locator('main img')).toBeVisible();
});
