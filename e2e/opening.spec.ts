import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { truncateSync } from 'node:fs';
import { corpusFile, expect, test } from './testing/app';
import { answerRealDialog, pressNatively } from './testing/dialogs';
import { CROSSROADS, SHED } from './testing/stories';
import { launchArguments } from './testing/wayfork';

test('a bad file at launch leaves the bundled stories on offer, and another can be dropped', async ({
  launch,
  write,
  folder,
}) => {
  const app = await launch(`${folder}/absent.txt`);

  await test.step('a bad file on the command line leaves the library on screen', async () => {
    await expect(app.page.getByRole('alert')).toContainText('does not exist');
    await expect(app.button('Open a story…')).toBeVisible();
  });

  await test.step('the bundled stories are on offer', async () => {
    await expect(app.region('Included stories').getByRole('heading', { level: 3 })).toHaveText([
      'The Night Ferry',
      'Lot Forty',
      'Spring Cleaning',
      'The Back Half',
      'Right of Way',
    ]);
  });

  await test.step('a story can be dropped on the library', async () => {
    await app.drop(write('crossroads.txt', CROSSROADS));
    await expect(app.choices).toHaveText(['a Walk to the mill', 'b Cross the marsh']);
    await expect(app.page).toHaveTitle('Crossroads – Wayfork');
  });
});

test.describe('the real file dialog', () => {
  test.skip(process.platform !== 'linux', 'it is driven through X11');

  test('opens a story after Ctrl+O', async ({ launch, write }) => {
    const app = await launch();
    await pressNatively('ctrl+o');
    await answerRealDialog('Open a story', write('my story.txt', CROSSROADS));
    await expect(app.lastTurn).toContainText('A signpost leans');
  });

  test('opens troll.txt, which plays to each of its three endings', async ({ launch }) => {
    const troll = corpusFile('pipe/troll.txt');
    const app = await launch();
    await app.button('Open a story…').click();
    await answerRealDialog('Open a story', troll);

    const endings = new Set();
    for (const path of [[0], [1, 0], [1, 1]]) {
      for (const choice of path) await app.turn(() => app.choices.nth(choice).click());
      endings.add(await app.lastTurn.locator('.story').innerText());
      await app.button('Play again').click();
      await app.click('Start again');
    }
    expect(endings.size).toBe(3);
    await app.button('Library').click();
    await expect(app.region('Recent stories')).toContainText('3 of 3 endings found');
  });
});

test('a file that is no story is explained, and the game in progress is kept', async ({
  launch,
  write,
}) => {
  const app = await launch(write('crossroads.txt', CROSSROADS));
  await app.type('a');
  const huge = write('huge.txt', CROSSROADS);
  truncateSync(huge, 65 * 2 ** 20);

  for (const [file, cause] of [
    [write('empty.txt', ''), 'is empty'],
    [write('photo.txt', Buffer.from([0, 1, 2, 3, 0, 0, 255, 7, 0, 5, 4, 0])), 'binary'],
    [write('essay.txt', Buffer.from('PK\x03\x04....word/document.xml')), 'Word'],
    [write('letter.txt', '{\\rtf1\\ansi START|| Hello}'), 'RTF'],
    [write('broken.json', '{\n  "START": {\n    "text": "Hello\n'), 'not valid JSON'],
    [huge, '64 MB'],
  ]) {
    await app.drop(file);
    await expect(app.page.getByRole('alert')).toContainText(cause);
    await app.button('Dismiss').click();
  }
  await app.type('a');
  await expect(app.lastTurn).toContainText('left you supper');
});

test('a flawed story plays with its problems listed, until a second launch hands over a file', async ({
  launch,
  write,
  profile,
  folder,
}) => {
  const app = await launch(
    write('flawed.txt', 'START| EDN, END| Go a) left or b) right?\nEND|| Home.\nLOST|| Here.'),
  );

  await test.step('a flawed story plays, and its problems are listed with their lines', async () => {
    await app.button('2 problems').click();
    await expect(app.page.getByRole('dialog').getByRole('listitem')).toHaveText([
      /flawed\.txt, line 1.*"EDN".*Did you mean "END"/,
      /flawed\.txt, line 3.*"LOST"/,
    ]);
    await app.page.keyboard.press('Escape');
    await app.type('a');
    await expect(app.lastTurn).toContainText('missing from the story');
    await app.type('b');
    await expect(app.button('Play again')).toBeVisible();
  });

  await test.step('a second launch hands its file to the first', async () => {
    write('shed.json', SHED);
    const second = spawn(process.env.WAYFORK_ELECTRON, launchArguments(profile, 'shed.json'), {
      cwd: folder,
      stdio: 'ignore',
    });
    expect(await once(second, 'exit')).toEqual([0, null]);
    await expect(app.lastTurn).toContainText('walled garden');
  });
});

test('a UTF-16 file with Windows line ends reads as a clean one does', async ({
  launch,
  write,
}) => {
  const text = '\ufeffSTART| END| “Café?” she asks.\r\nEND|| Fin.\r\n';
  const app = await launch(write('café.txt', Buffer.from(text, 'utf16le')));
  await expect(app.lastTurn).toHaveText('“Café?” she asks.');
  await expect(app.choices).toHaveText(['a Continue']);
});

test('a large file shows progress while the game in hand plays on, and can be cancelled', async ({
  launch,
  write,
}) => {
  const pages = Array.from({ length: 199_999 }, (_, at) => `P${at}| P${at + 1}| Page ${at}.`);
  const large = write('large.txt', `START| P0| The first of many.\n${pages.join('\n')}`);
  const app = await launch(write('crossroads.txt', CROSSROADS));
  const busy = app.region('Opening a story');
  await app.drop(large);
  await expect(busy.getByRole('progressbar')).toBeVisible();
  await app.page.keyboard.type('a\n');
  await expect(app.lastTurn).toContainText('The wheel is still');
  await busy.getByRole('button').dispatchEvent('click');
  await expect(busy).toHaveCount(0);
  await expect(app.page).toHaveTitle(/Crossroads/);

  await app.drop(large);
  await expect(app.lastTurn).toContainText('The first of many', { timeout: 30_000 });
  await expect(app.button('1 problem')).toBeVisible();
  await app.type('a', 'a');
  await expect(app.lastTurn).toContainText('Page 1.');
});
