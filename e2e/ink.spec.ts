import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Compiler } from 'inkjs/full';
import { draftsOnDisk } from './nothing-lost/disk';
import { expectAccessible } from './testing/accessibility';
import { expect, test, type Wayfork } from './testing/app';
import { canvasOf } from './testing/canvas';
import { answerDialogsWith } from './testing/dialogs';
import { enter, saved, showText, startEditing, textArea } from './testing/writing';

const MAIN = `# title: The Mill
# show: sacks
INCLUDE acts/loft.ink
VAR sacks = 0
-> yard

=== yard ===
The wheel is still. # mood: qwiet
+ [Climb the ladder] -> loft
+ {sacks > 0} [Go to market] -> market

=== market ===
You sell the <>
flour.
-> END
`;
const LOFT = `=== loft ===
Dust hangs in the air.
* [Take a sack] -> sack
+ [Go down] -> yard

= sack
~ sacks++
It is heavy.
-> yard

=== cellar ===
Nobody comes here.
-> END
`;

const read = (file: string) => readFileSync(file, 'utf8');
const tab = ({ page }: Wayfork, name: string) => page.getByRole('tab', { name });
const shownTab = ({ page }: Wayfork) => page.getByRole('tab', { selected: true });
const cursorLine = (app: Wayfork) => textArea(app).locator('.cm-activeLine');

test('an ink story is played with its panel, undo, hints and map, and keeps its place', async ({
  launch,
  write,
}) => {
  write('mill/main.ink', MAIN);
  const loft = write('mill/acts/loft.ink', LOFT);
  let app = await launch(loft);
  const sacks = () => app.page.getByRole('complementary').getByText(/sacks/i).locator('..');

  await test.step('the panel follows play and undo', async () => {
    await expect(app.page).toHaveTitle(/The Mill/);
    await expect(app.lastTurn).not.toContainText('mood');
    await app.click(/Climb the ladder/);
    await app.click(/Take a sack/);
    await expect(sacks()).toContainText('1');
    await app.type('undo');
    await expect(sacks()).toContainText('0');
    await app.click(/Take a sack/);
    await expectAccessible(app, 'an ink story');
  });
  await test.step('the game resumes, though the story has been edited', async () => {
    await app.close();
    write('mill/acts/loft.ink', LOFT.replace('It is heavy.', 'It is light.\nIt smells of mice.'));
    app = await launch();
    await expect(app.choices).toHaveText([/Climb the ladder/, /Go to market/]);
    await expect(sacks()).toContainText('1');
  });
  await test.step('the map, a hint and the ending', async () => {
    await expect(app.page.getByRole('group', { name: 'Path taken' })).toContainText(
      /Climb the ladder[^]*Dust hangs in the air[^]*Take a sack/,
    );
    await app.type('hint');
    await expect(app.lastTurn).toContainText('market');
    await app.click(/Go to market/);
    await expect(app.lastTurn).toContainText('You sell the flour.');
  });
  await test.step('a story that never stops gives a message', async () => {
    await app.drop(
      write('spin.ink', 'Ready.\n+ [Spin] -> spin\n== spin\n-> whirl\n== whirl\n-> spin\n'),
    );
    await app.click(/Spin/);
    await expect(app.lastTurn).toContainText('Wayfork stops the story here');
  });
});

