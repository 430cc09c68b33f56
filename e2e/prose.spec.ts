import { existsSync } from 'node:fs';
import path from 'node:path';
import { expectAccessible } from './testing/accessibility';
import { expect, test, type Wayfork } from './testing/app';
import { answerDialogsWith } from './testing/dialogs';
import { enter, saved, startEditing, textArea } from './testing/writing';

const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20"/>';
const offer = ({ page }: Wayfork, name: string) => page.getByRole('option', { name, exact: true });

/** Opens a page's card, with the cursor at the end of its prose. */
async function openCard(app: Wayfork, name: string) {
  const { page } = app;
  await startEditing(app);
  await page.keyboard.press('ControlOrMeta+p');
  await page.getByRole('combobox', { name: /^Go to/ }).fill(name);
  await page.keyboard.press('Enter');
  await app.button('Card').click();
  const prose = page.locator('[data-prose] .cm-content').first();
  await prose.click();
  await page.keyboard.press('ControlOrMeta+End');
  return { page, prose, keys: page.keyboard };
}

test('spelling is marked in prose, and can be mended, taught and turned off', async ({
  launch,
  write,
}) => {
  const story = 'START| ZORN| The grey dor to Zorn isn’t the colour of a snorl.\nZORN|| The end.';
  const file = write('tale.txt', story);
  let app = await launch(file);
  await startEditing(app);
  const marks = () => textArea(app).locator('.misspelt');
  const keys = app.page.keyboard;
  await expect(marks()).toHaveText(['dor', 'snorl']);

  await test.step('by mouse', async () => {
    await marks().last().click({ button: 'right' });
    await expect(offer(app, 'Turn spelling off')).toBeVisible();
    await expectAccessible(app, 'spelling');
    await offer(app, 'Add to my words').click();
    await expect(marks()).toHaveText(['dor']);
  });

  await test.step('the word being typed waits, and is mended by keyboard', async () => {
    await enter(app, 'End', ' A wrogn lantren');
    await expect(marks()).toHaveText(['dor', 'wrogn']);
    await keys.press('ArrowLeft');
    await expect(marks()).toHaveText(['dor', 'wrogn', 'lantren']);
    await keys.press('Control+Space');
    await expect(offer(app, 'lantern')).toBeVisible();
    // CodeMirror ignores keys for a moment after its list opens.
    await app.page.waitForTimeout(150);
    await keys.press('Tab');
    await expect(textArea(app)).toContainText('A wrogn lantern');
  });

  await test.step('the settings last', async () => {
    await marks().first().click();
    await keys.press('ContextMenu');
    await offer(app, 'Turn spelling off').click();
    await expect(marks()).toHaveCount(0);
    await saved(app, file);
    await app.close();
    app = await launch();
    await expect(textArea(app)).toBeVisible();
    await app.chooseFromMenu('Spelling…');
    await app.page.getByRole('checkbox', { name: /^Mark misspelt/ }).check();
    await expect(marks()).toHaveText(['dor', 'wrogn']);
    await expectAccessible(app, 'spelling');
    await app.button('Remove snorl').click();
    await expect(marks()).toHaveText(['dor', 'snorl', 'wrogn']);
  });
});

test('prose is typed, styled and undone on the card', async ({ launch, write, folder }) => {
  const file = write('tale/story.json', { $counters: { gold: {} }, START: { text: 'A dor.' } });
  const app = await launch(file);
  const { page, prose, keys } = await openCard(app, 'START');
  await expect(prose.locator('.misspelt')).toHaveText('dor');
  const story = async () => JSON.parse(await saved(app, file));

  await test.step('typing has real line breaks, and is one step of the story’s history', async () => {
    await keys.type('\n\n"Knokc," it says, and then it says so again.', { delay: 15 });
    await expect(prose.locator('.misspelt')).toHaveText(['dor', 'Knokc']);
    await expect(textArea(app)).toContainText(
      String.raw`\n\n\"Knokc,\" it says, and then it says so again.`,
    );
    await keys.press('ControlOrMeta+z');
    await expect(prose).toHaveText('A dor.');
    await app.chooseFromMenu('Redo');
    await expect(prose).toContainText('so again.');
    await app.chooseFromMenu('Undo');
    await expect(prose).toHaveText('A dor.');
  });

  await test.step('emphasis, a counter and a picture', async () => {
    await keys.press('ControlOrMeta+i');
    await keys.type('Oh');
    await keys.press('ControlOrMeta+i');
    await keys.type(' ');
    await page.getByRole('combobox', { name: 'Counter’s value' }).click();
    await offer(app, 'gold').click();
    await answerDialogsWith(app, write('photos/old-gate.svg', PICTURE));
    await app.button('Add a picture').click();
    await expect(prose).toContainText('old gate');
    await keys.type('A gate');
    expect(await story()).toMatchObject({
      $story: { markdown: true },
      START: { text: 'A dor.*Oh* {gold}![A gate](old-gate.svg)' },
    });
    expect(existsSync(path.join(folder, 'tale/old-gate.svg'))).toBe(true);
    await expectAccessible(app, 'the prose field');
  });
});

test('pipe text offers JSON for emphasis, and is left as it is', async ({ launch, write }) => {
  const app = await launch(write('tale.txt', 'START|| A door'));
  const { prose } = await openCard(app, 'START');
  await app.button('Emphasis').click();
  await expect(app.button(/JSON/)).toBeVisible();
  await expect(prose).toHaveText('A door');
});

test('a passage completes macros, variables and names, and offers new pages', async ({
  launch,
  write,
}) => {
  const file = write('tale.twee', ':: Start\n(set: $gold to 1)\n\n:: Garden\nRoses.\n');
  const app = await launch(file);
  const { prose, keys } = await openCard(app, 'Start');
  for (const [typed, picked] of [
    ['\n(unl', '(unless:'],
    [' $g', '$gold'],
    [' is 0)[Rich.] [[Gar', 'Garden'],
    [' [[Down->Cellar', 'Create "Cellar"'],
  ]) {
    await keys.type(typed);
    await offer(app, picked).click();
  }
  await expect(textArea(app)).toContainText(':: Cellar');
  await keys.type(' [[Attic]] ');
  await app.region('Card').getByRole('button', { name: 'Create "Attic"' }).click();
  await expect(textArea(app)).toContainText(':: Attic');
  await keys.press('ControlOrMeta+b');
  await keys.type('Go');
  await expect(prose.locator('.story-link')).toHaveText(['Garden', 'Cellar', 'Attic']);
  expect(await saved(app, file)).toContain(
    "\n(unless: $gold is 0)[Rich.] [[Garden]] [[Down->Cellar]] [[Attic]] ''Go''\n",
  );
});
