import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import AdmZip from 'adm-zip';
import iconv from 'iconv-lite';
import { bundled, expect, test } from './testing/app';
import { answerDialogsWith } from './testing/dialogs';
import { CROSSROADS } from './testing/stories';

const GREEK = 'START| END| Στέκεσαι μπροστά στην πύλη του κάστρου.\nEND|| Ακούς το ποτάμι… Τέλος.';
const READ_AS = 'not Unicode, and was read as windows-1253.';

test('a guessed encoding is named, and kept by a save', async ({ launch, write }) => {
  const file = write('gate.txt', iconv.encode(GREEK, 'windows-1253'));
  const app = await launch(file);
  await test.step('in the report', async () => {
    await app.button('Check').click();
    await app.button('Show the report').click();
    await expect(app.page.getByText(READ_AS)).toBeVisible();
    await app.page.getByRole('banner').getByRole('button').first().click();
  });
  await test.step('in the editor', async () => {
    await app.button('Edit').click();
    await expect(app.page.getByText(`gate.txt is ${READ_AS}`)).toBeVisible();
    await app.page.locator('.cm-content').click();
    await app.page.keyboard.press('ControlOrMeta+End');
    await app.page.keyboard.insertText(' Ναι.');
    await app.button('Save').click();
    await expect.poll(() => iconv.decode(readFileSync(file), 'windows-1253')).toBe(`${GREEK} Ναι.`);
  });
});

test('a cancelled check of a zip leaves nothing unpacked', async ({ launch, write }) => {
  const zip = new AdmZip();
  zip.addFile('a-cancelled.txt', Buffer.from(CROSSROADS));
  for (let n = 0; n < 200; n++) zip.addFile(`s${n}.json`, readFileSync(bundled('lot-forty.json')));
  const unpacked = () =>
    readdirSync(tmpdir()).filter(
      (name) =>
        /^wayfork-[\da-f-]{36}$/.test(name) &&
        existsSync(path.join(tmpdir(), name, '1', 'a-cancelled.txt')),
    );
  const app = await launch();
  await answerDialogsWith(app, write('hand-ins.zip', zip.toBuffer()));
  await app.button('Check a zip…').click();
  await app.button('Stories').click();
  await expect(app.button('a-cancelled.txt')).toBeVisible();
  expect(unpacked()).toHaveLength(1);
  await app.button('Cancel').click();
  await expect.poll(unpacked).toEqual([]);

  await test.step('and its rows can still be replayed', async () => {
    await app.button('a-cancelled.txt').click();
    await app.button('Replay LOFT').click();
    await expect(app.region('This step')).toContainText('A signpost');
    expect(unpacked()).toEqual([]);
  });

  await test.step('nor does one that is ended by a signal', async () => {
    await app.page.keyboard.press('Escape');
    await app.chooseFromMenu('Check a Zip…');
    await expect.poll(unpacked).toHaveLength(1);
    // Windows has no signal that a program can answer.
    if (process.platform === 'win32') return;
    const closed = app.electron.waitForEvent('close');
    app.electron.process().kill('SIGTERM');
    await closed;
    expect(unpacked()).toEqual([]);
  });
});