test('an ink story is written in its files, with its errors, preview and canvas', async ({
  launch,
  write,
  folder,
  profile,
}) => {
  const main = write('mill/main.ink', MAIN);
  const loft = write('mill/acts/loft.ink', LOFT);
  let app = await launch(main);
  await startEditing(app);
  const { keyboard } = app.page;

  await test.step('the text is coloured, and F12 follows a divert into another file', async () => {
    await expect(textArea(app).locator('.story-name')).toHaveText(['yard', 'market']);
    await textArea(app).locator('.story-link', { hasText: 'loft' }).click();
    await keyboard.press('F12');
    await expect(shownTab(app)).toContainText('acts/loft.ink');
    await textArea(app).locator('.story-link', { hasText: 'sack' }).click();
    await keyboard.press('F12');
    await expect(cursorLine(app)).toHaveText('= sack');
    await keyboard.press('F2');
    await expect(app.page.getByText('can be changed only in its text')).toBeVisible();
  });
  await test.step('the preview plays from here, is kept as a test, and follows an edit', async () => {
    await app.button('Play from here').click();
    await expect(app.page.getByText(/^Came to loft in 1 move/)).toBeVisible();
    await app.button(/Take a sack/).click();
    await expect(app.region('State of the game')).toContainText('sacks = 1');
    await app.button('Keep as a test').click();
    await expect(app.page.getByText('Kept as a test')).toBeVisible();
    await enter(app, 'a', LOFT.replace('heavy', 'damp'));
    await expect(app.lastTurn).toContainText('It is damp.');
    await expect(app.button('Tests 1')).toBeVisible();
  });
  await test.step('every error is shown in its file, and a knot’s name is completed', async () => {
    await enter(app, 'End', '== attic\n* [Jump] -> nowhere\n* [Stay] ');
    await keyboard.type('-> mar');
    await app.button(/^Problems/).click();
    const problems = app.region('Problems and endings');
    await expect(problems).toContainText(/nowhere[^]*mar\b/);
    await expect(tab(app, 'acts/loft.ink')).toContainText('2');
    await tab(app, 'main.ink').click();
    await problems.getByRole('button', { name: 'Show' }).last().click();
    await expect(cursorLine(app)).toHaveText('* [Stay] -> mar');
    await keyboard.press('End');
    await keyboard.type('k');
    await app.page.getByRole('option', { name: 'market' }).click();
    await expect(cursorLine(app)).toHaveText('* [Stay] -> market');
  });
  await test.step('a file that is included gets a tab, though nothing compiles', async () => {
    await tab(app, 'main.ink').click();
    await enter(app, 'Home', 'INCLUDE acts/more.ink\n');
    await app.button('Create acts/more.ink').click();
    await tab(app, 'acts/more.ink').click();
    await enter(app, 'End', '== nowhere\nMist.\n-> END\n');
    await expect(app.region('Problems and endings')).toContainText('Endings');
  });
  await test.step('unsaved writing in every file outlasts a crash', async () => {
    await expect.poll(() => draftsOnDisk(profile).join()).toContain('Mist.');
    await app.kill();
    app = await launch();
    expect(await saved(app, main)).toBe(`INCLUDE acts/more.ink\n${MAIN}`);
    expect(read(loft)).toContain('* [Stay] -> market');
    expect(read(path.join(folder, 'mill/acts/more.ink'))).toBe('== nowhere\nMist.\n-> END\n');
  });
  await test.step('the canvas shows what the checker found, and leads to the text', async () => {
    await app.button('Canvas').click();
    const canvas = canvasOf(app);
    await app.button('Fit the whole story').click();
    await expect(canvas.link('yard', 'loft')).toHaveCount(1);
    await expect(canvas.node('cellar')).toContainText('Unreachable');
    await expectAccessible(app, 'the canvas of an ink story');
    await canvas.node('cellar').dblclick();
    await expect(shownTab(app)).toContainText('acts/loft.ink');
    await expect(cursorLine(app)).toHaveText('=== cellar ===');
  });
  await test.step('conversion is refused', async () => {
    await answerDialogsWith(app, path.join(folder, 'mill.json'));
    await app.button('Export…').click();
    await app.button(/^JSON/).click();
    await expect(app.page.getByText(/An ink story is a program/)).toBeVisible();
    expect(existsSync(path.join(folder, 'mill.json'))).toBe(false);
  });
});

test('a new ink story starts from the template, and a compiled one is not edited', async ({
  launch,
  write,
  folder,
}) => {
  const json = new Compiler('Hello.\n* [Wave] -> END').Compile().ToJson();
  const app = await launch(write('hello.json', json));
  await app.button('Edit').click();
  await expect(app.page.getByText(/compiled/)).toBeVisible();
  await expect(app.choices).toHaveText([/Wave/]);

  await app.chooseFromMenu('Library');
  await answerDialogsWith(app, path.join(folder, 'Ferry'));
  await app.button('Write a new story…').click();
  await app.button(/^ink story/).click();
  await expect(textArea(app)).toContainText('=== quay ===');
  await showText(app);
  await expect(app.choices).toHaveCount(4);
  expect(existsSync(path.join(folder, 'Ferry.ink'))).toBe(true);
});
