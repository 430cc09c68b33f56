import { readFileSync } from 'node:fs';
import { expectAccessible } from './testing/accessibility';
import { expect, test, type Wayfork } from './testing/app';
import { answerQuestionsWith } from './testing/dialogs';
import { enter, saved, showText, startEditing, textArea } from './testing/writing';

const CAVE = `:: StoryData
{ "format": "Harlowe", "start": "Start" }

:: Start
[[Cave]] [[on -> Hall]]

:: Cave
Dark. [[Hall]]

:: Hall
(if: "Cave" is in (history:))[You smell of bats.]
(set: $sign to "Cave")The sign says $sign.
`;

async function expectSaved(app: Wayfork, file: string, text: string) {
  await app.button('Save').click();
  await expect.poll(() => readFileSync(file, 'utf8')).toBe(text);
}

test('keys pressed beside the text leave it alone', async ({ launch, write }) => {
  const file = write('cave.twee', CAVE);
  const app = await launch(file);
  const { page } = app;
  await startEditing(app);
  const text = textArea(app);
  await expect(text).toBeFocused();
  const node = (name: string) => page.locator(`[data-vertex="${name}"]`);
  async function expectKeysHarmless() {
    for (const key of ['Delete', 'Backspace', 'x']) await page.keyboard.press(key);
    await expect(text).not.toBeFocused();
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  }

  await test.step('a click on a page of the canvas moves the cursor', async () => {
    await app.button('Canvas').click();
    await node('Cave').click();
    await showText(app);
    await expect(text.locator('.cm-activeLine')).toHaveText(':: Cave');
    await app.button('Canvas').click();
    await node('Start').click();
    await page.keyboard.press('x');
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  });

  await test.step('F2 still renames the page that was clicked', async () => {
    await page.keyboard.press('F2');
    await expect(page.getByRole('textbox', { name: 'Rename "Start" to' })).toBeFocused();
    await page.keyboard.press('Escape');
  });

  await test.step('after a click on a tab', async () => {
    await showText(app);
    await app.button(/^Problems/).click();
    await expectKeysHarmless();
  });

  await test.step('after a click on an ending', async () => {
    await app.button('Hall').click();
    await expect(text.locator('.cm-activeLine')).toHaveText(':: Hall');
    await expectKeysHarmless();
  });

  await test.step('Undo works on a text that is out of sight', async () => {
    await enter(app, 'End', 'Oops');
    await app.button('Canvas').click();
    await expect(page.getByText('Not saved')).toBeVisible();
    await app.chooseFromMenu('Undo');
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
    await expect(text).toBeHidden();
    await expectSaved(app, file, CAVE);
  });
});

test('links are mended, created and renamed so that they work in Twine', async ({
  launch,
  write,
}) => {
  const file = write('cave.twee', CAVE);
  const app = await launch(file);
  const { page } = app;
  await startEditing(app);
  const text = textArea(app);
  const line = text.locator('.cm-activeLine');
  let expected = CAVE;

  await test.step('a link with a stray space is mended from Problems', async () => {
    await app.button(/^Problems/).click();
    await expect(page.getByText('In Twine this link is broken')).toBeVisible();
    await app.button('Mend links').click();
    await expect(page.getByText('Mended 1 link.')).toBeVisible();
    await expect(page.getByText('In Twine this link is broken')).toBeHidden();
    expected = expected.replace('-> Hall', '->Hall');
    await expectSaved(app, file, expected);
  });

  await test.step('F8 and Alt+Enter work straight after typing a link', async () => {
    await enter(app, 'End', '[[Well]]\n');
    await page.keyboard.press('F8');
    await expect(line).toHaveText('[[Well]]');
    await page.keyboard.press('End');
    await page.keyboard.type(' [[down -> Pipe]]');
    await page.keyboard.press('Alt+Enter');
    await expect(text).toContainText(':: Pipe');
    await page.keyboard.type('Wet.');
    expected += '[[Well]] [[down ->Pipe]]\n\n:: Pipe\nWet.\n';
    await expectSaved(app, file, expected);
  });

  await test.step('Rename follows the history, and lists what it cannot be sure of', async () => {
    await text.getByText('Dark.').click({ position: { x: 2, y: 5 } });
    await page.keyboard.press('F2');
    await page.keyboard.type('Pit\n');
    const places = app.region('Places to check');
    await expect(places.getByRole('listitem')).toHaveText('Line 12 (set: $sign to "Cave")');
    await expectAccessible(app, 'the places to check');
    await places.getByRole('button', { name: 'Line 12' }).click();
    await expect(line).toContainText('The sign says');
    expected = expected
      .replace('[[Cave]]', '[[Cave->Pit]]')
      .replace(':: Cave', ':: Pit')
      .replace('"Cave" is', '"Pit" is');
    await expectSaved(app, file, expected);
  });
});

test('quotation marks are kept, and so is the text of an emptied file', async ({
  launch,
  write,
  folder,
}) => {
  const file = write('tall.json', '{\n  "START": {\n    "text": "Hm."\n  }\n}');
  const app = await launch(file);
  const { page } = app;
  await startEditing(app);
  const text = textArea(app);
  const prose = ` 5'4", too short. He shouts:"Stop!" It is 6"`;

  await test.step('prose, and then fields typed by hand', async () => {
    for (const key of ['ArrowDown', 'ArrowDown', 'End', 'ArrowLeft']) await text.press(key);
    await page.keyboard.type(`${prose}",\n"short": "6"\nof "rope", wet",\n"ending": "win"`);
    expect(JSON.parse(await saved(app, file)).START).toEqual({
      text: `Hm.${prose}`,
      short: '6"\nof "rope", wet',
      ending: 'win',
    });
  });

  await test.step('new content in an emptied file is asked about', async () => {
    const mine = readFileSync(file, 'utf8');
    await answerQuestionsWith(app, 'Use the Other');
    write('tall.json', '');
    await expect(page.getByText('was emptied by another program')).toBeVisible();
    write('tall.json', '{"START": {"text": "Theirs."}}');
    await expect(text).toContainText('Theirs.');
    expect(readFileSync(`${folder}/tall (unsaved).json`, 'utf8')).toBe(mine);
  });
});
