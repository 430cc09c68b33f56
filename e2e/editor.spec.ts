import { readFileSync } from 'node:fs';
import { TEMPLATES } from '../shared/write/templates';
import { expectAccessible } from './testing/accessibility';
import { expect, test, type Wayfork } from './testing/app';
import { CROSSROADS } from './testing/stories';

async function edit(app: Wayfork) {
  await app.button('Edit').click();
  const { page } = app;
  const text = page.getByRole('textbox', { name: 'Story text' });
  await expect(text).toBeFocused();
  return {
    page,
    keys: page.keyboard,
    text,
    line: text.locator('.cm-activeLine'),
    errors: text.locator('.cm-lintRange-error'),
    offers: page.getByRole('listbox', { name: 'Completions' }).getByRole('option'),
    async goTo(name: string) {
      await page.keyboard.press('ControlOrMeta+p');
      await page.getByRole('combobox', { name: /^Go to/ }).fill(name);
      await page.keyboard.press('Enter');
    },
  };
}

async function expectSaved(app: Wayfork, file: string, text: string) {
  await app.button('Save').click();
  await expect.poll(() => readFileSync(file, 'utf8')).toBe(text);
}

test('a broken link is marked, created, followed and renamed', async ({ launch, write }) => {
  const file = write('crossroads.txt', CROSSROADS);
  const app = await launch(file);
  const { page, keys, text, line, errors, goTo } = await edit(app);

  await goTo('mars');
  await expect(line).toContainText('You sink');
  for (let step = 0; step < 'MARSH|'.length; step++) await keys.press('ArrowRight');
  await keys.type('HUT');
  await expect(errors).toHaveText('HUT');
  await errors.hover();
  const tooltip = page.locator('.cm-tooltip-lint');
  await expect(tooltip).toContainText('There is no vertex named "HUT"');
  await tooltip.getByRole('button', { name: /Create/ }).click();
  await expect(line).toHaveText('HUT||');
  await keys.type('Dry at last.');
  await expect(errors).toHaveCount(0);

  await text.locator('.story-link', { hasText: 'MILL' }).click({ modifiers: ['ControlOrMeta'] });
  await expect(line).toContainText('The wheel is still');
  await keys.press('F2');
  await keys.type('loft\n');
  await expect(page.getByText('The name "LOFT" is already taken.')).toBeVisible();
  await page.getByRole('textbox', { name: 'Rename "MILL" to' }).fill('OLD MILL');
  await keys.press('Enter');
  await expect(text).toContainText('START| OLD MILL, MARSH|');
  await keys.press('ControlOrMeta+z');
  await expect(text).not.toContainText('OLD MILL');

  await keys.press('ControlOrMeta+f');
  await keys.type('supper');
  await page.getByRole('textbox', { name: 'Replace' }).pressSequentially('soup');
  await app.button('Replace all').click();
  const mended = `${CROSSROADS.replace('MARSH||', 'MARSH|HUT|').replace('supper', 'soup')}HUT|| Dry at last.\n`;
  await expectSaved(app, file, mended);

  // An edit from outside leaves the cursor with its text, and can be undone.
  await text.getByText('You sink').click();
  write('crossroads.txt', `${mended.replace('\n', '\n\nA walk.\n')}More.\n`);
  await expect(text).toContainText('A walk.');
  await expect(line).toContainText('You sink');
  await keys.press('ControlOrMeta+z');
  await expectSaved(app, file, mended);
});

test('JSON fields and names complete, and F12 follows a condition', async ({ launch, write }) => {
  const app = await launch(write('out.json', TEMPLATES.items.texts.main));
  const { keys, text, line, offers, goTo } = await edit(app);

  await goTo('bench');
  await keys.press('End');
  await keys.type('\n"adj');
  await expect(offers).toHaveText([/^adjacent.*Choices and passages/]);
  await offers.click();
  await keys.type('{"if": "visited gr');
  await expect(offers).toHaveText(['GREENHOUSE']);
  await offers.click();
  await expect(line).toHaveText('"adjacent": [{"if": "visited GREENHOUSE"}]');
  await keys.press('F12');
  await expect(line).toHaveText('"GREENHOUSE": {');

  await keys.press('Tab');
  await expect(text).not.toBeFocused();
});

test("a world's files have tabs, each with its own undo history", async ({ launch, write }) => {
  const { main, objects, synonyms } = TEMPLATES.rooms.texts;
  const objectsFile = write('LakeObjects.txt', objects);
  write('LakeSynonyms.txt', synonyms);
  const app = await launch(write('LakeRooms.txt', main));
  const { page, keys, text, errors, goTo } = await edit(app);

  await goTo('boat');
  await keys.press('F2');
  await keys.type('Net loft\n');
  await expect(text).toContainText('NORTH: Net loft');
  await page.getByRole('tab', { name: 'LakeObjects.txt' }).click();
  await expectSaved(app, objectsFile, objects.replace('Boathouse', 'Net loft'));

  await text.press('ControlOrMeta+z');
  await expect(errors).toHaveText('Boathouse');
  await page.getByRole('tab', { name: 'LakeObjects.txt 1 problem' }).press('ArrowLeft');
  await expect(text).toContainText('NORTH: Net loft');

  await text.press('ControlOrMeta+f');
  await app.button('Go to place').click();
  await expectAccessible(app, 'the editor');
  await keys.press('Escape');
  await expect(text).toBeFocused();
});
