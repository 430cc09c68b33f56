import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expectAccessible } from './testing/accessibility';
import { expect, test, type Wayfork } from './testing/app';
import { answerDialogsWith, answerQuestionsWith } from './testing/dialogs';
import { enter, saved, showText, textArea } from './testing/writing';

const read = (file: string) => readFileSync(file, 'utf8');
const view = (app: Wayfork) =>
  app.page.getByRole('group', { name: 'View' }).getByRole('button', { pressed: true });
const pageName = (app: Wayfork) => app.page.getByRole('textbox', { name: 'Name of this page' });

async function goTo(app: Wayfork, typed: string) {
  await app.page.keyboard.press('ControlOrMeta+p');
  await app.page.getByRole('combobox', { name: 'Go to page' }).fill(typed);
  await app.page.keyboard.press('Enter');
}

test('a blank story opens on the canvas, which shares its undo with the text', async ({
  launch,
  folder,
}) => {
  const app = await launch();
  const file = path.join(folder, 'Low Tide.json');
  await answerDialogsWith(app, path.join(folder, 'Low Tide'));
  await app.button('Write a new story…').click();
  await app.page.getByRole('dialog').getByRole('listitem').first().getByRole('button').click();
  await expect(view(app)).toHaveText('Canvas');
  expect(JSON.parse(read(file))).toEqual({ $story: { title: 'Low Tide' }, START: { text: '' } });
  await expect(app.page.getByText('0 words in 1 page')).toBeVisible();

  await test.step('the text is a key or a menu item away', async () => {
    await app.page.keyboard.press('ControlOrMeta+t');
    await expect(textArea(app)).toBeFocused();
    await enter(app, 'a', '{\n"START": { "text": "Wet sand.", "adjacent": ["CAVE"] }\n}');
    await app.chooseFromMenu('Canvas or Text');
    await expect(textArea(app)).toBeHidden();
    await expect(app.page.getByText('2 words in 1 page')).toBeVisible();
  });

  await test.step('Create, Undo and Show stay on the canvas', async () => {
    await app.button(/^Problems/).click();
    await app.region('Problems and endings').getByRole('button', { name: 'Create CAVE' }).click();
    await expect(pageName(app)).toHaveValue('CAVE');
    await expect(app.page.getByText('2 words in 2 pages')).toBeVisible();
    await app.page.keyboard.press('ControlOrMeta+z');
    await expect(app.page.getByText('2 words in 1 page')).toBeVisible();
    await app.chooseFromMenu('Redo');
    await expect(app.page.getByText('2 words in 2 pages')).toBeVisible();
    await goTo(app, 'sta');
    await expect(app.page.getByText('2 words in START')).toBeVisible();
    await app.button(/^Problems/).click();
    await expect(app.region('Problems and endings')).toContainText('"CAVE" has no text yet');
    await app.button('Show').click();
    await expect(pageName(app)).toHaveValue('CAVE');
    await expect(view(app)).toHaveText('Canvas');
    await app.resize(640, 480);
    await expectAccessible(app, 'the canvas and the card');
  });

  await test.step('it reopens as it was left', async () => {
    await showText(app);
    await saved(app, file);
    await app.close();
    await expect(view(await launch())).toHaveText('Text');
  });
});

const FORK =
  'The Fork\n\nSTART| LEFT, RIGHT| Go a) left or b) right?\nLEFT|| Home.\nRIGHT|| Lost.\n';

test('pipe text keeps its positions outside the file, and can go on as JSON', async ({
  launch,
  write,
  folder,
  profile,
}) => {
  const file = write('fork.txt', FORK);
  let app = await launch(file);
  await app.button('Edit').click();
  await expect(view(app)).toHaveText('Text');
  await app.button('Canvas').click();
  const node = (name: string) =>
    app.page.locator(`.svelte-flow__node:has([data-vertex="${name}"])`);
  const placeOf = (name: string) => node(name).evaluate(({ style }) => style.transform);
  const expectAt = (name: string, place: string) => expect.poll(() => placeOf(name)).toBe(place);
  const undo = () => app.page.keyboard.press('ControlOrMeta+z');
  const laidOut = await placeOf('LEFT');

  await node('LEFT').hover();
  const { x, y } = await node('LEFT').boundingBox();
  await app.page.mouse.down();
  await app.page.mouse.move(x + 40, y + 160, { steps: 5 });
  await app.page.mouse.up();
  const kept = path.join(profile, 'workspaces');
  // Reading throws until the workspace is whole on disk, which would end a poll.
  await expect(() =>
    expect(read(path.join(kept, readdirSync(kept)[0]))).toContain('LEFT'),
  ).toPass();
  const moved = await placeOf('LEFT');
  expect(moved).not.toBe(laidOut);

  await test.step('a move is undone, and a position outlasts Delete and Rename', async () => {
    await undo();
    await expectAt('LEFT', laidOut);
    await app.chooseFromMenu('Redo');
    await expectAt('LEFT', moved);
    await expect(app.page.getByText('Saved', { exact: true })).toBeVisible();
    await node('LEFT').click();
    await app.page.keyboard.press('Delete');
    await expect(node('LEFT')).toBeHidden();
    await undo();
    await expectAt('LEFT', moved);
    await node('LEFT').click();
    await expect(pageName(app)).toHaveValue('LEFT');
    await pageName(app).fill('WEST');
    await pageName(app).press('Enter');
    await expectAt('WEST', moved);
    await app.button('Save').click();
    await expect.poll(() => read(file)).toBe(FORK.replaceAll('LEFT', 'WEST'));
    await app.close();
    app = await launch();
    await expectAt('WEST', moved);
  });

  await test.step('dirt is refused, and then added in a copy', async () => {
    write('fork.json', 'Not to be replaced.');
    write('fork.tests/look.txt', '> look\n');
    const card = app.region('Card');
    await node('WEST').click();
    await expect(pageName(app)).toHaveValue('WEST');
    await card.getByLabel('Text', { exact: true }).press('ControlOrMeta+a');
    await app.page.keyboard.type('Home at last.');
    await expect(app.page.getByText('3 words in WEST')).toBeVisible();
    await card.getByRole('combobox', { name: 'More' }).last().click();
    await app.page.getByRole('option', { name: /^Dirt/ }).click();
    await answerQuestionsWith(app, 'Cancel', 'Save');
    await app.button('Go on in a JSON copy').click();
    await expect(app.button('Go on in a JSON copy')).toBeEnabled();
    expect(readdirSync(folder)).not.toContain('fork 2.json');
    await app.button('Go on in a JSON copy').click();
    await expect(app.page.getByText('You are now in fork 2.json.')).toBeVisible();
    await expect(pageName(app)).toHaveValue('WEST');
    await expectAt('WEST', moved);
    expect(JSON.parse(await saved(app, path.join(folder, 'fork 2.json')))).toMatchObject({
      WEST: { text: 'Home at last.', dirty: true },
    });
    expect(read(file)).toContain('WEST|| Home at last.');
    expect(read(path.join(folder, 'fork.json'))).toBe('Not to be replaced.');
    expect(read(path.join(folder, 'fork 2.tests', 'look.txt'))).toBe('> look\n');
  });

  await test.step('a damaged workspace starts afresh', async () => {
    await app.close();
    for (const name of readdirSync(kept)) writeFileSync(path.join(kept, name), '{');
    app = await launch();
    await expect(app.page.getByText('is laid out afresh')).toBeVisible();
    await expect(textArea(app)).toContainText('Home at last.');
  });
});
