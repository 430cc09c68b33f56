import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expectAccessible } from './testing/accessibility';
import { bundled, expect, test, type Wayfork } from './testing/app';
import { answerDialogsWith } from './testing/dialogs';
import { enter, saved, startEditing, textArea } from './testing/writing';

// A choice with no lettered option is worded from the name of its page.
const HOUSE = 'START| Hall, Loft| A porch.\nHall| Loft, START| The floor is cold.\nLoft|| Hay.\n';
const SHOP = {
  $counters: { gold: { max: 9 } },
  START: {
    text: 'A street.',
    adjacent: [
      { to: 'SHED', label: 'Search the shed' },
      { to: 'VAULT', label: 'Unlock the vault', if: 'has key' },
      { to: 'CLUB', label: 'Join the club', if: 'gold >= 5' },
    ],
  },
  SHED: { text: 'You find a key.', do: ['give key'], adjacent: [{ to: 'START' }] },
  VAULT: { text: 'Empty shelves.', items: ['lamp'], adjacent: [{ to: 'START' }] },
  CLUB: { text: 'Armchairs.', adjacent: [{ to: 'START' }] },
};

const read = (file: string) => readFileSync(file, 'utf8');
const status = (app: Wayfork) => app.region('Tests').getByRole('status');

test('a game is kept as a test, which follows edits, renames and its file', async ({
  launch,
  write,
  folder,
}) => {
  const story = write('house.txt', HOUSE);
  const kept = path.join(folder, 'house.tests', 'loft.txt');
  const app = await launch(story);
  const tests = app.region('Tests');
  await startEditing(app);

  await test.step('keep', async () => {
    await app.button('Tests').click();
    await expect(status(app)).toHaveText('There are no tests yet.');
    await app.button('Preview').click();
    await app.box.fill('a then a');
    await app.box.press('Enter');
    await expect(app.lastTurn).toContainText('Hay.');
    await app.button('Keep as a test').click();
    await expect(app.page.getByText('Kept as a test')).toBeVisible();
    expect(read(kept)).toContain('> Hall\nThe floor is cold.\n> Loft\n');
    await app.button('Tests').click();
    await expect(status(app)).toHaveText('1 of 1 test passed.');
  });

  await test.step('an unsaved edit fails it, and Replay stops there', async () => {
    await enter(app, 'a', HOUSE.replace('cold', 'warm'));
    await expect(app.button('Tests 1')).toBeVisible();
    await expect(tests).toContainText(
      /Command\s*Hall\s*Expected\s*The floor is cold.\s*Got\s*The floor is warm./,
    );
    await expectAccessible(app, 'a failing test');
    await app.button('Replay loft.txt').press('Enter');
    await expect(app.page.getByText(/^Replayed loft.txt as far as line/)).toBeVisible();
    await expect(app.lastTurn).toContainText('The floor is warm.');
    await expect(app.button('Preview')).toBeFocused();
  });

  await test.step('accept', async () => {
    await app.button('Tests 1').click();
    await app.button('Accept loft.txt').press('Enter');
    await expect(status(app)).toHaveText('1 of 1 test passed.');
    expect(read(kept)).toContain('The floor is warm.');
  });

  await test.step('a rename reaches the file with Save, and so does its undoing', async () => {
    await textArea(app).getByText('The floor is warm.').click();
    await app.page.keyboard.press('F2');
    await app.page.getByRole('textbox', { name: /^Rename/ }).fill('Lobby');
    await app.page.keyboard.press('Enter');
    await expect(textArea(app)).toContainText('Lobby| Loft');
    expect(read(kept)).toContain('> Hall\n');
    await saved(app, story);
    expect(read(kept)).toContain('> Lobby\n');
    await expect(status(app)).toHaveText('1 of 1 test passed.');
    await textArea(app).press('ControlOrMeta+z');
    expect(await saved(app, story)).toContain('Hall| Loft');
    expect(read(kept)).toContain('> Hall\n');
  });

  await test.step('a malformed file that is added outside shows its line', async () => {
    write('house.tests/bad.txt', '> Hall\n>\n');
    await expect(tests).toContainText('Line 2: There is no command');
    await expect(status(app)).toHaveText('1 of 2 tests passed.');
  });

  await test.step('nothing is run while the text cannot be read', async () => {
    await enter(app, 'a', ' ');
    await expect(status(app)).toContainText('cannot be read just now');
    await expect(app.button('Tests')).toBeVisible();
  });
});

test('a scene is tried by a route, or by changing the game', async ({ launch, write, folder }) => {
  const app = await launch(write('shop.json', SHOP));
  const facts = app.region('State of the game');
  const playFrom = async (name: string, text: string) => {
    await textArea(app).getByText(text).click();
    await expect(app.button('Play from here')).toHaveAttribute('title', name);
    await app.button('Play from here').click();
  };
  await app.resize(1280, 1000);
  await startEditing(app);

  await test.step('a route brings the key', async () => {
    await textArea(app).press('ControlOrMeta+End');
    await playFrom('VAULT', 'Empty shelves.');
    await expect(app.page.getByText(/^Came to VAULT in 3 moves/)).toBeVisible();
    await expect(facts).toContainText(/Carrying\s*key/);
  });

  await test.step('a jump is said to be one, and is not kept', async () => {
    await playFrom('CLUB', 'Armchairs.');
    await expect(app.page.getByText(/^No route to CLUB was found/)).toBeVisible();
    await app.button('Keep as a test').click();
    await expect(app.page.getByText('This game jumped to CLUB')).toBeVisible();
  });

  await test.step('a value and a gift survive an edit, and are not kept', async () => {
    await app.button('From the start').click();
    await expect(app.lastTurn).toContainText('A street.');
    await app.button('gold = 0').press('Enter');
    await expect(facts.getByRole('textbox')).toBeFocused();
    await expectAccessible(app, 'the state panel');
    await app.page.keyboard.type('7\n');
    await expect(app.button('gold = 7')).toBeFocused();
    await expect(app.choices.last()).toContainText('Join the club');
    await facts.getByRole('combobox', { name: 'Give a thing' }).fill('lamp');
    await app.page.keyboard.press('Enter');
    await expect(app.lastTurn).toContainText('You changed this as the author.');
    await expect(facts).toContainText(/Carrying\s*lamp/);
    await enter(app, 'a', JSON.stringify(SHOP).replace('A street', 'A lane'));
    await expect(app.lastTurn).toContainText('A lane.');
    await expect(facts).toContainText(/Carrying\s*lamp.*gold = 7/s);
    await app.button('Keep as a test').click();
    await expect(app.page.getByText('You changed this game by hand')).toBeVisible();
    expect(existsSync(path.join(folder, 'shop.tests'))).toBe(false);
  });
});

test('a copy of a bundled story takes its tests along', async ({ launch, folder }) => {
  const app = await launch(bundled('spring-cleaning.json'));
  await answerDialogsWith(app, path.join(folder, 'mine.json'));
  await startEditing(app);
  await app.button('Tests').click();
  await expect(status(app)).toHaveText(/^(\d+) of \1 tests? passed/);
  expect(readdirSync(path.join(folder, 'mine.tests'))).toEqual(
    readdirSync(bundled('spring-cleaning.tests')),
  );
});
