import { existsSync, readFileSync } from 'node:fs';
import { templateTexts } from '../shared/edit/testing/templates';
import { expectAccessible } from './testing/accessibility';
import { expect, test, type Wayfork } from './testing/app';
import { answerDialogsWith, answerQuestionsWith, pressNatively } from './testing/dialogs';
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
  await expect(tooltip).toContainText('There is no page named "HUT"');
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
  const app = await launch(write('out.json', templateTexts('items').main));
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

async function editWorld(launch, write) {
  const { main, objects, synonyms } = templateTexts('rooms');
  const objectsFile = write('LakeObjects.txt', objects);
  write('LakeSynonyms.txt', synonyms);
  const roomsFile = write('LakeRooms.txt', main);
  const app: Wayfork = await launch(roomsFile);
  const expectFiles = async (rooms: string, things: string) => {
    await expectSaved(app, roomsFile, rooms);
    await expect.poll(() => readFileSync(objectsFile, 'utf8')).toBe(things);
  };
  return { app, main, objects, expectFiles, ...(await edit(app)) };
}

test('Enter and Tab take an offer, Show goes to a broken name, and Create adds a room', async ({
  launch,
  write,
}) => {
  const { app, page, keys, text, line, offers } = await editWorld(launch, write);
  const offer = async (typed: string) => {
    await keys.type(typed);
    await expect(offers).toHaveText(['Boathouse']);
    // CodeMirror ignores keys for a moment after its list opens.
    await page.waitForTimeout(200);
  };

  await test.step('Enter takes only an offer that was chosen, and Tab the first', async () => {
    await text.locator('.cm-line', { hasText: 'NORTH: Boathouse' }).click();
    await keys.press('End');
    await offer('\nEAST: House');
    await keys.press('Enter');
    await expect(line).toHaveText('');
    await expect(text).toContainText('EAST: House');

    await offer('UP: house');
    await keys.press('ArrowDown');
    await keys.press('Enter');
    await expect(line).toHaveText('UP: Boathouse');
    await offer('\nDOWN: house');
    await keys.press('Tab');
    await expect(line).toHaveText('DOWN: Boathouse');
  });

  await test.step('Show puts the cursor on a broken name', async () => {
    await text.locator('.cm-line', { hasText: 'NORTH: Boathouse' }).click();
    await keys.press('End');
    await keys.type('s');
    await keys.press('ControlOrMeta+Home');
    await app.button(/^Problems/).click();
    const problem = page.getByRole('listitem').filter({ hasText: 'named "Boathouses"' });
    await problem.getByRole('button', { name: 'Show' }).click();
    await keys.type('^');
    await expect(line).toHaveText('NORTH: ^Boathouses');
  });

  await test.step('Create adds a room that another file names', async () => {
    await page.getByRole('tab', { name: 'LakeObjects.txt' }).click();
    await text.press('ControlOrMeta+End');
    await keys.insertText('\nRAKE\na rake\nTool shed\n');
    await app.button('Create Tool shed').click();
    await expect(text).toContainText('Tool shed-');
    await expect(app.button('Create Tool shed')).toBeHidden();
  });
});

test('a rename in two files is undone and redone in both', async ({ launch, write }) => {
  const world = await editWorld(launch, write);
  const { app, page, keys, text, goTo, main, objects, expectFiles } = world;
  const renamed = (file: string) => file.replaceAll('Boathouse', 'Net loft');
  const tab = (name: string) => page.getByRole('tab', { name });

  await goTo('boat');
  await keys.press('F2');
  await keys.type('Net loft\n');
  await expect(text).toContainText('NORTH: Net loft');
  await app.chooseFromMenu('Undo');
  await expect(text).toContainText('NORTH: Boathouse');
  await expectFiles(main, objects);
  await tab('LakeObjects.txt').click();
  await text.press('ControlOrMeta+Shift+Z');
  await expectFiles(renamed(main), renamed(objects));

  // Later typing in the other file is undone first, in plain sight.
  await text.press('ControlOrMeta+End');
  await keys.type('x');
  await tab('LakeRooms.txt').click();
  await text.press('ControlOrMeta+z');
  await expect(tab('LakeObjects.txt')).toHaveAttribute('aria-selected', 'true');
  await expectFiles(renamed(main), renamed(objects));
  await text.press('ControlOrMeta+z');
  await expectFiles(main, objects);
  await app.chooseFromMenu('Redo');
  await app.chooseFromMenu('Redo');
  await expect(text.locator('.cm-line').last()).toHaveText('x');
  await expectFiles(renamed(main), `${renamed(objects)}x`);

  await text.press('ControlOrMeta+f');
  await app.button('Go to place').click();
  await expectAccessible(app, 'the editor');
  await keys.press('Escape');
  await expect(text).toBeFocused();
});

