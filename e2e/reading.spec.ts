import { readFileSync } from 'node:fs';
import { expect, test } from './testing/app';
import { answerDialogsWith, pressNatively } from './testing/dialogs';
import { CROSSROADS, SHED } from './testing/stories';

test('a long passage is shown from its first line, and buttons are named where there is room', async ({
  launch,
  write,
}) => {
  const long = Array.from({ length: 70 }, (_, at) => `Verse ${at + 1}.`).join('\n\n');
  const app = await launch(write('long.txt', `START| SONG| ${long}\nSONG| START| Again. ${long}`));

  await test.step('a passage three screens long is shown from its first line', async () => {
    await expect(app.transcript.getByText('Verse 1.', { exact: true })).toBeInViewport();
    await app.type('a');
    await expect(app.transcript.getByText('Again. Verse 1.')).toBeInViewport({ ratio: 1 });
    await expect(app.choices).not.toBeInViewport();
    for (let page = 0; page < 8; page++) await app.box.press('PageDown');
    await expect(app.choices).toBeInViewport();
  });

  await test.step('the toolbar names its buttons where there is room', async () => {
    const name = app.button('Appearance').getByText('Appearance');
    await app.page.setViewportSize({ width: 1080, height: 700 });
    await expect(name).toBeVisible();
    await expect(name).toBeInViewport({ ratio: 1 });
    await app.page.setViewportSize({ width: 800, height: 600 });
    await expect(name).toBeHidden();
  });
});

test('a click returns the focus to the command box, but never at the cost of a selection', async ({
  launch,
  write,
}) => {
  const app = await launch(write('crossroads.txt', CROSSROADS));
  const selection = () => app.page.evaluate(() => getSelection().toString());
  const { x, y } = await app.lastTurn.locator('p').boundingBox();
  await app.page.mouse.move(x + 1, y + 12);
  await app.page.mouse.down();
  await app.page.mouse.move(x + 200, y + 12);
  await app.page.mouse.up();
  expect(await selection()).toContain('signpost leans');

  await app.transcript.click({ position: { x: 10, y: 400 } });
  await expect(app.box).toBeFocused();
});

test('a dead key types its accent, and Enter does not send while composing', async ({
  launch,
  write,
}) => {
  const app = await launch(write('shed.json', SHED));
  const devtools = await app.page.context().newCDPSession(app.page);
  await app.page.keyboard.type('take caf');
  await devtools.send('Input.imeSetComposition', { text: '´', selectionStart: 1, selectionEnd: 1 });
  await devtools.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await devtools.send('Input.insertText', { text: 'é' });
  await expect(app.box).toHaveValue('take café');
  await app.turn(() => app.box.press('Enter'));
  await expect(app.turns).toHaveCount(2);
  await expect(app.lastTurn).toContainText('Taken.');
});

test('Tab completes only what the player has met, and a bare noun answers a question', async ({
  launch,
  write,
}) => {
  const app = await launch(write('shed.json', SHED));
  const tab = async (text: string, completed: string) => {
    await app.box.fill(text);
    await app.box.press('Tab');
    await expect(app.box).toHaveValue(completed);
  };
  await tab('take ke', 'take key ');
  await tab('ka', 'ka');
  await tab('take ', 'take key');
  await app.box.press('Tab');
  await expect(app.box).toHaveValue('take lantern');
  await expect(app.page.getByRole('list', { name: 'Completions' })).not.toContainText('kettle');

  await app.type('take');
  await expect(app.lastTurn).toContainText('Take what?');
  await app.type('key');
  await expect(app.region('Inventory')).toContainText('key');
});

test('find and export reach turns that have left the screen', async ({ launch, write, folder }) => {
  const app = await launch(write('shed.json', SHED));
  await app.type('examine lantern', 'drop lantern', Array(80).fill('i').join(' then '), 'i');
  await expect(app.transcript).not.toContainText('storm');

  await app.chooseFromMenu('Find in Transcript…');
  await app.page.getByRole('textbox', { name: 'Find in the transcript' }).fill('STORM  lantern');
  await expect(app.page.getByRole('search')).toContainText('2 of 2 turns');
  await expect(app.transcript.locator('.found mark')).toBeInViewport();
  await app.page.keyboard.press('Enter');
  await expect(app.transcript.locator('.found')).toContainText('walled garden');
  await app.page.keyboard.press('Escape');
  await app.type('n');
  await expect(app.lastTurn).toBeInViewport();
  await app.button('Show earlier turns').click();
  await expect.poll(() => app.turns.count()).toBeGreaterThan(30);

  await answerDialogsWith(app, `${folder}/out.txt`);
  await app.chooseFromMenu('Export Transcript…');
  await expect(app.page.getByText('Exported')).toBeVisible();
  const text = readFileSync(`${folder}/out.txt`, 'utf8');
  expect(text).toMatch(
    /^The Shed\n\nGarden\n\nYou are in a walled garden[^]*> examine lantern\n[^]*> n\n\nShed\n\nThe shed/,
  );
  expect(text.match(/^> i$/gm)).toHaveLength(81);
});

test('the theme follows the system, and appearance and window size are remembered', async ({
  launch,
  write,
}) => {
  const first = await launch(write('crossroads.txt', CROSSROADS));
  for (const theme of ['dark', 'light'] as const) {
    await first.page.emulateMedia({ colorScheme: theme });
    await expect(first.page.locator('html')).toHaveAttribute('data-theme', theme);
  }
  await first.button('Appearance').click();
  for (const name of ['Sepia', 'Sans', 'Narrow'])
    await first.page.getByRole('radio', { name }).click();
  await first.chooseFromMenu('Larger Text');
  await first.resize(900, 600);
  const width = await first.page.evaluate(() => innerWidth);
  await first.close();

  const app = await launch();
  await expect(app.page.locator('html')).toHaveAttribute('data-theme', 'sepia');
  await expect(app.lastTurn).toHaveCSS('font-family', /^"Inter/);
  await expect(app.lastTurn).toHaveCSS('font-size', '19px');
  await expect(app.lastTurn).toHaveCSS('width', `${27 * 19}px`);
  expect(await app.page.evaluate(() => innerWidth)).toBe(width);
});

test('shortcuts size the text by one step, and none reaches the game behind a dialog', async ({
  launch,
  write,
}) => {
  test.skip(process.platform !== 'linux', 'xdotool presses the keys');
  const app = await launch(write('crossroads.txt', CROSSROADS));

  await test.step('every plus, minus and zero key sizes the text by one step', async () => {
    const sizes = { equal: 19, plus: 20, KP_Add: 21, KP_Subtract: 20, minus: 19, KP_0: 18 };
    for (const [key, size] of Object.entries(sizes)) {
      await pressNatively(`ctrl+${key}`);
      await expect(app.lastTurn, key).toHaveCSS('font-size', `${size}px`);
    }
    await expect(app.box).toHaveValue('');
  });

  await test.step('no shortcut reaches the game behind a dialog', async () => {
    await app.type('a');
    await app.chooseFromMenu('Saves…');
    await expect.poll(() => app.isInMenu('Undo Move')).toBe(false);
    for (const key of ['ctrl+u', 'F1', 'shift+F1', 'ctrl+shift+h', 'ctrl+l', 'ctrl+e', 'Escape']) {
      await pressNatively(key);
    }
    await expect.poll(() => app.isInMenu('Undo Move')).toBe(true);
    await expect(app.turns).toHaveCount(2);
    await expect(app.lastTurn).toContainText('The wheel is still');
    await pressNatively('ctrl+u');
    await expect(app.transcript).not.toContainText('The wheel is still');
  });
});
