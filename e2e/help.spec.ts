import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { published } from '../shared/formats/twine/testing/published';
import { expectAccessible } from './testing/accessibility';
import { bundled, expect, test } from './testing/app';
import { answerDialogsWith, pressNatively } from './testing/dialogs';

test('the manual opens over a game, and is read and searched by keyboard', async ({ launch }) => {
  const app = await launch(bundled('the-night-ferry.txt'));
  const { keyboard } = app.page;
  const manual = app.page.getByRole('dialog', { name: 'Manual' });
  const heading = (name: string) => manual.getByRole('heading', { name, exact: true });
  await app.resize(640, 480);
  await app.type('a');
  await app.chooseFromMenu('Map');
  await app.box.fill('half a thou');

  await test.step('F1 opens it', async () => {
    await pressNatively('F1');
    await expect(heading('Playing')).toBeInViewport();
    await expect(manual.getByRole('img').first()).not.toHaveJSProperty('naturalWidth', 0);
    await expectAccessible(app, 'the manual');
  });

  await test.step('a link leads to a heading of another page', async () => {
    const link = manual.getByRole('article').getByRole('link', { name: 'quiz', exact: true });
    await link.first().focus();
    await expect(heading('Playing')).not.toBeInViewport();
    await keyboard.press('Enter');
    await expect(heading('Quizzes')).toBeInViewport();
  });

  await test.step('search goes to the words, far down a section', async () => {
    await keyboard.press('ControlOrMeta+f');
    await keyboard.type('no-hand-in folder student');
    await expect(manual.getByRole('navigation')).toContainText('Problems › The file does not open');
    await manual.getByRole('textbox').fill('too-many-vertices 200,000');
    await keyboard.press('Enter');
    await expect(manual.getByRole('cell', { name: 'too-many-vertices' })).toBeInViewport();
    await expectAccessible(app, 'a search of the manual');
  });

  await test.step('no page is wider than a small window', async () => {
    await manual.getByRole('textbox').clear();
    for (const page of await manual.locator('nav a:not(.small)').all()) {
      await page.click();
      const article = manual.getByRole('article');
      const excess = await article.evaluate((box) => box.scrollWidth - box.clientWidth);
      expect.soft(excess, await page.innerText()).toBe(0);
    }
  });

  await test.step('the game and the manual both keep their place', async () => {
    await manual.getByRole('link', { name: 'The sandbox' }).first().click();
    await expect(heading('Installing')).not.toBeInViewport();
    await keyboard.press('Escape');
    await expect(app.box).toBeFocused();
    await expect(app.box).toHaveValue('half a thou');
    await expect(app.button('Map')).toHaveAttribute('aria-pressed', 'true');
    await expect(app.turns).toHaveText([/Holm Silver Band/]);
    await app.chooseFromMenu('Manual');
    await expect(heading('The sandbox')).toBeInViewport();
  });
});

test('no key in the manual reaches the writing under it', async ({ launch, write }) => {
  const app = await launch(write('own.txt', 'Own\n\nSTART|| The end.\n'));
  const text = app.page.locator('.cm-content').first();
  await app.resize(640, 480);
  await app.chooseFromMenu('Edit This Story');
  await text.click();
  await app.page.keyboard.type('Unsaved');
  await app.button('Help').click();
  await expect(app.page.getByRole('heading', { name: 'Writing a story' })).toBeVisible();
  await expect.poll(() => app.isInMenu('Save')).toBe(false);
  for (const key of ['x', 'ctrl+z', 'ctrl+z', 'Tab', 'Delete', 'Escape']) await pressNatively(key);
  await expect(app.button('Help')).toBeFocused();
  await expect(app.button('Help')).toBeInViewport({ ratio: 1 });
  await expect(text).toContainText('Unsaved');
});

test('library cards have a cover, and Edit', async ({ launch, write, folder }) => {
  const own = write('own.json', { $story: { title: 'The Öde', cover: 'gone.png' }, START: {} });
  const app = await launch(own);
  const title = app.page.getByRole('heading', { level: 1 });
  await app.button('Library').click();
  const cards = app.page.getByRole('listitem');
  await expect(cards.first().locator('[data-initial]')).toHaveAttribute('data-initial', 'Ö');
  await expect(cards.locator('img, [data-initial]')).toHaveCount(await cards.count());

  await test.step('an included story is edited as a copy', async () => {
    const copy = path.join(folder, 'mine.txt');
    await answerDialogsWith(app, copy);
    await app.button('Edit The Night Ferry').click();
    await expect(title).toHaveText('mine.txt');
    expect(readFileSync(copy)).toEqual(readFileSync(bundled('the-night-ferry.txt')));
    await app.button('Library').click();
  });

  await test.step('any other is edited in place', async () => {
    await app.button('Edit The Öde').click();
    await expect(title).toHaveText('own.json');
    await app.button('Library').click();
  });

  await test.step('a missing file says so', async () => {
    await app.button('Edit The Öde').waitFor();
    rmSync(own);
    await app.button('Edit The Öde').click();
    await expect(app.page.getByRole('alert')).toContainText('Could not open own.json');
  });

  await test.step('a published Twine page is edited as a Twee copy', async () => {
    await app.drop(write('index.html', published('Loom', { Start: 'Hello.' })));
    await app.button('Library').click();
    await answerDialogsWith(app, path.join(folder, 'loom.twee'));
    await app.button('Edit Loom').click();
    await expect(title).toHaveText('loom.twee');
    await app.button('Library').click();
    await expect(title).toHaveText('Wayfork');
  });

  await app.button('Help').click();
  await expect(app.page.getByRole('dialog', { name: 'Manual' })).toBeVisible();
});