test('Undo leaves the story alone from a text box or a dialog', async ({ launch, write }) => {
  test.skip(process.platform !== 'linux', 'xdotool presses the keys');
  const app = await launch(write('crossroads.txt', CROSSROADS));
  const { page, keys, text } = await edit(app);
  await keys.type('Old ');
  await keys.press('ControlOrMeta+f');
  await keys.insertText('mill');
  const find = page.getByRole('textbox', { name: 'Find' });
  await pressNatively('ctrl+z');
  await expect(find).toHaveValue('');
  await pressNatively('ctrl+z');
  await app.button('Export…').click();
  await expect.poll(() => app.isInMenu('Save')).toBe(false);
  await pressNatively('ctrl+z');
  await pressNatively('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(text).toContainText('Old Crossroads');

  await expect.poll(() => app.isInMenu('Save')).toBe(true);
  await text.focus();
  await pressNatively('ctrl+z');
  await expect(text).not.toContainText('Old');
});

test('an export has the chosen format, asks before replacing, and names flaws', async ({
  launch,
  write,
  folder,
}) => {
  const app = await launch(write('loop.txt', 'START| A| Here.\nA| START| There.\nEND|| Fin.'));
  const copy = write('out.json', 'mine');
  await answerDialogsWith(app, `${folder}/out.txt`);
  await answerQuestionsWith(app, 'Cancel', 'Replace');
  await app.chooseFromMenu('JSON…');
  expect(readFileSync(copy, 'utf8')).toBe('mine');
  await app.chooseFromMenu('JSON…');
  await expect(app.page.getByRole('alert')).toContainText(/out\.json.*No ending can be reached/);
  expect(readFileSync(copy, 'utf8')).toContain('"START"');
  expect(existsSync(`${folder}/out.txt`)).toBe(false);
});

test('prose goes into JSON as it is typed or pasted, and JSON as JSON', async ({
  launch,
  write,
}) => {
  const file = write('toll.json', { START: { text: 'x' } });
  const app = await launch(file);
  const { keys, text, line, offers } = await edit(app);
  const source = '{"$counters": {"gold": {}}, "START": {"adjacent": [], "text": "A \\"toll\\". "}}';
  await keys.press('ControlOrMeta+a');
  await keys.press('Backspace');
  await keys.type('{\n"START": {\n"text": "x",\n"adjacent": [\n"START"\n]\n}\n}');
  await expect(text).toHaveText(
    /^{\s*"START": {\s*"text": "x",\s*"adjacent": \[\s*"START"\s*]\s*}\s*}$/,
  );
  await keys.press('ControlOrMeta+a');
  await keys.press('Backspace');
  await keys.type(source);
  await expectSaved(app, file, source);
  await expect(app.page.getByRole('complementary').first()).toContainText('A "toll".');

  await text.press('End');
  for (let step = 0; step < 3; step++) await keys.press('ArrowLeft');
  await keys.type('"Halt," he says.\n\nPay {g');
  await offers.getByText('gold').click();
  await expect(line.locator('.story-variable')).toHaveText(['gold', 'gold']);
  const paste = (element: Element, prose: string) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', prose);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  };
  await text.evaluate(paste, ' "Or\r\nswim."');
  const typed = '\\"Halt,\\" he says.\\n\\nPay {gold}';
  await expectSaved(app, file, source.replace('. "', `. ${typed} \\"Or\\nswim.\\""`));
  await text.press('ControlOrMeta+z');
  await expectSaved(app, file, source.replace('. "', `. ${typed}"`));

  await text.press('ArrowLeft');
  await keys.press('F12');
  await keys.type('^');
  await expect(line).toContainText('{"^gold": {}}');
});

test('Tab parts the fields of a table', async ({ launch, write }) => {
  const app = await launch(write('HutAdv.dat', '1\tA hut\tIt is warm.\n\n1\tOUT\t0\n\n'));
  await edit(app);
  await app.page.keyboard.press('ControlOrMeta+End');
  await app.page.keyboard.insertText('KEY');
  await app.page.keyboard.press('Tab');
  await app.page.keyboard.insertText('a brass key\t1');
  await expect(app.lastTurn).toContainText('a brass key');
});
